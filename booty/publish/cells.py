"""Gives each code cell, and each block of Python in the manual, the buttons that host/cells.js obeys."""

import doctest
import json
from html import escape
from pathlib import Path

from docutils import nodes
from myst_nb.core.read import read_myst_markdown_notebook, standard_nb_read
from myst_nb.sphinx_ import HideCodeCellNode
from sphinx.application import Sphinx
from sphinx.writers.html5 import HTML5Translator

from booty.core.i18n import say
from booty.publish.renderer import ENGLISH_ONLY, page_language

WORDS = {
    "run": say("Run"),
    "edit": say("Edit the code"),
    "stop": say("Stop"),
    "reset": say("Reset the cell"),
    "resetAll": say("Reset all cells"),
    "label": say("Python code of cell {number}", number="#"),
    "starting": say("Starting Python…"),
    "waiting": say("Waiting for an earlier cell…"),
    "running": say("Running…"),
    "done": say("Done."),
    "edited": say("Edited, and not yet run."),
    "raised": say("It ended with an error."),
    "stopped": say("Stopped. Python starts afresh at the next run."),
    "blocked": say("Not run, because an earlier cell failed."),
    "goToCell": say("Go to that cell"),
    "lacksEarlier": say("This cell leans on an earlier one that needs more than the browser has."),
    "useJupyter": say("You can run it in JupyterLab."),
    "cut": say("Some of the output is left out."),
    "output": say("Output of the cell"),
    "gone": say("Python has started afresh. Run the cell again to play here."),
    "crashed": say("This code brought Python down. It starts afresh at the next run."),
    "unloaded": say("Python did not load, so the cell cannot run. Check your connection, and reload."),
}


class Buttons(nodes.General, nodes.Element):
    """Follows a cell's code. Its `data` becomes the element's."""


def mark_cells(app: Sphinx, tree: nodes.document, page: str) -> None:
    if app.builder.format != "html":
        return
    language = page_language(page, app.config.language)
    for cell in list(tree.findall(nodes.container)):
        if cell.get("nb_element") == "cell_code" and not cell.next_node(_is_source):
            _restore_source(cell, Path(app.env.doc2path(page)), language)
    for block in list(tree.findall(nodes.literal_block)):
        is_python = page.startswith(ENGLISH_ONLY) and block.get("language") in ("python", "pycon")
        if _is_source(block.parent) or (is_python and not _is_output(block)):
            cell = nodes.container(classes=["booty-cell"])
            block.parent.replace(block, cell)
            cell += [block, Buttons(data=_data(block), language=language)]


def _is_source(node: nodes.Node) -> bool:
    return isinstance(node, nodes.container) and node.get("nb_element") == "cell_code_source"


def _is_output(node: nodes.Element) -> bool:
    return node.get("nb_element") == "cell_code_output" or (bool(node.parent) and _is_output(node.parent))


def _restore_source(cell: nodes.container, page: Path, language: str) -> None:
    """A cell that shows only its output gets its code back, folded, since later cells may lean on it."""
    text = page.read_text(encoding="utf-8-sig")
    notebook = standard_nb_read(text) if page.suffix == ".ipynb" else read_myst_markdown_notebook(text)
    source = notebook.cells[cell["cell_index"]].source
    code = nodes.container(nb_element="cell_code_source", classes=["cell_input"])
    code += nodes.literal_block(source, source, language="python")
    show, hide = (words.text(language) for words in (say("Show the code"), say("Hide the code")))
    fold = HideCodeCellNode("", code, prompt_show=show, prompt_hide=hide, classes=["above-input"])
    (cell.next_node(HideCodeCellNode) or cell).append(fold)


def _data(block: nodes.literal_block) -> dict[str, str]:
    if block.get("language") != "pycon":
        return {}
    examples = doctest.DocTestParser().get_examples(block.astext())
    raises = {"raises": ""} if any(example.exc_msg for example in examples) else {}
    return {"console": "".join(example.source for example in examples).rstrip(), **raises}


def write_buttons(writer: HTML5Translator, node: Buttons) -> None:
    data = "".join(f' data-{name}="{escape(value)}"' for name, value in node["data"].items())
    buttons = "".join(
        f'<button type="button" data-cell="{name}">{escape(WORDS[name].text(node["language"]))}</button>'
        for name in ("run", "edit")
    )
    writer.body.append(f'<div class="booty-cell-bar"{data}>{buttons}<span aria-live="polite"></span></div>')
    raise nodes.SkipNode


def settings(page: str, language: str) -> str:
    """What start.js and cells.js need to know, on a page that has cells."""
    language = page_language(page, language)
    words = {name: phrase.text(language) for name, phrase in WORDS.items()}
    return json.dumps(
        {"language": language, "book_url": "../" * page.count("/"), "words": words}, ensure_ascii=False
    )


def setup(app: Sphinx) -> None:
    app.add_node(Buttons, html=(write_buttons, None))
    app.connect("doctree-resolved", mark_cells, priority=800)
