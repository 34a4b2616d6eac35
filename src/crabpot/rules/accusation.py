"""Accusing an opponent, calling a partner, and Double Crabs."""

from collections.abc import Sequence

from crabpot.rules import ending
from crabpot.rules.cards import has_crabs
from crabpot.rules.events import Called, Finding, Judged, Payment
from crabpot.rules.game import Game
from crabpot.rules.ruling import Ruling
from crabpot.rules.seats import POT, TEAM_OF, Millis, Purse, Seat, Team

DOUBLE_CRABS_TOKENS = 3


def accuse(ruling: Ruling, seat: Seat, target: Seat, at: Millis) -> None:
    if ruling.game.call:
        settle_call(ruling, ruling.game.call, called_back=True)
    elif TEAM_OF[seat] == TEAM_OF[target]:
        ruling.add(Called(seat, target, at))
    else:
        _accuse_opponent(ruling, seat, target)


def settle_call(ruling: Ruling, call: Called, called_back: bool) -> None:
    game, team = ruling.game, TEAM_OF[call.caller]
    findings = [_look(game, call.caller, call.target)]
    if called_back:
        findings.append(_look(game, call.target, call.caller))
    right = sum(finding.right for finding in findings)

    if ending.in_tie_break(game):
        ruling.add(Judged(tuple(findings)))
        if right:
            ending.win(ruling, team)
        else:
            ending.drop_out(ruling, team)
    elif right == 2:
        _settle(ruling, Judged(tuple(findings), claim=team))
    else:
        # The right call is paid first, and nobody is fined a token that they do not have.
        fines = min(len(findings) - right, game.tokens[team] + right)
        prize: Payment = (POT, team)
        fine: Payment = (team, POT)
        _settle(ruling, Judged(tuple(findings), (prize,) * right + (fine,) * fines))


def claim(ruling: Ruling, team: Team, sources: Sequence[Purse]) -> None:
    _settle(ruling, Judged((), tuple((source, team) for source in sources)))


def claim_size(game: Game, team: Team) -> int:
    """Three, or all that the pot and the other teams hold if that is fewer."""
    return min(DOUBLE_CRABS_TOKENS, game.pot + sum(game.tokens.values()) - game.tokens[team])


def can_claim(game: Game, team: Team, sources: Sequence[Purse]) -> bool:
    return (
        game.claim == team
        and len(sources) == claim_size(game, team)
        and team not in sources
        and all(sources.count(source) <= game.holds(source) for source in sources)
    )


def payer(game: Game, debtor: Team) -> Purse:
    """A team that owes a token and has none pays it out of the pot."""
    return debtor if game.tokens[debtor] else POT


def _accuse_opponent(ruling: Ruling, seat: Seat, target: Seat) -> None:
    game = ruling.game
    finding = _look(game, seat, target)
    gainer, loser = (seat, target) if finding.right else (target, seat)
    if ending.in_tie_break(game):
        ruling.add(Judged((finding,)))
        ending.win(ruling, TEAM_OF[gainer])
    else:
        _settle(ruling, Judged((finding,), ((payer(game, TEAM_OF[loser]), TEAM_OF[gainer]),)))


def _look(game: Game, accuser: Seat, target: Seat) -> Finding:
    hand = game.hands[target]
    return Finding(accuser, target, tuple(hand) if has_crabs(hand) else None)


def _settle(ruling: Ruling, verdict: Judged) -> None:
    ruling.add(verdict)
    for finding in verdict.findings:
        if finding.right:
            ruling.replace(finding.target)
    if ruling.game.pot == 0:
        ending.count_tokens(ruling)
