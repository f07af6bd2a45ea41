# The pixel kernels that the compiler's target can use. Only a vector set's own file gets flags for
# its instructions, and it runs only once select_*.c has found them in the processor.

KERNELS := src/render/kernels
MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)

ifneq ($(filter x86_64-%,$(MACHINE)),)
KERNEL_NAMES := select_x86 avx2
else ifneq ($(filter aarch64-%,$(MACHINE)),)
KERNEL_NAMES := select_arm64 neon_arm64
else ifneq ($(filter arm%eabihf,$(MACHINE)),)
KERNEL_NAMES := select_arm32 neon_arm32
else
KERNEL_NAMES := select_other
endif

KERNEL_SOURCES := $(patsubst %,$(KERNELS)/%.c,scalar $(KERNEL_NAMES))

# Lets gcc make vector code of loops that compare floats. No result changes.
$(patsubst %,$(BUILD)/src/render/%.o,bundle clips trace walk walls): FILE_FLAGS = -fno-trapping-math
$(BUILD)/$(KERNELS)/avx2.o: FILE_FLAGS = -mavx2
# The A53 of the Pi 3 and Zero 2 runs instructions in order; later cores do not mind theirs. gcc is
# told to spare registers as it orders them, and with half as many not to order them early at all.
for_gcc = $(if $(findstring clang,$(shell $(CC) --version)),,$(1))
$(BUILD)/$(KERNELS)/neon_arm64.o: FILE_FLAGS = -mtune=cortex-a53 \
	$(call for_gcc,--param=sched-pressure-algorithm=1 -frename-registers)
$(BUILD)/$(KERNELS)/neon_arm32.o: FILE_FLAGS = -march=armv7-a -mfpu=neon \
	$(call for_gcc,-fno-schedule-insns)
