PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PYTEST := $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile

.PHONY: demo test test-full lint bench

demo: .venv/installed
	$(BIN)/wordquarry build
	$(BIN)/wordquarry crossword

test: .venv/installed-dev
	$(PYTEST) -m "not full"

# The examples in the docs, the lexicon's quality and the wheel, on a real build; and the slowest servers.
test-full: .venv/installed-dev
	$(PYTEST) --dist worksteal -m full

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm install --no-package-lock --no-audit --no-fund --silent
	npm run --silent lint

bench: .venv/installed-bench
	$(BIN)/wordquarry build
	$(BIN)/python benchmarks/all.py

.venv/installed: pyproject.toml constraints.txt
	test -d $(BIN) || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	$(BIN)/python -m compileall -q lexicon flows
	touch $@

.venv/installed-%: .venv/installed
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e ".[$*]"
	touch $@
