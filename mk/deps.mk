# The Debian packages that each goal needs. `make deps GOAL` installs those that are missing.

with_sound = $(if $(filter no,$(SOUND)),,$(1))

NEEDS_all := gcc libc6-dev pkgconf libpng-dev libjpeg-dev $(call with_sound,libsndfile1-dev)
ifneq ($(PLATFORM),portable)
NEEDS_all += libdrm-dev libevdev-dev $(call with_sound,libasound2-dev)
endif
NEEDS_all += $(if $(filter yes,$(WINDOW)),libsdl2-dev)
NEEDS_run := $(if $(filter no,$(WINDOW)),,$(if $(DISPLAY)$(WAYLAND_DISPLAY),libsdl2-dev))

PYTEST_NEEDS := python3-pytest python3-pytest-xdist python3-pil

$(foreach goal,asan unit test-unit test-platform test-threads test-random-input, \
	$(eval NEEDS_$(goal) := libcmocka-dev))
NEEDS_test-program := libcmocka-dev $(PYTEST_NEEDS) tmux libsdl2-dev xvfb xdotool x11-utils \
	x11-xkb-utils openbox
NEEDS_test-window := libcmocka-dev libsdl2-dev
NEEDS_test := $(NEEDS_test-program)
NEEDS_test-art := $(PYTEST_NEEDS)
NEEDS_format := clang-format
NEEDS_tidy := libcmocka-dev libsdl2-dev clang clang-tidy
NEEDS_lint := $(NEEDS_format) $(NEEDS_tidy) flake8 mypy python3-typeshed shellcheck
NEEDS_fuzz := clang libclang-rt-dev
NEEDS_corpus := libcmocka-dev python3-pil
NEEDS_screenshots := python3-pil

NEEDS_cross-arm64 := python3-pil gcc-aarch64-linux-gnu libc6-dev-arm64-cross
NEEDS_cross-armhf := python3-pil gcc-arm-linux-gnueabihf libc6-dev-armhf-cross
NEEDS_cross := $(NEEDS_cross-arm64) $(NEEDS_cross-armhf)
NEEDS_test-cross := $(NEEDS_cross) $(PYTEST_NEEDS) qemu-user

NEEDS_bench-frames := $(NEEDS_cross) qemu-user dsda-doom freedoom
NEEDS_bench-light := python3-pil
NEEDS_bench := $(NEEDS_bench-frames) $(NEEDS_bench-light)

NEEDS_test-vm := $(PYTEST_NEEDS) qemu-system-x86
NEEDS_test-vm-slow := $(NEEDS_test-vm) xz-utils libelf1
NEEDS_bench-latency := $(NEEDS_test-vm-slow) libcmocka-dev

NEEDS_deb := build-essential debhelper $(NEEDS_cross-$(ARCH))
NEEDS_test-deb := $(NEEDS_deb) $(NEEDS_cross-arm64) lintian
NEEDS_test-service := $(NEEDS_deb) $(PYTEST_NEEDS) qemu-system-x86 mmdebstrap fakeroot e2fsprogs
NEEDS_test-power-cuts := $(NEEDS_deb) $(NEEDS_cross-arm64) $(PYTEST_NEEDS) qemu-system-arm \
	qemu-user e2fsprogs
NEEDS_test-kiosk-soak := $(PYTEST_NEEDS)
NEEDS_test-boot := $(NEEDS_test-service) $(NEEDS_test-power-cuts) $(NEEDS_test-kiosk-soak)

NEEDS_image-pc := python3-pil kmod zstd fdisk mtools e2fsprogs
NEEDS_image-pi := $(NEEDS_image-pc) $(NEEDS_cross-arm64)
NEEDS_image := $(NEEDS_image-$(BOARD))
NEEDS_test-image := $(NEEDS_image-pi) $(PYTEST_NEEDS) qemu-system-x86 \
	qemu-system-arm ovmf device-tree-compiler dosfstools

NEEDS_test-full := $(NEEDS_test) $(NEEDS_fuzz) $(NEEDS_test-vm-slow) $(NEEDS_test-cross) \
	$(NEEDS_test-deb) $(NEEDS_test-boot) $(NEEDS_test-image)

.PHONY: deps check-packages

deps: ## install what the other goals given need: make deps test
	@tools/install-packages.sh $(sort $(foreach goal,all $(MAKECMDGOALS),$(NEEDS_$(goal))))

# Libraries by pkg-config name, and the Debian packages that hold them.
DEBIAN_NAME_libpng := libpng-dev
DEBIAN_NAME_libjpeg := libjpeg-dev
DEBIAN_NAME_sndfile := libsndfile1-dev
DEBIAN_NAME_libdrm := libdrm-dev
DEBIAN_NAME_libevdev := libevdev-dev
DEBIAN_NAME_alsa := libasound2-dev
DEBIAN_NAME_sdl2 := libsdl2-dev

unless_succeeds = $(shell { $(1); } >/dev/null 2>&1 || echo $(2))
LACKING = $(strip $(call unless_succeeds,$(CC) --version,gcc) \
	$(call unless_succeeds,$(PKG_CONFIG) --version,pkgconf) \
	$(foreach name,$(PACKAGES) $(WINDOW_PACKAGES), \
		$(call unless_succeeds,$(PKG_CONFIG) --exists $(name),$(DEBIAN_NAME_$(name)))))

check-packages:
	@lacking='$(LACKING)'; [ -z "$$lacking" ] || { \
		echo "Missing: $$lacking. On Debian, 'make deps' installs them." >&2; exit 1; }
