"""`crabpot` and `crabpot serve`."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer

from crabpot.cli.host_key import kept_key, key_file, make_key
from crabpot.cli.streams import say
from crabpot.server.limits import Limits
from crabpot.server.options import (
    BUILT_PAGE,
    DEFAULT_HOST,
    DEFAULT_PORT,
    Options,
    base_url,
    data_folder,
    default_store,
)
from crabpot.server.tunnel.programs import AUTOMATIC, Program, Ssh, choose_programs

SHORT_KEY_LETTERS = 12
TWIN_START_S = 3  # for a crabpot that was started just before this one


class CannotStart(Exception):
    def __init__(self, why: Exception, status: int) -> None:
        super().__init__(str(why))
        self.status = status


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
Share = Annotated[
    str | None,
    typer.Option(
        envvar="CRABPOT_SHARE",
        metavar="[HOW]",
        help="Also open a public link, through cloudflared or an ssh:// URL. "
        "With no HOW, through whichever is installed.",
    ),
]
HostKey = Annotated[
    str | None,
    typer.Option(
        envvar="CRABPOT_HOST_KEY",
        metavar="KEY",
        help="What it takes to make, list and close rooms. Joining needs none.",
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
    context: typer.Context,
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    store: Store = None,
    share: Share = None,
    host_key: HostKey = None,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxy = None,
    node_address: NodeAddress = None,
    limit: Limit = None,
    static: Static = None,
    log_format: Format = LogFormat.text,
    log_level: Level = LogLevel.info,
) -> None:
    """Serve the game, until Ctrl-C or SIGTERM."""
    from crabpot.cli.terminal import print_addresses

    try:
        _run(context.params, print_addresses)
    except CannotStart as error:
        give_up(error, error.status)


def play(
    context: typer.Context,
    host: Host = DEFAULT_HOST,
    port: Port = DEFAULT_PORT,
    store: Store = None,
    share: Share = None,
    host_key: HostKey = None,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxy = None,
    node_address: NodeAddress = None,
    limit: Limit = None,
    static: Static = None,
    log_format: Format = LogFormat.text,
    log_level: Level = LogLevel.warning,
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
                give_up(f"Put --{name.replace('_', '-')} after `{command}`, if that takes it.", 2)
        return
    source = context.get_parameter_source("port")
    _play(context.params, port_is_chosen=bool(source and source.name != "DEFAULT"))


def _play(given: dict[str, Any], *, port_is_chosen: bool) -> None:
    from crabpot.cli import desktop
    from crabpot.cli.terminal import own_url, print_invitation
    from crabpot.server.listening import free_port_from

    store = given["store"] or default_store()
    address_file = desktop.address_file(store)
    browser = given["browser"] and desktop.has_browser()

    def invite(options: Options) -> None:
        print_invitation(options)
        url = own_url(options)
        if address_file:
            with suppress(OSError):  # a second start would then say that the store is in use
                address_file.write_text(url, "utf-8")
        if browser:
            threading.Thread(target=desktop.open_browser, args=[url], daemon=True).start()

    def explain(why: str) -> None:
        if browser and getattr(sys, "frozen", False) and not sys.argv[1:]:
            desktop.show_failure(why)  # after a double click there is no terminal

    if not (url := desktop.running_at(store)):
        if not port_is_chosen:
            given["port"] = free_port_from(given["host"], given["port"])
        try:
            _run(given, invite)
        except CannotStart as error:
            if error.status != 1 or not (url := desktop.running_at(store, TWIN_START_S)):
                explain(str(error))
                give_up(error, error.status)
        except Exception as error:
            explain(repr(error))
            raise
        else:
            return address_file.unlink(missing_ok=True) if address_file else None
    if given["host_key"] and not desktop.has_key(url, given["host_key"]):
        give_up(f"crabpot is already running, without this host key. Stop it at {url}?owner", 1)
    say(f"crabpot is already running, at {url}")
    if given["share"]:
        say(f"Open its public link on the owner's page: {url}?owner")
    return desktop.open_browser(url) if browser else None


def with_share_spelled_out(arguments: list[str]) -> list[str]:
    """Typer has no option whose value may be left out."""
    return [
        f"--share={AUTOMATIC}" if word == "--share" and following.startswith("-") else word
        for word, following in zip(arguments, [*arguments[1:], "-"], strict=False)
    ]


def give_up(why: Exception | str, status: int) -> NoReturn:
    typer.echo(f"crabpot: {why}", err=True)
    raise typer.Exit(status) from None


def _options(given: dict[str, Any]) -> Options:
    public_url = base_url(given["public_url"]) if given["public_url"] else None
    how, host_key = (given["share"] or "off").strip(), given["host_key"]
    share: tuple[Program, ...] = ()
    if how.lower() not in ("0", "false", "no", "off"):  # as a variable is often written
        how = AUTOMATIC if how.lower() in ("1", "true", "yes", "on") else how
        share = choose_programs(how, public_url, data_folder())
        if host_key is None:
            host_key = kept_key() or make_key()
        if isinstance(share[0], Ssh) and share[0].public_url:
            public_url = None  # it is the tunnel's, and works only while that does
    return Options(
        host=given["host"],
        port=given["port"],
        store=given["store"] or default_store(),
        share=share,
        host_key=host_key,
        public_url=public_url,
        trusted_proxies=tuple(" ".join(given["trusted_proxy"] or ()).replace(",", " ").split()),
        node_address=given["node_address"],
        limits=Limits.read(given["limit"] or ()),
        static=Path(given["static"] or BUILT_PAGE),
    )


def _run(given: dict[str, Any], greet: Callable[[Options], None]) -> None:
    try:
        options = _options(given)
    except ValueError as error:
        raise CannotStart(error, 2) from None

    from crabpot.cli.terminal import tunnel_reporter
    from crabpot.server.app import Server
    from crabpot.server.listening import CannotListen
    from crabpot.server.logs import log, start_logging
    from crabpot.server.process import run
    from crabpot.store.contract import StoreError

    def on_ready(server: Server) -> None:
        greet(options)
        if options.share:
            say(f"\nOpening a public link. {options.share[0].terms}")
            for carrier in options.carriers()[1:]:
                say(f"If that fails, {carrier} carries it, and can see it too.")
            if given["host_key"] is None:
                say(f"To make rooms from another device, use the key in {key_file()}")
        server.tunnel.on_change = tunnel_reporter()

    start_logging(as_json=given["log_format"] == LogFormat.json, level=given["log_level"])
    if not (options.static / "index.html").is_file():
        advice = "The page is not built, so only programs can play. In a checkout: make play"
        log.warning(advice, extra={"event": "no_page", "folder": options.static})
    if options.host_key and len(options.host_key) < SHORT_KEY_LETTERS:
        advice = f"The host key is easy to guess. Use {SHORT_KEY_LETTERS} letters or more."
        log.warning(advice, extra={"event": "short_key"})
    try:
        run(options, on_ready)
    except (CannotListen, StoreError) as error:
        raise CannotStart(error, 1) from None
