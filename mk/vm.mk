# The real program on a real kernel, in QEMU. `make test-vm K=esc` runs the tests with that word.

# Each tests/vm/guest/NAME.c becomes /bin/NAME in the guest.
GUEST_TOOLS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/vm/guest/*.c))
VKMS := build/vm/vkms.ko
# How many guests run at once.
VM_JOBS ?= 2
VM_PYTEST = CUB3D_BUILD=$(BUILD) $(PYTEST) tests/vm -n $(VM_JOBS) -k '$(K)' --tb=short

# The program less its window, whose fifty libraries would slow every start in the guest.
GUEST_PROGRAM := $(BUILD)/vm/cub3d

$(GUEST_PROGRAM): $(sort $(filter-out $(BUILD)/platform/window/%,$(APP_OBJECTS)) \
	$(BUILD)/platform/common/no_window.o) $(CORE_LIBRARY)
	@mkdir -p $(@D)
	$(LINK)

$(GUEST_TOOLS): %: %.o | $(GUEST_PROGRAM)
	$(LINK)

$(VKMS): tools/vm/mkvkms.sh
	@mkdir -p $(@D)
	PYTHON=$(PYTHON) $< $@

.PHONY: vm-kernel test-vm test-vm-slow

# With -j, the first download runs beside the build.
vm-kernel:
	@$(PYTHON) -B -c 'from tools.vm.packages import kernel; kernel("amd64")'

test-vm: vm-kernel $(PROGRAM) $(GUEST_TOOLS) ## play on a real kernel in QEMU
	$(VM_PYTEST) -m 'not slow'

test-vm-slow: $(PROGRAM) $(GUEST_TOOLS) $(VKMS) ## the QEMU tests that need more boots or time
	$(VM_PYTEST) -m slow

test-full: test-vm test-vm-slow
