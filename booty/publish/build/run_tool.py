"""`python -m`, for the tools that a build runs once: `python -m booty.publish.build.run_tool sphinx ...`."""

import atexit
import gc
import runpy
import sys

COMMAND = sys.executable, "-u", "-m", __name__

if __name__ == "__main__":
    # Sphinx keeps nearly all that it makes, so collecting garbage is slow and frees little.
    gc.disable()
    atexit.register(gc.freeze)
    # jsonschema would take a second to import this, for a check of addresses that notebooks do not use.
    sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
    del sys.argv[0]
    runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
