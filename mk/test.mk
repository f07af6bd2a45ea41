# Unit tests and whole-program tests, under sanitizers.

SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
MAKE_ASAN = $(MAKE) --no-print-directory BUILD=build/asan CFLAGS='-O1 -g1' \
	VARIANT_FLAGS='$(SANITIZERS)'
MAKE_TSAN = $(MAKE) --no-print-directory BUILD=build/tsan CFLAGS='-O1 -g1' \
	VARIANT_FLAGS=-fsanitize=thread
PYTEST = $(PYTHON) -B -m pytest -q -ra -p no:cacheprovider
# Put before each test program; a cross build names its emulator here.
EMULATOR ?=

# These goals use every core, unless make was given -j. A parent's -j shows only in the environment.
ifneq ($(filter test test-full lint,$(MAKECMDGOALS)),)
MAKEFLAGS += $(if $(findstring -j,$(shell echo "$$MAKEFLAGS")),,--jobs=$(shell nproc) -Otarget)
endif

UNIT_NAMES := $(patsubst tests/unit/test_%.c,%,$(wildcard tests/unit/test_*.c))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))

$(BUILD)/tests/%.o: PROJECT_CPPFLAGS += -Itests/support

$(BUILD)/tests/unit/test_%: $(BUILD)/tests/unit/test_%.o $(SUPPORT_OBJECTS) $(CORE_LIBRARY)
	$(LINK) $(shell $(PKG_CONFIG) --libs cmocka)

$(BUILD)/tests/unit/test_governor: $(BUILD)/src/app/governor.o

# The tests of failed allocations have the linker put their own functions in front of these.
ALLOCATORS := malloc calloc realloc strdup strndup open_memstream
$(BUILD)/tests/unit/test_no_memory: ALLOCATORS += aligned_alloc
$(BUILD)/tests/unit/test_no_memory $(BUILD)/tests/unit/test_scene_memory: \
	LDLIBS += $(ALLOCATORS:%=-Wl,--wrap=%)

run-unit-%: $(BUILD)/tests/unit/test_%
	$(EMULATOR) $<

.PHONY: test test-full unit run-units asan test-unit test-program test-threads test-random-input

run-units: $(UNIT_NAMES:%=run-unit-%)

# Whatever else builds in build/asan waits for this, so that no object is made twice at once.
asan: | check-packages
	+$(MAKE_ASAN) build/asan/cub3d $(patsubst %.c,build/asan/%.o,$(wildcard tests/support/*.c))

unit: ## run one unit test: make unit T=pool
	+$(MAKE_ASAN) run-unit-$(T)

test-unit: asan
	+$(MAKE_ASAN) run-units

test-program: asan all
	$(PYTEST) -n auto tests/program

THREAD_TESTS += run-unit-pool run-unit-writer run-unit-render_kernels

test-threads: | check-packages
	+$(MAKE_TSAN) $(THREAD_TESTS)

test: test-unit test-program test-threads ## run the quick tests

test-random-input: test-unit
	CUB3D_SOAK_TICKS=1000000 build/asan/tests/unit/test_world
	CUB3D_MASH_STEPS=2000 build/asan/tests/unit/test_mashing

test-full: test test-random-input ## run every test, the slow ones too
