"""Closes a gap in nbval, which passes a notebook whose outputs were stripped."""

import pytest


def pytest_runtest_setup(item):
    cell = getattr(item, "cell", None)
    if cell is not None and cell.source.strip() and cell.execution_count is None:
        pytest.fail("This cell has no recorded output to compare. Run `make notebooks`.", pytrace=False)
