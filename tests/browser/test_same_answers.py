from pathlib import Path

import pytest

from tests.browser import both_pythons

CASES = Path(__file__).parent.parent / "cases"
IN_PYODIDE = """async ([runtime, source, cases, seeds]) => {
    const { loadPyodide } = await import(`${runtime}pyodide.js`);
    const { default: createPyodideModule } = await import(`${runtime}pyodide.asm.js`);
    const python = await loadPyodide({ indexURL: runtime, createPyodideModule });
    python.unpackArchive(await (await fetch(`${runtime}engine.zip`)).arrayBuffer(), "zip");
    python.runPython(source);
    return python.globals.get("transcript")(cases, seeds).toJs();
}"""


@pytest.mark.parametrize(
    ("files", "seeds"),
    [
        (["examples.jsonl"], [1, 2**40 + 3]),
        pytest.param(["ring.jsonl", "battle.jsonl"], list(range(2, 12)), marks=pytest.mark.slow),
    ],
)
def test_the_sites_python_gives_the_same_answers_as_cpython(visit, site, site_folder, files, seeds):
    cases = [line for name in files for line in (CASES / name).read_text(encoding="utf-8").splitlines()]
    [runtime] = (site_folder / "runtime").iterdir()
    source = Path(both_pythons.__file__).read_text(encoding="utf-8")
    page = visit(f"{site}search.html")
    there = page.evaluate(IN_PYODIDE, [f"{site}runtime/{runtime.name}/", source, cases, seeds])
    assert there == both_pythons.transcript(cases, seeds)
