"""What holds for every test, be it a docstring, a test file or a notebook."""

import pytest

from booty import battle, ring
from booty.formats.edition import AS_DESIGNED


@pytest.fixture(autouse=True, scope="session")
def _games_for_docstrings(doctest_namespace):
    """A rule's example uses `Rules`, which is put together only after the rule's own file has loaded."""
    doctest_namespace.update(ring=ring, battle=battle)


@pytest.fixture(autouse=True)
def _no_edition_left_presented():
    yield
    AS_DESIGNED.present()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.timeout(1800))
        elif item.path.suffix == ".ipynb":
            # When tests run side by side, the cells that share a kernel stay together.
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_runtest_setup(item):
    # nbval passes a notebook whose outputs were stripped.
    cell = getattr(item, "cell", None)
    if cell is not None and cell.source.strip() and cell.execution_count is None:
        pytest.fail("This cell has no recorded output to compare. Run `make notebooks`.", pytrace=False)
