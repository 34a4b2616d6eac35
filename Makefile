# `make play` and `make test` each set up all that they need, in .venv and web/node_modules.

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := $(CURDIR)/.venv/bin
# scripts/provide.py puts the programs and libraries that the machine lacks into .venv.
RUN := PATH="$(BIN):$$PATH"
export LD_LIBRARY_PATH := $(CURDIR)/.venv/lib$(if $(LD_LIBRARY_PATH),:$(LD_LIBRARY_PATH))
PIP := $(RUN) python -m pip install --quiet --disable-pip-version-check
NPM := $(RUN) npm --prefix web
# With the folders, so that a file which was removed counts as a change.
PAGE_SOURCES := $(shell find web/* -name node_modules -prune -o -print)

PYTEST := $(RUN) pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: play share app test check setup tools lint format clean
.NOTPARALLEL:

play: .venv/installed
	"$(BIN)/crabpot"

share: .venv/installed
	"$(BIN)/crabpot" --share

app: tools
	$(RUN) python scripts/provide.py objdump objcopy
	$(RUN) pyinstaller --noconfirm --log-level WARN --workpath .venv/build scripts/app/crabpot.spec

test: setup lint
	$(RUN) actionlint
	$(NPM) test
	$(PYTEST) --junitxml .venv/tests.xml
	@if grep -q '<skipped' .venv/tests.xml; then echo "No test may be skipped."; exit 1; fi

check: lint
	$(NPM) test
	$(PYTEST) --quiet -m "not outside"

lint: tools
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy --strict src
	$(RUN) lint-imports
	$(NPM) run lint
	$(NPM) run typecheck

format: tools
	$(RUN) ruff check --fix-only
	$(RUN) ruff format
	$(NPM) run format

setup: tools
	$(RUN) python scripts/provide.py

tools: .venv/installed-dev .venv/installed
	$(RUN) python scripts/provide.py node
	@$(MAKE) --no-print-directory --silent web/node_modules/.package-lock.json

clean:
	rm -rf .venv dist web/node_modules bench/load/peers/node_modules src/crabpot/server/static

.venv/bin/pip:
	@test -n "$(PYTHON)" || { echo "crabpot needs Python 3.11 or later, and found none."; exit 1; }
	$(PYTHON) -m venv .venv

# Either install builds the page.
.venv/installed: pyproject.toml $(PAGE_SOURCES) | .venv/bin/pip
	@echo "Installing crabpot and building its page. The first time takes a minute."
	$(PIP) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml | .venv/bin/pip
	$(PIP) --editable '.[dev]'
	@touch $@ .venv/installed

web/node_modules/.package-lock.json: web/package-lock.json
	$(NPM) ci --include=dev
