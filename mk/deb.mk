# Debian packages. Each is built from a copy of the tree, since dpkg-buildpackage cleans the folder
# that it runs in and writes beside it.

NATIVE_ARCH = $(shell dpkg --print-architecture)
ARCH ?= $(NATIVE_ARCH)
DEB := build/deb/cub3d_$(VERSION)

DEB_CONTENTS := Makefile README.md CHANGELOG.md LICENSE mk include src platform maps textures docs \
	man completions systemd debian
DEB_SOURCES := $(shell find $(DEB_CONTENTS) -type f 2>/dev/null)

.PHONY: deb test-deb

deb: ## build a Debian package in build/deb; ARCH=arm64 for a 64-bit Pi
	+@$(MAKE) --no-print-directory $(DEB)_$(ARCH).deb
	@echo "Install it with: sudo apt install ./$(DEB)_$(ARCH).deb"

# Another processor's libraries come from the sysroot of cross.mk, which dpkg knows nothing of.
deb_is_cross = $(filter-out $(NATIVE_ARCH),$*)

$(DEB)_%.deb: $(DEB_SOURCES) | check-packages
	+$(if $(deb_is_cross),$(MAKE) --no-print-directory build/sysroots/$*)
	$(RM) -r build/deb/$*
	mkdir -p build/deb/$*
	cp -a $(DEB_CONTENTS) build/deb/$*
	cd build/deb/$* && env -u MAKEFLAGS -u MAKELEVEL \
		$(if $(deb_is_cross),DEB_BUILD_OPTIONS=nocheck SYSROOT=$(call sysroot_of,$*) $(call tools_for,$*)) \
		dpkg-buildpackage --build=any --no-sign --host-arch=$* \
		$(if $(deb_is_cross),--no-check-builddeps --build-profiles=cross)

TESTED_DEBS := $(DEB)_amd64.deb $(DEB)_arm64.deb

test-deb: $(TESTED_DEBS) ## run lintian on the amd64 and arm64 packages
	lintian --fail-on error,warning $^

test-full: test-deb
