# Formatting, static analysis, types and the order of the folders.

C_FOLDERS := include src platform tests tools
C_FILES = $(shell find $(wildcard $(C_FOLDERS)) -name '*.[ch]')
# `make tidy FILES=src/base/pool.c` looks at some files only.
FILES = $(filter-out src/render/kernels/%,$(filter %.c,$(C_FILES))) $(KERNEL_SOURCES)
# The analyser's own budget of paths for each function would take CI a quarter of an hour.
TIDY_FLAGS = -std=c11 $(WARNINGS) $(PROJECT_CPPFLAGS) -D_GNU_SOURCE -Itests/support \
	-Xclang -analyzer-config -Xclang max-nodes=10000

SHELL_FILES = .ci/run completions/cub3d debian/prerm debian/postrm $(shell find tools tests -name '*.sh')

.PHONY: lint lint-format lint-layers lint-scripts lint-warnings circles tidy format

lint: lint-format lint-layers lint-scripts lint-warnings tidy ## check style, types and layering

format: ## reformat the C files
	@clang-format -i $(C_FILES)

lint-format:
	@clang-format --dry-run --Werror $(C_FILES)

lint-layers:
	$(PYTHON) tools/check_layers.py
	$(PYTHON) tools/check_type_names.py

lint-scripts:
	$(PYTHON) -m flake8 tools tests
	$(PYTHON) -m mypy --strict --cache-dir build/mypy tools
	shellcheck $(SHELL_FILES)

# gcc finds some faults only while it optimises, so this is a whole build. Its objects then tell
# which file calls which.
lint-warnings:
	+$(MAKE) --no-print-directory BUILD=build/strict CC=gcc CFLAGS='-O2 -Werror' circles

circles: $(PROGRAM)
	@$(PYTHON) tools/check_circles.py $(APP_OBJECTS) $(CORE_SOURCES:%.c=$(BUILD)/%.o)

tidy: $(addprefix tidy/,$(filter %.c,$(FILES)))

tidy/%: | check-packages
	@clang-tidy --quiet $* -- $(TIDY_FLAGS) $(if $(findstring avx2,$*),-mavx2) -fno-caret-diagnostics
