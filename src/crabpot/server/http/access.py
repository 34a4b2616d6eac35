"""Who the server's owner is: whoever shows the host key, or a browser on this machine.

No header proves that a caller is on this machine, since a proxy here calls from here too. So such
a browser fetches a key from a loopback port of its own, to which no proxy or tunnel leads.
"""

import hashlib
import hmac
import secrets

from aiohttp import web

from crabpot.server.addresses import network_urls, url_of
from crabpot.server.denial import Denied, json_response
from crabpot.server.http.answers import LocalKey
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Throttle
from crabpot.server.options import Options

LOCAL_KEY_BYTES = 24
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class Access:
    def __init__(
        self, options: Options, throttle: Throttle, proxies: Proxies, key_port: int
    ) -> None:
        self.key_port = key_port
        self._options = options
        self._throttle = throttle
        self._proxies = proxies
        self._local_key = secrets.token_urlsafe(LOCAL_KEY_BYTES)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/local-key", self._give_local_key)]

    def needs_key_for_rooms(self, request: web.Request) -> bool:
        return bool(self._options.host_key) or self._proxies.is_tunnelled(request)

    def check_owner(self, request: web.Request) -> None:
        self._proxies.check_origin(request)
        host_key = self._options.host_key
        scheme, _, shown = request.headers.get("Authorization", "").partition(" ")
        shown = shown.strip() if scheme.lower() == "bearer" else ""
        if _same(shown, self._local_key):
            return
        if not host_key:
            raise Denied("host_key", "This needs a server that was started with --host-key.", 403)
        if not shown:
            raise Denied("host_key", "This needs the host key, as `Authorization: Bearer KEY`.")
        right = _same(shown, host_key)
        self._throttle.try_key(self._proxies.client_address(request), right=right)
        if not right:
            raise Denied("host_key", "That is not this server's host key.")

    def check_own_machine_or_owner(self, request: web.Request) -> None:
        """For what holds no secret. A proxy here that hides every trace of itself would pass."""
        self._proxies.check_origin(request)
        if not self._proxies.is_own_machine(request):
            self.check_owner(request)

    async def _give_local_key(self, request: web.Request) -> web.Response:
        host, port, origin = self._options.host, self._options.port, request.headers.get("Origin")
        pages = [url_of(name, port) for name in _LOOPBACK_NAMES] + network_urls(host, port)
        if (
            request.get_extra_info("sockname") != ("127.0.0.1", self.key_port)
            or not self._proxies.is_own_machine(request)
            or not origin
            or not {f"{origin}/", f"{origin}:80/"}.intersection(pages)
        ):
            raise Denied("bad_origin", "This is for the server's own page, on its own machine.")
        if self._options.host_key and self._options.trusted_proxies:
            raise Denied("host_key", "This machine may have other users. Show the host key.", 403)
        response = json_response(LocalKey(self._local_key))
        response.headers["Access-Control-Allow-Origin"] = origin
        return response


def _same(shown: str, key: str) -> bool:
    """By digests, so that the time taken does not even tell the key's length."""
    digests = (hashlib.sha256(each.encode(errors="replace")).digest() for each in (shown, key))
    return hmac.compare_digest(*digests)
