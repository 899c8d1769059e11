"""`twentynine serve`: tables for friends, with no display."""

import argparse
import re
from pathlib import Path

from twentynine.cli.arguments import Commands
from twentynine.cli.console import complain, emit


def add_to(commands: Commands) -> None:
    summary = "host tables that friends can open and join"
    parser = commands.add_parser("serve", help=summary, description=summary)
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="0.0.0.0 lets other computers in; default: %(default)s",
    )
    parser.add_argument(
        "--port", type=_port, default=2929, metavar="N", help="0 picks a free one; default: %(default)s"
    )
    parser.add_argument("--cert", type=Path, metavar="FILE", help="a PEM certificate chain, to serve wss://")
    parser.add_argument("--key", type=Path, metavar="FILE", help="its PEM private key")
    parser.add_argument(
        "--behind-proxy",
        action="store_true",
        help="take a guest's address from the last X-Forwarded-For entry",
    )
    parser.add_argument(
        "--public-url",
        type=_public_url,
        action="append",
        default=[],
        metavar="URL",
        help="where browsers reach this server, such as https://cards.example.org; may be repeated",
    )
    parser.add_argument(
        "--allow-plain",
        action="store_true",
        help="let phones and programs at private addresses in without TLS; others on the network can listen",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from twentynine.remote.host.service import CannotServe, Options, serve_until_stopped

    if (args.cert is None) != (args.key is None):
        return complain("--cert and --key go together")
    files = args.cert and (args.cert, args.key)
    options = Options(
        args.host, args.port, files, args.behind_proxy, args.allow_plain, tuple(args.public_url)
    )
    try:
        serve_until_stopped(options, emit)
    except CannotServe as error:
        return complain(error)
    return 0


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _public_url(text: str) -> str:
    if not re.fullmatch(
        r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d+)?(/\S*)?", text.strip().lower(), re.ASCII
    ):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address in ASCII like https://cards.example.org"
        )
    return text.strip()
