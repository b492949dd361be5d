# Each target builds the virtual environment that it needs. Choose the interpreter with PYTHON=python3.12.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Many tests start a process, which without bytecode spends most of its time compiling.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test lint conformance benchmarks generated clean

demo: $(VENV)/.product
	$(BIN)/gapgraph demo

test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile

lint: $(VENV)/.development
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

conformance: $(VENV)/.development
	PATH="$(abspath $(BIN)):$$PATH" .ci/conformance-tools
	$(BIN)/pytest --numprocesses auto --dist loadfile -m conformance

benchmarks: $(VENV)/.development
	$(BIN)/python benchmarks/speed.py

# Writes anew the files that come from the code and the mappings.
generated: $(VENV)/.development
	$(BIN)/python -m compliance.graph.schemas
	$(BIN)/gapgraph catalog export markdown -o docs/mappings-reference.md
	UPDATE_SNAPSHOTS=1 $(BIN)/pytest --quiet tests/snapshots

clean:
	rm -rf $(VENV) .tools build dist

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gapgraph needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(VENV)/.product: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable .
	@touch $@

$(VENV)/.development: pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable '.[dev]'
	@touch $@
