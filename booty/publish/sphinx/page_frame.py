"""What every page gets around its text: the host's scripts, the language switch and the notices."""

from html import escape

from docutils import nodes
from sphinx.application import Sphinx

from booty.core.i18n import say
from booty.publish.build import home_screen
from booty.publish.build.runtime import WEB, board_modules
from booty.publish.build.sources import language_folder
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import ENGLISH_ONLY, Diagram, page_language

OWN_NAMES = {"en": "English", "hu": "Magyar"}

OFFLINE = {
    "storing": say("Saving for use offline…"),
    "ready": say("Ready to use offline"),
    "reading": say("Offline for reading only"),
    "failed": say("Not saved for use offline"),
}
NO_SCRIPTS = say(
    "The boards on this page did not start, so they can be read but not played. Reload to try again."
)


def add_frame(app: Sphinx, page: str, template: str, context: PageContext, tree: object) -> None:
    language = app.config.language
    # Only `booty build` puts the languages side by side, and stores the site for use offline.
    whole = bool(app.config.booty_executed)
    root = "../" * (page.count("/") + (whole and language != "en"))
    has_diagrams = isinstance(tree, nodes.document) and any(True for _ in tree.findall(Diagram))
    runtime = root + app.config.booty_runtime

    sheets = ["site.css", "explorer.css", "table.css"] if has_diagrams else ["site.css"]
    settings = {
        "runtime": runtime,
        "modules": " ".join(board_modules()) if has_diagrams else "",
        "language": language,
    }
    if whole:
        settings["root"] = root or "./"
    # The script comes first: after a style sheet, it would hold up the page until that had arrived.
    head = f"<script{_data(settings)}>\n{(WEB / 'start.js').read_text(encoding='utf-8')}</script>\n"
    head += "".join(f'<link rel="stylesheet" href="{runtime}{name}">\n' for name in sheets)
    if whole:
        head += home_screen.head(root, language)
    context["metatags"] = context.get("metatags", "") + head

    # A page with no body, such as the search, leaves it to its template to place the bar.
    bar = context["booty_bar"] = _bar(language) if whole else ""
    context["booty_switch"] = _switch(page, language, root) if whole else ""
    if "body" in context:
        body = context["body"]
        if page_language(page, language) != language:
            body = f'<div lang="en">{body}</div>'
        notice = f'<p class="booty-notice">{escape(NO_SCRIPTS.text(language))}</p>\n' if has_diagrams else ""
        context["body"] = bar + notice + body


def _switch(page: str, language: str, root: str) -> str:
    """It leads to the same place in the other language, or to the front page if there is no such place."""
    target, mark = ("index", "") if page.startswith(ENGLISH_ONLY) else (page, " data-same-page")
    return "".join(
        f'<a class="booty-language" lang="{other}" hreflang="{other}"{mark} '
        f'href="{root}{language_folder(other)}{escape(target)}.html">{name}</a>'
        for other, name in OWN_NAMES.items()
        if other != language
    )


def _bar(language: str) -> str:
    lines = _data({state: phrase.text(language) for state, phrase in OFFLINE.items()})
    return f'<div class="booty-bar"><span class="booty-offline" aria-live="polite"{lines}></span></div>\n'


def _data(values: dict[str, str]) -> str:
    return "".join(f' data-{name}="{escape(value)}"' for name, value in values.items())
