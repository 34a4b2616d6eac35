"""What a server tells whoever started it: its addresses, their QR codes, and the tunnel's news."""

import sys
from collections.abc import Callable

from crabpot.cli.streams import say
from crabpot.server.addresses import listens_everywhere, network_urls, this_system, url_of
from crabpot.server.options import Options
from crabpot.server.tunnel.tunnel import Status

QUIET_ZONE = 2
# Not left to the terminal's own colours: some phones cannot scan a negative.
_BLACK_ON_WHITE, _BLACK, _WHITE, _PLAIN = "\x1b[30;107m", "\x1b[40m", "\x1b[107m", "\x1b[0m"


def own_url(options: Options) -> str:
    return url_of("127.0.0.1" if listens_everywhere(options.host) else options.host, options.port)


def print_addresses(options: Options) -> None:
    own = own_url(options)
    say(f"Serving on {own}")
    for url in _other_urls(options):
        if url != own:
            say(f"Also at {url}")


def print_invitation(options: Options) -> None:
    urls = _other_urls(options)
    say(f"Serving on {own_url(options)}")
    if not urls:
        say("Phones on the Wi-Fi cannot reach this address. You can play here, with bots.")
    elif options.share:  # two codes on one screen, and somebody scans the wrong one
        say(f"\nPhones on the same Wi-Fi can open {urls[0]}")
    else:
        say(f"\nPhones on the same Wi-Fi scan this, or open {urls[0]}\n")
        _print_qr_code(urls[0])
    if urls[1:]:
        say(f"\nIf that does not open, try: {'  '.join(urls[1:])}")
    if this_system() == "wsl" and not options.public_url:
        say("\nPhones reach WSL only in its mirrored networking mode, or through --share.")
    say("\nCtrl-C stops it. Games go on at the next start.")


def tunnel_reporter() -> Callable[[Status], None]:
    last_address = None

    def report(status: Status) -> None:
        nonlocal last_address
        cause = f" It said: {status.cause}" if status.cause else ""
        match status.state:
            case "off" if last_address:
                say("The public link is closed.")
                last_address = None
            case "slow":
                say("The tunnel is slow to start. Players at home need not wait for it.")
            case "refused":
                say(f"The tunnel was refused, and is being tried again.{cause}")
            case "dropped":
                say(f"The tunnel dropped, and is being reopened. No game is lost.{cause}")
            case "open" if status.address == last_address:
                say(f"The tunnel is back, with the same link: {status.address}")
            case "open" if status.address:
                if last_address:
                    say("\nThe tunnel is back under a new address. Send the link again.")
                say(f"\nFriends anywhere scan this, or open {status.address}\n")
                _print_qr_code(status.address)
                last_address = status.address

    return report


def qr_code(link: str, *, blocks: bool) -> str:
    """With block letters a line holds two rows. Without, a square is two coloured spaces."""
    import segno

    rows = [list(row) for row in segno.make_qr(link).matrix_iter(border=QUIET_ZONE)]
    if blocks:
        lines = [
            _BLACK_ON_WHITE + "".join(" ▄▀█"[2 * a + b] for a, b in zip(upper, lower, strict=True))
            for upper, lower in zip(rows[::2], [*rows[1::2], rows[0]], strict=True)
        ]
    else:
        lines = ["".join(f"{_BLACK if dark else _WHITE}  " for dark in row) for row in rows]
    return "\n".join(line + _PLAIN for line in lines)


def _print_qr_code(link: str) -> None:
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    say(qr_code(link, blocks=blocks))


def _other_urls(options: Options) -> list[str]:
    return [options.public_url] if options.public_url else network_urls(options.host, options.port)
