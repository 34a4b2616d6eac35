"""All that one seat may know. A view is built up field by field, so a new fact starts secret."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from crabpot.messages.commands import MoveId
from crabpot.messages.evening import Bettor, Guesser, Moment, Scoreboard, Standing, Unmasking
from crabpot.messages.review import Review
from crabpot.messages.settings import Level, Settings
from crabpot.messages.signals import GestureName, Signal
from crabpot.rules.cards import Kind
from crabpot.rules.seats import Purse, Seat, Side, Team

Phase = Literal["lobby", "huddle", "swap", "ask", "claim", "over"]
# `away`: nobody who plays is connected, or they have only just come back.
PauseReason = Literal["call", "verdict", "countdown", "host", "away"]
# What happened to a person, perhaps while they were away: their team was dealt new signals, a bot
# played their hand, another device was let in as them, or their request got a no.
Unread = Literal["new_signals", "minded", "new_device", "denied"]


class Said(Struct, kw_only=True, tag_field="is", tag=str.lower):
    """Anything that the server says. Only the answer to a command has that command's `id`."""

    id: MoveId | UnsetType = UNSET


class Player(Struct, frozen=True, kw_only=True):
    id: int
    name: str
    avatar: int
    seat: Seat | None  # None for a watcher
    table: int | None = 1  # likewise
    bot: bool  # one of the table's own, or a program that joined
    level: Level | None  # set for the table's own bots only
    connected: bool
    minded: bool  # away, and a bot holds the seat until they are back
    queued: bool  # a watcher who wants a seat in the next game
    wins: int  # this evening
    slow_tide: bool = False  # they have asked for one in their turns
    novice: bool = False  # they have never played
    learning: bool = False  # they are busy with the tutorial


class Screen(Struct, frozen=True):
    id: int
    connected: bool
    sponsor: int | None  # the player who opened it, if that is known


class SeatRequest(Struct, frozen=True, kw_only=True):
    player: int  # who asks
    kind: Literal["take_over", "recover"]
    as_player: int  # the bot whose seat they want, or the person whom they ask to be
    seat: Seat | None  # that player's
    deciders: list[int]  # who may answer. Never the asker, and so at times nobody


class Trio(Struct, frozen=True):
    """With 5, 7 or 9 players: the move that makes a team of three, so that no bot is needed."""

    mover: Seat
    to: Seat


class Chairs(Struct, frozen=True, kw_only=True):
    """Where people can sit."""

    rows: list[list[Seat]]  # each team that would play, and one more while two more players fit
    missing: list[Seat]  # what bots would fill at the start
    free: Seat | None  # where the next to come would sit
    thirds: dict[Seat | Literal["watcher"], list[Seat]]  # the third chairs open to each sitter
    trio: Trio | None


class Whispered(Struct, frozen=True):
    seat: Seat
    text: str


class Timer(Struct, frozen=True):
    """What the table is waiting out: the huddle, a call, a claim, a verdict, a countdown..."""

    left_ms: int
    total_ms: int


class OpenCall(Struct, frozen=True):
    caller: Seat
    target: Seat


class LastClaim(Struct, frozen=True):
    """A claim that would empty the pot."""

    sources: list[Purse]  # sorted
    winner: Team | None  # None if a tie-break would follow


class ClaimDue(Struct, frozen=True):
    team: Team
    count: int
    endings: list[LastClaim] = []


class Finding(Struct, frozen=True):
    accuser: Seat
    target: Seat
    right: bool
    hand: list[Kind] | None  # shown only when the accusation is right


class Payment(Struct, frozen=True):
    """One token."""

    payer: Purse
    payee: Purse


class Verdict(Struct, frozen=True):
    findings: list[Finding]  # two after a call back; none for a claim
    payments: list[Payment]


class Score(Struct, frozen=True):
    at: int  # ms since the deal
    tokens: dict[Team, int]
    pot: int


class Steal(Struct, frozen=True):
    thief: Seat
    victim: Seat
    at: int
    after_ms: int  # how long the victim had held the set


class TeamStory(Struct, frozen=True, kw_only=True):
    signals: list[Signal]  # every one that the team had in this game
    given: int  # signals made while holding crabs
    missed: int  # of those, the ones that no call or steal followed in time
    called: int  # sets that a partner called
    caught: int  # sets lost to an opponent
    steals: int
    described: str | None = None  # its real signal, in its own words
    described_idea: int | None = None  # the `idea` that came with them
    guessers: list[Guesser] = []  # the earliest first
    moment: Moment | None = None


class Reveal(Struct, frozen=True, kw_only=True):
    """The story of a finished game."""

    record: str  # its id, for `api/records/<id>`
    teams: dict[Team, TeamStory]
    scores: list[Score]
    best_steal: Steal | None  # the quickest
    cast: list[Player] = []  # who played each seat, though they may have left since
    ending: list[Verdict] = []  # the last verdict, after the Double Crabs that led to it
    length_ms: int = 0
    tie_break: bool = False  # it ran from the last of `scores` to the end
    last_orders: bool = False  # the pot was put away
    bets: list[Bettor] = []  # the best first


class TableSummary(Struct, frozen=True, kw_only=True):
    """One of several tables. Its score is empty for somebody who is playing at another."""

    number: int
    phase: Phase = "lobby"
    chairs: Chairs | None = None  # in the lobby
    team_names: dict[Team, str] = {}
    tokens: dict[Team, int] = {}
    pot: int = 0
    winner: Team | None = None
    record: str | None = None


class Practice(Struct, frozen=True):
    """A round that does not count. It ends when every team has made a right call."""

    called: list[Team]


class View(Said, kw_only=True):
    """Before the deal the game's keys are empty, zero or null."""

    seq: int = 0  # the number of the last game event
    game: int = 0  # counts this room's huddles: when it changes, nothing of the last game holds
    table: int = 1  # the one that this view shows
    phase: Phase = "lobby"

    # The reader's own.
    you: int | None = None  # their player id; None on a screen
    seat: Seat | None = None  # at this table
    hand: list[Kind] = []
    crabs: bool = False  # the hand is a set. A swap that changes this is followed by a view
    signals: list[Signal] = []  # their team's
    habits: dict[Seat, list[GestureName]] = {}  # what their team's crabs do by themselves
    whispers: list[Whispered] = []  # their team's, in the huddle
    described: str | None = None  # their team's real signal
    described_idea: int | None = None  # the `idea` that came with it
    idea: int = 0  # with real faces: which signal to suggest to their team
    guesses: dict[Team, Signal] = {}
    bets: list[Seat] = []
    review: Review | None = None  # of the game that they have just played, with the reveal
    unread: list[Unread] = []  # until they send `dismiss`
    call_wait_ms: int = 0  # until they may call a partner again
    accuse_wait_ms: int = 0  # until they may accuse an opponent again
    bet_wait_ms: int = 0
    devices: int = 0  # those that `forget_devices` would shut out
    at_door: bool = False  # they are shown nothing until their request is granted
    may_start: bool = False  # a screen that may send `start` and `skip`

    # The room's.
    code: str = ""
    code_hidden: bool = False
    locked: bool = False
    settings: Settings
    host: int | None = None
    absent_host: int | None = None  # for whom `host` stands in
    players: list[Player] = []  # of every table
    screens: list[Screen] = []
    requests: list[SeatRequest] = []
    tables: list[TableSummary] = []  # empty while there is only one
    tables_playing: int = 0
    may_call_last_orders: bool = False
    turns: dict[int, int] = {}  # while people take turns: each one's next game, counting from 1
    match: Scoreboard | None = None
    audience: list[Standing] = []  # the watchers' own standings, from their guesses and bets

    # The table's.
    chairs: Chairs | None = None  # in the lobby
    team_names: dict[Team, str] = {}  # those that their players chose
    waits_for: int | None = None  # the player for whose slow connection moves are held back
    ready: list[Seat] = []  # in the huddle
    gesturing: list[Team] = []  # the teams whose crabs gesture and fidget
    practice: Practice | None = None

    side: Side = 1  # where the License points
    movers: list[Seat] = []  # who may swap, be done or resume, now or when the pause ends
    tie_break: bool = False
    playing: list[Team] = []
    winner: Team | None = None
    tokens: dict[Team, int] = {}
    pot: int = 0
    ocean: list[Kind] = []
    draw: int = 0
    discard: int = 0
    claws: Seat | None = None
    done: list[Seat] = []

    pause: PauseReason | None = None  # moves are refused and crabs keep still, but for a call back
    timer: Timer | None = None
    tide: Timer | None = None  # while it is rising
    last_orders: Timer | None = None  # until the pot is put away, or a tie-break is drawn by lot
    call: OpenCall | None = None
    claim: ClaimDue | None = None
    verdict: Verdict | None = None  # during its pause, the claim that it leads to, and the result
    reveal: Reveal | None = None  # once the guessing is over
    unmasking: Unmasking | None = None  # `timer` times each step

    @property
    def seated(self) -> dict[Seat, Player]:
        """Who has each seat of this table."""
        return {each.seat: each for each in self.players if each.seat and each.table == self.table}
