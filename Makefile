PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: run site check test test-browsers test-install bench docs lint setup chromium mosquitto

run: site
	$(BIN)/python -m tools.serve --port $(PORT)

site: setup
	$(BIN)/python -m tools.build

# The quick tests: no browser, no rerun in Pyodide, and one seed of each random run.
check: lint site
	$(BIN)/pytest -q -n 2 --dist worksteal -m "not slow" --ignore=tests/browser --ignore=tests/pyodide

test: lint site chromium
	$(BIN)/pytest -q -n 2 --dist worksteal

test-browsers: site mosquitto
	sh tools/install-browsers.sh engines
	$(BIN)/pytest -q tests/engines

test-install: site chromium
	$(BIN)/pytest -q tests/install

# For example: make bench BASE=HEAD~1 ONLY=taps REPEATS=6
bench: site chromium mosquitto
	$(BIN)/python -m tools.bench $(ONLY) $(if $(BASE),--base '$(BASE)') $(if $(REPEATS),--repeats $(REPEATS))

# Rewrites what is generated: docs/rules.md, the game schema, the screenshots and the app's icons.
docs: site chromium
	$(BIN)/python -m tools.rules_doc
	$(BIN)/python -m tools.game_schema
	$(BIN)/python -m tools.pictures

lint: setup
	$(BIN)/ruff check -q .
	$(BIN)/ruff format -q --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

chromium: setup
	sh tools/install-browsers.sh chromium

mosquitto:
	sh tools/install-browsers.sh mosquitto

setup: .venv/.installed node_modules/.installed

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]'
	touch $@

node_modules/.installed: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@
