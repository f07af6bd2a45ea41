# The backends in the program. PLATFORM=portable leaves out all that needs a device library,
# and SOUND=no leaves out alsa-lib and libsndfile.

SOUND ?= yes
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
else ifeq ($(filter yes no,$(SOUND)),)
$(error SOUND is yes or no, not '$(SOUND)')
else
PLATFORM_FOLDERS += mute
endif

PLATFORM_SOURCES := $(wildcard $(PLATFORM_FOLDERS:%=platform/%/*.c))

# A change of choice links the program again, even if every object is up to date.
PLATFORM_RECORD := $(BUILD)/platform-folders
ifneq ($(file <$(PLATFORM_RECORD)),$(PLATFORM_FOLDERS))
.PHONY: $(PLATFORM_RECORD)
endif

$(PLATFORM_RECORD):
	@mkdir -p $(@D)
	@echo $(PLATFORM_FOLDERS) >$@

$(BUILD)/platform/common/platform.o: $(PLATFORM_RECORD)
