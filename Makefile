PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint bench validate

demo: .venv/.core
	$(BIN)/eyevidence demo

# A process for each core, so each keeps to one thread.
test: .venv/.dev
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

validate: .venv/.dev
	for topic in validation eligibility lens_power biometers printouts digitising \
			eye_notes oct_layers oct_biomarkers scan_quality angiography; do \
		$(BIN)/python -m benchmarks.$$topic || exit; \
	done
	$(BIN)/python -m benchmarks.photographs

.venv/.core: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/.dev .venv/.bench: .venv/.%: .venv/.core
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@
