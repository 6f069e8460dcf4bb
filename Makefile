# These targets only call the `handouts` command and the test tools.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
HANDOUTS := $(BIN)/handouts
OPTIONS := N SEED SYSTEM CAST RECIPE ADVENTURE PAPER ENGINE

# Values reach the command through the environment, so neither make nor the shell acts on them.
$(foreach name,$(OPTIONS),$(eval override $(name) := $$(value $(name))))
export $(OPTIONS)
ROLL = $${N:+"--count=$$N"} $${SEED:+"--seed=$$SEED"} $${SYSTEM:+"--system=$$SYSTEM"} \
	$${CAST:+"--cast=$$CAST"} $${RECIPE:+"--recipe=$$RECIPE"} $(ON_PAPER)
ON_PAPER = $${PAPER:+"--paper=$$PAPER"} $${ENGINE:+"--engine=$$ENGINE"}

TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
STRAY := $(filter-out $(OPTIONS) PYTHON,$(TYPED))
$(if $(STRAY),$(error there is no variable $(STRAY); use $(OPTIONS), in capitals))

# Checked first: make would otherwise roll a cast for `make npcs 20`, and only then complain.
TARGETS := help npcs pcs pregens oneshot site serve test quick lint pins bench pictures clean
UNKNOWN := $(filter-out $(TARGETS) .venv/% node_modules/%,$(MAKECMDGOALS))
$(if $(UNKNOWN),$(error there is no target $(UNKNOWN); write values like N=20 CAST="Two words", or see make help))

.PHONY: $(TARGETS)

help:
	@echo "make npcs N=20   roll NPCs, and build their sheets and the site"
	@echo "make pcs         roll player characters"
	@echo "make pregens     roll a linked party, with the whole table's packet"
	@echo "make oneshot     the same, with a four-hour adventure, its foes and props"
	@echo "make site        rebuild after an edit"
	@echo "make serve       preview, rebuilding on every save"
	@echo "make clean       remove what builds wrote; characters stay"
	@echo "make test, quick, lint, pins, bench, pictures   for developers"
	@echo "Variables: N=6 SEED=7 SYSTEM=ept CAST=jakalla RECIPE=temple PAPER=letter ENGINE=weasyprint"

npcs pcs: .venv/.installed
	@$(HANDOUTS) roll $@ $(ROLL)

pregens: .venv/.installed
	@$(HANDOUTS) roll party $(ROLL)

oneshot: .venv/.installed
	@$(HANDOUTS) roll oneshot $(ROLL) $${ADVENTURE:+"--adventure=$$ADVENTURE"}

site: .venv/.installed
	@$(HANDOUTS) build $(ON_PAPER)

serve: .venv/.installed
	@$(HANDOUTS) serve $(ON_PAPER)

clean: .venv/.installed
	@$(HANDOUTS) clean

test: .venv/.installed-dev
	$(BIN)/python -m pytest -q -n auto

quick: .venv/.installed-dev
	$(BIN)/python -m pytest -q -n auto -m quick

lint: .venv/.installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator
	$(BIN)/lint-imports
	npm run --silent lint

pins: .venv/.installed-dev
	$(BIN)/python -m tools.pins

bench: .venv/.installed-dev
	$(BIN)/python -m tools.bench

pictures: .venv/.installed-dev
	$(BIN)/python -m tools.pictures

.venv/.installed: pyproject.toml constraints.txt
	@echo "Setting up .venv; this happens once" >&2
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or later: make PYTHON=python3.12 ...")'
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e .
	@$(BIN)/python -m compileall -q generator
	@touch $@

.venv/.installed-dev: .venv/.installed
	@$(BIN)/python -m pip install -q --disable-pip-version-check -c constraints.txt -e '.[dev]'
	@touch $@

node_modules/.installed: package.json package-lock.json
	@command -v npm >/dev/null || { echo "make lint checks the JavaScript too: install Node.js and npm" >&2; exit 1; }
	@npm ci --loglevel=error --ignore-scripts --no-audit --no-fund
	@touch $@
