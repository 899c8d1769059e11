"""`twentynine serve`: tables for friends, with no display."""

import argparse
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
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from twentynine.remote.host.service import CannotServe, load_certificate, serve_until_stopped

    if (args.cert is None) != (args.key is None):
        return complain("--cert and --key go together")
    try:
        tls = args.cert and load_certificate(args.cert, args.key)
        serve_until_stopped(
            args.host, args.port, tls, args.behind_proxy, lambda url: emit(f"listening on {url}")
        )
    except CannotServe as error:
        return complain(error)
    return 0


def _port(text: str) -> int:
    if not text.strip().isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
