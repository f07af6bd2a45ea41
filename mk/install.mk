# Everything goes under PREFIX. The program finds its data in ../share/cub3d from where it stands,
# so one build serves any prefix.

PREFIX ?= /usr/local

# The data keeps its paths.
DATA_FILES = $(sort $(shell find maps textures -type f))

# SOURCE:FOLDER, the folder being under PREFIX.
INSTALLED_FILES = $(join $(DATA_FILES:%=%:share/cub3d/),$(dir $(DATA_FILES))) \
	$(patsubst %,%:share/doc/cub3d,CHANGELOG.md $(wildcard docs/*.md)) \
	systemd/cub3d.ini:share/cub3d \
	systemd/cub3d.service:lib/systemd/system \
	man/cub3d.6:share/man/man6 \
	man/cub3d-scene.5:share/man/man5 \
	completions/cub3d:share/bash-completion/completions

# $(call for_each_installed,COMMAND) runs it with $$source and $$target set.
for_each_installed = set -e; for pair in $(INSTALLED_FILES); do source=$${pair%:*}; \
	target="$(DESTDIR)$(PREFIX)/$${pair\#*:}/$${source\#\#*/}"; $(1); done

.PHONY: install uninstall

install: $(PROGRAM) ## install under PREFIX (/usr/local), inside DESTDIR if given
	install -D -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/cub3d"
	@$(call for_each_installed,install -D -m 644 "$$source" "$$target")
	sed -i '/^ExecStart=/s|/usr/|$(subst $() ,\\x20,$(PREFIX))/|' \
		"$(DESTDIR)$(PREFIX)/lib/systemd/system/cub3d.service"

uninstall: ## remove what install put there, and nothing that you added
	$(RM) "$(DESTDIR)$(PREFIX)/bin/cub3d"
	@$(call for_each_installed,$(RM) "$$target")
	@for folder in "$(DESTDIR)$(PREFIX)/share/cub3d" "$(DESTDIR)$(PREFIX)/share/doc/cub3d"; do \
		[ ! -d "$$folder" ] || find "$$folder" -type d -empty -delete; done
