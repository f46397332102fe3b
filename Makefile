PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
PYTEST := $(BIN)/pytest -n 2 --dist loadgroup
SITE_TESTS := tests/site tests/browser tests/paper

.PHONY: serve lab test test-site test-all lint check record runs reread notebooks translations bench fuzz mutate

serve: $(VENV)/.installed
	$(BIN)/booty serve

lab: $(VENV)/.installed
	$(BIN)/booty lab

test: $(VENV)/.with-dev
	$(PYTEST) --nbval booty tests notebooks $(addprefix --ignore=,$(SITE_TESTS))

test-site: $(VENV)/.with-dev node_modules/.installed
	$(PYTEST) $(SITE_TESTS)

test-all: lint test test-site $(VENV)/.with-bench
	$(PYTEST) -m slow

lint: $(VENV)/.with-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx eslint booty

# The stored tournament has games against OpenSpiel.
check runs: $(VENV)/.with-bench

runs: $(VENV)/.with-dev
	$(BIN)/python -m tools.stored_runs

check record reread: $(VENV)/.with-dev
	$(BIN)/python -m tools.$@

notebooks translations: $(VENV)/.with-dev
	$(BIN)/python -m tools.record $@

# For a comparison: make bench AGAINST=path/to/another/checkout
bench: $(VENV)/.with-dev $(VENV)/.with-bench
	$(BIN)/booty build _build/site
	$(BIN)/python tools/bench.py --site _build/site $(if $(AGAINST),--against $(AGAINST))

fuzz: $(VENV)/.with-fuzz
	for parser in position move record judge link; do $(BIN)/python tools/fuzz.py $$parser || exit 1; done

mutate: $(VENV)/.with-dev $(VENV)/.with-mutate
	$(BIN)/python tools/mutate.py

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -e .
	touch $@

$(VENV)/.with-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -e ".[$*]"
	touch $@ $(VENV)/.installed

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	touch $@
