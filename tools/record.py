"""Records anew all that can be recorded: `make record`. Name some steps to run only those."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from tools import lab_data, stored_runs, tournament

ROOT = Path(__file__).parent.parent
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def translations() -> bool:
    return not subprocess.call([sys.executable, "-m", "tools.translations"], cwd=ROOT)


def verdicts() -> bool:
    tests = [
        "tests/engine/test_verdicts.py",
        "tests/engine/test_playthroughs.py",
        "-k",
        "word_for_word or always_saw",
    ]
    return not subprocess.call(
        [sys.executable, "-m", "pytest", "-q", *tests], cwd=ROOT, env=os.environ | {"RECORD": "1"}
    )


def runs() -> bool:
    pairings = {pairing.label: pairing.command for pairing in tournament.PAIRINGS}
    stored_runs.refresh({"ring": lab_data.RING, "battle": lab_data.BATTLE, "tournament": pairings})
    page = ROOT / "docs/manual/bots.md"
    text = re.sub(
        r"\| Game \| Bot \|.*?(?=\n\n)", tournament.table(), page.read_text(encoding="utf-8"), flags=re.DOTALL
    )
    page.write_text(text, encoding="utf-8", newline="\n")
    return True


def notebooks() -> bool:
    recorded = [_record(path) for path in sorted((ROOT / "notebooks").glob("*.ipynb"))]
    return all(recorded)


def _record(path: Path) -> bool:
    notebook = nbformat.read(path, as_version=4)
    try:
        NotebookClient(notebook, record_timing=False, store_widget_state=False).execute(cwd=str(path.parent))
    except CellExecutionError as error:
        print(f"{path.name} states something that no longer holds, and was left as it was.\n{error}")
        return False
    notebook.metadata.pop("widgets", None)
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            # A saved view points at a kernel that is gone, and would hide the picture beside it.
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)
    return True


STEPS = {step.__name__: step for step in (translations, verdicts, runs, notebooks)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - STEPS.keys():
        sys.exit(f"There is no step {unknown.pop()}. The steps are {', '.join(STEPS)}.")
    if unfinished := [name for name in sys.argv[1:] or STEPS if not STEPS[name]()]:
        sys.exit(f"These need your hand, as told above: {', '.join(unfinished)}.")
