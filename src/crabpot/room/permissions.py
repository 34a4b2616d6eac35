"""Who may give which command in which phase. The referee then has its own say on a move."""

from enum import Enum
from typing import get_args

from crabpot.messages import commands as do
from crabpot.messages.refusing import Refuse
from crabpot.messages.view import Phase
from crabpot.room import screens
from crabpot.room.outcome import Channel
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules import moves


class Who(Enum):
    STRANGER = "a socket that has not joined"
    ANYBODY = "a person or a screen"
    CALLER = "a person, even one at the door"
    PERSON = "a person who has been let in"
    WATCHER = "such a person with no seat"
    PLAYER = "a person with a seat"
    HOST = "the host"
    HOST_OR_TV = "the host, or the host's screen"


ALWAYS: tuple[Phase, ...] = get_args(Phase)
LOBBY: tuple[Phase, ...] = ("lobby",)
BETWEEN_GAMES: tuple[Phase, ...] = ("lobby", "over")
OVER: tuple[Phase, ...] = ("over",)
HUDDLE: tuple[Phase, ...] = ("huddle",)
UNDER_WAY: tuple[Phase, ...] = ("huddle", "swap", "ask", "claim")
DEALT: tuple[Phase, ...] = ("swap", "ask", "claim", "over")

# The last column says whether it counts towards the sender's limit on changes.
# fmt: off
PERMISSIONS: dict[type, tuple[Who, tuple[Phase, ...], bool]] = {
    do.Join:          (Who.STRANGER,   ALWAYS,         False),
    do.Peek:          (Who.STRANGER,   ALWAYS,         False),
    do.Look:          (Who.ANYBODY,    ALWAYS,         False),
    do.Watch:         (Who.ANYBODY,    ALWAYS,         False),
    do.Pong:          (Who.ANYBODY,    ALWAYS,         False),

    do.Leave:         (Who.CALLER,     ALWAYS,         False),
    do.Answer:        (Who.CALLER,     ALWAYS,         False),  # if the request names them
    do.Recover:       (Who.CALLER,     ALWAYS,         True),
    do.ForgetDevices: (Who.PERSON,     ALWAYS,         False),
    do.Dismiss:       (Who.PERSON,     ALWAYS,         False),
    do.Profile:       (Who.PERSON,     ALWAYS,         True),
    do.Queue:         (Who.PERSON,     ALWAYS,         True),
    do.Sit:           (Who.PERSON,     LOBBY,          True),
    do.Guess:         (Who.PERSON,     DEALT,          True),   # a player only once it is over
    do.Bet:           (Who.PERSON,     DEALT,          True),
    do.TakeOver:      (Who.WATCHER,    ALWAYS,         True),

    do.Signals:       (Who.PLAYER,     HUDDLE,         True),
    do.Suggest:       (Who.PLAYER,     HUDDLE,         True),
    do.Whisper:       (Who.PLAYER,     HUDDLE,         True),
    do.NameTeam:      (Who.PLAYER,     HUDDLE,         True),
    do.Describe:      (Who.PLAYER,     HUDDLE,         True),
    do.Ready:         (Who.PLAYER,     HUDDLE,         False),
    moves.Gesture:    (Who.PLAYER,     HUDDLE + DEALT, False),
    do.Reach:         (Who.PLAYER,     DEALT,          False),
    moves.Swap:       (Who.PLAYER,     DEALT,          False),
    moves.Done:       (Who.PLAYER,     DEALT,          False),
    moves.Resume:     (Who.PLAYER,     DEALT,          False),
    moves.Accuse:     (Who.PLAYER,     DEALT,          False),
    moves.Claim:      (Who.PLAYER,     DEALT,          False),

    do.Start:         (Who.HOST_OR_TV, BETWEEN_GAMES,  False),  # and in practice
    do.Skip:          (Who.HOST_OR_TV, HUDDLE + OVER,  False),
    do.LastOrders:    (Who.HOST_OR_TV, UNDER_WAY,      False),
    do.End:           (Who.HOST,       HUDDLE + DEALT, False),
    do.Kick:          (Who.HOST,       ALWAYS,         False),  # a bot only in the lobby
    do.RemoveScreen:  (Who.HOST,       ALWAYS,         False),
    do.AddBot:        (Who.HOST,       LOBBY,          False),
    do.Shuffle:       (Who.HOST,       LOBBY,          False),
    do.Configure:     (Who.HOST,       BETWEEN_GAMES,  True),
    do.SetLevel:      (Who.HOST,       BETWEEN_GAMES,  True),
    do.NewMatch:      (Who.HOST,       BETWEEN_GAMES,  False),
    do.Pause:         (Who.HOST,       UNDER_WAY,      True),
    do.MakeHost:      (Who.HOST,       ALWAYS,         True),
    do.Lock:          (Who.HOST,       ALWAYS,         True),
    do.HideCode:      (Who.HOST,       ALWAYS,         True),
}
# fmt: on


def check(
    state: RoomState, presence: Presence, channel: Channel, command: do.Command, table: int
) -> bool:
    """Raises Refuse, or says whether the command counts as a change. `table` is the one in view."""
    who, phases, is_change = PERMISSIONS[type(command)]
    sender = presence.person_on(channel)
    if who is Who.PLAYER and sender and sender.seat:
        table = sender.table
    else:
        _check_sender(state, presence, channel, sender, who)
    if isinstance(command, do.Kick) and (kicked := state.people.get(command.player)):
        phases = LOBBY if kicked.level else phases
    elif isinstance(command, do.Start) and state.is_practice:
        phases = ALWAYS
    of_one_table = who is Who.PLAYER or isinstance(command, do.Guess | do.Bet | do.Skip)
    phase = state.sheets[table].table.phase if of_one_table and state.sheets else state.phase
    huddling = isinstance(command, do.Skip) and any(
        not it.table.play for it in state.sheets.values()
    )
    if phase not in phases and not huddling:
        raise Refuse("wrong_phase", f"that is for the phase {' or '.join(phases)}")
    # In the lobby the history is cut down as it grows, so the host may arrange without end.
    return is_change and not (phase == "lobby" and sender and sender.id == state.controls.host)


def _check_sender(
    state: RoomState, presence: Presence, channel: Channel, sender: Person | None, who: Who
) -> None:
    screen = presence.screens.get(channel)
    if who is Who.STRANGER:
        if sender or screen:
            raise Refuse("already_joined")
    elif not (sender or screen):
        raise Refuse("not_joined", "the first message is a join")
    elif who is Who.ANYBODY or (
        screen and who is Who.HOST_OR_TV and screens.is_the_hosts(state, screen)
    ):
        pass
    elif sender is None:
        raise Refuse("not_seated", "a screen only looks")
    elif sender.at_door and who is not Who.CALLER:
        raise Refuse("locked", "nobody has let you in yet")
    elif who is Who.PLAYER:
        raise Refuse("not_seated", "a watcher has no cards")
    elif who is Who.WATCHER and sender.seat:
        raise Refuse("bad_seat", "only a watcher may ask for a seat")
    elif who in (Who.HOST, Who.HOST_OR_TV) and sender.id != state.controls.host:
        raise Refuse("not_host")
