import json
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "samples" / "record-1.json"


@pytest.fixture
def record():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))
