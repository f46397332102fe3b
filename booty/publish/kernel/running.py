"""Runs cells as a Jupyter kernel does, in one namespace for the page."""

import ast
import json
import linecache
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any

from booty.publish.kernel import boards, display, failures, stand_ins
from booty.publish.kernel.output import Stream, output


class Kernel:
    """Its events are {cell, source, console}, {cell, board, event} and {forget}. Answers go to `post`."""

    def __init__(self, config_json: str, post: Callable[[str], object]) -> None:
        config = json.loads(config_json)
        output.post, output.language, output.book_url = post, config["language"], config["book_url"]
        stand_ins.install()
        main = sys.modules["__main__"] = ModuleType("__main__")
        self._names: dict[str, Any] = vars(main)
        self._count = 0

    def answer(self, event_json: str) -> Iterable[str]:
        event = json.loads(event_json)
        if "forget" in event:
            boards.shown.pop(event["forget"], None)
        elif "board" in event:
            with self._writing_to(event["cell"]):
                if board := boards.shown.get(event["board"]):
                    board._take(event["event"])
        else:
            self._count += 1
            with self._writing_to(event["cell"]):
                self._run(event["source"], console=event["console"])
            output.send("done", count=self._count)
        return ()

    @contextmanager
    def _writing_to(self, cell: int) -> Iterator[None]:
        output.begin(cell)
        with redirect_stdout(Stream("stdout")), redirect_stderr(Stream("stderr")):
            try:
                yield
            except BaseException as error:  # Not even `sys.exit()` may end the page's Python.
                output.send("error", **failures.report(error, failures.cell_name(self._count)))
        output.flush()

    def _run(self, source: str, *, console: bool) -> None:
        """A console's block shows the value of every expression, and any other cell that of its last."""
        name = failures.cell_name(self._count)
        linecache.cache[name] = (len(source), None, [f"{line}\n" for line in source.split("\n")], name)
        statements = ast.parse(source, name).body
        ends_in_value = bool(statements) and isinstance(statements[-1], ast.Expr)
        unshown = 0 if console else len(statements) - (ends_in_value and not source.rstrip().endswith(";"))
        first = compile(ast.Module(statements[:unshown], []), name, "exec")
        rest = compile(ast.Interactive(statements[unshown:]), name, "single")

        def show(value: object) -> None:
            if value is not None:
                self._names["_"] = value
                display.show(value, repr if console else display.pretty)

        sys.displayhook = show
        try:
            exec(first, self._names)
            exec(rest, self._names)
        except ModuleNotFoundError:
            # Later cells may need only what this one imports besides.
            for statement in statements:
                if isinstance(statement, ast.Import | ast.ImportFrom):
                    with suppress(Exception):
                        exec(compile(ast.Module([statement], []), name, "exec"), self._names)
            raise
