"""A stand-in for cloudflared and Cloudflare's edge, which never leaves loopback.

Its options and its log follow cloudflared's source. It writes its process id and the edge's port to the
file that STAND_IN_NOTE names.
"""

import argparse
import asyncio
import json
import os
import secrets
import sys
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit


def log(words):
    print(f"2026-01-01T10:00:00Z INF {words}", file=sys.stderr, flush=True)


async def carry(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


async def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True)
    parser.add_argument("--protocol", choices=["auto", "quic", "http2"])
    parser.add_argument("--config", default="~/.cloudflared/config.yml")
    parser.add_argument("--no-autoupdate", action="store_true")
    args = parser.parse_args()
    if args.config or not args.no_autoupdate or "TUNNEL_NAME" in os.environ:
        sys.exit("The real program would now use the player's own settings, or download an update.")

    async def edge(reader, writer):
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except EOFError:
            return
        answers, origin = await asyncio.open_connection("127.0.0.1", urlsplit(args.url).port)
        origin.write(head[:-2] + b"X-Forwarded-For: 198.51.100.7\r\nX-Forwarded-Proto: https\r\n\r\n")
        await asyncio.gather(carry(reader, origin), carry(answers, writer))

    log("Tunnels without an account are subject to the terms (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if "STAND_IN_OFFLINE" in os.environ:
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    server = await asyncio.start_server(edge, "127.0.0.1", 0)
    Path(os.environ["STAND_IN_NOTE"]).write_text(
        json.dumps([os.getpid(), server.sockets[0].getsockname()[1]])
    )
    log(f"+{'-' * 60}+")
    log(f"|  {f'https://tash-{secrets.token_hex(4)}.trycloudflare.com':56}  |")
    log(f"+{'-' * 60}+")
    if "STAND_IN_BLOCKED" not in os.environ:
        log("Registered tunnel connection connIndex=0 location=dac01 protocol=http2")
    await asyncio.sleep(600)


if __name__ == "__main__":
    asyncio.run(main())
