"""Slows a guesser of room codes among guests who cannot be told apart, as those of an ssh tunnel.

Right codes and wrong ones wait alike, or a quick answer would give a code away.
"""

import asyncio
import hmac
import secrets

from aiohttp import web

TURN_MS = 250
TICKET = "crabpot-ticket"


class SshTurns:
    def __init__(self) -> None:
        self._secret = secrets.token_bytes()
        self._waiting: dict[asyncio.Event, web.Request] = {}

    def are_taken(self) -> bool:
        return bool(self._waiting)

    async def wait(self, request: web.Request) -> None:
        """Raises ConnectionResetError if the asker hangs up, which uses no turn."""
        if not self._waiting:
            asyncio.get_running_loop().call_later(TURN_MS / 1000, self._give_turn)
        self._waiting[turn := asyncio.Event()] = request
        await turn.wait()
        if request.transport is None:
            raise ConnectionResetError("The client left before its turn.")

    def give_ticket(self, response: web.StreamResponse, code: str) -> None:
        """Whoever has found a room need not wait for it again, as after their phone has slept."""
        response.set_cookie(TICKET, self._ticket(code), httponly=True, samesite="Strict")

    def has_ticket(self, request: web.Request, code: str) -> bool:
        shown = request.cookies.get(TICKET, "")
        return shown.isascii() and hmac.compare_digest(shown, self._ticket(code))

    def _ticket(self, code: str) -> str:
        return hmac.digest(self._secret, code.encode(), "sha256").hex()

    def _give_turn(self) -> None:
        """By lot: a guesser could keep a queue longer than any page is willing to wait."""
        ending = [turn for turn, request in self._waiting.items() if request.transport is None]
        if present := list(self._waiting.keys() - ending):
            ending.append(secrets.choice(present))
        for turn in ending:
            del self._waiting[turn]
            turn.set()
        if self._waiting:
            asyncio.get_running_loop().call_later(TURN_MS / 1000, self._give_turn)
