"""A copy of the site on a host that can be cut off, be slow, damage files and get a new edition."""

import time
from pathlib import Path

from booty.publish.build.offline import offline_files
from booty.publish.build.sources import named
from tests.browser.visiting import SUB_PATH, FileHost


class Publisher:
    def __init__(self, folder):
        self.folder, self.url, self.asked = folder, None, []
        self.unreachable = None  # How the names begin that get no answer.
        self.damage = {}  # How names end, and a function from such a file's bytes to those that are sent.
        self.slow = {}  # How names end, and the seconds over which such a file trickles out.

    def handler(publisher):
        class Host(FileHost):
            def do_GET(self):
                name = self.path.removeprefix(SUB_PATH)
                if publisher.unreachable is not None and name.startswith(publisher.unreachable):
                    return
                publisher.asked.append(name)
                damage, seconds = (
                    next((value for end, value in each.items() if name.endswith(end)), None)
                    for each in (publisher.damage, publisher.slow)
                )
                if damage or seconds:
                    self.send(damage or bytes, seconds or 0)
                else:
                    super().do_GET()

            def send(self, damage, seconds, pieces=20):
                """With no length given, a browser cannot tell a file that is cut short. It may cache it."""
                file = Path(self.translate_path(self.path))
                content = damage(file.read_bytes())
                self.send_response(200)
                self.send_header("Content-Type", self.guess_type(file))
                self.send_header("Cache-Control", "max-age=600")
                self.end_headers()
                for piece in range(pieces):
                    time.sleep(seconds / pieces)
                    self.wfile.write(
                        content[len(content) * piece // pieces : len(content) * (piece + 1) // pieces]
                    )

        return Host

    def publish_anew(self):
        """Marks the pages and a style sheet as new, and moves the runtime as a changed engine does."""
        [runtime] = (self.folder / "runtime").iterdir()
        runtime.rename(runtime.with_name("newer"))
        with (runtime.with_name("newer") / "host.js").open("a") as script:
            script.write("// Newer.\n")
        for page in self.folder.rglob("*.html"):
            text = page.read_text(encoding="utf-8").replace(f"runtime/{runtime.name}/", "runtime/newer/")
            page.write_text(text.replace("<body", '<body data-edition="new"', 1), encoding="utf-8")
        with (self.folder / "_static/basic.css").open("a") as sheet:
            sheet.write("/* New. */")
        self._announce()

    def change(self, pattern, edit):
        """Publishes an edition that differs in one file."""
        [file] = self.folder.glob(pattern)
        file.write_bytes(edit(file.read_bytes()))
        self._announce()

    def _announce(self):
        for name in ("sw.js", "edition.txt"):
            (self.folder / name).unlink()
        offline_files(named(self.folder), self.folder)
