from crabpot.messages.commands import Leave, Look, Signals, Skip
from crabpot.messages.view import LastClaim, Steal
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Swap
from crabpot.rules.reading import read_record
from crabpot.rules.record import write_record
from crabpot.table.playback import playback
from crabpot.table.view import claim_due
from tests.positions import record_of
from tests.scripted import dealt


def all_that_is_heard(position, signal):
    """By B2 and by a TV, through a swap, a wrong accusation, a steal and its redraw."""
    position = {"B1": "7 7 7 7", **position}
    evening, a1, a2, b1, b2 = dealt(position, signals=Signals((signal,)), tide=60_000)
    tv = evening.join(screen=True)
    a1.do(Swap(2, 1))
    b1.do(Done())
    b2.do(Accuse("A2"))
    evening.wait(2500)
    a2.do(Accuse("B1"))
    b2.do(Look())
    assert b2.view.tokens == {"A": 6, "B": 2}
    return b2.heard, tv.heard


def test_no_frame_depends_on_another_hand_the_piles_or_another_teams_signals():
    one = all_that_is_heard({"A1": "1 1 1 2", "A2": "3 4 5 6", "draw": "9 9 9 9"}, ("wink",))
    two = all_that_is_heard({"A1": "2 5 9 11", "A2": "8 8 8 3", "draw": "3 4 5 6"}, ("hop", "duck"))
    assert one == two


def test_a_screen_and_a_watcher_have_no_hand_and_no_say():
    evening, *_ = dealt()
    for onlooker in (evening.join(screen=True), evening.join("Watcher")):
        view = onlooker.view
        assert (view.ocean, view.hand, view.signals, view.habits) == ([1, 6, 8, 10], [], [], {})
        assert onlooker.do(Accuse("A1")) == onlooker.do(Gesture("hop")) == "not_seated"


def finished_game():
    """A1 signals in vain, signals again and is called; then A2 is robbed of the last token."""
    position = {"A2": "6 6 6 3", "draw": "2 3 4 5"}
    evening, a1, a2, b1, _ = dealt(
        position, signals=Signals((("wink",),)), tokens=1, pot=2, tide=60_000
    )
    a1.do(Gesture("wink"))
    evening.wait(1000)
    a1.do(Swap(2, 1))
    for pause_ms in (6000, 2000):
        a1.do(Gesture("wink"))
        evening.wait(pause_ms)
    a2.do(Accuse("A1"))
    evening.wait(5000)
    a1.do(Done())
    b1.do(Done())
    a2.do(Swap(3, 6))
    evening.wait(700)
    b1.do(Accuse("A2"))
    assert not evening.records
    while not a1.view.winner:
        evening.wait(a1.view.accuse_wait_ms + 2500)
        a1.do(Accuse("B1"))
    a1.do(Skip())
    return evening, b1.view.reveal


def test_the_reveal_tells_the_games_story():
    _, reveal = finished_game()
    a = reveal.teams["A"]
    assert (a.signals, a.given, a.missed, a.called, a.caught) == ([("wink",)], 2, 1, 1, 1)
    assert reveal.best_steal == Steal("B1", "A2", at=14_700, after_ms=700)
    assert [score.tokens["B"] for score in reveal.scores] == [1, 1, 2, 3, 4]


def test_a_finished_games_record_plays_back_with_names_and_signals():
    evening, reveal = finished_game()
    played = playback(read_record(write_record(evening.records[reveal.record])))
    assert (played.names["B1"], played.signals["A"]) == ("Guest 3", [("wink",)])
    assert [frame.move for frame in played.frames if frame.signal] == [Gesture("wink")] * 3
    assert (played.frames[0].hands["A1"], played.frames[-1].winner) == ([1, 1, 1, 2], "B")


def test_the_view_says_who_may_move_turn_after_turn():
    _, a1, _, b1, _ = dealt(tide=60_000)
    assert a1.view.movers == ["A1", "B1"]
    a1.do(Done())
    b1.do(Done())
    assert (a1.view.phase, a1.view.movers) == ("ask", ["A2", "B2"])


def test_only_its_holder_is_told_that_a_hand_has_become_a_set_or_ceased_to_be():
    _, a1, a2, *_ = dealt()
    a1.do(Swap(2, 1))
    assert a1.view.crabs
    a1.do(Swap(1, 2))
    assert not a1.view.crabs
    assert [type(news).__name__ for _, news in a2.heard] == ["Swapped", "Swapped"]


def test_a_claim_says_which_choices_end_the_game_and_which_lead_to_a_tie_break():
    game = record_of().start()
    game.tokens, game.pot, game.claim = {"A": 1, "B": 5}, 2, "A"
    assert claim_due(game).endings == [LastClaim(["B", "pot", "pot"], winner=None)]
    game.pot = 1
    assert claim_due(game).endings == [LastClaim(["B", "B", "pot"], winner="A")]


def test_real_faces_reveal_no_signals_but_those_of_a_team_with_a_bot():
    evening, a1, *_ = dealt(people=3, faces=True, tokens=0, pot=1)
    a1.do(Accuse("B1"))
    a1.do(Skip())
    teams, [record] = a1.view.reveal.teams, evening.records.values()
    assert (teams["A"].signals, len(teams["B"].signals)) == ([], 1)
    assert [note.team for note in record.signals] == ["B"]


def test_the_result_keeps_the_names_of_those_who_left():
    evening, a1, a2, b1, b2 = dealt(tokens=0, pot=1)
    b2.do(Leave())
    a1.do(Accuse("B1"))
    a1.do(Skip())
    b1.do(Leave())
    evening.restart()
    a2.connect()
    [record] = evening.records.values()
    assert record.names["B2"] == "Guest 4"
    assert [each.name for each in a2.view.reveal.cast] == [f"Guest {n}" for n in (1, 2, 3, 4)]


def test_the_ending_holds_the_double_crabs_behind_the_last_claim():
    _, a1, a2, *_ = dealt({"A1": "1 1 1 1", "A2": "6 6 6 6"}, pot=3)
    a1.do(Accuse("A2"))
    a2.do(Accuse("A1"))
    a1.do(Claim(("pot",) * 3))
    a1.do(Skip())
    double, claim = a1.view.reveal.ending
    assert (len(double.findings), len(claim.payments), a1.view.reveal.tie_break) == (2, 3, False)


def test_the_reveal_runs_to_the_end_of_a_tie_break():
    evening, a1, a2, _, b2 = dealt({"A1": "1 1 1 1", "B1": "7 7 7 7"}, pot=2)
    for caller, target in ((a2, "A1"), (b2, "B1")):
        caller.do(Accuse(target))
        evening.wait(5000)
    assert a1.view.tie_break
    a1.do(Accuse("B2"))
    a1.do(Skip())
    assert (a1.view.reveal.tie_break, a1.view.reveal.length_ms) == (True, 10_000)


def test_the_table_sees_whose_line_it_waits_for():
    evening, a1, a2, *_ = dealt()
    for round_trip_ms, named in ((150, a2.view.you), (60, a2.view.you), (25, None)):
        for _ in range(5):
            evening.room.measure(a1.channel, 20)
            evening.room.measure(a2.channel, round_trip_ms)
        a1.do(Swap(1, 1))
        assert a1.view.waits_for == named
