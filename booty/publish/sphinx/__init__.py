"""The Sphinx extension that makes a page's boards live."""

from typing import Any

# The variables of a page's template.
PageContext = dict[str, Any]
