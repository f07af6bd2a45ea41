# The unattended machine: the packages in QEMU under systemd, power cuts, and a soak.
# `make test-boot K=operator` runs the tests with that word. The three parts can run side by side.

BOOT_ROOT := build/boot/root.img
SOAK_PROGRAM := $(BUILD)/cub3d-with-visitors
BOOT_PYTEST = CUB3D_BUILD=$(BUILD) $(PYTEST) -k '$(K)'

$(BOOT_ROOT): tests/boot/mkroot.sh
	@mkdir -p $(@D)
	$< $@

$(SOAK_PROGRAM): $(APP_OBJECTS) $(BUILD)/tests/boot/visitors.o $(CORE_LIBRARY)
	$(LINK) -Wl,--wrap=session_tick,--wrap=controls_tick,--wrap=menu_open,--wrap=game_carried_inventory

.PHONY: test-boot test-service test-power-cuts test-kiosk-soak

test-boot: test-service test-power-cuts test-kiosk-soak ## boot the package in QEMU, cut its power, soak it

test-service: build/deb/cub3d_$(VERSION)_amd64.deb $(BOOT_ROOT) $(PROGRAM)
	CUB3D_DEB=$< $(BOOT_PYTEST) tests/boot/test_service.py

test-power-cuts: build/deb/cub3d_$(VERSION)_arm64.deb
	CUB3D_DEB=$< $(BOOT_PYTEST) -n 2 tests/boot/test_power_cuts.py

test-kiosk-soak: $(SOAK_PROGRAM)
	$(BOOT_PYTEST) --capture=no tests/boot/test_soak.py

test-full: test-boot
