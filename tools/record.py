"""Records anew all that can be recorded: `make record`. Name some steps to run only those."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat

from booty.publish.notebooks import execution

ROOT = Path(__file__).parent.parent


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


def notebooks() -> bool:
    recorded = [_record(path) for path in sorted((ROOT / "notebooks").glob("*.ipynb"))]
    return all(recorded)


def _record(path: Path) -> bool:
    notebook = nbformat.read(path, as_version=4)
    if failure := execution.run(notebook, path):
        print(f"{path.name} states something that no longer holds, and was left as it was.\n{failure}")
        return False
    execution.tidy_outputs(notebook)
    nbformat.write(notebook, path)
    return True


STEPS = {step.__name__: step for step in (translations, verdicts, notebooks)}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - STEPS.keys():
        sys.exit(f"There is no step {unknown.pop()}. The steps are {', '.join(STEPS)}.")
    if unfinished := [name for name in sys.argv[1:] or STEPS if not STEPS[name]()]:
        sys.exit(f"These need your hand, as told above: {', '.join(unfinished)}.")
