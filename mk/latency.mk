# From an input event to its flip, with frames started early and late. See docs/performance.md.

LATENCY_PROGRAM := $(BUILD)/tools/bench/cub3d-latency

$(LATENCY_PROGRAM): $(APP_OBJECTS) $(BUILD)/tools/bench/latency_probe.o $(CORE_LIBRARY)
	$(LINK) -Wl,--wrap=platform_next_event,--wrap=pacer_end_frame,--wrap=pacer_finish_flip

.PHONY: bench-latency

bench-latency: $(LATENCY_PROGRAM) $(BUILD)/tests/vm/guest/controller build/vm/vkms.ko ## time input to the screen, in QEMU
	$(PYTHON) -B -m tools.bench.latency $^
	+$(MAKE) --no-print-directory run-platform-drm_pacing
