"""The Sphinx directive `{booty-downloads} GAME`: a few of its cards, and its PDFs in the page's language."""

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata

from booty.core.i18n import LANGUAGES, say
from booty.games import NAMES, game_called
from booty.publish.build import site_rules
from booty.publish.paper.booklet import PAPERS
from booty.publish.paper.printables import Printable

# Where the site keeps the PDFs. English pages lie at the site's root, and the others one folder down.
FOLDER = "print"


class Downloads(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        if self.arguments[0] not in NAMES:
            raise self.error(f"{self.arguments[0]} is not a game")
        paper = game_called(self.arguments[0]).part("paper")
        language = self.config.language if self.config.language in LANGUAGES else "en"
        root = "../" * (self.env.docname.count("/") + (language != "en"))
        columns = nodes.tgroup(cols=1 + len(PAPERS))
        columns.extend(nodes.colspec(colwidth=1) for _ in range(1 + len(PAPERS)))
        columns += nodes.tbody("", *(_row(printable, language, root) for printable in paper.PRINTABLES))
        sample = paper.pieces.sample(site_rules.rules_of(self.config)[self.arguments[0]])
        picture = f'<div style="max-width: 36rem; margin: 1rem auto">{sample.svg()}</div>'
        table = nodes.table("", columns, classes=["booty-downloads", "colwidths-auto"])
        return [nodes.raw("", picture, format="html"), table]


def _row(printable: Printable, language: str, root: str) -> nodes.row:
    title = say("Cards and markers, with card backs") if printable.backs else printable.title
    links = (
        nodes.reference("", paper.title, refuri=f"{root}{FOLDER}/{printable.file_name(name, language)}")
        for name, paper in PAPERS.items()
    )
    # Already in the page's language, so not for Sphinx to extract or translate.
    cells = (
        nodes.entry("", nodes.paragraph("", "", content, translatable=False))
        for content in (nodes.Text(title.text(language)), *links)
    )
    return nodes.row("", *cells)


def setup(app: Sphinx) -> ExtensionMetadata:
    app.setup_extension(site_rules.__name__)
    app.add_directive("booty-downloads", Downloads)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
