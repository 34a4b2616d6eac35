"""The routes, and what every answer has in common."""

from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler

from crabpot.server import metrics
from crabpot.server.denial import Denied, json_response, store_errors_denied
from crabpot.server.http.access import Access
from crabpot.server.http.pages import PREVIEW, serve_file, serve_page
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Throttle
from crabpot.server.logs import Hints, log
from crabpot.server.metrics import Counters, Metrics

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


def make_site(
    routes: list[web.RouteDef],
    static: Path,
    throttle: Throttle,
    proxies: Proxies,
    counters: Counters,
    hints: Hints,
    on_page_load: Callable[[web.Request], None],
    key_port: int,
) -> web.Application:
    """`routes`, then the page, which answers to any other single name."""

    @web.middleware
    async def keep_pace(request: web.Request, handler: Handler) -> web.StreamResponse:
        await throttle.keep_pace(proxies.client_address(request))
        return await handler(request)

    @web.middleware
    async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            with store_errors_denied(hints):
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
        counters.denials[denial.why] += 1
        return denial.response()

    async def page(request: web.Request) -> web.Response:
        """The same whatever the code, so that it tells a guesser nothing."""
        on_page_load(request)
        response = serve_page(request, static, proxies.base_url(request))
        if proxies.is_own_machine(request):
            allowed = f"connect-src 'self' 127.0.0.1:{key_port}"  # see access.py
            policy = _POLICY.replace("connect-src 'self'", allowed)
            response.headers["Content-Security-Policy"] = policy
        return response

    async def file(request: web.Request) -> web.Response:
        return serve_file(request, static, request.match_info["name"])

    site = web.Application(middlewares=[keep_pace, explain_errors])
    site.on_response_prepare.append(_add_headers)
    site.add_routes(routes)
    site.add_routes(
        [
            web.get("/", page),
            web.get(r"/{code:[^/.]{0,63}[^\W_]}{ending:[\W_]+}", _drop_ending),
            web.get("/{code:[^/.]+}", page),
            web.get(r"/{name:.+\.\w+}", file),
        ]
    )
    return site


def health_routes(
    check_ready: Callable[[], None], figures: Metrics, access: Access
) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        check_ready()
        return json_response({"status": "ok"})

    async def scrape(request: web.Request) -> web.Response:
        access.check_own_machine_or_owner(request)
        return web.Response(body=figures.text(), headers={"Content-Type": metrics.CONTENT_TYPE})

    async def alive(_: web.Request) -> web.Response:
        return json_response({"status": "ok"})

    return [
        web.get("/healthz", health),
        web.get("/readyz", health),
        web.get("/livez", alive),
        web.get("/metrics", scrape),
    ]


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
