"""What unfolds under a rule: its examples and its code."""

import inspect
import textwrap
from collections.abc import Iterator

from docutils import nodes

from booty.content.book import book_of
from booty.content.example import Example
from booty.core.i18n import Phrase, listed, say
from booty.core.rulebook import Rule
from booty.core.types import Method
from booty.publish.book.markup import BookDirective, Tag, tag
from booty.publish.sphinx.boards import example_node

_CODE = say("Code")


class FoldingDirective(BookDirective):
    def folded(
        self, classes: str, label: Phrase, title: Phrase, *body: nodes.Node, unfolded: bool = False
    ) -> Tag:
        summary = tag("summary", "", self.line("span", "label", label), nodes.Text(" "), self.words(title))
        return tag("details", f"fold {classes}", summary, *body, **({"open": ""} if unfolded else {}))

    def example(self, example: Example, *, unfolded: bool) -> Tag:
        if example.is_counter_example:
            kind = "counter-example"
            label = say("Not allowed, in the designer's example") if example.designer else say("Not allowed")
        else:
            kind, label = "example", say("The designer's example") if example.designer else say("Example")
        return self.folded(kind, label, example.title, example_node(example), unfolded=unfolded)

    def examples_of(self, rule: Rule) -> Iterator[Tag]:
        """The first example, and one fold with all the others."""
        folds = [*self._examples(rule), *self._tables(rule)]
        yield from folds[:1]
        if rest := folds[1:]:
            summary = self.line("summary", "", say("More examples ({count})", count=len(rest)))
            yield tag("details", "fold more", summary, *rest)

    def _examples(self, rule: Rule) -> Iterator[Tag]:
        for name, example in book_of(self.game).examples.items():
            if example.rule == rule.id:
                fold = self.example(example, unfolded=True)
                fold["html"]["data-example"] = name
                yield fold

    def _tables(self, rule: Rule) -> Iterator[Tag]:
        for number, table in enumerate(book_of(self.game).tables):
            if table.rule == rule.id:
                rows = [("th", table.heads), *(("td", row) for row in table.rows)]
                lines = (
                    tag("tr", "", *(self.line(kind, "", _phrase(cell)) for cell in row)) for kind, row in rows
                )
                body = tag("table", "docutils", *lines)
                body["html"]["data-table"] = str(number)
                yield self.folded("example", say("Example"), table.title, body, unfolded=True)

    def code(self, rule: Rule, methods: list[Method], title: Phrase = _CODE) -> Tag:
        source = "\n".join(textwrap.dedent(inspect.getsource(method)) for method in methods)
        path = methods[0].__module__.replace(".", "/") + ".py"
        if not path.startswith("booty/"):
            path = inspect.unwrap(methods[0]).__code__.co_filename
        code = nodes.literal_block(
            source, source, language="python", classes=["no-search"], translatable=False
        )
        where = tag("p", "source", *(tag("code", "", nodes.Text(name)) for name in (rule.id, path)))
        editable = {"data-rule": rule.id} if title is _CODE else {}
        return tag("details", "fold code", self.line("summary", "", title), where, code, **editable)

    def citation(self, rule: Rule) -> Tag:
        # A plain link, which the page's script turns into one that copies itself.
        attributes = {
            "href": f"#{rule.anchor}",
            "data-copied": say("Link copied").text(self.language),
            "data-uncopied": say("Copy it from the box.").text(self.language),
        }
        copy = tag("a", "copy-link", self.words(say("Copy link")), **attributes)
        return tag("p", "citation", copy, **{"aria-live": "polite"})


def _phrase(cell: Phrase | int) -> Phrase:
    return cell if isinstance(cell, Phrase) else listed([str(cell)])
