from collections import Counter
from itertools import chain
from random import Random

import pytest

from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.rules.cards import deck
from crabpot.rules.moves import Accuse, Done, Gesture, Swap
from crabpot.table.practice import HELP_EVERY_MS
from tests.scripted import Evening, everybody_is_ready


def practising(people, **settings):
    evening = Evening(**settings)
    guests = evening.gather(people)
    guests[0].do(do.Start(practice=True))
    everybody_is_ready(guests)
    return evening, guests


def is_one_swap_away(view):
    return view.seat in view.movers and any(view.hand.count(kind) == 3 for kind in view.ocean)


def complete_the_set(guest):
    hand = guest.view.hand
    if is_one_swap_away(guest.view) and not guest.view.pause:
        assert guest.do(Swap(min(hand, key=hand.count), max(hand, key=hand.count))) is None


@pytest.mark.parametrize("people", [4, 7, 10])
def test_however_beginners_swap_and_pass_each_team_is_soon_one_swap_from_a_set(people):
    evening, guests = practising(people, faces=True)
    rng, game = Random(people), evening.play.game
    for _ in range(40):
        for guest in rng.choices(guests, k=3):
            guest.do(
                rng.choice([Done(), Swap(rng.choice(guest.view.hand), rng.choice(game.ocean))])
            )
        evening.wait(HELP_EVERY_MS)
        piles = (*game.hands.values(), game.ocean, game.draw, game.discard)
        assert Counter(chain(*piles)) == Counter(deck(people // 2, wild=False))
        near = {it.view.seat[0] for it in guests if it.view.crabs or is_one_swap_away(it.view)}
        assert len(near) >= min(4, people // 2)


@pytest.mark.parametrize("people", [4, 7, 10, 22])
def test_every_team_calls_once_then_the_real_game_begins_and_nothing_has_counted(people):
    evening, guests = practising(people, games=3, faces=True, new_partners=True)
    places = {(guest.view.table, guest.view.seat): guest for guest in guests}
    evening.wait(600_000)
    assert (guests[0].view.side, guests[0].view.tide, guests[0].view.match) == (1, None, None)
    for guest in guests * 2:
        complete_the_set(guest)
        evening.wait(1000)
    holders = [place for place, guest in sorted(places.items()) if guest.view.crabs]
    evening.restart()
    for guest in guests:
        guest.connect()
    for table, seat in holders:
        assert seat[0] not in places[table, seat].view.practice.called
        assert places[table, seat[0] + "2"].do(Accuse(seat)) is None
        evening.wait(5000)
    view = guests[0].view
    assert (view.phase, view.practice, view.timer, view.match.played) == ("huddle", None, None, 0)
    assert places == {(guest.view.table, guest.view.seat): guest for guest in guests}
    assert (evening.records, {player.wins for player in view.players}) == ({}, {0})


def test_nobody_steals_and_a_wrong_call_brings_no_wait():
    evening, (a1, a2, b1, _) = practising(4)
    assert b1.do(Accuse("A1")) == "practice"
    for _ in range(2):
        assert a2.do(Accuse("A1")) is None
        evening.wait(4100)
    assert (a1.do(do.Start()), a1.view.practice, a1.view.phase) == (None, None, "huddle")


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("seed", range(12))
def test_bots_practise_too_and_are_through_within_two_minutes(seed, level):
    """The host never passes, so the first turn is the only one."""
    evening = Evening(seed, bots=True)
    (host,) = evening.gather(1)
    host.do(do.Configure(Settings(bots=level)))
    host.do(do.Start(practice=True))
    host.do(do.Ready())
    evening.wait(10_000)
    while host.view.practice and evening.now < 120_000:
        complete_the_set(host)
        if host.view.crabs:
            host.do(Gesture(host.view.signals[0][0]))
        evening.wait(5000)
    assert (host.view.game, host.view.practice) == (2, None)


def test_a_latecomer_who_asked_for_a_bots_seat_in_practice_plays_the_real_game():
    evening, [host] = practising(1)
    late = evening.join("Late")
    late.do(do.TakeOver("B1"))
    host.do(do.Start())
    assert (late.view.seat, host.view.requests) == ("A2", [])


def test_a_table_that_has_practised_and_put_its_phones_away_holds_nobody_up():
    evening, guests = practising(12, faces=True)
    for table in 1, 2:
        players = {guest.view.seat: guest for guest in guests if guest.view.table == table}
        for team in "ABC":
            evening.wait(HELP_EVERY_MS)
            complete_the_set(players[f"{team}1"])
            assert players[f"{team}2"].do(Accuse(f"{team}1")) is None
        evening.wait(5000)
        for guest in players.values() if table == 1 else ():
            guest.drop()
    assert (players["A1"].view.phase, players["A1"].view.practice) == ("huddle", None)
