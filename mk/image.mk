# Disk images that boot into the game. See docs/image.md.

IMAGE_BOARDS := pi pc
ARCH_OF_pi := arm64
ARCH_OF_pc := amd64
KEEPER := $(BUILD)/keeper

$(BUILD)/tools/image/%.o: FEATURES = -D_GNU_SOURCE

$(KEEPER): $(BUILD)/tools/image/keeper.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

.PHONY: image $(IMAGE_BOARDS:%=image-%) install-for-image test-image

image: ## build build/image/cub3d-BOARD.img: make image BOARD=pi, or BOARD=pc
	$(if $(filter-out $(IMAGE_BOARDS),$(or $(BOARD),none)),$(error name the machine: BOARD=pi or BOARD=pc))
	+@$(MAKE) --no-print-directory $(BOARD:%=image-%)

install-for-image: $(PROGRAM) $(KEEPER)
	install -D -s --strip-program=$(STRIP) -t $(DESTDIR)/usr/bin $^
	install -d $(DESTDIR)/usr/share/cub3d
	@cp --parents $(DATA_FILES) $(DESTDIR)/usr/share/cub3d

# The PC's program is built against a sysroot too, so that it fits the libraries that go with it.
image-pi: cross-arm64
image-pc: cross-amd64
$(IMAGE_BOARDS:%=image-%): image-%:
	$(RM) -r build/image/$*
	+$(call make_for,$(ARCH_OF_$*)) DESTDIR=build/image/$* install-for-image
	$(PYTHON) -B -m tools.image $* build/image/$* build/image/cub3d-$*.img
	@echo "Write build/image/cub3d-$*.img to a card or stick."

test-image: all $(IMAGE_BOARDS:%=image-%) ## boot both images in QEMU, play, and cut the power
	$(PYTEST) -n $(VM_JOBS) -k '$(K)' --tb=short tests/image

test-full: test-image
