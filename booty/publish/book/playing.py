"""Directives for the things that a reader plays: lessons, puzzles, whole games and score keeping."""

from docutils import nodes
from sphinx.application import Sphinx

from booty.analysis.puzzles import GRADES
from booty.content.book import book_of
from booty.core.i18n import capitalised, say
from booty.explorer import diagrams
from booty.publish.book.domain import contents_of, link
from booty.publish.book.markup import BookDirective, tag
from booty.publish.renderer import diagram_node


class SetLesson(BookDirective):
    def build(self) -> list[nodes.Node]:
        name, lesson = self.arguments[0], self.named("lesson", book_of(self.game).lessons)
        contents_of(self.env).enter("lesson", name, self.lineno)
        board = diagram_node(diagrams.task(self.game, name))
        solved = diagram_node(diagrams.diagram(lesson.position, show=lesson.solutions[0]).setup)
        answer = tag("details", "fold", self.line("summary", "", say("Show me an answer")), solved)
        return [tag("div", "lesson", board, answer, **{"data-lesson": name})]


class SetAnnotatedGame(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node({"record": book_of(self.game).annotated.record(), "small": True})]


class SetPuzzles(BookDirective):
    """All of a game's puzzles, the easiest first."""

    def build(self) -> list[nodes.Node]:
        game, puzzles = self.game, book_of(self.game).puzzles
        chapters = {
            grade: self.section(f"{game.name}-grade-{grade}", "", self.words(capitalised(GRADES[grade])))
            for grade in sorted({puzzle.grade for puzzle in puzzles.values()})
        }
        for number, (name, puzzle) in enumerate(puzzles.items(), 1):
            contents_of(self.env).enter("citation", puzzle.rule, self.lineno)
            badge = nodes.inline("", str(number), classes=["number"])
            section = self.section(name, "puzzle", badge, nodes.Text(" "), self.words(puzzle.title))
            clue = self.line("summary", "", say("Which rule is at work?"))
            section += diagram_node(diagrams.task(game, name))
            section += tag("details", "fold", clue, tag("p", "", link("rule", puzzle.rule)))
            chapters[puzzle.grade] += section
        return list(chapters.values())


class SetExplorer(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.full_page(self.game))]


class SetScores(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.score_sheet(self.game))]


class SetWorkbench(BookDirective):
    def build(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.workbench(self.game))]


def setup(app: Sphinx) -> None:
    app.add_directive("lesson", SetLesson)
    app.add_directive("annotated-game", SetAnnotatedGame)
    app.add_directive("puzzles", SetPuzzles)
    app.add_directive("explorer", SetExplorer)
    app.add_directive("scores", SetScores)
    app.add_directive("workbench", SetWorkbench)
