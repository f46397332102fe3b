"""Redirects to the programmers' pages: from another language's edition, and from their old addresses."""

from collections.abc import Iterator
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from booty.core.i18n import say
from booty.games import all_games
from booty.publish.build.runtime import WEB
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import ENGLISH_ONLY

# Each page of the manual, and the addresses that lead to it.
_MOVED = {
    "architecture": "search",
    "bots": "pettingzoo",
    "changing-a-rule": "translating",
    "commands": "install",
    "explorer": "finding",
    "formats": "limits",
    "notebooks": "running",
    "publishing": "printing",
    "simulate": "compare",
    "testing": "engine-speed site-speed",
    "variants": "editing house-rules",
}


def is_elsewhere(app: Sphinx, page: str) -> bool:
    # Only `booty build` puts the English edition beside this one.
    return bool(app.config.booty_executed) and app.config.language != "en" and page.startswith(ENGLISH_ONLY)


def _link_to_the_english(app: Sphinx) -> None:
    """Sphinx works out every link to a page from this one method."""
    own = app.builder.get_target_uri

    def address(docname: str, typ: str | None = None) -> str:
        return "../" * is_elsewhere(app, docname) + own(docname, typ)

    app.builder.get_target_uri = address  # type: ignore[method-assign]


def _label(app: Sphinx, env: BuildEnvironment) -> None:
    """The menu says that they are in English, and leaves the manual's chapters to the manual."""
    labels = {"docs/manual/index": say("Programmers' manual (in English)")}
    labels |= {
        f"notebooks/{game.name}-lab": say("{game} lab (in English)", game=game.title) for game in all_games()
    }
    for page, label in labels.items():
        if page in env.tocs and is_elsewhere(app, page):
            entry: Any = env.tocs[page][0]
            del entry[1:]
            for title in (env.titles[page], entry.next_node(nodes.reference)):
                title[:] = [nodes.Text(label.text(app.config.language))]


def _keep_only_the_title(app: Sphinx, tree: nodes.document, page: str) -> None:
    """Its redirect shows nothing of it."""
    if is_elsewhere(app, page):
        del next(tree.findall(nodes.section))[1:]


def _redirect(app: Sphinx, page: str, _template: str, context: PageContext, _tree: object) -> str | None:
    if not (is_elsewhere(app, page) and page in app.env.found_docs):
        return None
    context["toctree"] = lambda **_: ""  # Or the theme would build a menu that nobody sees.
    context["english"] = f"{'../' * (page.count('/') + 1)}{page}.html"
    context["onward"] = say("This page is in English only.").text(app.config.language)
    return "redirect.html"


def _old_addresses(app: Sphinx) -> Iterator[tuple[str, PageContext, str]]:
    for page, addresses in _MOVED.items():
        for old in addresses.split() if f"docs/manual/{page}" in app.env.found_docs else ():
            target = app.builder.get_relative_uri("index", f"docs/manual/{page}")
            context = {
                "english": f"../../{target}",
                "onward": "This page has moved.",
                "toctree": lambda **_: "",
            }
            yield f"docs/manual/{old}", context, "redirect.html"


def setup(app: Sphinx) -> None:
    app.connect("config-inited", lambda _, config: config.templates_path.append(str(WEB)))
    app.connect("builder-inited", _link_to_the_english)
    app.connect("html-collect-pages", _old_addresses)
    app.connect("env-updated", _label)
    app.connect("doctree-resolved", _keep_only_the_title, priority=100)
    app.connect("html-page-context", _redirect, priority=100)
