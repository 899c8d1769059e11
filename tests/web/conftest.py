"""Real Chromium, a real `twentynine serve`, and scripted friends. Any script error fails its test."""

import os
from contextlib import ExitStack, closing

import pytest

from scripts.benchmark.network.programs import Server
from scripts.benchmark.page.phone import Phone, chromium, chromium_path
from tests.remote.clients import Client

SCREENSHOTS = os.environ.get("TWENTYNINE_SCREENSHOTS")


def require(is_there, what):
    if not is_there:
        assert not os.environ.get("TWENTYNINE_REQUIRE_BROWSERS"), f"{what} is missing"
        pytest.skip(f"needs {what}")


# Playwright holds this thread's event loop, so it must be gone before another module's tests run.
@pytest.fixture(scope="module")
def browser():
    require(chromium_path(), "Chromium")
    with chromium("--disable-gpu", "--disable-software-rasterizer") as browser:
        yield browser


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("server"))) as server:
        server.port = int(server.url.rpartition(":")[2])
        server.link = f"http://127.0.0.1:{server.port}/"
        yield server


@pytest.fixture
def new_phone(browser, request):
    phones, complaints = [], []

    def new_phone(**options):
        phones.append(phone := Phone(browser, **options))
        phone.page.on("console", lambda line: complaints.append(line.text))
        return phone

    yield new_phone
    for index, phone in enumerate(phones):
        if SCREENSHOTS:
            phone.page.screenshot(path=f"{SCREENSHOTS}/{request.node.name}-{index}.png")
        phone.close()
    assert [error for phone in phones for error in phone.errors] == []
    assert [line for line in complaints if "Content Security Policy" in line or "status of 404" in line] == []


@pytest.fixture
def new_friend(server):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(Client(server.url)))
