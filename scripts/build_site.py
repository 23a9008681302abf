"""Write the static site into a folder. ``scripts/site`` first installs what this needs."""

import io
import json
import re
import shutil
import sys
import zipfile
from base64 import b64encode
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path

from threekeeps.games import GAMES, game_type
from threekeeps.server.guard import PAGE_POLICY
from threekeeps.server.rulebooks import rulebook
from threekeeps.tables.game_list import list_games

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "threekeeps"
WEB = PACKAGE / "web"
PYODIDE = ROOT / "node_modules" / "pyodide"

PROGRAM = "threekeeps.zip"
LICENCES = "licences.txt"
PACKAGES = ("core", "games", "tables", "standalone")
SERVICE_WORKER = "service-worker.js"
# A server's link to a puzzle names this page, so it opens on the site too.
PAGES = ("", "dawn/workshop")
_MARK = "// Three Keeps\n"
_OWN_FOLDER = re.compile(r"static-[0-9a-f]{12}|pyodide-[\d.]+")

Files = dict[str, bytes]


class CannotBuild(Exception):
    pass


def site_files(web: Path = WEB) -> Files:
    """By their paths. The same source gives the same bytes."""
    runtime_folder, runtime = _runtime()
    answers = dict(_fixed_answers())
    names = {
        path: f"answers/{re.sub('[^a-z0-9]+', '-', path.removeprefix('/api/'))}.json" for path in answers
    }
    client = _client(web) | {names[path]: json.dumps(answer).encode() for path, answer in answers.items()}
    client |= {PROGRAM: _program(), LICENCES: _licences(runtime_folder)}
    large = {
        f"../{runtime_folder}/{name}": data for name, data in runtime.items() if not name.endswith(".js")
    }
    build = {
        "runtime": f"../{runtime_folder}/",
        "sizes": {name: len(data) for name, data in (large | {PROGRAM: client[PROGRAM]}).items()},
        "lock": json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "answers": names,
    }
    page, worker = _page(web, build), (web / "standalone" / SERVICE_WORKER).read_text(encoding="utf-8")
    build_id = sha256(json.dumps([_hashes(client), page, worker]).encode()).hexdigest()[:12]
    page = page.replace('"/static/', f'"{{root}}static-{build_id}/')
    files = {f"static-{build_id}/{name}": data for name, data in client.items()}
    files |= {f"{runtime_folder}/{name}": data for name, data in runtime.items()}
    kept = {"id": build_id, "page": page, "pages": PAGES, "files": _hashes(files)}
    # These come last, so that nothing names a file that is not there yet.
    for folder in PAGES:
        root = "../" * len(Path(folder).parts) or "./"
        files[f"{folder}/index.html".lstrip("/")] = page.replace("{root}", root).encode()
    return files | {
        ".nojekyll": b"",
        SERVICE_WORKER: f"{_MARK}self.BUILD = {json.dumps(kept)};\n{worker}".encode(),
    }


def write_site(folder: Path, files: Files) -> None:
    """Other files are left alone. So is the last build, for pages that are still open on it."""
    worker = folder / SERVICE_WORKER
    earlier = worker.read_text(encoding="utf-8", errors="replace") if worker.is_file() else ""
    if not earlier.startswith(_MARK):
        for name, data in files.items():
            if (file := folder / name).exists() and not (file.is_file() and file.read_bytes() == data):
                raise CannotBuild(
                    f"{file} is not from Three Keeps, and would be overwritten. Name another folder."
                )
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    if earlier.startswith(_MARK) and earlier.encode() != files[SERVICE_WORKER]:
        wanted = {*_OWN_FOLDER.findall(earlier), *(name.split("/")[0] for name in files)}
        for old in _built_folders(folder) - wanted:
            shutil.rmtree(folder / old)


def _built_folders(folder: Path) -> set[str]:
    """A name is no proof: a build's folder holds the program, and its licences name its runtime's folder."""
    names = set()
    for program in folder.glob(f"static-*/{PROGRAM}"):
        if _OWN_FOLDER.fullmatch(program.parent.name) and (licences := program.with_name(LICENCES)).is_file():
            names |= {program.parent.name, *_OWN_FOLDER.findall(licences.read_text(encoding="utf-8"))}
    return {name for name in names if (folder / name).is_dir()}


def _runtime() -> tuple[str, Files]:
    locked = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    about = PYODIDE / "package.json"
    if not about.is_file() or json.loads(about.read_bytes())["version"] != locked:
        raise CannotBuild(f"Pyodide {locked} is not installed. Run: npm ci")
    names = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
    # Some hosts do not know that .mjs is JavaScript.
    return f"pyodide-{locked}", {name.replace(".mjs", ".js"): (PYODIDE / name).read_bytes() for name in names}


def _client(web: Path) -> Files:
    unused = ("index.html", SERVICE_WORKER, "push-worker.js", "preview.png")
    return {
        file.relative_to(web).as_posix(): file.read_bytes()
        for file in _files_in(web)
        if file.name not in unused and file.suffix != ".ts"
    }


def _program() -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for file in [
            PACKAGE / "__init__.py",
            *(file for name in PACKAGES for file in _files_in(PACKAGE / name)),
        ]:
            entry = zipfile.ZipInfo(file.relative_to(PACKAGE.parent).as_posix())
            zipped.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return archive.getvalue()


def _files_in(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted(file for file in files if file.suffix != ".pyc" and not file.name.startswith("."))


def _fixed_answers() -> Iterator[tuple[str, object]]:
    """With these as files, the home page and the rules need no runtime."""
    yield "/api/games", list_games()
    for game in GAMES:
        for rules in game_type(game).editions:
            yield f"/api/games/{game}/rules?edition={rules.edition}", {"html": rulebook(game, rules.edition)}
            yield f"/api/games/{game}/catalogue?edition={rules.edition}", rules.catalogue()


def _page(web: Path, build: Mapping[str, object]) -> str:
    charset = '<meta charset="utf-8">'
    head = [
        charset,
        f'<meta http-equiv="Content-Security-Policy" content="{PAGE_POLICY}">',
        '<meta name="referrer" content="same-origin">',
        f'<script type="application/json" id="build">{json.dumps(build)}</script>',
    ]
    html = (web / "index.html").read_text(encoding="utf-8")
    html = html.replace("</head>", '  <link rel="stylesheet" href="/static/standalone/site.css">\n  </head>')
    return html.replace("<html ", "<html data-standalone ").replace(charset, "\n    ".join(head))


def _licences(runtime_folder: str) -> bytes:
    texts = Path(__file__).with_name("licences")
    pyodide = f"Pyodide, unchanged, in {runtime_folder}/. Its source is at https://github.com/pyodide/pyodide"
    parts = {
        "Three Keeps": ROOT / "LICENSE",
        pyodide: texts / "pyodide.txt",
        "Python, which is part of Pyodide": texts / "python.txt",
        "Other parts of Pyodide": texts / "pyodide-parts.txt",
    }
    return "\n\n".join(
        f"==== {title}\n\n{file.read_text(encoding='utf-8')}" for title, file in parts.items()
    ).encode()


def _hashes(files: Files) -> dict[str, str]:
    return {name: f"sha256-{b64encode(sha256(data).digest()).decode()}" for name, data in files.items()}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit("Usage: scripts/site DIR")
    folder = Path(sys.argv[1])
    try:
        files = site_files()
        write_site(folder, files)
    except (CannotBuild, OSError) as error:
        sys.exit(f"The site could not be built: {error}")
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB, to {folder}.")
    print(f"To try it: python3 -m http.server 8080 --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main()
