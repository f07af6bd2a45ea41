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

for_gcc = $(if $(findstring clang,$(shell $(CC) --version)),,$(1))

# These files' floats are all finite. Told so, gcc makes one vector instruction of each min_f and
# max_f in their loops over a group. It unrolls those loops too. No pixel changes.
$(patsubst %,$(BUILD)/src/render/%.o,bundle clips plane_rows planes sheets trace walk walls walls_draw): FILE_FLAGS = \
	-fno-trapping-math -ffinite-math-only -fno-signed-zeros $(call for_gcc,-fpeel-loops)
$(BUILD)/$(KERNELS)/avx2.o: FILE_FLAGS = -mavx2
# The A53 of the Pi 3 and Zero 2 runs instructions in order; later cores do not mind theirs. gcc is
# told to spare registers as it orders them, and with half as many not to order them early at all.
$(BUILD)/$(KERNELS)/neon_arm64.o: FILE_FLAGS = -mtune=cortex-a53 \
	$(call for_gcc,--param=sched-pressure-algorithm=1 -frename-registers)
$(BUILD)/$(KERNELS)/neon_arm32.o: FILE_FLAGS = -march=armv7-a -mfpu=neon \
	$(call for_gcc,-fno-schedule-insns)
