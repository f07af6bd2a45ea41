# libFuzzer. Each tests/fuzz/fuzz_NAME.c is a target, which starts from the files in FUZZ_SEEDS_NAME.
# What a run learns stays in build/fuzz/inputs/NAME; an input that fails is build/fuzz/NAME-*.

FUZZ_SECONDS ?= 10
FUZZ_TARGETS ?= $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

# Not maps/: each run of one would go on decoding its textures.
FUZZ_SEEDS_scene = $(wildcard tests/data/scenes/*.cub)
FUZZ_SEEDS_xpm = $(wildcard tests/data/images/*.xpm)
FUZZ_SEEDS_xpm42 = $(wildcard tests/data/images/*.xpm42)
FUZZ_SEEDS_jpeg = $(wildcard tests/data/images/*.jpg)
FUZZ_SEEDS_bmp = $(wildcard tests/data/images/*.bmp)
FUZZ_SEEDS_replay = $(wildcard tests/data/formats/*.replay)
FUZZ_SEEDS_save = $(wildcard tests/data/formats/*.save tests/data/formats/release-2/*.save)
FUZZ_SEEDS_settings = $(wildcard tests/data/formats/*.ini)

.PHONY: fuzz

fuzz: | check-packages ## fuzz the readers: make fuzz FUZZ_SECONDS=600 FUZZ_TARGETS=scene
	+$(MAKE) --no-print-directory BUILD=build/fuzz CC=clang CFLAGS='-O1 -g1' \
		VARIANT_FLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' $(FUZZ_TARGETS:%=run-fuzz-%)

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(CORE_LIBRARY)
	$(LINK) -fsanitize=fuzzer

run-fuzz-%: $(BUILD)/fuzz_%
	@mkdir -p $(BUILD)/inputs/$*
	cp $(FUZZ_SEEDS_$*) $(BUILD)/inputs/$*
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=20 -max_len=8192 -verbosity=0 -print_funcs=0 \
		-print_final_stats=1 -artifact_prefix=$(abspath $(BUILD))/$*- $(abspath $(BUILD))/inputs/$* \
		2> $(BUILD)/$*.log || { cat $(BUILD)/$*.log; exit 1; }
	@sed -n 's/^stat::number_of_executed_units: \(.*\)/$*: \1 inputs, no fault/p' $(BUILD)/$*.log

test-full: fuzz
