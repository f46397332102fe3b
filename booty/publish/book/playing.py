"""Directives for the things that a reader plays: lessons, puzzles, whole games and score keeping."""

from docutils import nodes
from sphinx.application import Sphinx

from booty.analysis.puzzles import CATALOGUE, GRADES
from booty.core.i18n import capitalised, say
from booty.explorer import diagrams
from booty.explorer.lessons import COURSE
from booty.games import GAMES
from booty.publish.book.annotated import ANNOTATED
from booty.publish.book.domain import book_of, link
from booty.publish.book.markup import BookDirective, tag
from booty.publish.renderer import diagram_node


class SetLesson(BookDirective):
    def run(self) -> list[nodes.Node]:
        name, lesson = self.arguments[0], self.named("lesson", COURSE)
        book_of(self.env).enter("lesson", name, self.lineno)
        board = diagram_node(diagrams.task(name).setup | {"all_hands": lesson.all_hands})
        solved = diagram_node(diagrams.diagram(lesson.position, show=lesson.solutions[0]).setup)
        answer = tag("details", "fold", self.line("summary", "", say("Show me an answer")), solved)
        return [tag("div", "lesson", board, answer, **{"data-lesson": name})]


class SetAnnotatedGame(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.annotated(self.named("game", ANNOTATED).record()).setup)]


class SetPuzzles(BookDirective):
    """All of a game's puzzles, the easiest first."""

    def run(self) -> list[nodes.Node]:
        game = self.named("game", GAMES)
        puzzles = {name: puzzle for name, puzzle in CATALOGUE.items() if name.startswith(f"{game.name}-")}
        chapters = {
            grade: self.section(f"{game.name}-grade-{grade}", "", self.words(capitalised(GRADES[grade])))
            for grade in sorted({puzzle.grade for puzzle in puzzles.values()})
        }
        for number, (name, puzzle) in enumerate(puzzles.items(), 1):
            book_of(self.env).enter("citation", puzzle.rule, self.lineno)
            badge = nodes.inline("", str(number), classes=["number"])
            section = self.section(name, "puzzle", badge, nodes.Text(" "), self.words(puzzle.title))
            clue = self.line("summary", "", say("Which rule is at work?"))
            section += diagram_node(diagrams.task(name).setup)
            section += tag("details", "fold", clue, tag("p", "", link("rule", puzzle.rule)))
            chapters[puzzle.grade] += section
        return list(chapters.values())


class SetExplorer(BookDirective):
    def run(self) -> list[nodes.Node]:
        return [diagram_node(diagrams.full_page(self.named("game", GAMES).name).setup)]


class SetScores(BookDirective):
    def run(self) -> list[nodes.Node]:
        keeper = self.named("game", {"ring": diagrams.score_sheet, "battle": diagrams.score_counter})
        return [diagram_node(keeper().setup)]


def setup(app: Sphinx) -> None:
    app.add_directive("lesson", SetLesson)
    app.add_directive("annotated-game", SetAnnotatedGame)
    app.add_directive("puzzles", SetPuzzles)
    app.add_directive("explorer", SetExplorer)
    app.add_directive("scores", SetScores)
