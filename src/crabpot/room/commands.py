"""What the host's commands do to the room, and any guest's, once they are permitted."""

from random import Random
from typing import assert_never

from msgspec.structs import replace

from crabpot.messages import commands as do
from crabpot.messages import names
from crabpot.messages.settings import MAX_TITLE_LETTERS, Settings
from crabpot.room import games, host, leaving, partners, requests, screens, seating
from crabpot.room.entries import MatchGivenUp, MatchResized, TeamNamed
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.state import RoomState
from crabpot.rules.seats import TEAM_OF


def as_host(
    state: RoomState,
    presence: Presence,
    sender: Person,
    command: do.HostCommand,
    device: bytes,
    rng: Random,
) -> None:
    match command:
        case do.Configure():
            _configure(state, cleaned(command.settings))
        case do.AddBot():
            seating.add_bot(state, command, rng)
        case do.SetLevel():
            seating.set_level(state, command.level, command.player)
        case do.Shuffle():
            partners.shuffle(state, rng)
        case do.Kick():
            leaving.kick(state, presence, sender, seating.find(state, command.player), rng)
        case do.RemoveScreen():
            screens.remove(state, command.screen)
        case do.MakeHost():
            host.hand_to(state, presence, seating.find(state, command.player), device)
        case do.Pause():
            state.set_controls(paused=command.paused)
        case do.Lock():
            state.set_controls(locked=command.locked)
        case do.HideCode():
            state.set_controls(code_hidden=command.hidden)
        case do.End():
            games.back_to_lobby(state, rng)
        case do.NewMatch():
            if state.sheets:
                games.back_to_lobby(state, rng)
            state.write(MatchGivenUp())
        case _:
            assert_never(command)


def as_guest(
    state: RoomState,
    presence: Presence,
    sender: Person,
    command: do.GuestCommand,
    device: bytes,
    table: int,
    rng: Random,
) -> None:
    """`table` is the one that the sender is looking at."""
    match command:
        case do.Leave():
            leaving.leave(state, presence, sender, device, rng)
        case do.ForgetDevices():
            leaving.forget_devices(state, sender, device)
        case do.Profile():
            _change_profile(state, sender, command)
        case do.Sit():
            seating.sit(state, sender, command)
        case do.Queue():
            state.set_person(sender, queued=command.playing and not sender.seat)
        case do.NameTeam():
            _name_team(state, sender, command.name)
        case do.Dismiss():
            state.set_person(sender, unread=())
        case do.TakeOver() | do.Recover():
            requests.ask(state, sender, command, device, table)
        case do.Answer():
            requests.answer(state, presence, sender, command.player, command.yes, rng)
        case _:
            assert_never(command)


def cleaned(settings: Settings) -> Settings:
    """Normalising can lengthen a title, and one that is too long could not be read back."""
    return replace(settings, title=names.visible(settings.title)[:MAX_TITLE_LETTERS])


def _configure(state: RoomState, settings: Settings) -> None:
    faces_now = settings.faces and not state.settings.faces
    state.set_controls(settings=settings)
    for bot in [person for person in state.people.values() if person.kind == "filler"]:
        state.set_person(bot, level=settings.bots)
    match = state.evening.match
    if match and len(match.results) < match.longest and settings.games not in (1, match.games):
        state.write(MatchResized(settings.games))
    if faces_now and not state.sheets:
        seating.close_ranks(state, 1, spare_bots=True)


def _change_profile(state: RoomState, sender: Person, command: do.Profile) -> None:
    others = [each.name for each in state.people.values() if each != sender]
    worn = {each.avatar for each in state.at(sender.table).values() if sender.seat}
    state.set_person(
        sender,
        name=sender.name if command.name is None else names.own_name(command.name, others),
        avatar=sender.avatar if command.avatar in (None, *worn) else command.avatar,
        slow_tide=sender.slow_tide if command.slow_tide is None else command.slow_tide,
        learning=sender.learning if command.learning is None else command.learning,
    )


def _name_team(state: RoomState, sender: Person, name: str) -> None:
    if sender.seat:
        team, rivals = TEAM_OF[sender.seat], state.evening.names_of(state.at(sender.table))
        rivals.pop(team, None)
        state.write(TeamNamed(team, names.own_name(name, rivals.values()), sender.table))
