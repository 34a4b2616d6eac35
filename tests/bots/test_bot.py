import pickle
from random import Random

import pytest

from crabpot.bots.bot import MAX_COMMANDS_A_THOUGHT, Bot, BotError
from crabpot.messages.announcements import Gestured, Welcome
from crabpot.messages.commands import Ready, Signals
from crabpot.messages.view import ClaimDue
from crabpot.rules.moves import Accuse, Claim, Done, Gesture, Swap
from tests.bots.scripting import Scene


class Plain(Bot):
    def think(self):
        if self.signalled:
            yield Accuse(self.signalled)
        elif self.has_crabs:
            yield from self.signal()
        elif self.my_turn and self.view.hand[0] in self.view.ocean:
            yield Swap(self.view.hand[-1], self.view.hand[0])


def test_a_few_lines_swap_and_signal():
    scene = Scene(Plain(), hand="1 1 1 2", ocean="1 8 9 10", side=1)
    assert scene.wait(2000) == [Swap(2, 1), Gesture("wink")]
    assert scene.bot.view.hand == [1, 1, 1, 1]


def test_a_signal_is_repeated_but_not_at_every_thought():
    scene = Scene(Plain(), hand="1 1 1 1")
    assert scene.wait(10_000) == [Gesture("wink")] * 3


def test_only_a_partners_whole_signal_counts():
    scene = Scene(Plain(), signals=[("hop", "wave")])
    scene.gesture("B2", "hop", "wave")
    scene.gesture("A2", "hop")
    assert scene.wait(2000) == []
    scene.gesture("A2", "wave")
    assert scene.wait(2000) == []
    scene.gesture("A2", "hop", "wave")
    assert scene.wait(1000) == [Accuse("A2")]
    scene.judge("A1", "A2")
    assert scene.wait(5000) == []


def test_it_readies_itself_again_when_the_signals_change():
    class Picky(Plain):
        def huddle(self):
            yield Signals((("hop",),))

    scene = Scene(Picky(), phase="huddle")
    assert scene.wait(5000) == [Signals((("hop",),)), Ready()]
    scene.show(ready=["A1"])
    assert scene.wait(5000) == []
    scene.show(ready=[], signals=[("duck",)])
    assert scene.wait(5000) == [Ready()]


@pytest.mark.parametrize(("signalled", "sent"), [(True, [Accuse("A2")]), (False, [])])
def test_it_calls_back_a_partner_who_signalled(signalled, sent):
    scene = Scene(Plain(), hand="1 1 1 1")
    if signalled:
        scene.gesture("A2", "wink")
    scene.call("A2", "A1")
    assert scene.wait(1500) == sent


def test_it_claims_for_its_own_team_only():
    ours = Scene(Plain(), phase="claim", claim=ClaimDue("A", 3))
    theirs = Scene(Plain(), phase="claim", claim=ClaimDue("B", 3))
    assert ours.wait(5000) == [Claim(("B", "B", "B"))]
    assert theirs.wait(5000) == []


@pytest.mark.parametrize(
    "position",
    [{"pause": "host"}, {"phase": "lobby"}, {"phase": "over"}, {"seat": None}, {"playing": ["B"]}],
)
def test_it_does_not_think_unless_it_is_playing(position):
    scene = Scene(Plain(), hand="1 1 1 1", **position)
    scene.gesture("A2", "wink")
    assert scene.wait(5000) == []


def test_it_knows_its_partners_and_the_opponents_still_in():
    bot = Scene(Plain(), size=7, playing=["A", "C"], phase="ask").bot
    assert (bot.partners, bot.opponents, bot.my_turn) == (["A2", "A3"], ["C1", "C2"], True)


def test_news_before_the_first_view_is_passed_over():
    bot = Plain(Random(0))
    bot.hear(Welcome(token="t"), 0)
    bot.hear(Gestured(seat="A2", gesture="wink"), 0)
    assert bot.wake_at is None


@pytest.mark.parametrize(
    ("thought", "reason"),
    [
        (lambda self: 1 / 0, "ZeroDivisionError"),
        (lambda self: [Accuse("Z9")], "Z9"),
        (lambda self: ["done"], "'done' is not a command"),
        (Bot.think, "has no think"),
    ],
)
def test_a_bot_that_fails_is_named(thought, reason):
    scene = Scene(type("Broken", (Bot,), {"think": thought})())
    with pytest.raises(BotError, match=f"Broken in seat A1 .*{reason}") as caught:
        scene.wait(1000)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_failure_in_notice_is_named_too():
    class Nosy(Plain):
        def notice(self, news):
            raise KeyError("oops")

    with pytest.raises(BotError, match="Nosy"):
        Scene(Nosy())


def test_an_endless_thought_is_cut_short():
    class Endless(Bot):
        def think(self):
            while True:
                yield Done()

    bot = Scene(Endless()).bot
    assert len(bot.act(bot.wake_at)) == MAX_COMMANDS_A_THOUGHT


def test_one_command_may_be_returned_on_its_own():
    class Terse(Bot):
        def think(self):
            return Done()

    assert Scene(Terse(), side=1).wait(600) == [Done()]
