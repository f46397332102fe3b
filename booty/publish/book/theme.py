"""The book's look, on the furo theme, and the lines at the foot of every page."""

from html import escape
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from booty.core.art import FLOOR, GOLD, INK, PAPER
from booty.core.i18n import say
from booty.core.rulebook import RULES_VERSION
from booty.publish.build.sources import EMBLEM
from booty.publish.sphinx import PageContext
from booty.publish.sphinx.boards import page_language

_HERE = Path(__file__).parent

# The sidebar is the ring's floor in both themes.
_BOTH = {
    "color-sidebar-background": FLOOR,
    "color-sidebar-background-border": FLOOR,
    "color-sidebar-brand-text": PAPER,
    "color-sidebar-caption-text": GOLD,
    "color-sidebar-link-text": "#dfe4f0",
    "color-sidebar-link-text--top-level": PAPER,
    "color-sidebar-item-background--current": "#33446b",
    "color-sidebar-item-background--hover": "#2a3859",
    "color-sidebar-item-expander-background--hover": "#33446b",
    "color-sidebar-search-background": "#2a3859",
    "color-sidebar-search-background--focus": "#33446b",
    "color-sidebar-search-border": FLOOR,
    "color-sidebar-search-foreground": PAPER,
    "color-sidebar-search-icon": "#c7cddb",
    "color-header-background": FLOOR,
    "color-header-border": FLOOR,
    "color-header-text": PAPER,
    "book-gold": GOLD,
    "book-ink": INK,
    "book-floor": FLOOR,
}
LIGHT = {
    "color-background-primary": PAPER,
    "color-background-secondary": "#f6f1e3",
    "color-background-hover": "#efe8d4",
    "color-background-border": "#ddd4bc",
    "color-foreground-primary": INK,
    "color-foreground-secondary": "#4a5163",
    "color-foreground-muted": "#5a6073",
    "color-brand-primary": "#1d4fb0",
    "color-brand-content": "#1d4fb0",
    "color-brand-visited": "#1d4fb0",
    "color-highlight-on-target": "#fff0b8",
    "book-ruling": "#1d4fb0",
    "book-ruling-tint": "#e9f0fd",
    "book-stand-in": "#8a4b00",
    "book-stand-in-tint": "#fff1d6",
    "book-house": "#6b2fa3",
    "book-house-tint": "#f3eafc",
    "book-yes": "#17693a",
    "book-no": "#b3261a",
}
DARK = {
    "color-background-primary": "#131927",
    "color-background-secondary": "#1b2336",
    "color-background-hover": "#242e47",
    "color-background-border": "#33405f",
    "color-foreground-primary": "#eceff6",
    "color-foreground-secondary": "#bcc4d6",
    "color-foreground-muted": "#a5aec3",
    "color-brand-primary": GOLD,
    "color-brand-content": "#9dbfff",
    "color-brand-visited": "#9dbfff",
    "color-highlight-on-target": "#4a4018",
    "book-ruling": "#9dbfff",
    "book-ruling-tint": "#1a2948",
    "book-stand-in": "#ffc46b",
    "book-stand-in-tint": "#332813",
    "book-house": "#d9b3ff",
    "book-house-tint": "#2b2142",
    "book-yes": "#74d69a",
    "book-no": "#ff9a8f",
}


def _configure(_app: Sphinx, config: Config) -> None:
    config.html_title = escape(config.project)
    config.html_favicon = config.html_logo = str(EMBLEM)
    config.html_static_path = [*config.html_static_path, str(_HERE / "static")]
    config.templates_path = [*config.templates_path, str(_HERE / "templates")]
    config.html_theme_options = {
        "light_css_variables": _BOTH | LIGHT,
        "dark_css_variables": _BOTH | DARK,
        "top_of_page_buttons": [],
        **config.html_theme_options,
    }
    config.nb_code_prompt_show = say("Show the code").text(config.language)
    config.nb_code_prompt_hide = say("Hide the code").text(config.language)


def _add_imprint(app: Sphinx, page: str, _template: str, context: PageContext, _doctree: object) -> None:
    language = page_language(page, app.config.language)
    lines = [
        say("Rules version {number}", number=RULES_VERSION),
        say("Both games are by a Hungarian designer, whose name we do not have."),
    ]
    if language != "en":
        lines.append(say("This edition is model-translated: a language model put it into Hungarian."))
    context["imprint"] = [line.text(language) for line in lines]
    context["notices_label"] = say("Third-party notices").text(language)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _configure)
    app.connect("html-page-context", _add_imprint)
    for sheet in ("book.css", "folds.css", "tasks.css", "search.css"):
        app.add_css_file(sheet)
    app.add_css_file("print.css", media="print")
    app.add_js_file("book.js", loading_method="defer")
