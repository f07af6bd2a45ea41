# What Xvfb cannot show of the SDL2 code: pads and sound, on SDL's own virtual devices.

WINDOW_TESTS := $(BUILD)/tests/window/test_pads $(BUILD)/tests/window/test_sdl_speaker

$(BUILD)/tests/window/test_pads: $(BUILD)/platform/window/events.o $(BUILD)/platform/window/keys.o
$(BUILD)/tests/window/test_sdl_speaker: $(BUILD)/platform/sdl_audio/speaker.o \
	$(BUILD)/platform/common/survey_text.o

$(WINDOW_TESTS): %: %.o $(BUILD)/platform/system/system.o $(CORE_LIBRARY)
	$(CC) $(PROJECT_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(CORE_LIBRARY) \
		$(shell $(PKG_CONFIG) --libs cmocka sdl2) -lm

.PHONY: test-window run-window-tests

run-window-tests: $(WINDOW_TESTS)
	$(foreach test,$^,$(test) &&) true

# After test-platform, which builds some of the same objects.
test-window: test-platform
	+$(MAKE_ASAN) run-window-tests

test: test-window
