# Builds for ARM with Debian's cross compilers, and tests under qemu-user. The libraries are
# unpacked into a sysroot in the user's cache, so the machine needs no foreign architecture.

CROSS_ARCHES := arm64 armhf
TRIPLET_amd64 := x86_64-linux-gnu
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
# The processors of the Raspberry Pi 3 and 2, which have NEON.
QEMU_arm64 := qemu-aarch64 -cpu cortex-a53
QEMU_armhf := qemu-arm -cpu cortex-a7

# A link to the cached sysroot, which is fetched the first time.
build/sysroots/%: tools/vm/packages.py
	@mkdir -p $(@D)
	root=$$($(PYTHON) -B -c 'from tools.vm.packages import sysroot; print(sysroot("$*"))') && \
		ln -sfn "$$root" $@

sysroot_of = $(CURDIR)/build/sysroots/$(1)
emulator_of = $(QEMU_$(1)) -L $(call sysroot_of,$(1))

# CC, AR and PKG_CONFIG for a processor. The sysroot's headers go first, or they would be mixed with
# the compiler's, which may be of another release.
tools_for = AR=$(TRIPLET_$(1))-ar \
	CC='$(TRIPLET_$(1))-gcc --sysroot=$(call sysroot_of,$(1)) \
		-isystem $(call sysroot_of,$(1))/usr/include/$(TRIPLET_$(1)) \
		-isystem $(call sysroot_of,$(1))/usr/include' \
	PKG_CONFIG='env PKG_CONFIG_SYSROOT_DIR=$(call sysroot_of,$(1)) \
		PKG_CONFIG_LIBDIR=$(call sysroot_of,$(1))/usr/lib/$(TRIPLET_$(1))/pkgconfig pkg-config'

# $(call make_for,ARCH) GOAL: this Makefile again, for that processor, in build/ARCH.
make_for = $(MAKE) --no-print-directory BUILD=build/$(1) WINDOW=no $(call tools_for,$(1)) \
	STRIP=$(TRIPLET_$(1))-strip EMULATOR='$(call emulator_of,$(1))'

.PHONY: cross cross-amd64 test-cross test-cross-replays $(CROSS_ARCHES:%=cross-%) $(CROSS_ARCHES:%=test-cross-%)

cross: $(CROSS_ARCHES:%=cross-%) ## build build/arm64/cub3d and build/armhf/cub3d

# `make cross-arm64 CROSS_GOALS=run-unit-pool` makes something else.
CROSS_GOALS ?= build/$*/cub3d

$(CROSS_ARCHES:%=cross-%) cross-amd64: cross-%: | build/sysroots/%
	+$(call make_for,$*) $(CROSS_GOALS)

$(CROSS_ARCHES:%=test-cross-%): test-cross-%: cross-%
	+$(call make_for,$*) run-units

test-cross-replays: all cross
	$(PYTEST) tests/cross

test-cross: $(CROSS_ARCHES:%=test-cross-%) test-cross-replays ## test the ARM builds under qemu-user

test-full: test-cross
