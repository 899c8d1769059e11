import pytest

from twentynine.storage import Store


@pytest.fixture
def home(tmp_path):
    """Every test runs in a folder with Bengali letters and spaces in its name."""
    return tmp_path / "আমার খেলা" / "উনত্রিশ 29"


@pytest.fixture
def launch(home):
    """Starts another copy of the game."""
    stores = []

    def start():
        stores.append(Store(home))
        return stores[-1]

    yield start
    for store in stores:
        store.close()
