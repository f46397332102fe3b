"""What holds for every test, be it a docstring, a test file or a notebook."""

import pytest


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("slow"):
            item.add_marker(pytest.mark.timeout(1800))


def pytest_runtest_setup(item):
    # nbval passes a notebook whose outputs were stripped.
    cell = getattr(item, "cell", None)
    if cell is not None and cell.source.strip() and cell.execution_count is None:
        pytest.fail("This cell has no recorded output to compare. Run `make notebooks`.", pytrace=False)
