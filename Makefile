PYTHON ?= python3
BIN := .venv/bin
REPORTS := reports/oneflow-0.9.0
# Status 1 means that something is incompatible, which is a result and no failure to get one.
RESULT := || [ $$? = 1 ]
# What runs beside OneFlow, on Python 3.10.
WORKER_SIDE := compat/shims compat/worker compat/protocol compat/frameworks compat/environments/scripts

.PHONY: carried run test test-quick test-slow test-tools lint install gate bench false-alarms reports
.PHONY: recall reports-zoo reports-shims reports-checks reports-selftest

run: .venv/.installed
	$(BIN)/compat run --models resnet50

test: install
	$(BIN)/python scripts/set_up_frameworks.py
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m "not tools and not slow"

test-slow: install
	$(BIN)/python scripts/set_up_frameworks.py
	$(BIN)/pytest --numprocesses 2 --dist worksteal -m slow

test-quick: install
	$(BIN)/pytest --numprocesses 2 --without-frameworks -m "not tools"

test-tools: install
	.ci/tools
	$(BIN)/pytest -m tools

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy compat
	$(BIN)/mypy --python-version 3.10 --no-warn-return-any --cache-dir .mypy_cache/worker $(WORKER_SIDE)
	$(BIN)/lint-imports

install: .venv/.installed-dev .venv/share/junit-10.xsd

gate: .venv/.installed
	$(BIN)/compat run --suite smoke --device cpu --out runs/smoke $(RESULT)
	$(BIN)/compat gate runs/smoke --baseline reports/baseline.json --suite smoke

bench: .venv/.installed
	$(BIN)/python scripts/bench.py $(if $(SEED),--seed $(SEED))
	$(BIN)/python scripts/bench_commands.py
	$(BIN)/python scripts/bench_shims.py
	$(BIN)/python scripts/bench_time_slices.py

recall: .venv/.installed
	$(BIN)/python scripts/recall.py runs/recall $(if $(SEED),--seed $(SEED))

false-alarms: .venv/.installed
	$(BIN)/python scripts/false_alarms.py $(REPORTS)-false-alarms.md $(RUNS)/false-alarms

carried: .venv/.installed
	$(BIN)/python scripts/carry.py carried $(FOR)

# Each part goes on where it was stopped. The folder is named after the code, so that all parts are of one method.
RUNS = runs/$(shell git rev-parse HEAD:compat HEAD:models | git hash-object --stdin | cut -c1-8)
SUITES ?= release,ports,torchvision,timm
reports: reports-zoo reports-shims reports-checks reports-selftest false-alarms

# One run, since its models share most of their calls, and a run replays each call once.
reports-zoo: .venv/.installed
	$(BIN)/compat run --suite $(SUITES) --no-try-shims --device cpu --resume --out $(RUNS)/models $(RESULT)
	test -e $(RUNS)/ops/report.md || $(BIN)/compat ops --device cpu --out $(RUNS)/ops $(RESULT)
	$(BIN)/compat report $(RUNS)/models $(RUNS)/ops --out $(RUNS)/zoo $(RESULT)
	$(call publish,$(RUNS)/zoo,$(REPORTS))

# It also writes the published run again, with these verdicts beside its own.
reports-shims: .venv/.installed
	$(BIN)/compat run --suite $(SUITES) --shims --device cpu --resume --out $(RUNS)/shims $(RESULT)
	$(call publish,$(RUNS)/shims,$(REPORTS)-shims)
	$(BIN)/compat report $(REPORTS) --with-shims $(RUNS)/shims --out $(RUNS)/both $(RESULT)
	$(call publish,$(RUNS)/both,$(REPORTS))

reports-checks: .venv/.installed
	$(BIN)/compat run --suite smoke --device cpu --resume --out $(RUNS)/smoke $(RESULT)
	$(BIN)/compat gate $(RUNS)/smoke --baseline reports/baseline.json --update
	$(BIN)/compat run --suite smoke --checks all --device cpu --resume --out $(RUNS)/checks $(RESULT)
	$(call publish,$(RUNS)/checks,$(REPORTS)-checks)
	$(BIN)/compat profile --models resnet50 --device cpu --out $(REPORTS)-profile

reports-selftest: .venv/.installed
	$(BIN)/compat selftest --device cpu --out $(REPORTS)-selftest $(RESULT)

# A large run has thousands of reproducers. The page holds them all, so only those that report.md links are copied,
# with the other files that it names.
define publish
	rm -rf $(2) && mkdir -p $(2)
	cd $(1) && cp --parents results.json report.md index.html \
	  $$(grep -oP '\]\(\K(repro|plots)/[^)]+|report-full\.md|operators\.csv' report.md | sort -u) $(abspath $(2))
endef

# The tests check junit.xml against this schema, which is in pytest's source archive and not in its wheel.
.venv/share/junit-10.xsd: | .venv/.installed-dev
	$(BIN)/pip download --quiet --no-deps --no-binary pytest --dest $(@D) pytest==8.3.5
	tar -xzf $(@D)/pytest-8.3.5.tar.gz -C $(@D) --strip-components=3 pytest-8.3.5/testing/example_scripts/$(@F)

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch .venv/.installed $@
