"""Sphinx settings. `booty build` runs them once for each language."""

project = "Booty Hunter"
language = "en"

# Of our two extensions, `sphinx` makes the diagrams live, and `book` has the directives and the look.
extensions = ["myst_nb", "sphinx_design", "sphinx.ext.autodoc"]
extensions += ["booty.publish.sphinx.extension", "booty.publish.book"]
html_theme = "furo"

include_patterns = ["index.md", "docs/**.md", "notebooks/*.ipynb"]
# Sphinx walks every folder that is not excluded, and an environment holds many.
exclude_patterns = [".*", "_build", "booty", "dist", "node_modules", "tests", "tools", "venv"]

myst_enable_extensions = ["attrs_block", "attrs_inline", "colon_fence", "deflist"]
myst_heading_anchors = 3

# Every page is executed, committed notebooks too. A cell that fails or warns fails the build.
nb_execution_mode = "cache"
nb_output_stderr = "warn"
nb_merge_streams = True
nb_ipywidgets_js = {}

# Docstrings mark code with single backticks.
default_role = "code"
autodoc_typehints = "none"
autodoc_preserve_defaults = True
autodoc_member_order = "bysource"
toc_object_entries = False

gettext_compact = "book"
gettext_location = False

html_copy_source = False
html_show_sourcelink = False
html_show_copyright = False
