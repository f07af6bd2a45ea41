# The backends in the program. PLATFORM=portable leaves out all that needs a device library,
# SOUND=no leaves out alsa-lib and libsndfile, and WINDOW=no leaves out SDL2 where it is present.

SOUND ?= yes
ifndef WINDOW
WINDOW := $(shell $(PKG_CONFIG) --exists sdl2 2>/dev/null && echo yes || echo no)
endif
PLATFORM_FOLDERS := common dummy term
PACKAGES += libjpeg $(if $(filter yes,$(SOUND)),sndfile)

ifeq ($(PLATFORM),linux)
PLATFORM_FOLDERS += console drm evdev fbdev glibc vt
PACKAGES += libdrm libevdev
else ifeq ($(PLATFORM),portable)
PLATFORM_FOLDERS += portable
else
$(error PLATFORM is linux or portable, not '$(PLATFORM)')
endif

ifeq ($(PLATFORM) $(SOUND),linux yes)
PLATFORM_FOLDERS += alsa
PACKAGES += alsa
else ifeq ($(WINDOW) $(SOUND),yes yes)
PLATFORM_FOLDERS += sdl_audio
else ifeq ($(filter yes no,$(SOUND)),)
$(error SOUND is yes or no, not '$(SOUND)')
else
PLATFORM_FOLDERS += mute
endif

ifeq ($(WINDOW),yes)
PLATFORM_FOLDERS += window
STAND_INS := platform/common/no_window.c
WINDOW_PACKAGES := sdl2
PACKAGE_LIBS += $(shell $(PKG_CONFIG) --libs sdl2)
else ifneq ($(WINDOW),no)
$(error WINDOW is yes or no, not '$(WINDOW)')
endif

# Only these see SDL's headers, so that installing it compiles nothing else again.
$(foreach goal,$(BUILD) tidy,$(addprefix $(goal)/,platform/window/% platform/sdl_audio/% \
	tests/window/%)): PACKAGES += sdl2

run: export HAS_WINDOW = $(WINDOW)

PLATFORM_SOURCES := $(filter-out $(STAND_INS),$(wildcard $(PLATFORM_FOLDERS:%=platform/%/*.c)))

# A change of choice links the program again, even if every object is up to date.
PLATFORM_RECORD := $(BUILD)/platform-folders
ifneq ($(file <$(PLATFORM_RECORD)),$(PLATFORM_FOLDERS))
.PHONY: $(PLATFORM_RECORD)
endif

$(PLATFORM_RECORD):
	@mkdir -p $(@D)
	@echo $(PLATFORM_FOLDERS) >$@

$(BUILD)/platform/common/platform.o: $(PLATFORM_RECORD)
