"""The guide's own settings, behind the real nginx and Caddy."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPSConnection
from pathlib import Path

import pytest
from websockets import InvalidStatus

from tests.remote.clients import PATIENCE, Client, start, wait_until
from tests.remote.host.door.browsing import ask, get
from tests.remote.host.door.test_tunnel import is_listening
from twentynine.remote.host.door.certificate import load_certificate

GUIDE = (Path(__file__).parents[4] / "docs/reference/serve.md").read_text(encoding="utf-8")
NAME = "cards.example.org"
NGINX = """daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off; client_body_temp_path .; proxy_temp_path .;
    fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen 127.0.0.1:{port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem; {block} }}
}}"""
CADDY = "{{\nadmin off\nauto_https off\n}}\n{name}:{port} {{\nbind 127.0.0.1\ntls cert.pem key.pem{block}"


def needs(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("TWENTYNINE_REQUIRE_XVFB") else pytest.skip)(f"needs {program}")


@pytest.fixture
def trusting(tmp_path):
    needs("openssl")
    make = f"openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={NAME}"
    make += f" -addext subjectAltName=DNS:{NAME} -out cert.pem -keyout key.pem"
    subprocess.run(make.split(), cwd=tmp_path, check=True, capture_output=True)
    return ssl.create_default_context(cafile=tmp_path / "cert.pem")


def browse(port, trusting, **headers):
    """The name is never looked up."""
    with closing(HTTPSConnection(NAME, port)) as browser:
        line = socket.create_connection(("127.0.0.1", port), PATIENCE)
        browser.sock = trusting.wrap_socket(line, server_hostname=NAME)
        return ask(browser, **headers)


def dial(port, trusting, **options):
    return Client(
        f"wss://{NAME}:{port}", sock=socket.create_connection(("127.0.0.1", port)), ssl=trusting, **options
    )


@pytest.mark.parametrize("proxy", ["nginx", "caddy"])
def test_the_guide(proxy, trusting, tmp_path):
    needs(proxy)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, variables = f"https://{NAME}:{port}", os.environ | {"TWENTYNINE_HOME": str(tmp_path)}
    options = re.search(r"^twentynine (serve --behind-proxy.*)", GUIDE, re.M)[1].replace(
        f"https://{NAME}", url
    )
    with ExitStack() as stack:

        def run(*command, **how):
            stack.callback((process := stack.enter_context(subprocess.Popen(command, **how))).kill)
            return process

        server = run(
            sys.executable, "-m", "twentynine", *options.split(), "--port=0", env=variables, stdout=-1
        )
        block = re.search(rf"```{proxy}\w*\n(.*?)```", GUIDE, re.S)[1]
        block = block.replace("127.0.0.1:2929", server.stdout.readline().decode().split("//")[1].strip())
        if proxy == "nginx":
            (tmp_path / "settings").write_text(NGINX.format(port=port, block=block))
            run("nginx", "-e", "stderr", "-p", tmp_path, "-c", "settings")
        else:
            block = block.removeprefix(f"{NAME} {{")
            (tmp_path / "Caddyfile").write_text(CADDY.format(name=NAME, port=port, block=block))
            run("caddy", "run", cwd=tmp_path, env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)})
        wait_until(lambda: is_listening(port))

        page = browse(port, trusting)
        assert (
            b'data-opens="yes"' in page.body
            and f"wss://{NAME}:{port}" in page.headers["Content-Security-Policy"]
        )
        script = re.search(r'"(assets-[^"]+\.js)"', page.body.decode())[1]
        assert browse(port, trusting, path=f"/{script}").status == 200
        phone = stack.enter_context(closing(dial(port, trusting, origin=url))).create()
        game = stack.enter_context(closing(dial(port, trusting))).join(phone.code)
        start([phone, game])
        assert (
            "Listening-On" not in game.socket.response.headers
        )  # It does not pass for the server's computer.
        with pytest.raises(InvalidStatus, match="403"):
            dial(port, trusting, origin="https://example.org")


def test_a_proxy_whose_name_was_not_given_says_what_to_do(host):
    host.start(is_behind_proxy=True)
    refused = get(host.port, X_Forwarded_For="198.51.100.7")
    assert refused.status == 421 and b"--public-url" in refused.body


def test_the_names_in_a_certificate_are_the_hosts_own(host, trusting, tmp_path):
    host.start(certificate=load_certificate(tmp_path / "cert.pem", tmp_path / "key.pem"))
    assert [browse(host.port, trusting, Host=name).status for name in (NAME, "example.org", "a..b")] == [
        200,
        421,
        421,
    ]
    with closing(dial(host.port, trusting, origin=f"https://{NAME}:{host.port}")) as phone:
        phone.create()
