"""The search: its box, its page, and the files that a box loads once somebody types."""

import json
import tomllib
from html import escape
from pathlib import Path

import sphinx.search
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.search.en import SearchEnglish
from sphinx.search.hu import SearchHungarian

from booty.core.i18n import say
from booty.core.types import JsonObject
from booty.games import all_games
from booty.publish.book.markup import BookDirective, raw
from booty.publish.book.search_index import topics
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import game_of

_SNOWBALL = {"en": SearchEnglish, "hu": SearchHungarian}
_SPHINXS_OWN = ("searchtools.js", "language_data.js", "sphinx_highlight.js")
_TITLE = say("Find a rule")
_LABELS = {
    "manual": say("For programmers"),
    "count": say("Results: {count}", count="#"),
    "nothing": say("Nothing found. Try other words, or look through these pages."),
    "start": say("Ask as you would at the table, or give a rule's number."),
}
_SAMPLES = (say("How do I win?"), say("What if I can't play?"), say("Who starts?"), say("Ring rule 7"))
# All that a page holds of the search until it is wanted.
_LOADER = """{
const box = document.currentScript.parentNode, load = () => {
  box.oninput = null;
  const onerror = () => { box.oninput = load; box.querySelector("[aria-live]").append(box.dataset.failed); };
  const src = box.dataset.root + "_static/search-box.js";
  box.querySelector("[aria-live]").replaceChildren();
  box.append(Object.assign(document.createElement("script"), { src, onerror }));
};
box.oninput = load;
if ("whole" in box.dataset || /[?&]q=/.test(location.search)) load();
}"""


def _ask_box(page: str, language: str) -> str:
    phrases = (
        _TITLE,
        say("tie, can't play, joker…"),
        say("Find"),
        say("The search did not load. Check your connection, and type again."),
    )
    label, hint, go, failed = (escape(phrase.text(language)) for phrase in phrases)
    root, whole = "../" * page.count("/"), " data-whole" if page == "search" else ""
    game = f'<input type="hidden" name="game" value="{game_of(page)}">' if game_of(page) else ""
    return (
        f'<div class="finder" data-root="{root}" data-failed="{failed}"{whole}>'
        f'<form class="ask" action="{root}search.html">'
        f'<input type="search" name="q" aria-label="{label}" placeholder="{hint}"'
        f' autocomplete="off" required>{game}<button>{go}</button></form>'
        f'<p aria-live="polite" aria-atomic="true"></p><script>{_LOADER}</script></div>'
    )


class AskBox(BookDirective):
    """A search box. On a game's page, that game's answers come first."""

    required_arguments = 0

    def build(self) -> list[nodes.Node]:
        return [raw(_ask_box(self.env.docname, self.language))]


def _replace_sphinxs_search(app: Sphinx) -> None:
    if isinstance(app.builder, StandaloneHTMLBuilder):
        app.builder.search = False
        app.config.html_additional_pages = {**app.config.html_additional_pages, "search": "search.html"}


def _fill_page(app: Sphinx, page: str, _template: str, context: PageContext, _doctree: object) -> None:
    scripts = context["script_files"]
    scripts[:] = [file for file in scripts if not str(file.filename).endswith(_SPHINXS_OWN)]
    if page == "search":
        context["ask_title"] = _TITLE.text(app.config.language)
        context["ask_box"] = _ask_box(page, app.config.language)


def _index(app: Sphinx) -> JsonObject:
    language, games = app.config.language, all_games()
    words = tomllib.loads(Path(__file__).with_name("search_words.toml").read_text(encoding="utf-8"))[language]
    words["stop"] = sorted({*words["stop"].split(), *_SNOWBALL[language].stopwords})
    pages = [f"docs/{game.name}/{name}" for game in games for name in ("questions", "rules")]
    return {
        "language": words,
        "games": {game.name: game.title.text(language) for game in games},
        "labels": {name: phrase.text(language) for name, phrase in _LABELS.items()},
        "samples": [phrase.text(language) for phrase in _SAMPLES],
        "pages": [
            {"title": app.env.titles[page].astext(), "url": app.builder.get_target_uri(page)}
            for page in (*pages, "docs/glossary")
            if page in app.env.titles
        ],
        "topics": topics(app),
    }


def _stemmer(language: str) -> str:
    """Snowball's stemmer, as Sphinx ships it."""
    folder, snowball = Path(sphinx.search.__file__).with_name("minified-js"), _SNOWBALL[language]
    files = (folder / "base-stemmer.js", folder / snowball.js_stemmer_rawcode)
    code = "\n".join(file.read_text(encoding="utf-8") for file in files)
    return f"{code}\nvar Stemmer = {snowball.language_name}Stemmer;\n"


def _write_files(app: Sphinx, error: Exception | None) -> None:
    if error or not isinstance(app.builder, StandaloneHTMLBuilder):
        return
    static = Path(app.outdir, "_static")
    for name in _SPHINXS_OWN:
        (static / name).unlink(missing_ok=True)
    # A script, because a page that was opened from a file may not fetch anything.
    index = json.dumps(_index(app), ensure_ascii=False, separators=(",", ":"))
    (static / "search-index.js").write_text(f"var searchIndex = {index};\n", encoding="utf-8")
    (static / "search-stemmer.js").write_text(_stemmer(app.config.language), encoding="utf-8")


def setup(app: Sphinx) -> None:
    app.add_directive("ask", AskBox)
    app.connect("builder-inited", _replace_sphinxs_search)
    app.connect("html-page-context", _fill_page)
    app.connect("build-finished", _write_files)
