"""Who else is at the table, as one seat sees it."""

from crabpot.messages.view import View
from crabpot.rules.seats import TEAM_OF, Seat


class Company:
    def __init__(self, view: View, seat: Seat) -> None:
        self._players, self._playing = view.players, view.playing
        self.partners: list[Seat] = []
        self.opponents: list[Seat] = []
        self.people: list[Seat] = []  # those who are holding their own cards just now
        self.own_team = True  # of the table's own bots alone, so the signals are theirs to pick
        for other, player in view.seated.items():
            if view.playing and TEAM_OF[other] not in view.playing:
                continue
            ours = TEAM_OF[other] == TEAM_OF[seat]
            if ours and (player.level is None or player.minded):
                self.own_team = False
            if other != seat:
                (self.partners if ours else self.opponents).append(other)
                if player.connected and not (player.bot or player.minded):
                    self.people.append(other)
        self.teams_with_people = {TEAM_OF[person] for person in self.people}
        self.with_person = TEAM_OF[seat] in self.teams_with_people
        self.speaks_first = all(seat < partner for partner in self.partners)

    def people_moving(self, view: View) -> list[Seat]:
        return self.people and [person for person in self.people if person in view.movers]

    def is_same_in(self, view: View) -> bool:
        return view.players == self._players and view.playing == self._playing
