"""The static site, in a folder of a plain file server."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from scripts.build_site import site_files, write_site

FOLDER = "games/three-keeps"


class Host(ThreadingHTTPServer):
    """It sends no special headers, and does not even know the type of WebAssembly."""

    def __init__(self, root):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=root))
        self.folder = root / FOLDER
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.home = f"{self.origin}/{FOLDER}/"
        self.reachable = True
        self.sends_runtime = threading.Event()
        self.sends_runtime.set()

    def handle_error(self, request, client_address):
        pass  # A page that is left drops its downloads.


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path.endswith(".wasm"):
            self.server.sends_runtime.wait()
        if self.server.reachable:
            super().do_GET()

    def guess_type(self, path):
        return "application/octet-stream" if path.endswith(".wasm") else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def hosting(root):
    with Host(root) as host:
        write_site(host.folder, site_files())
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.sends_runtime.set()
            host.shutdown()


def call(page, method, path, *body):
    """Ask the page's own tables."""
    asking = """async (request) => {
        const main = document.querySelector("script[type=module]").src;
        return (await import(new URL("api.js", main))).request(...request);
    }"""
    return page.evaluate(asking, [method, path, *body])


def assert_installable(page, home):
    """By the manifest as Chromium has read it."""
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = read["manifest"]
    assert read["errors"] == []
    assert (manifest["startUrl"], manifest["scope"], manifest["display"]) == (home, home, "kStandalone")
    widths = """(url) => fetch(url).then((file) => file.json()).then(({icons}) => Promise.all(
        icons.filter(({type}) => type === "image/png").map(async ({src}) =>
            (await createImageBitmap(await (await fetch(new URL(src, url))).blob())).width)))"""
    assert set(page.evaluate(widths, read["url"])) == {192, 512}
