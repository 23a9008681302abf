"""Building the site. tests/browser/test_site.py plays it."""

import re

import pytest

from scripts import build_site
from scripts.build_site import CannotBuild, write_site


@pytest.fixture(scope="module")
def files():
    if not build_site.PYODIDE.is_dir():
        pytest.skip("Pyodide is not installed: it needs Node.js and `npm ci`")
    return build_site.site_files()


def build_of(number, runtime="pyodide-1.0"):
    """A small stand-in for a build."""
    folder = f"static-{number:012}"
    worker = f"// Three Keeps\n{folder} {runtime}".encode()
    return {
        f"{folder}/{build_site.PROGRAM}": b"",
        f"{folder}/{build_site.LICENCES}": f"Pyodide, unchanged, in {runtime}/".encode(),
        f"{runtime}/b.js": b"",
        "index.html": b"%d" % number,
        "service-worker.js": worker,
    }


def test_the_same_source_gives_the_same_site(files):
    assert build_site.site_files() == files


def test_the_pages_name_only_the_sites_own_files(files):
    for page, root in ("index.html", "./"), ("dawn/workshop/index.html", "../../"):
        named = re.findall(r'(?:href|src)="([^"]+)"', files[page].decode())
        assert named and all(name.startswith(root) and name.removeprefix(root) in files for name in named)


def test_the_runtimes_licences_are_served(files):
    [text] = [data.decode() for name, data in files.items() if name.endswith("/licences.txt")]
    assert "Mozilla Public License Version 2.0" in text and "PYTHON SOFTWARE FOUNDATION" in text
    assert "Emscripten authors" in text and "---- hiwire" in text


def test_a_rebuild_keeps_other_files_and_the_last_build(tmp_path):
    (tmp_path / "CNAME").write_text("keeps.example")
    for number in 1, 2, 3, 3:
        write_site(tmp_path, build_of(number))
    folders = ["pyodide-1.0", "static-000000000002", "static-000000000003"]
    assert sorted(it.name for it in tmp_path.iterdir()) == sorted(
        ["CNAME", "index.html", "service-worker.js", *folders]
    )
    assert (tmp_path / "index.html").read_text() == "3"


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("My own page")
    with pytest.raises(CannotBuild, match="would be overwritten"):
        write_site(tmp_path, build_of(1))
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("index.html", "My own page")]


def test_a_rebuild_keeps_folders_that_are_only_named_like_its_own(tmp_path):
    own = [tmp_path / name / "notes.txt" for name in ("pyodide-0.26.4", "static-0123456789ab")]
    for file in own:
        file.parent.mkdir()
        file.write_text("Mine")
    for number, runtime in (1, "pyodide-1.0"), (2, "pyodide-2.0"), (3, "pyodide-2.0"):
        write_site(tmp_path, build_of(number, runtime))
    assert all(file.exists() for file in own)
    assert not (tmp_path / "pyodide-1.0").exists()
