"""A room full of puppets, at as many tables as they need."""

from harness.browser.stage import NAMES

# A team with no tokens pays from the pot, so one wrong accusation ends a game.
QUICK = {"tokens": 0, "pot": 1, "verdict_ms": 0, "tide": 60_000}
GUESTS = [f"{name}{ending}" for ending in ("", "lia", "rino", "ssandra") for name in NAMES]


class Party:
    def __init__(self, puppets, server, code, names):
        self._puppets, self._server, self._code = puppets, server, code
        self.guests = [puppets.join(server, code, name) for name in names]

    def look(self):
        return self._puppets.look(self.guests[0])

    def at(self, table):
        """Its puppets, by their seats."""
        views = ((self._puppets.look(guest), guest) for guest in self.guests)
        return {
            view["seat"]: guest for view, guest in views if view["seat"] and view["table"] == table
        }

    def place_of(self, name):
        (player,) = (each for each in self.look()["players"] if each["name"] == name)
        return player["table"], player["seat"]

    def ready(self):
        # The start came by another socket, and a Ready that overtook it would be refused.
        while self.look()["phase"] != "huddle":
            self._puppets.hear(self.guests[0], "view")
        for guest in self.guests:
            self._puppets.send(guest, do="ready")

    def blunder(self, table, target="A1"):
        """A rival wrongly accuses `target`, whose team gets the pot's token."""
        rivals = (guest for seat, guest in self.at(table).items() if seat[0] != target[0])
        rival = next(guest for guest in rivals if not guest.view["accuse_wait_ms"])
        while (view := self._puppets.look(rival))["pause"] or view["phase"] == "huddle":
            self._puppets.hear(rival, "view")
        self._puppets.send(rival, do="accuse", target=target)
        self._puppets.hear(rival, "judged")

    def come_back(self):
        self.guests = [self._puppets.come_back(self._server, self._code, it) for it in self.guests]
