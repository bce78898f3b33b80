PYTHON ?= python3
BIN := .venv/bin
BIOME := npx --yes @biomejs/biome@2.6.12

.PHONY: demo install test lint check-install bench gallery index

demo: .venv/.installed
	$(BIN)/printkit build tactics --table 75x120cm

install: .venv/.installed-dev

test: install
	$(BIN)/pytest -q -n auto --maxprocesses 4

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIOME) ci --error-on-warnings

check-install: install
	tools/check_wheels.sh "$(abspath $(BIN))"
	tools/check_install.sh "$(abspath $(BIN))/python"

# PEERS names a virtual environment that has protograf and plakativ.
bench: install
	$(BIN)/python tools/bench/measure.py $(if $(PEERS),--peers "$(PEERS)")

gallery: install
	PYTHONPATH=tools $(BIN)/python -m gallery

index: .venv/.installed
	$(BIN)/python tools/pack_cards.py $(FROM)

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-dev: .venv/.installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@
