"""The site's rows of tools/bench.py: a built site in Chromium, beside Pyodide alone in the same run."""

import gzip
import mimetypes
import random
import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from urllib.parse import urlsplit

from bench_jobs import rules_called
from playwright.sync_api import Browser, sync_playwright

from booty import battle
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.publish.build import pyodide
from booty.publish.build.sources import named

ROUNDS = 3
PAGES = "index.html", "docs/ring/rules.html"
# The site runs no code from a link, so its restriction is the book's own.
TABLES = {
    "usual": (6, battle.Rules()),
    "larger": (60, battle.Rules()),
    "restriction": (6, battle.Rules(must_hit=True)),
    "deck": (6, rules_called("deck")),
}
# Pyodide as npm has it, with nothing on top.
PEER_FILES = {
    "index.html": b"""<link rel="icon" href="data:,"><script>
        window.started = new Promise((done) => {
            new Worker("worker.js", { type: "module" }).onmessage = () => done(performance.now());
        })</script>""",
    "worker.js": b"""import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
HELPERS = """
    const painted = () => new Promise((done) => {
        requestAnimationFrame(() => setTimeout(() => done(performance.now())));
    });
    const until = (test, root = document) => new Promise((done) => {
        const look = () => { const found = test(); if (found) { watcher.disconnect(); done(found); } };
        const watcher = new MutationObserver(look);
        watcher.observe(root, { subtree: true, childList: true, attributes: true });
        look();
    });
    const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
"""
# A reader with no reaction time: at the first chance, picks a card and plays it.
QUICK_READER = f"""window.journey = (async () => {{ {HELPERS}
    const card = await until(() => document.querySelector("[data-card]:enabled"));
    const root = card.closest(".booty-explorer");
    root.scrollIntoView({{ behavior: "instant" }});
    const live = until(() => root.dataset.status === "live", root).then(() => performance.now());
    let target;
    for (const each of root.querySelectorAll("[data-card]")) {{
        click(each);
        if ((target = root.querySelector('[data-move][data-legal="true"]'))) break;
    }}
    click(target);
    const verdict = await painted();
    await until(() => !root.hasAttribute("aria-busy"), root);
    return {{ verdict, live: await live }};
}})()"""
CLICKS = f"""async (count) => {{ {HELPERS}
    const root = document.querySelector(".booty-explorer");
    const idle = () => until(() => root.dataset.status === "live" && !root.hasAttribute("aria-busy"), root);
    const rest = () => new Promise((done) => setTimeout(done, 500));
    const times = {{ pick: [], play: [], next: [] }};
    await idle();
    for (let n = 0; n < count; n++) {{
        await rest();
        const cards = root.querySelectorAll("[data-card]");
        let start = performance.now();
        click(cards[n % cards.length]);
        times.pick.push(await painted() - start);
        const legal = () => root.querySelectorAll('[data-move][data-legal="true"]');
        for (const each of cards) if (!legal().length) click(each);
        await rest();
        const targets = legal();
        start = performance.now();
        click(targets[(n * 7) % targets.length]);
        await idle();
        times.play.push(await painted() - start);
        click(root.querySelector("[data-card]"));
        await until(() => root.querySelector("[data-move]"), root);
        times.next.push(await painted() - start);
        await rest();
        click(root.querySelector('[data-do="undo"]'));
        await idle();
    }}
    return times;
}}"""


class Host(ThreadingHTTPServer):
    """It gzips, lets the browser keep a file for ten minutes, and counts what it sends."""

    request_queue_size = 64

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        files = named(site) | named(pyodide.fetch(), "stock/")
        contents = {name: file.read_bytes() for name, file in files.items() if not name.endswith(".pdf")}
        contents |= {f"stock/{name}": content for name, content in PEER_FILES.items()}
        self.files = {name: gzip.compress(content, 6) for name, content in contents.items()}
        self.sent = 0
        self.url = f"http://127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        name = urlsplit(self.path).path[1:]
        content = self.server.files[name]
        self.server.sent += len(content)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_: object) -> None:
        pass


def table_of(cards: int, rules: battle.Rules) -> str:
    """The link to a two-player game that has got to so many cards on the table."""
    rng = random.Random(1)
    state = battle.deal(rules, seed=1)
    while len(state.table) < cards:
        later = [state.play(move) for move in rng.sample(list(state.legal_moves()), len(state.legal_moves()))]
        state = next(each for each in later if len(each.table) > len(state.table))
    return Session(MoveTree(state)).stored()


def measure(browser: Browser, host: Host) -> dict[str, float]:
    samples = defaultdict(list)
    for _ in range(ROUNDS):
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{host.url}stock/index.html")
            samples["stock"].append(page.evaluate("started"))
        for name in PAGES:
            with browser.new_context(service_workers="block") as context:
                context.add_init_script(QUICK_READER)
                page, before = context.new_page(), host.sent
                page.goto(host.url + name)
                for what, value in (page.evaluate("journey") | {"bytes": host.sent - before}).items():
                    samples[f"{name} {what}"].append(value)
    for name, (cards, rules) in TABLES.items():
        with browser.new_context(service_workers="block") as context:
            page = context.new_page()
            page.goto(f"{host.url}docs/battle/explorer.html{table_of(cards, rules)}")
            samples |= {f"{name} {what}": times for what, times in page.evaluate(CLICKS, 9).items()}
    return {what: median(values) for what, values in samples.items()}


def rows(found: dict[str, float]) -> Iterator[list[str]]:
    def visit(job: str, told: Callable[[str], str]) -> list[str]:
        front, longest = map(told, PAGES)
        return [f"front page, {job}", front, f"Ring's rules: {longest}", "", ""]

    yield visit("gzipped until a move is played", lambda page: f"{found[f'{page} bytes'] / 1e6:.2f} MB")
    yield visit("first verdict", lambda page: f"{found[f'{page} verdict']:.0f} ms")
    yield visit(
        "Python ready",
        lambda page: (
            f"{found[f'{page} live'] / 1e3:.1f} s, {found[f'{page} live'] / found['stock']:.1f} of Pyodide's"
        ),
    )
    for what, job in ("pick", "pick a card"), ("play", "play it"), ("next", "the next verdicts"):
        usual, larger, *others = (f"{found[f'{name} {what}']:.0f} ms" for name in TABLES)
        yield [f"{job}, 6 on the table", usual, f"60: {larger}", *others]


if __name__ == "__main__":
    host = Host(Path(sys.argv[1]))
    Thread(target=host.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        print(*map("\t".join, rows(measure(browser, host))), sep="\n")
