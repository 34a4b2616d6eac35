"""Who is asking, and from which page, when proxies or a tunnel may stand in between."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from yarl import URL

from crabpot.server.denial import Denied
from crabpot.server.http.throttle import SSH_GUESTS
from crabpot.server.logs import Hints
from crabpot.server.tunnel.tunnel import Tunnel

MAX_HOPS = 16
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "tailscale-")
_UNKNOWN = IPv4Address(0)


class Proxies:
    def __init__(
        self, trusted: Iterable[str], public_url: str | None, hints: Hints, tunnel: Tunnel
    ) -> None:
        self._trusted = [ip_network(network, strict=False) for network in trusted]
        self._public_url = public_url
        self._hints = hints
        self._tunnel = tunnel

    def is_tunnelled(self, request: web.Request) -> bool:
        # A connection that has closed no longer says where it came in.
        return request.get_extra_info("sockname") in (None, ("127.0.0.1", self._tunnel.port))

    def base_url(self, request: web.Request) -> str:
        """Where the asker finds the page, or nothing if that cannot be told."""
        if self.is_tunnelled(request):
            return self._tunnel.status.address or ""
        if self._public_url:
            return self._public_url
        secure = request.headers.get("X-Forwarded-Proto") == "https"
        url = _read_url(f"http{'s' * secure}://{request.headers.get('Host', '')}")
        return f"{url.origin()}/" if url else ""

    def client_address(self, request: web.Request) -> str:
        """The nearest address that is not a trusted proxy's. Anything beyond it may be made up."""
        if self.is_tunnelled(request):
            header = self._tunnel.program and self._tunnel.program.guest_header
            guest = _read_address(request.headers.get(header, "")) if header else None
            return str(guest) if guest else SSH_GUESTS
        address = _read_address(request.remote or "") or _UNKNOWN
        hops = ",".join(request.headers.getall("X-Forwarded-For", ()))
        if hops and not self._trusts(address):
            self._hints.give(
                "untrusted_proxy",
                "X-Forwarded-For is ignored, so all players behind that proxy share one "
                "address's limits. If the proxy is yours, name it with --trusted-proxy.",
                proxy=str(address),
            )
        for hop in reversed(hops.split(",")[-MAX_HOPS:]):
            if not self._trusts(address) or not (further := _read_address(hop)):
                break
            address = further
        return str(address)

    def check_origin(self, request: web.Request) -> None:
        """Another site's page may not act for its visitors. Programs send no Origin."""
        origin = request.headers.get("Origin")
        if origin is None:
            return
        hosts = [request.headers.get("Host", "")]
        peer = _read_address(request.remote or "") or _UNKNOWN
        if self._trusts(peer) and not self.is_tunnelled(request):
            hosts += request.headers.get("X-Forwarded-Host", "").split(",")[:1]
        if any(_is_page_of(origin, host.strip()) for host in hosts) or self._is_public(origin):
            return
        advice = (
            "The page's Origin is not this server's Host. If a proxy rewrites Host, have it pass "
            "the browser's on (nginx: proxy_set_header Host $http_host), or set --public-url."
        )
        self._hints.give("bad_origin", advice, origin=origin, host=hosts[0])
        raise Denied("bad_origin", advice)

    def is_own_machine(self, request: web.Request) -> bool:
        """Host counts too: a proxy, or a page whose name was rebound, also calls from here."""
        url = _read_url("http://" + request.headers.get("Host", ""))
        name, port = (url.host or "", url.port) if url else ("", None)
        return (
            _is_here(request.remote or "", request)
            and (name == "localhost" or _is_here(name, request))
            and request.version >= (1, 1)  # left alone, nginx speaks 1.0 and adds no header
            and not any(header.lower().startswith(_PROXY_HEADERS) for header in request.headers)
            and not self.is_tunnelled(request)
            and port == request.get_extra_info("sockname")[1]  # a proxy listens on another
        )

    def is_other_device(self, request: web.Request) -> bool:
        return not _is_here(request.remote or "", request)

    def _trusts(self, address: IPv4Address | IPv6Address) -> bool:
        return any(address in network for network in self._trusted)

    def _is_public(self, origin: str) -> bool:
        page = _read_url(origin)
        ours = self._public_url, self._tunnel.status.address
        return page is not None and any(
            (page.scheme, page.host, page.port) == (url.scheme, url.host, url.port)
            for url in (_read_url(each or "") for each in ours)
            if url
        )


def _is_here(text: str, request: web.Request) -> bool:
    address, (ours, *_) = _read_address(text), request.get_extra_info("sockname") or ("",)
    return address is not None and (
        address.is_loopback or address.is_unspecified or address == _read_address(ours)
    )


def _is_page_of(origin: str, host: str) -> bool:
    page, served = _read_url(origin), _read_url("http://" + host)
    if not page or not served or page.host != served.host:
        return False
    # nginx's usual `Host $host` leaves the port out.
    return served.explicit_port in (None, page.port)


def _read_url(text: str) -> URL | None:
    try:
        url = URL(text)
        return url if url.host and url.port else None
    except ValueError:
        return None


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:  # some balancers add the port
        text = text.partition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (isinstance(address, IPv6Address) and address.ipv4_mapped) or address
