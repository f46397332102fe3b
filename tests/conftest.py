import os

import pytest
from hypothesis import HealthCheck, Phase, settings

# The same examples on every run, and no verdict by the clock.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("thorough", settings.get_profile("seeded"), derandomize=False, max_examples=2000)
settings.register_profile("unshrunk", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture
def as_recorded():
    """Compares text with a checked-in file. With RECORD=1 in the environment, it writes the file first."""

    def compare(path, text):
        if os.environ.get("RECORD") == "1":
            path.write_text(text, encoding="utf-8", newline="\n")
        assert text.splitlines() == path.read_text(encoding="utf-8").splitlines()

    return compare
