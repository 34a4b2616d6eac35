"""Finding the bot that somebody names on the command line."""

import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path
from types import ModuleType

from crabpot.bots.bot import Bot
from crabpot.messages.settings import LEVELS, Level


class NoSuchBot(ValueError):
    pass


def find_bot(name: str) -> Level | type[Bot]:
    """A built-in level, `module:Class` or `path/to/file.py:Class`."""
    for level in LEVELS:
        if name.lower() == level:
            return level
    where, _, class_name = name.rpartition(":")
    if not where or not class_name:
        raise NoSuchBot(f"{name!r} is not {', '.join(LEVELS)} or module:Class")
    module = _load(where)
    found = getattr(module, class_name, None)
    if found is None:
        bots = [key for key, value in vars(module).items() if _is_bot(value) and value is not Bot]
        hint = f"; it has {', '.join(bots)}" if bots else ""
        raise NoSuchBot(f"{where} ({module.__file__}) has no class {class_name}{hint}")
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise NoSuchBot(f"{name} is not a subclass of crabpot.Bot")
    return found


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Bot)


def _load(where: str) -> ModuleType:
    file = Path(where).resolve() if where.endswith(".py") else None
    if file and not file.is_file():
        raise NoSuchBot(f"there is no file {where}")
    folder, name = (file.parent, file.stem) if file else (Path.cwd(), where)
    # It stays on the path: a tournament's workers import the class again, by its name.
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    try:
        with redirect_stdout(sys.stderr):
            module = import_module(name)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise NoSuchBot(f"there is no module {name} in {folder} or installed") from None
        raise NoSuchBot(f"importing {where} raised {type(error).__name__}: {error}") from error
    if file and Path(module.__file__ or "").resolve() != file:
        raise NoSuchBot(f"another module is called {name} already: rename {where}")
    return module
