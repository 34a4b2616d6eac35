"""The routes, and what every answer has in common."""

from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from crabpot.server.denial import Denied, json_response, store_errors_denied
from crabpot.server.http.pages import PREVIEW, serve_file, serve_page
from crabpot.server.http.routes import Routes
from crabpot.server.logs import log
from crabpot.server.metrics import CONTENT_TYPE, Metrics

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # A page's address holds its room's code. `no-referrer` would also blank our own Origin.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@dataclass(eq=False, repr=False)
class Site(Routes):
    _metrics: Metrics
    _on_page_load: Callable[[web.Request], None]

    def application(self, routes: list[web.RouteDef]) -> web.Application:
        """`routes`, then the page, which answers to any other single name."""
        site = web.Application(middlewares=[self._keep_pace, self._explain_errors])
        site.on_response_prepare.append(_add_headers)
        site.add_routes(
            [
                *routes,
                web.get("/healthz", self._ready),
                web.get("/readyz", self._ready),
                web.get("/livez", _alive),
                web.get("/metrics", self._scrape),
                web.get("/", self._page),
                web.get(r"/{code:[^/.]{0,63}[^\W_]}{ending:[\W_]+}", _drop_ending),
                web.get("/{code:[^/.]+}", self._page),
                web.get(r"/{name:.+\.\w+}", self._file),
            ]
        )
        return site

    @web.middleware
    async def _keep_pace(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        await self._throttle.keep_pace(self._proxies.client_address(request))
        return await handler(request)

    @web.middleware
    async def _explain_errors(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            with store_errors_denied(self._hints):
                return await handler(request)
        except Denied as error:
            denial = error
        except web.HTTPMethodNotAllowed as error:
            allowed = error.headers["Allow"]
            denial = Denied("bad_request", f"This route takes {allowed}.", error.status)
            denial.headers["Allow"] = allowed
        except web.HTTPNotFound:
            denial = Denied("not_found", "There is no such route.")
        except ConnectionResetError:
            return web.Response()  # nobody is there to answer
        except Exception:
            log.exception("A request failed.", extra={"event": "request_failed"})
            denial = Denied("fault", "The server met a fault. Its log has the cause.")
        self._counters.denials[denial.why] += 1
        return denial.response()

    async def _page(self, request: web.Request) -> web.Response:
        """The same whatever the code, so that it tells a guesser nothing."""
        self._on_page_load(request)
        response = serve_page(request, self._options.static, self._proxies.base_url(request))
        if self._proxies.is_own_machine(request):
            allowed = f"connect-src 'self' 127.0.0.1:{self._access.key_port}"  # see access.py
            policy = _POLICY.replace("connect-src 'self'", allowed)
            response.headers["Content-Security-Policy"] = policy
        return response

    async def _file(self, request: web.Request) -> web.Response:
        return serve_file(request, self._options.static, request.match_info["name"])

    async def _ready(self, request: web.Request) -> web.Response:
        self._registry.check_ready()
        return await _alive(request)

    async def _scrape(self, request: web.Request) -> web.Response:
        self._access.check_own_machine_or_owner(request)
        return web.Response(body=self._metrics.text(), headers={"Content-Type": CONTENT_TYPE})


async def _alive(_: web.Request) -> web.Response:
    return json_response({"status": "ok"})


async def _drop_ending(request: web.Request) -> web.Response:
    """A slash, or the end of the sentence that the link stood in.

    The page's links are relative, and work one level deep only.
    """
    up = "../" * (request.rel_url.raw_path.count("/") - 1)
    query = request.rel_url.raw_query_string
    code = quote(request.match_info["code"], errors="replace")
    target = f"./{up}{code}{'?' if query else ''}{query}"
    return web.Response(status=308, headers={"Location": target})


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update({name: response.headers.get(name, to) for name, to in HEADERS.items()})
    response.headers["Server"] = "crabpot"
    if request.path == f"/{PREVIEW}":  # a chat app's own page shows it
        response.headers["Cross-Origin-Resource-Policy"] = "cross-origin"
    response.headers.setdefault("Cache-Control", "no-store")
