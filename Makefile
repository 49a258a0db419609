PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint messages bench chaos fuzz

run: .venv/.run
	$(BIN)/rumpus $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

messages: .venv/.dev
	$(BIN)/python -m scripts.messages

bench: .venv/.dev
	$(BIN)/python -m benchmarks.load $(ARGS)

chaos: .venv/.dev
	$(BIN)/python -m benchmarks.chaos $(ARGS)
	$(if $(ARGS),,$(BIN)/python -m benchmarks.chaos.daily)

fuzz: .venv/.dev
	$(BIN)/python -m fuzz $(ARGS)

# Debian's Python comes without ensurepip unless python3-venv is installed; venv says so itself.
$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/.run
