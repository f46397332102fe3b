from itertools import count

import pytest

from booty.analysis import montecarlo


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    """Each look at the search's clock takes a tenth of a second, so bots are quick and always do the same."""
    monkeypatch.setattr(montecarlo, "monotonic", count(step=0.1).__next__)
