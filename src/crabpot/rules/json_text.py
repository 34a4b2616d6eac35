"""From a file's bytes to JSON values, with a plain reason when they are not JSON."""

import json
from typing import Any

from crabpot.rules.record import RecordError

# An evening-long game of ten is about a tenth of this, even as UTF-16.
MAX_RECORD_BYTES = 8 * 1024 * 1024


def parse(data: bytes) -> Any:
    if len(data) > MAX_RECORD_BYTES:
        raise RecordError("", f"a record is at most {MAX_RECORD_BYTES // 2**20} MB")
    try:
        return json.loads(data, object_pairs_hook=_object)
    except UnicodeDecodeError as error:
        name = error.encoding.upper()
        problem = f"the file is not {name} text ({error.reason}); save it as UTF-8"
        raise RecordError(f"byte {error.start + 1}", problem) from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise RecordError("", "the file is empty") from None
        place = f"line {error.lineno}, column {error.colno}"
        raise RecordError(place, f"not JSON: {_hint(error)}") from None
    except RecursionError:
        raise RecordError("", "its lists are nested too deeply") from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError("", "it holds a number that is too long") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Keys forgive case and spaces. One that stands twice would silently lose a value."""
    values: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in values:
            raise RecordError(show(written), "this key stands twice in one object")
        values[key] = value
    return values


def _hint(error: json.JSONDecodeError) -> str:
    before, here = error.doc[: error.pos].rstrip(), error.doc[error.pos : error.pos + 1]
    if "\0" in error.doc:
        return "the file is not text, or is UTF-16 that was cut short"
    if here == "\ufeff":
        return "there is a second byte order mark here; save the file as plain UTF-8"
    if not here or error.msg.startswith("Unterminated"):
        return "the file ends too soon"
    if here in "'\u2018\u2019\u201c\u201d\u201e":
        return 'use straight double quotes (")'
    if (here in "]}" and before.endswith(",")) or "trailing comma" in error.msg:
        return "remove the comma before the closing bracket"
    if here in "/#":
        return 'JSON has no comments; use a "note" key'
    if error.msg.startswith("Invalid control"):
        return "a text is not closed on its line, or holds a tab"
    return f"{error.msg[0].lower()}{error.msg[1:]}, found {show(here)}"


def show(value: Any) -> str:
    """A value as it stands in a message: short, and with no control characters."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value)
    return text if len(text) <= 40 else text[:37] + "..."
