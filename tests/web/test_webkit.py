"""A whole match in Safari's engine."""

import os
import shutil
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By

from scripts.benchmark.page.phone import FIND_CHOICE, PREFERENCES
from tests.web.conftest import SCREENSHOTS, require
from tests.web.friends import QUICK, play_until, turns_of

BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
DRIVER = shutil.which("WebKitWebDriver")
REDUCED_MOTION = "[Settings]\ngtk-enable-animations=false\n"
HURRY = """localStorage['twentynine /'] = '{"speed": 200}'"""
WATCH_ERRORS = """window.errors = [];
for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
    addEventListener(kind, event => errors.push(`${event.message ?? event.reason ?? event.blockedURI}`))"""


@pytest.fixture
def webkit(tmp_path):
    require(BROWSER and DRIVER and shutil.which("Xvfb"), "WebKitWebDriver and Xvfb")
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        variables = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path)}
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # There is no graphics card.
        variables["XDG_CONFIG_HOME"] = str(tmp_path)
        (tmp_path / "gtk-3.0").mkdir()
        (tmp_path / "gtk-3.0" / "settings.ini").write_text(REDUCED_MOTION)
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(BROWSER)
        options.add_argument("--automation")
        driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(DRIVER, env=variables))
        stack.callback(driver.quit)
        driver.command_executor.client_config.timeout = 60
        yield driver
        if SCREENSHOTS:
            driver.save_screenshot(f"{SCREENSHOTS}/webkit.png")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call.
def test_a_match_is_played_to_its_end(server, webkit, new_friend):
    opener = new_friend().create(rules=QUICK)
    webkit.get(server.link)
    webkit.execute_script(HURRY)
    webkit.get("about:blank")
    webkit.get(f"{server.link}#{opener.code}")
    webkit.execute_script(WATCH_ERRORS)

    def find(selector):
        return webkit.find_elements(By.CSS_SELECTOR, selector)

    play_until(lambda: find("[name=name]"), seconds=60)[0].send_keys("Rina")
    find("[data-action=join]")[0].click()
    play_until(lambda: find(".chair"), seconds=60)
    friends = [opener, *(new_friend().join(opener.code, name) for name in ("Bimal", "Chitra"))]
    opener.send("start")
    taken = []

    def click():
        if choice := webkit.execute_script(f"return ({FIND_CHOICE})(arguments[0])", PREFERENCES):
            with suppress(StaleElementReferenceException):
                for button in find(f'[data-action="{choice[0]}"]'):
                    button.click()
                    taken.append(choice[0])

    play_until(lambda: find("[data-action=again]"), click, turns_of(friends))
    opener.catch_up()
    assert opener.state["winner"]
    assert len({action for action in taken if action.startswith("play")}) >= 8
    assert webkit.execute_script("return errors") == []
