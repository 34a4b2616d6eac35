"""Writes the page's types and the protocol's JSON Schema from `crabpot.messages`.

Run it after any change to a message: `python scripts/generate_messages.py`.
"""

import inspect
import json
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import msgspec

from crabpot.messages import announcements, commands, playback, review, settings, signals, view
from crabpot.rules import cards, moves, seats
from crabpot.server.http import answers

ROOT = Path(__file__).resolve().parent.parent
WIDTH = 100


def _named(module: object, names: str) -> dict[str, Any]:
    return {name: getattr(module, name) for name in names.split()}


ALIASES = {
    **_named(cards, "Kind"),
    **_named(seats, "Team Seat Side Purse"),
    **_named(moves, "Move Refusal"),
    **_named(settings, "Level"),
    **_named(signals, "GestureName Signal"),
    **_named(view, "Phase PauseReason Unread"),
    **_named(review, "Slip Merit"),
    **_named(commands, "MoveId Command"),
    **_named(announcements, "TableRefusal ClosingReason GameEvent Announcement"),
}
CONSTANTS = {
    **_named(cards, "IMITATION_CRAB KINDS HAND_SIZE"),
    **_named(seats, "TEAMS SEATS MIN_PLAYERS"),
    **_named(settings, "LEVELS MAX_TABLES MAX_TITLE_LETTERS"),
    **_named(announcements, "RECONNECT_REASONS"),
    **_named(signals, "GESTURES MAX_SIGNALS GESTURE_MS CLAWED_GESTURE_MS SIGNAL_GAP_MS"),
    **_named(commands, "AVATARS BOT_NAMES MAX_NAME_LETTERS MAX_WHISPER_LETTERS"),
}
PRIMITIVES = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


class TypeScript:
    """Spells Python types in TypeScript, and remembers the structs that it met on the way."""

    def __init__(self) -> None:
        self.structs: list[type[msgspec.Struct]] = []

    def name(self, hint: Any) -> str:
        return " | ".join(self.choices(hint))

    def choices(self, hint: Any) -> list[str]:
        return [name for name, alias in ALIASES.items() if alias == hint] or self.spell(hint)

    def spell(self, hint: Any) -> list[str]:
        origin, parts = get_origin(hint), get_args(hint)
        if origin in (Union, UnionType):
            sent = [part for part in parts if part is not msgspec.UnsetType]
            return list(dict.fromkeys(choice for part in sent for choice in self.choices(part)))
        if origin is Literal:
            return [json.dumps(part) for part in parts]
        if origin is Annotated:
            return self.choices(parts[0])
        if origin is list or (origin is tuple and parts[-1] is ...):
            item = self.name(parts[0])
            return [f"({item})[]" if " | " in item else f"{item}[]"]
        if origin is dict:
            return [f"Partial<Record<{self.name(parts[0])}, {self.name(parts[1])}>>"]
        if hasattr(hint, "__supertype__"):
            return self.choices(hint.__supertype__)
        if hint in PRIMITIVES:
            return [PRIMITIVES[hint]]
        if hint not in self.structs:
            self.structs.append(hint)
        return [hint.__name__]

    def alias(self, name: str) -> str:
        choices = self.spell(ALIASES[name])
        line = f"export type {name} = {' | '.join(choices)};"
        return (
            line if len(line) <= WIDTH else "\n  | ".join([f"export type {name} =", *choices]) + ";"
        )

    def interface(self, struct: type[msgspec.Struct]) -> Iterator[str]:
        if struct.__doc__:
            yield f"/** {inspect.cleandoc(struct.__doc__).splitlines()[0]} */"
        yield f"export interface {struct.__name__} {{"
        config = struct.__struct_config__
        if config.tag:
            yield f"  {config.tag_field}: {json.dumps(config.tag)};"
        # The server writes every key, but a client may leave a command's defaults out.
        sent_by_clients = struct.__module__ == commands.__name__
        for field in msgspec.structs.fields(struct):
            optional = field.default is msgspec.UNSET or (sent_by_clients and not field.required)
            yield f"  {field.encode_name}{'?' * optional}: {self.name(field.type)};"
        yield "}"


def _constant(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value)}{' as const' * isinstance(value, tuple)};"


def _changes(preset: settings.Settings) -> dict[str, Any]:
    defaults = msgspec.to_builtins(settings.Settings())
    return {key: own for key, own in msgspec.to_builtins(preset).items() if own != defaults[key]}


def typescript() -> str:
    types = TypeScript()
    blocks = ["// Made by scripts/generate_messages.py from src/crabpot/messages. Do not edit."]
    blocks.append("\n".join(_constant(name, value) for name, value in CONSTANTS.items()))
    defaults = json.dumps(msgspec.to_builtins(settings.Settings()), indent=2)
    blocks.append(f"export const DEFAULT_SETTINGS: Settings = {defaults};")
    presets = json.dumps({name: _changes(preset) for name, preset in settings.PRESETS.items()})
    blocks.append(f"export const PRESETS = {presets} satisfies Record<string, Partial<Settings>>;")
    empty = msgspec.to_builtins(view.View(settings=settings.Settings()))
    keys = json.dumps(empty | {"settings": "DEFAULT_SETTINGS"}, indent=2)
    keys = keys.replace('"DEFAULT_SETTINGS"', "DEFAULT_SETTINGS")
    blocks.append(f"export const EMPTY_VIEW: View = {keys};")
    blocks += [types.alias(name) for name in ALIASES]
    types.name(playback.Playback)
    for struct in types.structs:  # grows as the fields are spelled
        blocks.append("\n".join(types.interface(struct)))
    return "\n\n".join(blocks) + "\n"


def http_answers() -> str:
    types = TypeScript()
    for answer in answers.ANSWERS:
        types.name(answer)
    blocks = ["// Made by scripts/generate_messages.py from server/http/answers.py. Do not edit."]
    blocks += ["\n".join(types.interface(struct)) for struct in types.structs]
    return "\n\n".join(blocks) + "\n"


def schema() -> str:
    roots = (commands.Command, announcements.Announcement, commands.Stamp, playback.Playback)
    (command, announcement, stamp, _), parts = msgspec.json.schema_components(roots)
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "crabpot's WebSocket messages",
        "description": "One text frame: a command from a client, or an announcement to one.",
        "anyOf": [{"$ref": "#/$defs/Command"}, {"$ref": "#/$defs/Announcement"}],
        "$defs": {"Command": {"allOf": [command, stamp]}, "Announcement": announcement, **parts},
    }
    return json.dumps(document, indent=1, sort_keys=True) + "\n"


def generated() -> dict[Path, str]:
    return {
        ROOT / "web/src/messages.ts": typescript(),
        ROOT / "web/src/net/answers.ts": http_answers(),
        ROOT / "docs/protocol.schema.json": schema(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
