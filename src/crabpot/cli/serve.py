"""`crabpot` and `crabpot serve`."""

import os
import sys
import threading
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from crabpot.server.limits import Limits
from crabpot.server.options import BUILT_PAGE, DEFAULT_HOST, DEFAULT_PORT, Options, default_store


class LogFormat(StrEnum):
    text = "text"
    json = "json"


class LogLevel(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


_HOSTING = "Hosting"
_DEFAULT_LIMITS = ", ".join(
    f"{name}={getattr(Limits(), name)}" for name in Limits.__struct_fields__
)

Host = Annotated[str, typer.Option(envvar="CRABPOT_HOST", help="The address to listen on.")]
Port = Annotated[
    int, typer.Option(envvar="CRABPOT_PORT", min=0, max=65535, help="0 picks a free one.")
]
Store = Annotated[
    str | None,
    typer.Option(
        envvar="CRABPOT_STORE",
        metavar="URL",
        help="A SQLite file's path, or a cluster's postgresql:// URL.",
        show_default="in your data folder",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        envvar="CRABPOT_PUBLIC_URL",
        metavar="URL",
        help="The address that players use, for links and QR codes.",
        rich_help_panel=_HOSTING,
    ),
]
TrustedProxy = Annotated[
    list[str] | None,
    typer.Option(
        envvar="CRABPOT_TRUSTED_PROXY",
        metavar="NETWORK",
        help="Believe X-Forwarded-For from this address or network. May be repeated.",
        rich_help_panel=_HOSTING,
    ),
]
NodeAddress = Annotated[
    str | None,
    typer.Option(
        envvar="CRABPOT_NODE_ADDRESS",
        metavar="HOST:PORT",
        help="In a cluster, where the other nodes reach this one.",
        show_default="as the database sees it",
        rich_help_panel=_HOSTING,
    ),
]
Limit = Annotated[
    list[str] | None,
    typer.Option(
        envvar="CRABPOT_LIMIT",
        metavar="NAME=VALUE",
        help=f"Change a limit. May be repeated. They start as: {_DEFAULT_LIMITS.lower()}.",
        rich_help_panel=_HOSTING,
    ),
]
Static = Annotated[
    Path | None,
    typer.Option(
        envvar="CRABPOT_STATIC",
        metavar="FOLDER",
        help="Serve another build of the page.",
        rich_help_panel=_HOSTING,
    ),
]
Format = Annotated[
    LogFormat,
    typer.Option(envvar="CRABPOT_LOG_FORMAT", case_sensitive=False, rich_help_panel=_HOSTING),
]
Level = Annotated[
    LogLevel,
    typer.Option(envvar="CRABPOT_LOG_LEVEL", case_sensitive=False, rich_help_panel=_HOSTING),
]


def serve(
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    store: Store = None,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxy = None,
    node_address: NodeAddress = None,
    limit: Limit = None,
    static: Static = None,
    log_format: Format = LogFormat.text,
    log_level: Level = LogLevel.info,
) -> None:
    """Serve the game, until Ctrl-C or SIGTERM."""
    options = _options(host, port, store, public_url, trusted_proxy, limit, static, node_address)
    _run(options, log_format, log_level, _print_addresses)


def play(
    context: typer.Context,
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    store: Store = None,
    browser: Annotated[
        bool, typer.Option(envvar="CRABPOT_BROWSER", help="Open the game in a browser.")
    ] = True,
    version: Annotated[bool, typer.Option("--version", help="Print the release.")] = False,
) -> None:
    """You've Got Crabs, in any browser. With no command, host a game on the home network."""
    if version:
        from importlib import metadata  # slow to import, and serving does not need it

        typer.echo(f"crabpot {metadata.version('crabpot')}")
        raise typer.Exit
    if command := context.invoked_subcommand:
        for name in context.params:
            if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE":
                _give_up(ValueError(f"Put --{name} after `{command}`, if that takes it."), 2)
        return

    def invite(options: Options) -> None:
        _print_invitation(options)
        if browser and _has_browser():
            import webbrowser

            threading.Thread(target=webbrowser.open, args=[_own_url(options)], daemon=True).start()

    given = os.environ.get
    public_url, static = given("CRABPOT_PUBLIC_URL"), given("CRABPOT_STATIC")
    limits = given("CRABPOT_LIMIT", "").split()
    proxies = given("CRABPOT_TRUSTED_PROXY", "").split()
    node_address = given("CRABPOT_NODE_ADDRESS")
    options = _options(host, port, store, public_url, proxies, limits, static, node_address)
    _run(options, LogFormat.text, LogLevel.warning, invite)


def _options(
    host: str,
    port: int,
    store: str | None,
    public_url: str | None,
    proxies: list[str] | None,
    limits: list[str] | None,
    static: Path | str | None,
    node_address: str | None,
) -> Options:
    try:
        return Options(
            host=host,
            port=port,
            store=store or default_store(),
            public_url=public_url,
            trusted_proxies=tuple(" ".join(proxies or ()).replace(",", " ").split()),
            node_address=node_address,
            limits=Limits.read(limits or ()),
            static=Path(static or BUILT_PAGE),
        )
    except ValueError as error:
        _give_up(error, 2)


def _run(
    options: Options, style: LogFormat, level: LogLevel, on_ready: Callable[[Options], None]
) -> None:
    from crabpot.server.listening import CannotListen
    from crabpot.server.logs import log, start_logging
    from crabpot.server.process import run
    from crabpot.store.contract import StoreError

    start_logging(as_json=style is LogFormat.json, level=level)
    if not (options.static / "index.html").is_file():
        advice = "The page is not built, so only programs can play. In a checkout: make play"
        log.warning(advice, extra={"event": "no_page", "folder": options.static})
    try:
        run(options, on_ready)
    except (CannotListen, StoreError) as error:
        _give_up(error, 1)


def _give_up(error: Exception, status: int) -> NoReturn:
    typer.echo(f"crabpot: {error}", err=True)
    raise typer.Exit(status) from None


def _own_url(options: Options) -> str:
    from crabpot.server.addresses import listens_everywhere, url_of

    return url_of("127.0.0.1" if listens_everywhere(options.host) else options.host, options.port)


def _other_urls(options: Options) -> list[str]:
    from crabpot.server.addresses import network_urls

    return [options.public_url] if options.public_url else network_urls(options.host, options.port)


def _print_addresses(options: Options) -> None:
    own = _own_url(options)
    typer.echo(f"Serving on {own}")
    for url in _other_urls(options):
        if url != own:
            typer.echo(f"Also at {url}")


def _print_invitation(options: Options) -> None:
    import segno

    own, urls = _own_url(options), _other_urls(options)
    typer.echo(f"Serving on {own}")
    if urls:
        typer.echo(f"\nPhones on the same Wi-Fi scan this, or open {urls[0]}\n")
        blocks_work = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make_qr(urls[0]).terminal(compact=blocks_work, border=2)
    else:
        typer.echo("Phones cannot reach this address. You can play here, with bots.")
    if urls[1:]:
        typer.echo(f"\nIf that does not open, try: {'  '.join(urls[1:])}")
    typer.echo("\nCtrl-C stops it. Games go on at the next start.")


def _has_browser() -> bool:
    """With no desktop, Python would start a text browser in this very terminal."""
    desktops = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    return sys.platform in ("win32", "darwin") or any(map(os.environ.get, desktops))
