# libFuzzer. Each tests/fuzz/fuzz_NAME.c is a target, which starts from the files in FUZZ_SEEDS_NAME.
# What a run learns stays in build/fuzz/inputs/NAME; an input that fails is build/fuzz/NAME-*.

FUZZ_SECONDS ?= 10
FUZZ_TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

FUZZ_SEEDS_scene = $(wildcard tests/data/scenes/seeds/*.cub)
FUZZ_SEEDS_xpm = $(wildcard tests/data/images/*.xpm)
FUZZ_SEEDS_xpm42 = $(wildcard tests/data/images/*.xpm42)
FUZZ_SEEDS_jpeg = $(wildcard tests/data/images/*.jpg)
FUZZ_SEEDS_bmp = $(wildcard tests/data/images/*.bmp)
FUZZ_SEEDS_replay = $(wildcard tests/data/formats/*.replay)
FUZZ_SEEDS_save = $(wildcard tests/data/formats/*.save tests/data/formats/release-2/*.save)
FUZZ_SEEDS_mappings = $(wildcard tests/data/controllers/*.txt)
FUZZ_SEEDS_settings = $(wildcard tests/data/formats/*.ini)

# The scene reader's time goes with the length of its input, so its seeds are a few lines each. A
# dictionary gives it the words that tracing every comparison would, at half the cost.
FUZZ_OPTIONS_scene = -max_len=256 -entropic=0 -reload=0 \
	-dict=$(abspath tests/data/scenes/seeds/words.dict)
FUZZ_ASAN_scene = malloc_context_size=0:max_malloc_fill_size=0:quarantine_size_mb=4
build/fuzz/src/scene/% build/fuzz/src/base/text% build/fuzz/tests/fuzz/fuzz_scene%: \
	FILE_FLAGS += -O2 -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth

.PHONY: fuzz

fuzz: | check-packages ## fuzz the readers: make fuzz FUZZ_SECONDS=600 FUZZ_TARGETS=scene
	+$(MAKE) --no-print-directory BUILD=build/fuzz CC=clang CFLAGS='-O1 -g1' \
		VARIANT_FLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' $(FUZZ_TARGETS:%=run-fuzz-%)

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(CORE_LIBRARY)
	$(LINK) -fsanitize=fuzzer

run-fuzz-%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/inputs/$*
	cp $(FUZZ_SEEDS_$*) $(BUILD)/inputs/$*
	ASAN_OPTIONS=$(FUZZ_ASAN_$*) $< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -max_len=8192 \
		-verbosity=0 -print_funcs=0 -print_final_stats=1 $(FUZZ_OPTIONS_$*) \
		-artifact_prefix=$(abspath $(BUILD))/$*- $(abspath $(BUILD))/inputs/$* \
		2> $(BUILD)/$*.log || { cat $(BUILD)/$*.log; exit 1; }
	@sed -n 's/^stat::number_of_executed_units: \(.*\)/$*: \1 inputs, no fault/p' $(BUILD)/$*.log

test-full: fuzz
