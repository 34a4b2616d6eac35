import pytest
from msgspec.structs import replace

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.room.absence import MIND_AFTER_MS, REGROUP_MS
from crabpot.room.entries import DamagedHistory, read_entry
from crabpot.room.host import STAND_IN_AFTER_MS
from crabpot.room.room import Room
from crabpot.rules.moves import Accuse, Claim, Swap
from tests.scripted import Evening, Guest, dealt, huddled

DOUBLE = {"A1": "1 1 1 1", "A2": "6 6 6 6"}


def test_the_token_wins_the_seat_from_a_line_that_looks_alive():
    evening, a1, *_ = dealt()
    tab = Guest(evening)
    tab.connect(do.Join(token=a1.token))
    assert (a1.closed, tab.view.seat, tab.view.hand) == ("replaced", "A1", [1, 1, 1, 2])
    evening.take(evening.room.disconnect(a1.channel, evening.now))
    assert tab.me.connected


def test_a_bot_minds_an_absent_players_seat_and_hands_it_back():
    evening, a1, a2, *_ = dealt()
    a2.drop()
    assert not a1.view.players[1].connected
    evening.wait(MIND_AFTER_MS - 1)
    assert evening.bot_seats == {}
    evening.wait(1)
    assert (evening.bot_seats, a1.view.players[1].minded) == ({"A2": "normal"}, True)
    a2.connect()
    assert (evening.bot_seats, a2.view.seat) == ({}, "A2")


def test_play_goes_on_when_the_host_locks_their_phone():
    _, host, _, b1, _ = dealt()
    host.drop()
    assert b1.do(Swap(9, 8)) is None


@pytest.mark.parametrize("for_good", [True, False])
def test_the_next_host_really_can_run_the_room(for_good):
    evening = Evening()
    host, heir, _ = evening.gather(3)
    if for_good:
        host.do(do.Leave())
    else:
        host.drop()
        assert heir.do(do.Start()) == "not_host"
        evening.wait(STAND_IN_AFTER_MS)
    assert [heir.do(do.Configure(Settings(wild=True))), heir.do(do.Start())] == [None, None]


def test_a_host_who_pauses_and_goes_does_not_freeze_the_room():
    evening, host, heir, *_ = dealt()
    host.do(do.Pause(True))
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    heir.do(do.Pause(False))
    assert heir.view.pause is None


def test_when_everybody_drops_the_room_waits_for_them():
    evening, a1, a2 = dealt(people=2, bots=True)
    tv = evening.join(screen=True)
    a1.drop()
    a2.drop()
    seq = tv.view.seq
    evening.wait(3_600_000)
    assert (tv.view.pause, tv.view.seq) == ("away", seq)
    a2.connect()
    evening.wait(REGROUP_MS - 1)
    assert a2.view.pause == "away"
    evening.wait(1)
    assert (a2.view.pause, a2.view.players[0].minded) == (None, False)


def test_a_stranger_cannot_take_an_absent_or_minded_players_seat():
    evening, _, a2, *_ = dealt()
    a2.drop()
    evening.wait(MIND_AFTER_MS)
    stranger = evening.join("Guest 2")
    assert (stranger.view.seat, stranger.view.hand) == (None, [])
    assert stranger.do(do.TakeOver("A2")) == "bad_seat"


def test_a_new_device_may_use_the_ids_of_the_dead_one():
    evening, host, _, b1, _ = dealt()
    b1.do(Swap(9, 8), id=1)
    b1.drop()
    spare = evening.join("Spare")
    spare.do(do.Recover("B1"))
    host.do(do.Answer(spare.view.you, True))
    spare.do(Swap(7, 6), id=1)
    assert spare.view.hand == [6, 7, 8, 8]


def test_a_dead_phones_seat_moves_to_another_with_the_hosts_approval():
    evening, host, a2, b1, _ = dealt()
    spare = evening.join("Spare")
    a2.drop()
    spare.do(do.Recover("A2"))
    assert b1.do(do.Answer(spare.view.you, True)) == "not_yours"
    host.do(do.Answer(spare.view.you, True))
    assert (spare.me.name, spare.view.hand) == ("Guest 2", [3, 4, 5, 6])
    spare.drop()
    spare.connect()
    assert spare.view.seat == "A2"


def test_a_bots_seat_needs_its_teams_yes_and_the_team_gets_new_signals():
    evening, host, _, b1 = dealt(people=3)
    old, late = b1.view.signals, evening.join("Late")
    late.do(do.TakeOver("B2"))
    assert host.do(do.Answer(late.view.you, True)) == "not_yours"
    b1.do(do.Answer(late.view.you, False))
    assert (late.view.seat, late.view.requests) == (None, [])
    late.do(do.TakeOver("B2"))
    b1.do(do.Answer(late.view.you, True))
    assert (late.view.seat, evening.bot_seats) == ("B2", {})
    assert late.view.signals == b1.view.signals != old
    assert all(view.signals != old for view in late.all(type(late.view)))


def test_the_host_answers_for_a_team_of_bots():
    evening, host = dealt(people=1)
    late = evening.join("Late")
    late.do(do.TakeOver("B1"))
    assert late.view.requests[0].deciders == [host.view.you]


def in_phase(phase):
    if phase == "huddle":
        evening, *guests = huddled()
        guests[0].do(do.Whisper("hello"))
        guests[1].do(do.Ready())
        return evening, guests
    evening, *guests = dealt(DOUBLE, pot=3 if phase == "over" else 8)
    steps = [(1, Accuse("A1")), (0, Accuse("A2")), (0, Claim(("pot",) * 3))]
    for who, move in steps[: {"call": 1, "claim": 2}.get(phase, 3)]:
        guests[who].do(move)
    return evening, guests


@pytest.mark.parametrize("phase", ["huddle", "call", "claim", "verdict", "over"])
@pytest.mark.parametrize("restart", [False, True])
def test_the_same_prompt_is_back_after_a_reload_or_a_long_restart(phase, restart):
    evening, guests = in_phase(phase)
    before = [replace(guest.view) for guest in guests]
    assert phase in (before[0].phase, before[0].pause)
    if restart:
        evening.restart(gap_ms=3_600_000)
    for guest in guests:
        guest.connect()
    assert [guest.view for guest in guests] == before


def test_a_history_that_makes_no_sense_is_called_damaged():
    evening, a1, *_ = dealt()
    a1.do(Swap(2, 1))
    entries = [read_entry(entry) for entry in evening.history]
    for broken in ([], entries[1:], [*entries, entries[-1]], [entries[0], entries[-1]]):
        with pytest.raises(DamagedHistory):
            Room.restore(broken, evening.rng, 0)
    for data in (b"", b"\x03" + evening.history[0][1:], evening.history[0][:-3]):
        with pytest.raises(DamagedHistory):
            read_entry(data)


def test_a_rematch_shows_nothing_of_the_old_game_and_seats_the_latecomer():
    evening, host = dealt({"B1": "7 7 7 7"}, people=1, tokens=0, pot=1)
    late = evening.join("Late")
    host.do(Accuse("B1"))
    assert (host.view.winner, host.me.wins) == ("A", 1)
    host.heard.clear()
    host.do(do.Start())
    [(_, view)] = host.heard
    assert (view.phase, view.game, view.hand, view.ocean, view.tokens) == ("huddle", 2, [], [], {})
    assert (view.verdict, view.reveal, view.winner, view.pause) == (None,) * 4
    assert (late.view.seat, host.me.wins) == ("A2", 1)
    evening.wait(60_000)
    assert not host.all(say.Gestured)


def test_the_host_can_end_a_game_and_no_record_of_it_is_kept():
    evening, host = dealt(people=1)
    host.do(do.End())
    assert (host.view.phase, len(host.view.players)) == ("lobby", 1)
    assert (evening.records, evening.wake_at) == ({}, None)
