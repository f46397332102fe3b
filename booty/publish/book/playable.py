"""Directives for the things that a reader plays: lessons, puzzles, whole games and score keeping."""

from docutils import nodes
from sphinx.application import Sphinx

from booty.analysis.puzzles import GRADES
from booty.content.book import book_of
from booty.core.i18n import capitalised, say
from booty.explorer import diagrams
from booty.explorer.lessons import hints
from booty.games import in_book
from booty.publish.book.domain import contents_of, link
from booty.publish.book.markup import BookDirective, Tag, tag
from booty.publish.build.sources import language_folder
from booty.publish.sphinx.boards import diagram_node


class TaskDirective(BookDirective):
    def task(self, name: str) -> list[nodes.Node]:
        """Its board, which gives the hints. Where no script runs, they unfold one from another instead."""
        task = book_of(self.game).tasks[name]
        folds: list[nodes.Node] = []
        for hint in reversed(hints(task, in_book(task.position))):
            said = [self.line("p", "", hint.note.lines[0])]
            if not hint.card:
                said.append(tag("p", "", link("rule", task.rule)))
            folds = [
                tag("details", "fold hint no-search", self.line("summary", "", hint.label), *said, *folds)
            ]
        return [diagram_node(diagrams.task(self.game, name)), *folds]

    def progress(self) -> nodes.Node:
        """How many of the page's tasks are solved. tasks.js keeps it, and ticks their headings."""
        # Only `booty build` puts the languages side by side.
        edition = language_folder(self.language) if getattr(self.config, "booty_executed", "") else ""
        return tag(
            "p",
            "progress no-search",
            tag("span", "", self.words(say("Solved:")), nodes.Text(" "), tag("b", "")),
            tag("button", "", self.words(say("Clear the ticks")), type="button"),
            self.line("small", "", say("This browser will not keep the ticks once you leave the page.")),
            **{
                "data-root": "../" * (edition + self.env.docname).count("/"),
                "data-tick": say("Solved!").text(self.language),
            },
        )


class SetLesson(TaskDirective):
    def build(self) -> list[nodes.Node]:
        name, lessons = self.arguments[0], book_of(self.game).lessons
        if not self.named("lesson", lessons):
            return []
        contents_of(self.env).enter("lesson", name, self.lineno)
        lesson = tag("div", "lesson", *self.task(name), **{"data-lesson": name})
        return [lesson, self.progress()] if name == list(lessons)[-1] else [lesson]


class SetAnnotatedGame(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node({"record": book_of(self.game).annotated.record(), "small": True})]


class SetPuzzles(TaskDirective):
    """All of a game's puzzles, the easiest first."""

    def build(self) -> list[nodes.Node]:
        game, puzzles = self.game, book_of(self.game).puzzles
        chapters = {
            grade: self.section(f"{game.name}-grade-{grade}", "", self.words(capitalised(GRADES[grade])))
            for grade in sorted({puzzle.grade for puzzle in puzzles.values()})
        }
        for number, (name, puzzle) in enumerate(puzzles.items(), 1):
            badge = nodes.inline("", str(number), classes=["number"])
            section = self.section(name, "puzzle", badge, nodes.Text(" "), self.words(puzzle.title))
            section += self.task(name)
            chapters[puzzle.grade] += section
        if not puzzles:
            return [self.line("p", "", say("None of the book's puzzles holds under these rules."))]
        return [self.progress(), *chapters.values()]


class SetExplorer(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.full_page(self.game))]


class SetScores(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.score_sheet(self.game))]


class SetWorkbench(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.workbench(self.game))]


def _add_script(app: Sphinx, page: str, template: str, context: object, tree: nodes.document | None) -> None:
    if tree and any("progress" in node["classes"] for node in tree.findall(Tag)):
        app.add_js_file("tasks.js", loading_method="defer")


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_script)
    app.add_directive("lesson", SetLesson)
    app.add_directive("annotated-game", SetAnnotatedGame)
    app.add_directive("puzzles", SetPuzzles)
    app.add_directive("explorer", SetExplorer)
    app.add_directive("scores", SetScores)
    app.add_directive("workbench", SetWorkbench)
