"""The client's unit tests, which Node runs. They cover what needs no page: order, timing and words."""

import shutil
import subprocess
from pathlib import Path

import pytest

FILES = sorted(Path(__file__).parent.glob("*.test.js"))
WEB = Path(__file__).parents[2] / "src" / "threekeeps" / "web"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_under_node(file):
    if not shutil.which("node"):
        pytest.skip("the client's unit tests need Node.js")
    ran = subprocess.run(["node", "--test", file], capture_output=True, text=True, timeout=120)
    assert ran.returncode == 0, ran.stdout + ran.stderr


def test_user_select_always_has_the_prefix_that_safari_needs():
    for sheet in WEB.rglob("*.css"):
        text = sheet.read_text(encoding="utf-8")
        assert text.count(" user-select:") == text.count(" -webkit-user-select:"), sheet
