# `make` builds ./cub3d; `make help` lists the other goals, whose rules are in mk/.

VERSION := 2.0.0

CFLAGS ?= -O2 -g
PKG_CONFIG ?= pkg-config
PYTHON ?= /usr/bin/python3

# A variant (sanitizers, another processor) is this Makefile run again with its own BUILD folder.
BUILD ?= build/release
PLATFORM ?= linux

OTHER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
ifneq ($(OTHER_GOALS),$(MAKECMDGOALS))
# The rules below ask the compiler and pkg-config, so after `deps` make starts afresh.
include mk/deps.mk
.PHONY: after-deps $(OTHER_GOALS)
$(OTHER_GOALS): after-deps ; @:
after-deps: deps ; @$(MAKE) --no-print-directory $(OTHER_GOALS)
else

WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wvla -Wundef -Wformat=2 \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings
# Enumerators serve as integer constants and offsets, which clang's -Wconversion now objects to.
WARNINGS += -Wno-enum-float-conversion -Wno-enum-enum-conversion
# Fused multiplies would let pixels differ between processors.
PROJECT_CFLAGS = -std=c11 -pthread -ffp-contract=off -fno-math-errno $(WARNINGS) $(VARIANT_FLAGS)
PROJECT_CPPFLAGS = -Iinclude -D_FILE_OFFSET_BITS=64 -DCUB3D_VERSION='"$(VERSION)"' $(FEATURES) \
	$(PACKAGE_CFLAGS)
# The core sees POSIX alone.
FEATURES = -D_XOPEN_SOURCE=700
$(BUILD)/platform/%.o $(BUILD)/tests/%.o: FEATURES = -D_GNU_SOURCE

# Libraries, by their pkg-config names.
PACKAGES := libpng
PACKAGE_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(PACKAGES)))
PACKAGE_LIBS = $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lm

COMPILE = $(CC) $(PROJECT_CPPFLAGS) $(CPPFLAGS) $(PROJECT_CFLAGS) $(CFLAGS) $(FILE_FLAGS)
LINK = $(CC) $(PROJECT_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

# These choose KERNEL_SOURCES for the processor and PLATFORM_SOURCES for PLATFORM.
SOURCE_CHOICES := mk/kernels.mk mk/platform.mk
-include $(SOURCE_CHOICES)

APP_SOURCES := $(wildcard src/app/*.c platform/system/*.c) $(PLATFORM_SOURCES)
CORE_SOURCES := $(filter-out src/app/%,$(wildcard src/*/*.c src/ui/*/*.c)) $(KERNEL_SOURCES)
APP_OBJECTS := $(APP_SOURCES:%.c=$(BUILD)/%.o)
CORE_LIBRARY := $(BUILD)/libcub3d.a
PROGRAM := $(BUILD)/cub3d

.PHONY: all run clean fclean re help

all: cub3d cub3D ## build ./cub3d

cub3d: $(PROGRAM)
	cp -f $< $@

cub3D:
	ln -sf cub3d $@

$(PROGRAM): $(APP_OBJECTS) $(CORE_LIBRARY)
	$(LINK)

$(CORE_LIBRARY): $(CORE_SOURCES:%.c=$(BUILD)/%.o)
	$(RM) $@
	$(AR) rcs $@ $^

$(BUILD)/%.o: %.c | check-packages
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

run: all ## play; with no display and no terminal, draw a picture
	@tools/run.sh

clean: ## remove build/
	$(RM) -r build

fclean: clean ## remove the program too
	$(RM) cub3d cub3D

re: fclean ## build again from nothing
	$(MAKE) all

help: ## list these goals
	@sed -n 's/^\([a-z-]*\):.* ## \(.*\)/\1\t\2/p' Makefile mk/*.mk | expand -t 20

include $(filter-out $(SOURCE_CHOICES),$(wildcard mk/*.mk))
-include $(wildcard $(addprefix $(BUILD)/,*/*.d */*/*.d */*/*/*.d))
endif
