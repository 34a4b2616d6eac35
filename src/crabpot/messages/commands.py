"""What a client says. The moves of the game are in `rules.moves`."""

from typing import Annotated

from msgspec import Meta, Struct

from crabpot.messages.settings import Level, Settings, TableNumber
from crabpot.messages.signals import MAX_SIGNALS, Signal
from crabpot.rules.moves import Move
from crabpot.rules.seats import Seat, Team

AVATARS = 12
MAX_NAME_LETTERS = 16
MAX_WHISPER_LETTERS = 120

BOT_NAMES = (
    *("Mussel", "Limpet", "Whelk", "Cockle", "Sprat"),
    *("Winkle", "Urchin", "Kelp", "Scallop", "Plankton"),
)

Avatar = Annotated[int, Meta(ge=0, lt=AVATARS)]
# Whole numbers that JavaScript and the store both hold exactly.
_Whole = Annotated[int, Meta(ge=-(2**53), le=2**53)]
MoveId = Annotated[str, Meta(max_length=64)] | _Whole


class Stamp(Struct, frozen=True):
    """The keys that any command may carry beside its own."""

    id: MoveId | None = None  # echoed in the answer; a repeat is not played again
    seen: _Whole | None = None  # the last `seq` that the sender had


class _Command(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Join(_Command, frozen=True):
    """First of all: with a `name`, with the `token` of an earlier welcome, or as a `screen`."""

    name: str | None = None
    token: str | None = None
    avatar: Avatar | None = None
    screen: bool = False  # a TV: no name and no seat
    bot: bool = False  # a program, shown as one
    novice: bool = False  # this device has never played
    # A random secret. A join that repeats it is the same join, so a lost answer leaves no ghost.
    key: Annotated[str, Meta(min_length=22, max_length=64)] | None = None
    sponsor: str | None = None  # a screen's opener's token: it goes when they do


class Pong(_Command, frozen=True):
    id: int


class Look(_Command, frozen=True):
    """Asks for a view."""


class Peek(_Command, frozen=True):
    """Before a join: asks for the room's title and starting time."""


class Leave(_Command, frozen=True):
    """For good. In a game, a bot takes the seat."""


class Profile(_Command, frozen=True):
    """Changes what the others see of the sender."""

    name: str | None = None
    avatar: Avatar | None = None
    slow_tide: bool | None = None
    learning: bool | None = None  # busy with the tutorial


class Sit(_Command, frozen=True):
    """In the lobby: moves to a free seat, or with null stands up to watch.

    The host may name any `player`, `table` and seat; two players then change places.
    """

    seat: Seat | None
    player: int | None = None
    table: TableNumber | None = None


class Queue(_Command, frozen=True):
    """A watcher says whether they want a seat in the next game. Latecomers start out so."""

    playing: bool


class TakeOver(_Command, frozen=True, tag="take_over"):
    """A watcher asks for a bot's seat. That team's people answer, or else the host."""

    seat: Seat


class Recover(_Command, frozen=True):
    """Asks to be `player`, or whoever has `seat`, from this device too."""

    seat: Seat | None = None
    player: int | None = None


class ForgetDevices(_Command, frozen=True, tag="forget_devices"):
    """Shuts out those of the sender's devices that were added after this one."""


class Watch(_Command, frozen=True):
    """Looks at another table. With null, at one's own or, for a screen, wherever the action is."""

    table: TableNumber | None


class Answer(_Command, frozen=True):
    """Says yes or no to `player`'s request. A no to one's own withdraws it."""

    player: int
    yes: bool


class Dismiss(_Command, frozen=True):
    """The sender has seen all that the view holds as `unread`."""


class Reach(_Command, frozen=True):
    """The sender has lifted a card, and the tide waits; or has put it back."""

    lifted: bool = True


class Signals(_Command, frozen=True):
    """In the huddle: sets the team's signals. The sender's partners must accept them anew."""

    signals: Annotated[tuple[Signal, ...], Meta(min_length=1, max_length=MAX_SIGNALS)]


class Suggest(_Command, frozen=True):
    """In the huddle: has the table replace the team's signals with others of the same shape."""


class Whisper(_Command, frozen=True):
    """In the huddle: a short message to the team."""

    text: str


class NameTeam(_Command, frozen=True, tag="name_team"):
    """In the huddle: names the sender's team, for as long as it has the same players."""

    name: str


class Describe(_Command, frozen=True):
    """In the huddle: puts the team's real signal in words, for the team and then the reveal."""

    text: str
    # Which of the page's suggestions the words are, so that each page can say it in its language.
    idea: Annotated[int, Meta(ge=0, le=255)] | None = None


class Guess(_Command, frozen=True):
    """At another team's signal. A watcher may during the game, and anybody just after it."""

    team: Team
    signal: Signal


class Bet(_Command, frozen=True):
    """A watcher bets that `seat` holds four alike right now. The reveal says who was right."""

    seat: Seat


class Ready(_Command, frozen=True):
    """Accepts the team's signals as they stand."""


class Start(_Command, frozen=True):
    """Host: bots fill the seats still needed and the huddle begins. After a game, a rematch."""

    wait: bool = False  # the huddle has no clock
    practice: bool = False  # a round that does not count comes first


class Configure(_Command, frozen=True):
    """Host, in the lobby: replaces the settings. A key left out gets its default."""

    settings: Settings


class AddBot(_Command, frozen=True, tag="add_bot"):
    """Host, in the lobby: seats a bot, by default in the first free seat."""

    seat: Seat | None = None
    level: Level | None = None
    table: TableNumber = 1


class SetLevel(_Command, frozen=True, tag="set_level"):
    """Host, between games: sets one bot's level or, with no `player`, every bot's."""

    level: Level
    player: int | None = None


class Shuffle(_Command, frozen=True):
    """Host, in the lobby: draws the teams by lot."""


class Kick(_Command, frozen=True):
    """Host: removes a person or, in the lobby, a bot."""

    player: int


class RemoveScreen(_Command, frozen=True, tag="remove_screen"):
    """Host: closes a screen, and voids its token."""

    screen: int


class MakeHost(_Command, frozen=True, tag="make_host"):
    """Host: hands the role to a person who is here."""

    player: int


class Pause(_Command, frozen=True):
    """Host: stops or restarts every clock of the game."""

    paused: bool


class Lock(_Command, frozen=True):
    """Host: a locked room admits only its own people."""

    locked: bool


class HideCode(_Command, frozen=True, tag="hide_code"):
    """Host: keeps the room's code off every screen, for streaming."""

    hidden: bool


class Skip(_Command, frozen=True):
    """Host: ends the huddle, or moves the unmasking on by a step."""


class LastOrders(_Command, frozen=True, tag="last_orders"):
    """Host, once a table has finished: the others have a minute left."""


class End(_Command, frozen=True):
    """Host: back to the lobby, from the huddle, a game or its result."""


class NewMatch(_Command, frozen=True, tag="new_match"):
    """Host, between games: gives the match up, with all its points, and goes to the lobby."""


HostCommand = (
    Configure
    | AddBot
    | SetLevel
    | Shuffle
    | Kick
    | RemoveScreen
    | MakeHost
    | Pause
    | Lock
    | HideCode
    | End
    | NewMatch
)
PaceCommand = Start | Skip | LastOrders  # the host's, or their TV's
HuddleCommand = Signals | Suggest | Whisper | Describe | Ready
TableCommand = Move | Reach | HuddleCommand
GuestCommand = (
    Leave | Profile | Sit | Queue | NameTeam | TakeOver | Recover | Answer | ForgetDevices | Dismiss
)
Command = (
    Join
    | Peek
    | Pong
    | Look
    | Watch
    | Guess
    | Bet
    | TableCommand
    | GuestCommand
    | HostCommand
    | PaceCommand
)
