# Speed and memory against yardsticks, as ratios within one run. See docs/performance.md.

.PHONY: bench bench-tools bench-frames bench-light bench-tick bench-edit

BENCH := build/bench
ROUNDS ?= 3
CAN_COUNT = $(shell command -v qemu-aarch64 >/dev/null && command -v qemu-arm >/dev/null && \
	command -v $(TRIPLET_arm64)-gcc >/dev/null && command -v $(TRIPLET_armhf)-gcc)
QEMU_MAJOR = $(shell qemu-aarch64 --version | sed -n '1s/[^ ]* version \([0-9]*\).*/\1/p')

# The yardsticks are built the same way whatever CFLAGS says.
$(BENCH)/textbook: tools/bench/textbook.c
	@mkdir -p $(@D)
	$(CC) -O2 -D_XOPEN_SOURCE=700 $< -lm -o $@

$(BENCH)/%.so: tools/bench/%.c
	@mkdir -p $(@D)
	$(CC) -O2 -shared -fPIC $(FILE_FLAGS) $< -o $@

$(BENCH)/count_instructions.so: FILE_FLAGS = -DQEMU_MAJOR=$(QEMU_MAJOR)
tidy/tools/bench/count_instructions.c: TIDY_FLAGS += -DQEMU_MAJOR=9

bench-tools: cub3d $(BUILD)/tools/bench/frames $(BENCH)/textbook $(BENCH)/doom_probe.so
	+$(if $(CAN_COUNT),$(MAKE) --no-print-directory cross $(BENCH)/count_instructions.so \
		CROSS_GOALS='build/$$*/tools/bench/frames')

bench-frames: bench-tools ## time frames against the yardsticks, and count their ARM instructions
	$(PYTHON) -B tools/bench/ratios.py $(BENCH) $(BUILD)/tools/bench/frames --rounds $(ROUNDS)

$(addprefix $(BUILD)/tools/bench/,frames light tick edit): %: %.o $(CORE_LIBRARY)
	$(LINK)

bench-light: $(BUILD)/tools/bench/light cub3d ## time light updates, and loading large maps
	$<
	$(PYTHON) tools/bench/light_scaling.py ./cub3d

bench-tick: $(BUILD)/tools/bench/tick ## time a tick with 200 enemies awake
	$<

bench-edit: $(BUILD)/tools/bench/edit ## time an edit of each campaign level, up to its lit frame
	$< $(wildcard maps/0*.cub)

# One after another even under -j, or they would slow each other.
bench: ## run every benchmark, and print each ratio against its target
	+$(MAKE) --no-print-directory bench-frames
	+$(MAKE) --no-print-directory bench-light
	+$(MAKE) --no-print-directory bench-tick
	+$(MAKE) --no-print-directory bench-edit
