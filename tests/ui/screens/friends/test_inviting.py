"""Invite phones, and where a pasted invitation may take a seat's token."""

import shutil
import subprocess
from ipaddress import IPv4Interface

import pygame
import pytest

from tests.remote.guest.test_guest import mock_host
from tests.remote.host.door.conftest import cloudflared  # noqa: F401
from tests.ui.screens.friends.test_friends import (
    ASHA,
    host_a_table,
    paste_and_join,
    wait,
    wait_for,
    wait_to_read,
)
from twentynine import i18n
from twentynine.remote import discovery
from twentynine.remote.host.door.certificate import own_certificate
from twentynine.storage.disk.folder import Folder
from twentynine.storage.tickets import Ticket
from twentynine.ui.modes.friends.inviting import dialog, qr
from twentynine.ui.modes.friends.inviting.dialog import InvitePhones
from twentynine.ui.platform import clipboard
from twentynine.ui.screens.friends.lobby import LobbyScene

ADDRESSES = ["192.168.100.200", "10.0.0.5", "172.17.0.1"]


def invite(driver, **how):
    invitation, visit = host_a_table(driver), driver.scene.visit
    assert not visit.hosting.has_phones
    driver.app.push(InvitePhones(driver.app, visit, **how))
    driver.step(0.5)
    return invitation, visit


@pytest.mark.parametrize("lang", i18n.LANGUAGES)
def test_inviting_phones_opens_the_door_follows_the_network_and_says_why_none_came(start, monkeypatch, lang):
    driver = start(lang, **ASHA)
    invitation, visit = invite(driver)
    assert visit.hosting.has_phones and visit.ticket.has_phones
    monkeypatch.setattr(discovery, "own_interfaces", list)
    wait_to_read(driver, "No other computer can reach this table.")
    monkeypatch.setattr(discovery, "own_interfaces", lambda: list(map(IPv4Interface, ADDRESSES)))
    driver.step(dialog.WORRYING_SECONDS)
    wait_to_read(driver, "It is the wrong address. Choose another above.")
    driver.click_at(driver.find("address").rect_of(1).center)
    driver.click("copy")
    ending = f"{invitation.code}-{invitation.fingerprint}"
    assert clipboard.paste() == f"http://10.0.0.5:{visit.hosting.port}/#{ending}"
    visit.hosting._note_visitor()
    wait_to_read(driver, "A phone has got through.")
    driver.click("close")
    wait(driver, lambda: any("10.0.0.5" in text for text in driver.texts()))
    monkeypatch.setattr(discovery, "own_interfaces", list)
    wait_to_read(driver, "No other computer can reach this table.")


@pytest.mark.skipif(not shutil.which("zbarimg"), reason="needs zbarimg")
def test_the_code_reads_as_its_link(tmp_path):
    link, paper = "http://192.168.1.5:2929/#K7M2Q0-0123456789ABCDEFGHJK", pygame.Surface((440, 440))
    paper.fill("white")
    picture = qr._picture(link, 440)
    paper.blit(picture, picture.get_rect(center=(220, 220)))
    pygame.image.save(paper, tmp_path / "code.png")
    assert (
        subprocess.check_output(["zbarimg", "--quiet", "--raw", tmp_path / "code.png"], text=True).strip()
        == link
    )


@pytest.mark.parametrize("lang", ["en", "bn"])
def test_inviting_from_anywhere(start, cloudflared, tmp_path, monkeypatch, lang):  # noqa: F811
    driver = start(lang, **ASHA)
    invitation, visit = invite(driver, is_far=True)
    (tmp_path / "bin").rename(tmp_path / "later")
    driver.click("start")
    wait_to_read(driver, "cloudflared is not installed.")
    (tmp_path / "later").rename(tmp_path / "bin")
    monkeypatch.setenv("STAND_IN_OFFLINE", "1")
    driver.click("start")
    wait_to_read(driver, "no such host")
    monkeypatch.delenv("STAND_IN_OFFLINE")
    driver.click("start")
    wait_to_read(driver, "End the link")
    driver.click("copy")
    assert clipboard.paste() == f"{visit.hosting.tunnel.url}/#{invitation.code}"
    driver.click("stop")
    wait(driver, lambda: visit.hosting.tunnel is None)
    assert not visit.hosting.has_phones


def test_a_seat_of_the_first_release_comes_back_and_then_goes_to_no_other_host(start, host, tmp_path):
    person, driver = host.client().create(), start(**ASHA)
    driver.app.store.tickets.save(ticket := Ticket(host.url, person.code, person.token))
    driver.app.navigator.come_back(ticket)
    wait_for(driver, LobbyScene)
    driver.app.go_home()
    driver.step(0.5)
    assert [seat.fingerprint for seat in driver.app.store.tickets.all()] == [host.certificate.fingerprint]
    heard = []
    with mock_host(heard.extend, ssl=own_certificate(Folder(tmp_path / "other")).context) as url:
        paste_and_join(driver, f"{url}#{person.code}")
        wait_to_read(driver, "This is not the same host")
    assert heard == []
    host.port = 0
    host.start()
    driver.app.go_home()
    driver.step(0.5)
    paste_and_join(driver, f"{host.url}#{person.code}")
    wait_for(driver, LobbyScene)
    assert driver.scene.visit.guest.seated.token == person.token
