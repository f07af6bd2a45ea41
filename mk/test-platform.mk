# The real platform code on a fake machine. Fakes take the place of libdrm and alsa-lib at link time.

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
platform_tests = $(1:%=$(BUILD)/tests/platform/test_%)

DISPLAY_TESTS := $(if $(filter drm,$(PLATFORM_FOLDERS)),drm_choice drm_modes drm_screens drm_frames drm_pacing fbdev console)
EVDEV_TESTS := $(if $(filter evdev,$(PLATFORM_FOLDERS)),evdev evdev_pads evdev_touch)
PLATFORM_TESTS := term $(DISPLAY_TESTS) $(EVDEV_TESTS) \
	$(if $(filter alsa,$(PLATFORM_FOLDERS)),speaker iec958)

$(call platform_tests,$(DISPLAY_TESTS)): $(filter-out %/fakes/alsa.o %/fakes/alsa_controls.o %/console/device.o, \
	$(call objects_of,tests/platform/fakes/*.c $(patsubst %,platform/%/*.c,common console drm dummy fbdev)))
$(call platform_tests,drm_pacing): LDLIBS += -Wl,--wrap=pacer_finish_flip
$(call platform_tests,console): LDLIBS += -Wl,--wrap=window_has_desktop
$(call platform_tests,term): $(filter-out %/term.o %/terminal.o %/guardian.o, \
	$(call objects_of,platform/term/*.c))
$(call platform_tests,$(EVDEV_TESTS)): $(filter-out %/evdev.o, \
	$(call objects_of,platform/evdev/*.c tests/platform/evdev_rig.c))
$(call platform_tests,$(EVDEV_TESTS)): LDLIBS += $(shell $(PKG_CONFIG) --libs libevdev)
$(call platform_tests,speaker iec958): $(call objects_of,platform/alsa/*.c \
	platform/common/survey_text.c platform/system/system.c)
$(call platform_tests,speaker): $(call objects_of,tests/platform/fakes/alsa*.c)
$(call platform_tests,iec958): LDLIBS += $(shell $(PKG_CONFIG) --libs alsa)

$(call platform_tests,$(PLATFORM_TESTS)): %: %.o $(CORE_LIBRARY)
	$(CC) $(PROJECT_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(CORE_LIBRARY) \
		$(shell $(PKG_CONFIG) --libs cmocka $(filter sndfile,$(PACKAGES))) -lm $(LDLIBS)

run-platform-%: $(BUILD)/tests/platform/test_%
	$(EMULATOR) $<

.PHONY: test-platform

test-platform: asan
	+$(MAKE_ASAN) $(PLATFORM_TESTS:%=run-platform-%)

THREAD_TESTS += $(patsubst %,run-platform-%,$(filter speaker,$(PLATFORM_TESTS)))

test: test-platform
