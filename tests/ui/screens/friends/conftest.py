import pytest

from tests.remote.conftest import host  # noqa: F401
from tests.support.loopback import on_loopback
from twentynine.remote.guest import dialling


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    monkeypatch.setattr(dialling, "RETRY_SECONDS", 0.05)
    with on_loopback():
        yield
