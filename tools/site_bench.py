"""Measures a built site in Chromium, beside a bare Pyodide started in the same run.

    booty build _build/site
    python tools/site_bench.py _build/site

It prints the table of docs/manual/site-speed.md, and exits with 1 if an aim is missed.
"""

import gzip
import mimetypes
import os
import random
import shutil
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread
from urllib.parse import urlsplit

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from booty import battle
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.publish.build import pyodide
from booty.publish.build.sources import named

PAGES = {"front page": "index.html", "Ring's rules": "docs/ring/rules.html"}
# Pyodide with nothing on top: with the standard library that the site has, and with the one that npm has.
PEERS = ("bare", "stock")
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
    const move = await painted();
    const timing = performance.getEntriesByType("navigation")[0];
    while (!timing.loadEventEnd) await painted();
    const load = timing.loadEventEnd;
    return {{ load, verdict, live: await live, move }};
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
        await rest();
        const targets = root.querySelectorAll('[data-move][data-legal="true"]');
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

# The gaps between frames while a move's animation runs, from the page's side.
FRAMES = f"""async (count) => {{ {HELPERS}
    const root = document.querySelector(".booty-explorer");
    const frame = () => new Promise(requestAnimationFrame);
    const gaps = [];
    for (let n = 0; n < count; n++) {{
        await new Promise((done) => setTimeout(done, 1000));
        click(root.querySelector("[data-card]"));
        const legal = await until(() => root.querySelector('[data-move][data-legal="true"]:has(i)'), root);
        click(legal);
        await until(() => root.querySelector(".bx-flights > *"), root);
        await painted();
        for (let last = await frame(); root.querySelector(".bx-flights > *"); last += gaps.at(-1)) {{
            gaps.push((await frame()) - last);
        }}
        click(root.querySelector('[data-do="undo"]'));
    }}
    return gaps;
}}"""


class Host(ThreadingHTTPServer):
    """It gzips, lets the browser keep a file for ten minutes, and counts what it sends."""

    request_queue_size = 64

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), Handler)
        files = named(site) | named(pyodide.fetch(), "bare/") | named(pyodide.fetch(), "stock/")
        [files["bare/python_stdlib.zip"]] = site.glob("runtime/*/python_stdlib.zip")
        contents = {name: file.read_bytes() for name, file in files.items() if not name.endswith(".pdf")}
        contents |= {f"{peer}/{name}": content for peer in PEERS for name, content in PEER_FILES.items()}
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


def crowded_table() -> str:
    """The link to a two-player game that has got to 60 cards on the table."""
    rng = random.Random(1)
    state = battle.deal(seed=1)
    while len(state.table) < 60:
        later = [state.play(move) for move in rng.sample(list(state.legal_moves()), len(state.legal_moves()))]
        state = next(each for each in later if len(each.table) > len(state.table))
    return Session(MoveTree(state)).stored()


def visits(context: BrowserContext, host: Host, name: str) -> Iterator[tuple[str, float]]:
    """A cold visit, and a warm one once the rulebook is stored."""
    context.add_init_script(QUICK_READER)
    for warmth in ("cold", "warm"):
        page, before = context.new_page(), host.sent
        page.goto(host.url + name)
        yield from ((f"{warmth} {what}", time) for what, time in page.evaluate("journey").items())
        page.wait_for_selector('.booty-offline[data-state="ready"]')
        yield f"{warmth} all bytes", host.sent - before
        page.close()


def measure(browser: Browser, host: Host, rounds: int) -> dict[str, float]:
    samples = defaultdict(list)
    for _ in range(rounds):
        for peer in PEERS:
            with browser.new_context() as context:
                for warmth in ("cold", "warm"):
                    page, before = context.new_page(), host.sent
                    page.goto(f"{host.url}{peer}/index.html")
                    samples[f"{peer} {warmth}"].append(page.evaluate("started"))
                    samples[f"{peer} {warmth} bytes"].append(host.sent - before)
                    page.close()
        for title, name in PAGES.items():
            with browser.new_context() as context:
                for what, value in visits(context, host, name):
                    samples[f"{title} {what}"].append(value)
    for title, name in PAGES.items():
        with browser.new_context(service_workers="block") as context:
            context.add_init_script(QUICK_READER)
            page, before = context.new_page(), host.sent
            page.goto(host.url + name)
            page.evaluate("journey")
            samples[f"{title} bytes"].append(host.sent - before)
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(f"{host.url}docs/battle/explorer.html{crowded_table()}")
        samples.update(page.evaluate(CLICKS, 15))
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        gaps = page.evaluate(FRAMES, 5)
        samples["late frames"] = [sum(gap > 25 for gap in gaps) / len(gaps)]
    return {what: median(values) for what, values in samples.items()}


def rows(found: dict[str, float]) -> Iterator[tuple[str, str, str, bool]]:
    """What was measured, the figure, the aim, and whether it is met."""
    for title in PAGES:
        for warmth in ("cold", "warm"):
            case, bare, stock = f"{title}, {warmth}", found[f"bare {warmth}"], found[f"stock {warmth}"]
            load, verdict, live, move = (
                found[f"{title} {warmth} {x}"] for x in ("load", "verdict", "live", "move")
            )
            ratio = f"{verdict:.0f} ms, {verdict / load:.2f} × the page's load ({load:.0f} ms)"
            yield f"First verdict: {case}", ratio, "1.5 ×", verdict <= 1.5 * load
            ratio = f"{live:.0f} ms, {live / bare:.2f} × bare Pyodide, {live / stock:.2f} × stock"
            yield f"Live: {case}", ratio, "1.3 × stock", live <= 1.3 * stock
            yield f"First played move: {case}", f"{move:.0f} ms", "", True
        size = found[f"{title} bytes"] / 1e6
        yield f"Gzipped, until live: {title}", f"{size:.2f} MB", "7 MB", size <= 7
    yield "Gzipped, stock Pyodide", f"{found['stock cold bytes'] / 1e6:.2f} MB", "", True
    yield "Gzipped, until stored for offline", f"{found['front page cold all bytes'] / 1e6:.2f} MB", "", True
    yield "60 cards: picking a card, to repaint", f"{found['pick']:.0f} ms", "50 ms", found["pick"] < 50
    yield "60 cards: playing it, to repaint", f"{found['play']:.0f} ms", "50 ms", found["play"] < 50
    yield "60 cards: playing it, to the next player's verdicts", f"{found['next']:.0f} ms", "", True
    late = found["late frames"]
    yield "60 cards, CPU slowed four times: late frames in an animation", f"{late:.0%}", "10%", late <= 0.1


def main() -> int:
    parser = ArgumentParser(description="Measure a built site.")
    parser.add_argument("site", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        parser.error("there is no Chromium on PATH")
    with Host(arguments.site) as host, sync_playwright() as playwright:
        Thread(target=host.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=chromium)
        table = list(rows(measure(browser, host, arguments.rounds)))
        print(f"Chromium {browser.version}, {os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f}\n")
        host.shutdown()
    print("| Measure | Median | Aim |\n|---|---|---|")
    for what, figure, aim, met in table:
        print(f"| {what} | {figure} | {aim}{'' if met else ', missed'} |")
    return 0 if all(met for *_, met in table) else 1


if __name__ == "__main__":
    sys.exit(main())
