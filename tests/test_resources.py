"""An executable's archive of assets reads as the checkout's folders do."""

from zipfile import ZipFile

import pytest

from twentynine import resources


@pytest.fixture
def packed(tmp_path, monkeypatch):
    (tmp_path / "icon.svg").write_bytes(b"loose")
    with ZipFile(tmp_path / "packed.zip", "w") as archive:
        archive.writestr("cards/large/JH.svg", b"packed")
    monkeypatch.setattr(resources, "ASSETS", tmp_path)
    monkeypatch.setattr(resources, "ARCHIVE", tmp_path / "packed.zip")
    monkeypatch.setattr(resources, "_packed", resources._packed.__wrapped__)
    return tmp_path


def test_packed_and_loose_assets_are_listed_and_read_alike(packed):
    assert resources.every_asset() == [packed / "cards/large/JH.svg", packed / "icon.svg"]
    assert list(map(resources.asset_bytes, resources.every_asset())) == [b"packed", b"loose"]


def test_a_missing_asset_is_a_missing_file(packed):
    with pytest.raises(FileNotFoundError):
        resources.asset_file(packed / "cards/large/9H.svg")
