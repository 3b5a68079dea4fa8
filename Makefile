PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
AS_ROOT := $(if $(filter 0,$(shell id -u)),,sudo)
APT_INSTALL := $(AS_ROOT) apt-get update -qq && $(AS_ROOT) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends
HAS_POSTGRESQL := $(BIN)/python -c 'from spstore.db import programs; programs.find()' 2>/dev/null

.PHONY: demo test lint postgresql test-tools clean

demo: export SPSTORE_DB := $(CURDIR)/.demo
demo: export SPSTORE_STORE := demo
demo: postgresql
	@$(BIN)/spstore db stop 2>/dev/null; rm -rf .demo
	@trap '$(BIN)/spstore db stop' EXIT; set -e; \
	show() { printf '\n$$ spstore'; for word; do case $$word in *' '*) printf ' "%s"' "$$word";; *) printf ' %s' "$$word";; esac; done; echo; $(BIN)/spstore "$$@"; }; \
	show learn examples/requests.txt; \
	show parse "book a room for two in oslo"; \
	show match "book a tabel for two in lisbn" --top 3; \
	show sql 'SELECT rank, g, e, t FROM spstore.grammars ORDER BY rank'

test: postgresql $(VENV)/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 $(PYTEST_ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "spstore needs Python 3.11 or later: make PYTHON=...")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { echo "Installing python3-venv with apt."; $(APT_INSTALL) python3-venv; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -e .
	@touch $@

$(VENV)/.dev: $(VENV)/.installed
	$(BIN)/pip install -q --disable-pip-version-check -e '.[dev]'
	@touch $@

postgresql: $(VENV)/.installed
	@$(HAS_POSTGRESQL) || .ci/install-postgresql "$(abspath $(VENV))/postgresql"
	@$(HAS_POSTGRESQL) || { echo "Install PostgreSQL 15 or later, or set SPSTORE_PG_BIN to its bin folder." >&2; exit 1; }

# The tests that need one of these are skipped without it.
test-tools:
	@for tool in chromium logrotate pgbouncer; do PATH="$$PATH:/usr/sbin" command -v $$tool >/dev/null || missing="$$missing $$tool"; done; \
	[ -z "$$missing" ] || { echo "Installing$$missing with apt."; $(APT_INSTALL) $$missing fonts-dejavu-core; }

clean:
	-$(BIN)/spstore db stop --db .demo
	rm -rf .demo $(VENV) dist
