"""Reading a record, and saying where one goes wrong."""

from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct

from crabpot.rules.cards import HAND_SIZE, IMITATION_CRAB, KINDS, Kind, deck
from crabpot.rules.json_text import parse, show
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Move, Resume, Swap
from crabpot.rules.record import (
    FORMAT,
    POT_TOKENS,
    Away,
    LastOrders,
    Record,
    RecordError,
    SignalNote,
    TimedMove,
)
from crabpot.rules.seats import POT, SEATS, TEAMS, Millis, Purse, Seat, seating_fault, teams_of
from crabpot.rules.variant import WINDOW_MS

Word = TypeVar("Word", bound=str)

# The most that JavaScript, and so the replay page, holds exactly.
_LARGEST = 2**53
_PURSES: tuple[Purse, ...] = (POT, *TEAMS)
_MOVES = ("swap", "done", "resume", "accuse", "claim", "gesture")


class _Value(Struct, frozen=True):
    """A piece of the JSON that knows its place in the file."""

    raw: Any
    place: str

    def wrong(self, wanted: str) -> RecordError:
        return RecordError(self.place, f"expected {wanted}, found {show(self.raw)}")

    def get(self, key: str, default: Any = None) -> "_Value":
        if not isinstance(self.raw, dict):
            raise self.wrong("an object")
        place = f"{self.place}.{key}" if self.place else key
        value = self.raw.get(key.lower())
        if value is None and default is None:
            raise RecordError(place, "this key is missing")
        return _Value(default if value is None else value, place)

    def each(self) -> list["_Value"]:
        if not isinstance(self.raw, list):
            raise self.wrong("a list")
        return [_Value(item, f"{self.place}[{index}]") for index, item in enumerate(self.raw)]

    def by(self, keys: Collection[Word], what: str) -> Iterator[tuple[Word, "_Value"]]:
        if not isinstance(self.raw, dict):
            raise self.wrong("an object")
        for written in self.raw:
            key = _Value(written.upper(), self.place).word(keys, what)
            yield key, self.get(key)

    def number(self, least: int, most: int = _LARGEST) -> int:
        whole = type(self.raw) is int or (type(self.raw) is float and self.raw.is_integer())
        if not whole or not least <= self.raw <= most:
            bounds = f"from {least} to {most}" if most < _LARGEST else f"of {least} or more"
            raise self.wrong(f"a whole number {bounds}")
        return int(self.raw)

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self.wrong("true or false")
        return self.raw

    def text(self) -> str:
        if not isinstance(self.raw, str):
            raise self.wrong("text")
        # JSON can spell half a surrogate pair, which nothing can print or send.
        return self.raw.encode(errors="replace").decode()

    def word(self, words: Collection[Word], what: str) -> Word:
        written = self.raw.strip().lower() if isinstance(self.raw, str) else None
        for word in words:
            if word.lower() == written:
                return word
        raise self.wrong(f"{what} ({', '.join(words)})")

    def kind(self) -> Kind:
        return Kind(self.number(IMITATION_CRAB, KINDS))

    def cards(self) -> list[Kind]:
        return [card.kind() for card in self.each()]

    def four_cards(self) -> list[Kind]:
        cards = self.cards()
        if len(cards) != HAND_SIZE:
            raise RecordError(self.place, f"expected {HAND_SIZE} cards, found {len(cards)}")
        return cards


def read_record(data: bytes | str) -> Record:
    """Raises RecordError. A shuffle that is not the discards shows only when it is replayed."""
    top = _Value(parse(data.encode(errors="replace") if isinstance(data, str) else data), "")
    version = top.get("format")
    if version.number(1) > FORMAT:
        raise RecordError(
            "format", f"this crabpot reads formats 1 and {FORMAT}, not {show(version.raw)}"
        )
    hands = {seat: hand.four_cards() for seat, hand in top.get("hands").by(SEATS, "a seat")}
    if fault := seating_fault(hands):
        raise RecordError("hands", fault)
    tokens = top.get("tokens", {}).by(teams_of(hands), "a team at the table")
    record = Record(
        hands=hands,
        ocean=top.get("ocean").four_cards(),
        moves=_entries(top.get("moves"), hands),
        draw=top.get("draw", []).cards(),
        discard=top.get("discard", []).cards(),
        shuffles=[pile.cards() for pile in top.get("shuffles", []).each()],
        wild=top.get("wild", False).flag(),
        sides=version.raw == 1 or top.get("sides", True).flag(),
        window=top.get("window", WINDOW_MS).number(0),
        side=1 if top.get("side", 1).number(1, 2) == 1 else 2,
        tokens={team: count.number(0) for team, count in tokens},
        pot=top.get("pot", POT_TOKENS).number(1),
    )
    if version.raw != 1 and (orders := top.get("last_orders", {})).raw:
        after = orders.get("after").number(0, len(record.moves))
        earliest = record.moves[after - 1].at if after else 0
        latest = record.moves[after].at if after < len(record.moves) else _LARGEST
        record.last_orders = LastOrders(Millis(orders.get("at").number(earliest, latest)), after)
    _check_deck(record)
    _read_notes(top, record)
    return record


def _entries(moves: _Value, seats: Collection[Seat]) -> list[TimedMove]:
    entries: list[TimedMove] = []
    for move in moves.each():
        when = move.get("at")
        at = Millis(when.number(0))
        if entries and at < entries[-1].at:
            raise RecordError(when.place, f"time runs back, from {entries[-1].at} to {at}")
        seat = move.get("seat").word(seats, "a seat at the table")
        entries.append(TimedMove(at, seat, _move(move, seats)))
    return entries


def _move(move: _Value, seats: Collection[Seat]) -> Move:
    match move.get("do").word(_MOVES, "a move"):
        case "swap":
            return Swap(move.get("give").kind(), move.get("take").kind())
        case "done":
            return Done()
        case "resume":
            return Resume()
        case "accuse":
            return Accuse(move.get("target").word(seats, "a seat at the table"))
        case "claim":
            return Claim(tuple(each.word(_PURSES, "a source") for each in move.get("from").each()))
        case _:
            return Gesture(move.get("gesture").text().strip().lower())


def _check_deck(record: Record) -> None:
    teams = len(teams_of(record.hands))
    in_deck = Counter(deck(teams, record.wild))
    named: Counter[Kind] = Counter()
    piles = {f"hands.{seat}": hand for seat, hand in record.hands.items()}
    piles |= {"ocean": record.ocean, "draw": record.draw, "discard": record.discard}
    for place, cards in piles.items():
        for index, kind in enumerate(cards):
            named[kind] += 1
            if named[kind] <= in_deck[kind]:
                continue
            if in_deck[kind]:
                problem = f"one card too many of kind {kind}: the deck has {in_deck[kind]}"
            elif kind == IMITATION_CRAB:
                problem = 'kind 0 is the Imitation Crab, which needs "wild": true'
            else:
                problem = f"{teams} teams play without kind {kind}"
            raise RecordError(f"{place}[{index}]", problem)


def _read_notes(top: _Value, record: Record) -> None:
    """No rule reads these keys, so another program's use of the same names is no error."""
    with suppress(RecordError):
        names = top.get("names").by(record.hands, "a seat")
        record.names = {seat: name.text() for seat, name in names}
    with suppress(RecordError):
        avatars = top.get("avatars").by(record.hands, "a seat")
        record.avatars = {seat: avatar.number(0) for seat, avatar in avatars}
    with suppress(RecordError):
        record.bots = [seat.word(record.hands, "a seat") for seat in top.get("bots").each()]
    with suppress(RecordError):
        record.signals = [
            SignalNote(
                Millis(note.get("at", 0).number(0)),
                note.get("team").word(teams_of(record.hands), "a team"),
                tuple(
                    tuple(step.text().strip().lower() for step in signal.each())
                    for signal in note.get("signals").each()
                ),
            )
            for note in top.get("signals").each()
        ]
    with suppress(RecordError):
        record.away = [
            Away(
                away.get("seat").word(record.hands, "a seat"),
                Millis(away.get("at").number(0)),
                Millis(away.get("until").number(0)) if away.raw.get("until") is not None else None,
            )
            for away in top.get("away").each()
        ]
