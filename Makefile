BIN := .venv/bin
# Many tests wait more than they work, so three at a time suit even two cores.
IN_PARALLEL := --numprocesses 3 --dist loadfile
# The tests start hundreds of servers, and each would compile the project anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test quick bench bench-quick faults lint format bundle lock

run: .venv/run.stamp
	$(BIN)/glovebox serve

test: .venv/dev.stamp node_modules/.stamp programs
	$(BIN)/pytest $(IN_PARALLEL)

quick: .venv/dev.stamp
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --ignore tests/browser \
		-m "not slow and not postgres"

bench: .venv/dev.stamp bench/peer/node_modules/.stamp programs
	$(BIN)/python -m bench

bench-quick: .venv/dev.stamp bench/peer/node_modules/.stamp programs
	$(BIN)/python -m bench --runs 1 --seconds 2 --only throughput held polling

faults: .venv/dev.stamp programs
	$(BIN)/python -m tests.faults

lint: .venv/dev.stamp node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	node_modules/.bin/biome ci .
	node_modules/.bin/tsc

format: .venv/dev.stamp node_modules/.stamp
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	node_modules/.bin/biome check --write .

bundle: node_modules/.stamp
	node scripts/bundle.js

# Needs uv. Unlike uv.lock, these files record no download addresses.
COMPILE := uv pip compile pyproject.toml -q --generate-hashes --universal --python-version 3.11 \
	--custom-compile-command "make lock"
lock:
	$(COMPILE) -o requirements/run.txt
	$(COMPILE) --extra dev -c requirements/run.txt -o requirements/dev.txt

.PHONY: programs
programs:
	@scripts/install-test-programs

# Looked at every time, but changed only if the environment must be made anew.
.PHONY: always
.venv/pyvenv.cfg: always
	@scripts/make-venv $(PYTHON)

.venv/%.stamp: requirements/%.txt .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --require-hashes -r $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

node_modules/.stamp: package-lock.json | programs
	npm ci --no-audit --no-fund
	touch $@

bench/peer/node_modules/.stamp: bench/peer/package-lock.json | programs
	npm ci --no-audit --no-fund --prefix bench/peer
	touch $@
