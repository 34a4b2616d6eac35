"""Several tables in one room."""

from collections import Counter
from itertools import combinations
from math import ceil

import pytest

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.room.entries import AtTable, write_entry
from crabpot.rules.cards import has_crabs
from crabpot.rules.moves import Accuse, Gesture, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.record import write_record
from crabpot.rules.replay import replay
from crabpot.table import timing
from crabpot.table.entries import Dealt
from tests.positions import record_of
from tests.scripted import Evening, dealt, everybody_is_ready

SHORT = {"tokens": 0, "pot": 1, "unmasking": False}


def sizes(guest):
    return sorted(Counter(each.table for each in guest.view.players if each.seat).values())


def at(guests, table, seat):
    return next(each for each in guests if (each.me.table, each.me.seat) == (table, seat))


def party(people=12, **settings):
    evening = Evening(**settings)
    guests = evening.gather(people)
    guests[0].do(do.Start())
    guests[0].do(do.Skip())
    return evening, guests


def err(evening, guests, table):
    """A1 wrongly accuses team B, which ends a short game."""
    hands = evening.room.state.sheets[table].table.play.game.hands
    target = next(seat for seat in ("B1", "B2") if not has_crabs(hands[seat]))
    assert at(guests, table, "A1").do(Accuse(target)) is None


def test_as_people_come_and_go_the_tables_are_even_and_need_no_bot():
    evening = Evening()
    guests = evening.gather(10)
    steps = [lambda: guests.append(evening.join("Next"))] * 30
    steps += [lambda: guests.pop(len(guests) // 3).do(do.Leave())] * 29
    for step in steps:
        step()
        counts = sizes(guests[0])
        assert (sum(counts), len(counts)) == (len(guests), ceil(len(guests) / 10))
        assert counts[-1] - counts[0] <= 1
        assert [table.chairs.missing for table in guests[0].view.tables] == [[]] * len(counts)


def test_the_host_limits_the_tables_and_the_rest_take_turns():
    host, *_ = Evening().gather(25)
    host.do(do.Configure(Settings(tables=2)))
    assert (sizes(host), Counter(host.view.turns.values())) == ([10, 10], {1: 20, 2: 5})
    host.do(do.Configure(Settings(tables=1)))
    assert (sizes(host), host.view.tables) == ([10], [])


def test_the_host_changes_the_split_and_start_keeps_it():
    guests = Evening().gather(12)
    host, mover = guests[0], at(guests, 2, "C2")
    assert mover.do(do.Sit("A3", table=1)) == "not_host"
    assert host.do(do.Sit("A1", mover.view.you, table=3)) == "bad_seat"
    host.do(do.Sit("A3", mover.view.you, table=1))
    host.do(do.Start())
    assert (sizes(host), mover.view.table, mover.view.seat) == ([5, 7], 1, "A3")


def test_play_at_one_table_sends_the_players_of_another_nothing():
    evening, guests = party(faces=True, tide=60_000)
    tv, other = evening.join(screen=True), at(guests, 1, "B1")
    assert other.do(do.Watch(2)) == "wrong_phase"
    other.heard.clear()
    mover = next(
        each for each in guests if each.view.table == 2 and each.view.seat in each.view.movers
    )
    mover.do(Swap(mover.view.hand[0], mover.view.ocean[0]))
    err(evening, guests, 2)
    evening.wait(5000)
    assert (other.heard, other.view.tables[1].tokens) == ([], {})
    assert tv.view.tables[1].tokens == {"A": 3, "B": 5, "C": 4}


def test_no_frame_at_other_tables_or_on_a_tv_depends_on_one_tables_hidden_cards():
    def heard(position):
        evening = Evening()
        guests = evening.gather(12)
        guests[0].do(do.Start())
        game = record_of(C1="9 9 10 10", C2="5 5 11 11", **position).start()
        dealing = Dealt(0, game.hands, game.ocean, game.draw, 1)
        evening.history.append(write_entry(AtTable(2, dealing)))
        evening.restart()
        for guest in guests:
            guest.connect()
        onlookers = [evening.join(screen=True), evening.join("Late")]
        onlookers[1].do(do.Watch(2))
        guests[0].do(do.Skip())
        a1 = at(guests, 2, "A1")
        a1.do(Swap(2, 1))
        a1.do(Gesture("wink"))
        a1.do(Accuse("B1"))
        evening.wait(3000)
        others = [each for each in guests if each.view.table == 1] + onlookers
        return [each.heard for each in others]

    assert heard({"A1": "1 1 1 2", "A2": "3 4 5 6"}) == heard({"A1": "2 3 4 7", "A2": "8 8 8 3"})


def test_whoever_finishes_early_watches_and_guesses_elsewhere_then_sees_the_standings():
    evening, guests = party(games=3, **SHORT)
    early, playing = at(guests, 1, "B1"), at(guests, 2, "A1")
    err(evening, guests, 1)
    assert (guests[0].do(do.Start()), early.view.match.played) == ("wrong_phase", 0)
    early.do(do.Watch(2))
    assert (early.view.table, early.view.seat, early.view.hand, early.view.signals) == (
        2,
        None,
        [],
        [],
    )
    assert early.do(Accuse("A1")) == "over"
    assert early.do(do.Guess("A", playing.view.signals[0])) is None
    err(evening, guests, 2)
    assert (early.view.table, early.view.match.played, early.view.audience[0].points) == (2, 1, 3)
    assert {table.record for table in early.view.tables} == set(evening.records)
    assert len(evening.records) == 2
    guests[0].do(do.Start())
    assert early.view.seat


def test_a_tv_cuts_to_a_steal_unless_it_was_given_to_one_table():
    evening, guests = party(tide=60_000)
    roving, fixed = evening.join(screen=True), evening.join(screen=True)
    fixed.do(do.Watch(1))
    evening.room.state.sheets[2].table.play.game.hands["B1"][:] = [7, 7, 7, 7]
    evening.room.state.sheets[2].table.play.story.hand_changed("B1", 0)
    at(guests, 2, "A1").do(Accuse("B1"))
    assert (roving.view.table, roving.view.verdict.findings[0].right) == (2, True)
    assert (fixed.view.table, fixed.view.tables[1].tokens["A"]) == (1, 5)


@pytest.mark.parametrize("way", ["no unmasking", "unmasking", "skipped", "restart"])
def test_a_tv_shows_how_a_game_ended_and_then_turns_to_a_table_that_plays_on(way):
    evening, guests = party(**SHORT | {"unmasking": way in ("unmasking", "skipped")})
    tv = evening.join(screen=True)
    err(evening, guests, 1)
    evening.wait(Settings().verdict_ms)
    assert (tv.view.table, tv.view.winner) == (1, "B")
    if way == "restart":
        evening.restart()
        tv.connect()
    elif way == "skipped":
        while guests[0].view.unmasking:
            guests[0].do(do.Skip())
    else:
        evening.wait(60_000)
    assert (tv.view.table, tv.view.winner) == (2, None)


@pytest.mark.parametrize("deserted", [False, True])
@pytest.mark.parametrize("tied", [False, True])
def test_last_orders_end_a_slow_table_soon_and_its_record_bears_that_out(tied, deserted):
    evening, guests = party(**SHORT | {"pot": 2})
    host = guests[0]
    assert host.do(do.LastOrders()) == "wrong_phase"
    for table in (1, 1, *[2] * (not tied)):
        err(evening, guests, table)
        evening.wait(6000)
    for guest in guests:
        if deserted and guest.view.table == 2:
            guest.drop()
    assert (host.view.may_call_last_orders, host.do(do.LastOrders())) == (True, None)
    host.do(do.Watch(2))
    evening.wait(timing.LAST_ORDERS_MS - 1)
    assert (host.view.pot, host.view.tables_playing) == (1 + tied, 1)
    evening.wait(1 + tied * (timing.LAST_ORDERS_MS + 10_000))
    assert (host.view.tables_playing, host.view.reveal.last_orders) == (0, True)
    record = read_record(write_record(evening.records[host.view.reveal.record]))
    assert replay(record).winner == host.view.winner == (host.view.winner if tied else "B")


def test_a_game_that_one_guest_drags_out_gets_last_orders_by_itself(monkeypatch):
    monkeypatch.setattr("crabpot.table.deadlines.MAX_MOVES", 50)
    evening, a1, *_ = dealt()
    a1.do(Accuse("B1"))
    evening.wait(2500)
    for _ in range(50):
        a1.do(Swap(1, 1))
    evening.wait(timing.LAST_ORDERS_MS)
    assert (a1.view.winner, len(a1.all(say.Won))) == ("B", 1)


def test_ending_a_party_game_keeps_the_finished_tables_points_and_costs_the_rest_no_place():
    evening, guests = party(games=3, **SHORT)
    err(evening, guests, 1)
    guests[0].do(do.End())
    guests[0].do(do.Start())
    guests[0].do(do.Skip())
    for table in (1, 2):
        err(evening, guests, table)
    rows = guests[0].view.match.standings
    assert Counter((row.games, row.sat_out) for row in rows) == {(2, 0): 6, (1, 1): 6}


@pytest.mark.parametrize("people", [11, 22, 40])
def test_a_match_mixes_the_tables_and_ends_with_the_leaders_together(people):
    evening, guests = party(people, games=3, **SHORT)
    host, partners, met = guests[0], Counter(), set()
    for game in range(3):
        players, tables = host.view.players, range(1, len(host.view.tables) + 1)
        for one, other in combinations(players, 2):
            if one.table == other.table:
                met.add((one.id, other.id))
                partners[one.id, other.id] += one.seat[0] == other.seat[0]
        if game == 0:
            met_at_first = len(met)
        if game == 2:
            places = {row.player: row.place for row in host.view.match.standings}
            top = [places[each.id] for each in players if each.table == 1]
            assert max(top) <= min(places[each.id] for each in players if each.table != 1)
        for table in tables:
            err(evening, guests, table)
        if game < 2:
            host.do(do.Start())
            host.do(do.Skip())
    assert (max(partners.values()), len(met) > 1.7 * met_at_first) == (1, True)
    assert {row.games for row in host.view.match.standings} == {3}
    assert host.view.match.champions


def test_a_huddle_that_waits_for_the_host_gets_a_clock_once_the_host_is_playing():
    evening = Evening()
    guests = evening.gather(21)
    guests[0].do(do.Start(wait=True))
    slow = at(guests, 3, "A1")
    everybody_is_ready(each for each in guests if each.view.table == 2)
    evening.wait(100_000)
    assert (slow.view.phase, slow.view.timer) == ("huddle", None)
    everybody_is_ready(each for each in guests if each.view.table == 1)
    assert slow.view.timer.left_ms == 90_000
    evening.wait(90_000)
    assert slow.view.phase == "swap"
