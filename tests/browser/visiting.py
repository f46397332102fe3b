"""A plain file host, and a reader whose browser may reach only that host."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
PATIENCE_MS = 60_000
SUB_PATH = "/games/booty/"

expect.set_options(timeout=PATIENCE_MS)


class FileHost(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]) if inside else "/outside-the-site")

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, handler=FileHost):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        server.handle_error = lambda *_: None  # A page that closes drops its downloads.
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


class Visitor:
    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.problems = []

    def visit(self, url, **options):
        """A page in a fresh profile. `options` are those of Playwright's `new_context`."""
        context = self.browser.new_context(**{"service_workers": "block", **options})
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        origin = urlsplit(url)[:2]
        context.route(lambda other: urlsplit(other)[:2] != origin, self._refuse)
        context.on("console", self._note)
        context.on("weberror", lambda error: self.problems.append(f"uncaught: {error.error}"))
        page = context.new_page()
        page.goto(url)
        return page

    def forgive_console(self):
        """For a test that makes downloads fail, which the browser logs as errors."""
        self.leave()
        self.problems = [problem for problem in self.problems if not problem.startswith("console:")]

    def leave(self):
        for context in self.contexts:
            context.close()

    def _refuse(self, route):
        self.problems.append(f"another origin: {route.request.url}")
        route.abort()

    def _note(self, message):
        if message.type == "error":
            self.problems.append(f"console: {message.text} ({message.location.get('url')})")


def live(root):
    """Brings a diagram into view and waits until Python has taken it over."""
    root.scroll_into_view_if_needed()
    root.and_(root.page.locator('[data-status="live"]')).wait_for()
    return root
