"""What a host needs: an explorer's markup for a static page, and the way to wake it in the browser."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

from booty.core.i18n import say
from booty.core.state import Setup
from booty.core.types import JsonObject
from booty.explorer.app import Explorer
from booty.explorer.state import SiteRules
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.games import game_called

if TYPE_CHECKING:
    from booty.explorer.workbench.app import Workbench
    from booty.formats.edition import Edition

# In the engine of a site that was built for an edition.
EDITION_FILE = Path(__file__).with_name("edition.pickle")
# The few things that the front end must say with no Python to ask.
_WORDS = {
    "loading": say("Starting the rules engine…"),
    "failed": say(
        "The rules engine did not load, so moves cannot be played. Boards and verdicts still work."
    ),
    "again": say("Tap again to play."),
    "turn": say("Turn it"),
    "legal": say("allowed"),
    "illegal": say("not allowed"),
    "copied": say("Copied."),
    "uncopied": say("Copy it from the box."),
    "undecided": say("it depends"),
    "saved": say("Saved as a file."),
}


def front_end_words(language: str) -> dict[str, str]:
    return {key: phrase.text(language) for key, phrase in _WORDS.items()}


def markup(
    setup: Setup, language: str = "en", book_url: str = "", site_rules: SiteRules | None = None
) -> str:
    """With `site_rules`, it plays by the site's own rules, which the browser then finds in `EDITION_FILE`."""
    config: JsonObject = {"setup": setup, "language": language, "book_url": book_url}
    explorer, html = opened(**config, site_rules=site_rules), HtmlBuilder(language)
    view = explorer.view()
    start: JsonObject = {
        "view": view | {"html": None},
        "verdicts": explorer.verdicts(),
        "words": front_end_words(language),
    }
    if is_bench := bool(setup.get("workbench")):
        failed = say("The rules engine did not load, so nothing can be measured. Reload to try again.")
        start["words"]["failed"] = html.text(failed)
    asleep = say(
        "To play here, turn JavaScript on and open the rulebook from a web address rather than a file."
    )
    return html.tag(
        "div.booty-explorer",
        html.tag("fieldset.bx-frame", view["html"], disabled=True, role="none"),
        html.tag("p.bx-asleep", asleep),
        setup.get("page") and html.tag("p.bx-loading", say("Opening your game…")),
        html.tag(
            "script",
            Html(json.dumps(start, separators=(",", ":")).replace("<", "\\u003c")),
            type="application/json",
        ),
        data_status="static",
        data_size="small" if setup.get("small") else "bench" if is_bench else "full",
        data_keeps=bool(setup.get("page")),
        data_addressed=is_bench,
        data_config=json.dumps(config | ({"house": True} if site_rules else {})),
        lang=language,
    )


def open_explorer(config_json: str) -> "Explorer | Workbench":
    config = json.loads(config_json)
    if config.pop("house", False):
        config["site_rules"] = site_edition().rules()
    return opened(**config)


def opened(
    setup: Setup, language: str, book_url: str, site_rules: SiteRules | None = None
) -> "Explorer | Workbench":
    if EDITION_FILE.exists():
        site_edition().present_under(book_url)
    if not setup.get("workbench"):
        return Explorer(setup, language, book_url, site_rules=site_rules)
    from booty.explorer.workbench.app import (
        Workbench,  # Slow to import, and only the workbench's page needs it.
    )

    game = game_called(setup["game"])
    return Workbench(game.own_rules((site_rules or {}).get(game.name)), language, book_url)


def site_edition() -> "Edition":
    from booty.formats.edition import Edition  # Only an edition's site needs this import.

    return Edition.restored(EDITION_FILE.read_bytes())
