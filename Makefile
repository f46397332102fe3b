PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)

# The accessibility test needs axe-core from npm. Without npm it is skipped, or under CI it fails.
NODE_CHECKS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: serve lab test test-all lint notebooks translations bench site-bench fuzz mutate tournament lab-data

serve: $(VENV)/.installed
	booty serve

lab: $(VENV)/.installed
	booty lab

test: $(VENV)/.with-dev $(NODE_CHECKS)
	pytest --nbval booty tests notebooks

test-all: lint test
	pytest -m slow

lint: $(VENV)/.with-dev node_modules/.installed
	ruff check .
	ruff format --check .
	mypy
	lint-imports
	npx eslint booty

notebooks: $(VENV)/.with-dev
	python tools/record_notebooks.py

translations: $(VENV)/.with-dev
	python tools/translations.py

bench: $(VENV)/.with-bench
	python tools/bench.py
	python tools/bench.py --memory 100000

site-bench: $(VENV)/.with-dev
	booty build _build/site
	python tools/site_bench.py _build/site

fuzz: $(VENV)/.with-fuzz
	for parser in position move record judge link; do python tools/fuzz.py $$parser || exit 1; done

mutate: $(VENV)/.with-dev $(VENV)/.with-mutate
	python tools/mutate.py

tournament: $(VENV)/.installed
	python -m tools.tournament

lab-data: $(VENV)/.installed
	python -m tools.lab_data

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
