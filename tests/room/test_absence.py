"""Nobody who is not there is counted on, and nobody who is out keeps anything."""

import pytest

from crabpot.messages import commands as do
from crabpot.messages.wire import encode
from crabpot.room.absence import GONE_AFTER_MINDED_MS, GONE_AFTER_MS, MIND_AFTER_MS
from crabpot.room.change_limit import CHANGES_AT_ONCE, SNAPSHOT_AFTER_CHANGES
from crabpot.room.entries import read_entry
from crabpot.room.host import STAND_IN_AFTER_MS
from crabpot.room.state import IDS_KEPT
from crabpot.rules.moves import Accuse
from tests.scripted import Evening, dealt, huddled

KEY = "a" * 22
ONE_STEAL_WINS = {"position": {"B1": "7 7 7 7"}, "tokens": 0, "pot": 1}


def seats(guest):
    return {each.seat: each.level or each.name for each in guest.view.players if each.seat}


def test_the_host_answers_a_request_when_the_partner_is_away():
    evening, host, _, b1 = dealt(people=3)
    late = evening.join("Late")
    late.do(do.TakeOver("B2"))
    b1.drop()
    assert host.do(do.Answer(late.view.you, True)) is None
    assert late.view.seat == "B2"


def test_a_request_goes_with_its_asker():
    evening, host = dealt(people=1)
    late = evening.join("Late")
    late.do(do.TakeOver("B1"))
    late.drop()
    assert host.view.requests == []
    assert host.do(do.Answer(late.view.you, True)) == "no_player"


@pytest.mark.parametrize("away_ms", [GONE_AFTER_MINDED_MS, GONE_AFTER_MS - 1])
def test_at_a_rematch_whoever_waits_gets_the_seat_of_whoever_went_home(away_ms):
    evening, host, a2, *_ = dealt(**ONE_STEAL_WINS)
    evening.join("Late")
    a2.drop()
    evening.wait(away_ms)
    host.do(Accuse("B1"))
    host.do(do.Start())
    assert seats(host) == {"A1": "Guest 1", "A2": "Late", "B1": "Guest 3", "B2": "Guest 4"}


def test_a_phone_that_locked_over_the_result_keeps_its_seat():
    evening, host, a2, *_ = dealt(**ONE_STEAL_WINS)
    evening.join("Late")
    host.do(Accuse("B1"))
    a2.drop()
    host.do(do.Start())
    a2.connect()
    assert a2.view.seat == "A2"


def test_a_team_that_went_home_is_not_played_by_bots_in_the_rematch():
    hands = {"B1": "7 7 7 7", "C1": "9 9 10 10", "C2": "5 5 11 11"}
    _, host, *_, c1, c2 = dealt(hands, people=6, tokens=0, pot=1)
    host.do(Accuse("B1"))
    c1.do(do.Leave())
    c2.do(do.Leave())
    host.do(do.Start())
    assert sorted(seats(host)) == ["A1", "A2", "B1", "B2"]


def test_a_join_whose_answer_was_lost_is_the_same_join_again():
    evening = Evening()
    first = evening.join("Ana", key=KEY)
    evening.restart()
    again = evening.join("Ana", key=KEY)
    assert (seats(again), again.token) == ({"A1": "Ana"}, first.token)


def test_in_the_lobby_a_second_browser_takes_the_place_of_its_ghost():
    evening = Evening()
    host, ghost = evening.join("Host"), evening.join("Ana")
    ghost.drop()
    ana = evening.join("Ana")
    assert ana.do(do.Recover("A2")) is None
    host.do(do.Answer(ana.view.you, True))
    assert (seats(host), ana.view.seat) == ({"A1": "Host", "A2": "Ana"}, "A2")


def test_the_rooms_maker_hosts_again_on_coming_back():
    evening = Evening()
    maker, guest = evening.gather(2)
    maker.drop()
    evening.wait(STAND_IN_AFTER_MS)
    assert guest.view.host == guest.view.you
    maker.connect()
    assert guest.view.host == maker.view.you


def test_the_host_hands_the_role_on_for_good_and_only_to_somebody_who_is_here():
    maker, heir, absent = Evening().gather(3)
    absent.drop()
    assert maker.do(do.MakeHost(absent.view.you)) == "no_player"
    maker.do(do.MakeHost(heir.view.you))
    maker.connect()
    assert maker.view.host == heir.view.you


@pytest.mark.parametrize("in_a_game", [False, True])
@pytest.mark.parametrize("leaver", [1, 3])
def test_five_with_a_trio_become_two_pairs(leaver, in_a_game):
    guests = Evening().gather(5)
    host = guests[0]
    guests[4].do(do.Sit("A3"))
    if in_a_game:
        host.do(do.Start())
    guests[leaver].do(do.Leave())
    if in_a_game:
        host.do(do.End())
    host.do(do.Start())
    assert sorted(seats(host)) == ["A1", "A2", "B1", "B2"]
    assert not any(player.bot for player in host.view.players)


def test_a_locked_room_that_everybody_has_left_opens_again():
    evening, host = dealt(people=1)
    host.do(do.Lock(True))
    host.do(do.Leave())
    assert evening.join("Ana").refused is None


@pytest.mark.parametrize("begin", [huddled, dealt])
@pytest.mark.parametrize("kicked", [False, True])
def test_signals_that_somebody_took_with_them_go_out_of_use(begin, kicked):
    _, host, _, b1, b2 = begin()
    known = b1.view.signals
    host.do(do.Kick(b1.view.you)) if kicked else b1.do(do.Leave())
    assert b2.view.signals != known
    assert b2.view.unread == ["new_signals"]


def test_passers_by_push_out_neither_an_absent_host_nor_an_earlier_watcher():
    evening = Evening(tables=1)
    host, *_, watcher = evening.gather(12)
    host.do(do.Sit(None))
    host.drop()
    watcher.drop()
    for _ in range(45):
        evening.join("Visitor").drop()
    assert host.connect() is watcher.connect() is None


@pytest.mark.parametrize(
    "change", [lambda n: do.Profile(avatar=n % 12), lambda n: do.Sit("C1" if n % 2 else None)]
)
def test_one_guest_cannot_fill_the_rooms_history(change):
    evening = Evening()
    _, guest = evening.gather(2)
    for number in range(25 * 60):
        guest.do(change(number))
        evening.wait(40)
    assert len(evening.history) < 100
    evening.wait(2000)
    assert guest.do(do.Profile(name="Calm")) is None


def test_new_signals_and_a_minded_hand_wait_in_the_view_until_dismissed():
    evening, host, a2, b1, _ = dealt({"A1": "1 1 1 1"}, fresh_signals=True)
    a2.drop()
    b1.do(Accuse("A1"))
    evening.wait(MIND_AFTER_MS)
    evening.restart()
    for guest in (host, a2, b1):
        guest.connect()
    assert (a2.view.unread, b1.view.unread) == (["new_signals", "minded"], [])
    a2.do(do.Dismiss())
    assert (a2.view.unread, host.view.unread) == ([], ["new_signals"])


def test_whoever_takes_a_seat_over_is_pointed_to_its_signals():
    evening, host = dealt(people=1)
    late = evening.join("Late")
    late.do(do.TakeOver("B1"))
    host.do(do.Answer(late.view.you, True))
    assert late.view.unread == ["new_signals"]


def test_somebody_kicked_while_offline_is_told_so():
    evening = Evening()
    host, guest = evening.gather(2)
    guest.drop()
    host.do(do.Kick(guest.view.you))
    evening.restart()
    assert (guest.connect(), guest.heard[-1][1].cause) == ("bad_token", "kicked")


@pytest.mark.parametrize("people", [3, 10])
def test_a_guest_who_waits_keeps_the_promised_seat_through_a_nap(people):
    evening, host, *_ = huddled(people, tables=1, tokens=0, pot=1)
    late = evening.join("Late")
    host.do(do.Skip())
    late.drop()
    host.do(Accuse("B1"))
    evening.wait(5 * 60_000)
    host.do(do.Start())
    evening.wait(2000)
    late.connect()
    assert (late.view.phase, bool(late.view.seat)) == ("huddle", True)


def test_leaving_and_joining_again_does_not_renew_a_guests_changes():
    evening, host, *_ = dealt()
    stored = len(evening.history)
    for _ in range(20):
        guest = evening.join("Pest")
        for number in range(54):
            guest.do(do.Profile(name=f"Pest {number}"))
        guest.do(do.Leave())
    assert len(evening.history) - stored <= CHANGES_AT_ONCE + 2 * 20
    assert host.do(do.Profile(name="Calm")) is evening.join("Ana").refused is None


def test_no_use_makes_the_history_or_the_views_grow_for_good():
    evening = Evening(tokens=0, pot=1)
    host, *_ = evening.gather(4)
    sizes = []
    for _ in range(3):
        host.do(do.Start())
        host.do(do.Skip())
        for _ in range(120):
            guest = evening.join("Pest")
            guest.do(do.Guess("A", host.view.signals[0]))
            guest.do(do.Leave())
        host.do(Accuse("B1"))
        host.do(do.End())
        assert (len(evening.history), host.view.audience) == (1, [])
        sizes.append((len(evening.history[0]), len(encode(host.view))))
    assert sizes[2] == pytest.approx(sizes[1], abs=20)
    for _ in range(SNAPSHOT_AFTER_CHANGES):
        evening.join("Pest").do(do.Leave())
        assert len(evening.history) <= SNAPSHOT_AFTER_CHANGES + 1
    before = host.view
    evening.restart()
    host.connect()
    assert [(p.name, p.seat, p.wins) for p in host.view.players] == [
        (p.name, p.seat, p.wins) for p in before.players
    ]


def test_a_game_that_has_had_all_its_changes_plays_on_and_the_next_takes_more(monkeypatch):
    monkeypatch.setattr("crabpot.room.change_limit.MAX_CHANGES", 30)
    evening, host, *_ = dealt(**ONE_STEAL_WINS)
    while not (guest := evening.join("Pest")).refused:
        guest.do(do.Leave())
    assert (guest.refused, host.do(Accuse("B1")), host.do(do.Start())) == ("too_fast", None, None)
    assert evening.join("Ana").refused is None


def test_players_who_leave_in_mid_game_leave_nothing_behind_in_the_snapshot():
    evening = Evening(tokens=0, pot=1, unmasking=False)
    host, sizes = evening.join("Host"), []
    for _ in range(20):
        guests = evening.gather(2)
        host.do(do.Start())
        host.do(do.Skip())
        for guest in guests:
            guest.do(do.Leave())
        host.do(Accuse("B1"))
        host.do(do.End())
        [snapshot] = map(read_entry, evening.history)
        sizes.append(len(snapshot.benched) + len(snapshot.evening.partnered))
    assert sizes[-1] == sizes[9]


def test_a_refusal_is_repeated_however_many_others_were_refused_meanwhile():
    _, a1, a2, *_ = dealt()
    assert a1.do(Accuse("A1"), id=1) == "bad_target"
    for id in range(IDS_KEPT):
        a2.do(Accuse("A2"), id=id)
    assert a1.do(Accuse("A1"), id=1) == "bad_target"
