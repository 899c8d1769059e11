"""What the import contracts cannot see: a feature could reach the store or the playback through its table."""

import ast
from pathlib import Path

import twentynine.ui

OUT_OF_BOUNDS = {"store", "session", "receive", "act", "advance", "begin", "watch"}


def features():
    for path in Path(twentynine.ui.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ClassDef) and "Feature" in map(ast.unparse, node.bases):
                yield node


def test_no_feature_holds_the_session_or_the_store_pumps_the_playback_or_plays_a_seat():
    found = list(features())
    assert {"Teacher", "Setter", "TakeBack", "AutoFinish", "Retry"} <= {feature.name for feature in found}
    faults = [
        (feature.name, ast.unparse(node).partition("\n")[0])
        for feature in found
        for node in ast.walk(feature)
        if (isinstance(node, ast.Attribute) and node.attr.lstrip("_") in OUT_OF_BOUNDS)
        or (isinstance(node, ast.FunctionDef) and node.name == "choose")
    ]
    assert not faults
