PYTHON ?= python3
VENV ?= .venv
BIN := $(abspath $(VENV))/bin
export PATH := $(BIN):$(PATH)

# The accessibility test needs axe-core from npm. Without npm it is skipped, or under CI it fails.
NODE_CHECKS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: serve lab test test-all lint notebooks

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
