PYTHON ?= python3
BIN := .venv/bin
# Which of the generated scenarios `gate` checks.
VARIANTS ?= *

.PHONY: demo test lint gate

demo: .venv/.installed
	$(BIN)/vamos run demo

# Tests that depend on the wall clock run apart, with the cores to themselves.
test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto -m "not realtime"
	$(BIN)/pytest -q -m realtime

lint: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

# Our own suites must tell right from wrong, and the reference agent must not fall back.
gate: .venv/.installed
	for suite in energy cards; do $(BIN)/vamos check $$suite --scenario '$(VARIANTS)' || exit 1; done
	for suite in restaurant disputes appointments troubleshooting; do \
		$(BIN)/vamos check $$suite || exit 1; \
	done
	$(BIN)/vamos run .ci/gate.yaml

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "vamos needs Python 3.11 or newer; try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	@touch .venv/.installed $@
