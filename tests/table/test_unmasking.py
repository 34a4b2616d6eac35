import pytest

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages.evening import Moment
from crabpot.messages.wire import encode
from crabpot.rules.moves import Accuse, Gesture, Swap
from crabpot.table import timing
from tests.scripted import dealt, huddled

WINK = ("wink",)


def game(**settings):
    """Team A winks, and one wrong accusation ends it."""
    return dealt(signals=do.Signals((WINK,)), tokens=0, pot=1, tide=60_000, **settings)


def test_a_watcher_scores_for_being_right_and_early_in_standings_of_their_own():
    evening, a1, *_ = game(games=3)
    early, late, fickle, wrong = (
        evening.join(name) for name in ("Early", "Late", "Fickle", "Wrong")
    )
    early.do(do.Guess("A", WINK))
    fickle.do(do.Guess("A", WINK))
    wrong.do(do.Guess("A", ("wink", "hop")))
    assert (early.heard[-1][1], early.view.guesses) == (say.Noted(), {"A": WINK})
    evening.wait(15_000)
    early.do(do.Guess("A", WINK))
    late.do(do.Guess("A", WINK))
    evening.wait(10_000)
    fickle.do(do.Guess("A", ("hop",)))
    fickle.do(do.Guess("A", WINK))
    evening.wait(5000)
    a1.do(Accuse("B1"))
    a1.do(do.Skip())
    evening.restart()
    a1.connect()
    audience = [(row.name, row.points) for row in a1.view.audience]
    assert audience == [("Early", 3), ("Late", 2), ("Fickle", 1), ("Wrong", 0)]
    assert [each.name for each in a1.view.reveal.teams["A"].guessers] == ["Early", "Late", "Fickle"]
    assert len(a1.view.match.standings) == 4


def test_no_frame_shows_a_guess_before_the_reveal():
    def seen(guesses):
        evening, a1, *_ = game()
        watcher, tv = evening.join("Watcher"), evening.join(screen=True)
        for signal in guesses:
            watcher.do(do.Guess("A", signal))
        a1.do(Swap(2, 1))
        evening.wait(9000)
        a1.do(Accuse("B1"))
        a1.do(do.Look())
        return a1.heard, tv.heard

    assert seen([]) == seen([("hop",), WINK])


def test_who_may_guess_what_and_when():
    evening, a1, a2, b1 = game(faces=True, people=3)
    watcher = evening.join("Watcher")
    assert a1.do(do.Guess("B", WINK)) == "wrong_phase"
    assert watcher.do(do.Guess("A", WINK)) == "real_faces"
    assert watcher.do(do.Guess("C", WINK)) == "bad_target"
    a1.do(Accuse("B1"))
    assert b1.do(do.Guess("B", WINK)) == "bad_target"
    assert a1.do(do.Guess("B", WINK)) is None
    a1.do(do.Skip())
    assert a2.do(do.Guess("B", WINK)) == watcher.do(do.Guess("B", WINK)) == "wrong_phase"


def test_players_guess_with_the_signals_still_secret_then_teams_are_unmasked_winners_last():
    evening, a1, _, b1, _ = game(games=3)
    a1.do(Accuse("B1"))
    [record] = evening.records
    assert (b1.view.phase, b1.view.reveal, b1.view.unmasking.order) == ("over", None, ["A", "B"])
    assert record.encode() not in encode([news for _, news in b1.heard])
    b1.do(do.Guess("A", WINK))
    evening.wait(b1.view.timer.left_ms)
    assert (b1.view.unmasking.step, b1.view.reveal.teams["A"].guessers[0].name) == (1, "Guest 3")
    assert [row.points for row in b1.view.match.standings] == [5, 4, 0, 0]
    assert b1.do(do.Skip()) == "not_host"
    a1.do(do.Skip())
    evening.restart()
    b1.connect()
    assert b1.view.unmasking.step == 2
    evening.wait(timing.UNMASK_MS_A_TEAM)
    assert (b1.view.unmasking, b1.view.match.played) == (None, 1)


def test_the_guessing_ends_when_every_player_has():
    _, *players = game()
    players[0].do(Accuse("B1"))
    for player, team in zip(players, "BBAA", strict=True):
        assert player.view.unmasking.step == 0
        player.do(do.Guess(team, WINK))
    assert players[0].view.unmasking.step == 1


@pytest.mark.parametrize("command", [do.Start(), do.End()])
def test_a_game_counts_though_the_host_cuts_its_unmasking_short(command):
    _, a1, *_ = game(games=3)
    a1.do(Accuse("B1"))
    a1.do(command)
    assert (a1.view.unmasking, a1.view.match.played) == (None, 1)


def test_each_team_has_the_moment_when_its_signal_was_stolen_or_else_missed():
    evening, a1, _, b1, b2 = game(position={"A1": "1 1 1 1", "B1": "7 7 7 7"})
    a1.do(Gesture("wink"))
    b1.do(Gesture(b1.view.signals[0][0]))
    evening.wait(10_000)
    a1.do(Gesture("wink"))
    evening.wait(2000)
    b2.do(Accuse("A1"))
    a1.do(do.Skip())
    stolen, missed = (a1.view.reveal.teams[team].moment for team in "AB")
    assert stolen == Moment("stolen", "A1", "B2", WINK, stolen.at, 12_000)
    assert stolen.at >= 10_000
    assert (missed.kind, missed.seat) == ("missed", "B1")


def test_a_real_signal_in_words_is_the_teams_alone_until_the_reveal():
    evening, a1, a2, b1, _ = huddled(faces=True, tokens=0, pot=1, huddle_seconds=5)
    a1.do(do.Describe("Sniff twice"))
    evening.wait(5000)
    assert a2.view.described == "Sniff twice"
    assert b"Sniff" not in encode([news for _, news in b1.heard])
    a1.do(Accuse("B1"))
    a1.do(do.Skip())
    assert b1.view.reveal.teams["A"].described == "Sniff twice"


def test_a_guess_that_was_answered_survives_a_crash():
    evening, *_ = game()
    watcher = evening.join("Watcher")
    watcher.do(do.Guess("A", WINK))
    evening.restart()
    watcher.connect()
    assert watcher.view.guesses == {"A": WINK}


def test_a_watcher_who_was_right_keeps_the_points_after_taking_a_bots_seat():
    evening, a1, _, b1 = game(people=3)
    watcher = evening.join("Watcher")
    watcher.do(do.Guess("A", WINK))
    evening.wait(9000)
    watcher.do(do.TakeOver("B2"))
    b1.do(do.Answer(watcher.view.you, True))
    watcher.do(do.Guess("B", WINK))
    a1.do(Accuse("B1"))
    a1.do(do.Skip())
    [guesser], [row] = a1.view.reveal.teams["A"].guessers, a1.view.audience
    assert (guesser.points, row.points, row.name) == (3, 3, "Watcher")


def test_alone_with_bots_the_players_own_team_is_not_unmasked():
    evening, alone = game(people=1)
    alone.do(Accuse("B1"))
    alone.do(do.Skip())
    assert alone.view.unmasking.order == ["B"]
    evening.wait(timing.UNMASK_MS_A_TEAM)
    assert (alone.view.unmasking, alone.view.reveal.teams["A"].signals) == (None, [WINK])


def test_watchers_bet_on_who_holds_a_set_and_only_the_reveal_says_who_was_right():
    def heard(hand):
        evening, a1, *_ = game(position={"A1": hand}, faces=True)
        watcher = evening.join("Watcher")
        assert (a1.do(do.Bet("B1")), watcher.do(do.Bet("C1"))) == ("wrong_phase", "bad_target")
        for seat in ("A1", "A1", "B2"):
            assert (watcher.do(do.Bet(seat)), watcher.do(do.Bet(seat))) == (None, "wait")
            evening.wait(watcher.view.bet_wait_ms)
        before = list(watcher.heard)
        evening.restart()
        watcher.connect(), a1.connect()
        evening.wait(3000)
        a1.do(Accuse("B1"))
        assert watcher.view.bets == ["A1", "A1", "B2"]
        a1.do(do.Skip())
        [bettor], [row] = a1.view.reveal.bets, a1.view.audience
        return before, (bettor.right, bettor.wrong, bettor.points, row.points)

    (lucky, won), (unlucky, lost) = heard("1 1 1 1"), heard("1 1 1 2")
    assert (lucky, won, lost) == (unlucky, (2, 1, 3, 3), (0, 3, 0, 0))


def test_asking_for_another_signal_forgets_the_one_that_was_described():
    _, a1, a2, *_ = huddled(faces=True)
    a1.do(do.Describe("Sniff twice"))
    a2.do(do.Suggest())
    assert a1.view.described is None
