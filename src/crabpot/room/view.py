"""A view is built up in three steps: the room's part, a table's, and the reader's own."""

from collections.abc import Container

from msgspec.structs import replace

from crabpot.messages.announcements import Occasion
from crabpot.messages.evening import Standing
from crabpot.messages.settings import Settings
from crabpot.messages.view import Player, Screen, TableSummary, View
from crabpot.room import requests, rotation, screens, wagers
from crabpot.room.chairs import chairs
from crabpot.room.outcome import Channel
from crabpot.room.person import Person
from crabpot.room.presence import Presence
from crabpot.room.standings import ranked
from crabpot.room.state import RoomState
from crabpot.table import view as table_view
from crabpot.table.table import Table

LEADERS = 10


def occasion_of(state: RoomState) -> Occasion:
    """All that somebody who has not joined may see."""
    settings = state.settings
    return Occasion() if state.controls.locked else Occasion(settings.title, settings.starts_at)


def of_room(state: RoomState, presence: Presence) -> View:
    """The part that play leaves as it is."""
    controls, people, present = state.controls, state.people.values(), presence.people
    match, on = state.evening.match, presence.screens.values()
    goes_on = (
        match and len(match.results) < match.longest and match.games == controls.settings.games
    )
    shown = match and (goes_on or (state.sheets and not state.is_practice))
    return View(
        seq=state.seq,
        game=state.games,
        code=state.code,
        code_hidden=controls.code_hidden,
        locked=controls.locked,
        settings=controls.settings,
        host=controls.host,
        absent_host=controls.absent_host,
        players=[_player(person, present) for person in people if not person.unlisted],
        screens=[Screen(id, id in on, own.sponsor) for id, own in state.screens.items()],
        requests=[it for each in people if (it := requests.request_of(state, presence, each))],
        tables=_summaries(state, scores=False),
        tables_playing=sum(sheet.table.under_way for sheet in state.sheets.values()),
        may_call_last_orders=may_call_last_orders(state),
        turns=rotation.turns(state),
        match=match.scoreboard() if match and shown else None,
        audience=_audience(state),
    )


def of_table(
    room: View, state: RoomState, presence: Presence, number: int, table: Table | None
) -> View:
    """What anybody who looks at that table may see."""
    view = replace(room, table=number)
    if not table:
        view.chairs = chairs(frozenset(state.at(number)))
        view.team_names = state.evening.names_of(state.at(number))
        return view
    sheet, people = state.sheets[number], state.scorers
    view.team_names = state.evening.names_of(sheet.players)
    table_view.add_table(view, table.state, table.clock)
    if reveal := view.reveal:
        view.reveal = replace(
            reveal,
            teams={
                team: replace(story, guessers=sheet.guessers(team, people))
                for team, story in reveal.teams.items()
            },
            cast=[
                replace(_player(person, presence.people), seat=seat, table=number)
                for seat, person in sorted(sheet.players.items())
            ],
            bets=sheet.bettors(people),
        )
    return view


def of_reader(
    public: View, state: RoomState, presence: Presence, channel: Channel, table: Table | None
) -> View:
    # Its reader keeps these lists up to date in place.
    view = replace(public, hand=[], ocean=list(public.ocean), done=list(public.done))
    person = presence.person_on(channel)
    if view.tables and not (person and state.is_playing(person)):
        view.tables = _summaries(state, scores=True)
    if not person:
        screen = presence.screens.get(channel)
        view.may_start = bool(screen and screens.is_the_hosts(state, screen))
        return view
    if person.at_door:
        return _at_door(public, person)
    view.you, view.seat = person.id, person.seat if person.table == view.table else None
    if len(person.devices) > 1 and (device := presence.devices.get(channel)):
        view.devices = len(person.devices) - 1 - person.devices.index(device)
    if table:
        sheet, time = state.sheets[view.table], table.clock.time
        if view.seat:
            table_view.add_seat(view, table.state, view.seat, time)
        played = view.seat and view.reveal and sheet.players[view.seat].id == person.id
        if view.seat and played and person.kind == "human":
            view.review = sheet.reviews[view.seat]
        if guesses := sheet.guesses.get(person.id):
            view.guesses = {team: guess.signal for team, guess in guesses.items()}
        if bets := sheet.bets.get(person.id):
            view.bets = [bet.seat for bet in bets]
            view.bet_wait_ms = wagers.bet_wait_ms(sheet, person, time)
    if person.unread:
        view.unread = [each for each in person.unread if view.signals or each != "new_signals"]
    return view


def may_call_last_orders(state: RoomState) -> bool:
    """Once one table is waiting for another."""
    tables = [sheet.table for sheet in state.sheets.values()]
    playing = [table.play for table in tables if table.under_way]
    uncalled = any(not play or play.last_orders_at is None for play in playing)
    return uncalled and len(playing) < len(tables) and not state.is_practice


def _audience(state: RoomState) -> list[Standing]:
    """The unlisted only among its leaders, or passers-by could make every view long."""
    rows = ranked(state.evening.audience.values())
    unlisted = {person.id for person in state.people.values() if person.unlisted}
    return rows[:LEADERS] + [row for row in rows[LEADERS:] if row.player not in unlisted]


def _at_door(public: View, person: Person) -> View:
    own = [request for request in public.requests if request.player == person.id]
    named = {person.id, *(request.as_player for request in own)}
    return View(
        you=person.id,
        at_door=True,
        code=public.code,
        locked=public.locked,
        settings=Settings(),
        players=[replace(it, seat=None, table=None) for it in public.players if it.id in named],
        requests=[replace(request, seat=None) for request in own],
    )


def _summaries(state: RoomState, scores: bool) -> list[TableSummary]:
    numbers = sorted(state.sheets or state.seated)
    return [_summary(state, number, scores) for number in numbers if len(numbers) > 1]


def _summary(state: RoomState, number: int, scores: bool) -> TableSummary:
    seated, sheet = state.at(number), state.sheets.get(number)
    summary = TableSummary(number=number, team_names=state.evening.names_of(seated))
    if not sheet:
        return replace(summary, chairs=chairs(frozenset(seated)))
    play = sheet.table.play
    if not scores:
        return replace(summary, phase="swap" if sheet.table.under_way else "over")
    if not play:
        return replace(summary, phase="huddle")
    return replace(
        summary,
        phase="over" if play.game.winner else "swap",
        tokens=dict(play.game.tokens),
        pot=play.game.pot,
        winner=play.game.winner,
        record=play.record_id if play.is_revealed else None,
    )


def _player(person: Person, present: Container[int]) -> Player:
    return Player(
        id=person.id,
        name=person.name,
        avatar=person.avatar,
        seat=person.seat,
        table=person.table if person.seat else None,
        bot=person.kind != "human",
        level=person.level,
        connected=bool(person.level) or person.id in present,
        minded=person.minded,
        queued=person.queued and not person.gone,
        wins=person.wins,
        slow_tide=person.slow_tide,
        novice=person.novice,
        learning=person.learning,
    )
