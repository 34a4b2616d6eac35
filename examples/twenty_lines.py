"""A whole bot. In this folder: crabpot simulate --teams twenty_lines:Greedy,easy"""

from crabpot import Accuse, Bot, Done, Swap


class Greedy(Bot):
    def think(self):
        hand, ocean = self.view.hand, self.view.ocean
        if self.signalled:  # a partner has given the team's signal
            yield Accuse(self.signalled)
        elif self.has_crabs:
            yield from self.signal()
        if self.my_turn and self.seat not in self.view.done:
            give, take = min(hand, key=hand.count), max(ocean, key=hand.count)
            if give != take and hand.count(take) >= hand.count(give):
                yield Swap(give, take)
            elif not self.has_crabs and self.rng.random() < 0.03:  # or it may wait for ever
                yield Swap(self.rng.choice(hand), self.rng.choice(ocean))
            else:
                yield Done()
