"""What the server says.

`swapped`, `done`, `resumed` and `turned` are frequent, so a client applies them to its last
view itself (see `picture`). Every other change is followed by a fresh view.
"""

from typing import Literal

from msgspec import UNSET, UnsetType

from crabpot.messages.signals import GestureName
from crabpot.messages.view import Said, Timer, Verdict, View
from crabpot.rules.cards import Kind
from crabpot.rules.moves import Refusal
from crabpot.rules.seats import Seat, Side, Team

TableRefusal = Literal[
    "wait",  # a cool-down, a fumble in progress or a full queue of gestures
    "stale",  # the hand or the Ocean that the move was for was replaced after `seen`
    "late",  # the move was held up on its way for seconds
    "wrong_phase",
    "real_faces",  # this team has no gestures
    "practice",  # nobody steals in a practice round
    "not_joined",
    "already_joined",
    "not_host",
    "not_seated",
    "not_yours",  # the request is for somebody else to answer
    "no_player",
    "seat_taken",
    "bad_seat",  # not a bot's seat, or not another person's
    "bad_teams",
    "bad_name",
    "long_name",
    "bad_whisper",
    "bad_token",
    "locked",
    "full",
    "bad_message",
    "too_fast",
]
ClosingReason = Literal[
    "replaced",  # the same player joined from elsewhere
    "kicked",
    "left",
    "locked",  # their request at the door was not granted
    "no_room",
    "expired",
    "damaged",  # the room's history cannot be read
    "restarting",  # come back at once
    "store_down",  # come back soon
    "busy",  # a limit on rooms, connections or guesses
    "too_fast",
    "too_big",
    "silent",  # no join or no pong in time
    "bad_origin",
]
# After these the server will take a client back. After the others it will not.
RECONNECT_REASONS: tuple[ClosingReason, ...] = (
    *("restarting", "store_down", "busy"),
    *("too_fast", "too_big", "silent"),
)


class Welcome(Said):
    token: str


class Occasion(Said):
    """Answers a peek. A locked room tells neither."""

    title: str = ""
    starts_at: int | None = None


class Ping(Said):
    """Answer with a pong that has this `id`."""


class Refused(Said):
    why: Refusal | TableRefusal
    detail: str | None = None  # in English, for whoever writes a client
    cause: ClosingReason | UnsetType = UNSET  # of a `bad_token`: why it no longer holds


class Noted(Said):
    """Answers a command that has an `id` and nothing to announce, or that is a repeat."""


class Closed(Said):
    """The last words on a socket."""

    why: ClosingReason
    detail: str | None = None
    by_owner: bool | UnsetType = UNSET  # with `expired`: whoever runs the server closed the room
    signed_out: bool | UnsetType = UNSET  # with `replaced`: the token opens nothing any more


class Gestured(Said):
    """On purpose or not. It has no number, so that nothing tells which."""

    seat: Seat
    gesture: GestureName


class Rehearsed(Said):
    """A gesture made in the huddle, shown to the team alone."""

    seat: Seat
    gesture: GestureName


class Fumbling(Said):
    """The claws reach for a card, and get it in `ms` if it is still there."""

    seat: Seat
    take: Kind
    ms: int


class LastLook(Said, tag="last_look"):
    """The whole side is done. Unless one of them swaps or resumes, that counts in `ms`."""

    ms: int


class Hurry(Said):
    """In `ms` the table puts the side's cards down. A swap or a new turn calls that off."""

    ms: int


class Tide(Said):
    """The turn now ends in `ms`, of a rise that takes `total_ms`. A pause calls that off."""

    ms: int
    total_ms: int
    held_by: Seat | None = None  # whose reach for a card has put it off


class NewSignals(Said, tag="new_signals"):
    """To one team: the table has dealt it new signals, which the next view holds."""


class Dealt(Said):
    seq: int


class Swapped(Said):
    seq: int
    seat: Seat
    give: Kind
    take: Kind
    tide: Timer | UnsetType = UNSET  # it starts again


class CardsDown(Said, tag="done"):
    seq: int
    seat: Seat


class CardsUp(Said, tag="resumed"):
    seq: int
    seat: Seat


class Turned(Said):
    """A turn starts, or the other side is asked."""

    seq: int
    phase: Literal["swap", "ask"]
    side: Side
    done: list[Seat]
    movers: list[Seat] = []
    tide: Timer | UnsetType = UNSET


class NewOcean(Said, tag="new_ocean"):
    seq: int
    ocean: list[Kind]


class Called(Said):
    seq: int
    caller: Seat
    target: Seat


class Judged(Said):
    """An accusation, a call or a claim is settled. A hand that was shown is redrawn in secret."""

    seq: int
    verdict: Verdict


class WentOut(Said, tag="went_out"):
    seq: int
    team: Team


class Won(Said):
    seq: int
    team: Team


GameEvent = (
    Dealt | Swapped | CardsDown | CardsUp | Turned | NewOcean | Called | Judged | WentOut | Won
)
Notice = Gestured | Rehearsed | Fumbling | LastLook | Hurry | Tide | NewSignals
Announcement = View | Welcome | Occasion | Ping | Refused | Noted | Closed | Notice | GameEvent
