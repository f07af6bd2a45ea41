# The editor's benchmark, and its part of `make corpus`.

.PHONY: bench-edit corpus-edit

$(BUILD)/tools/bench/edit: %: %.o $(CORE_LIBRARY)
	$(LINK)

bench-edit: $(BUILD)/tools/bench/edit ## time an edit of each campaign level, up to its lit frame
	$< $(wildcard maps/0*.cub)

corpus: corpus-edit

corpus-edit: asan
	+$(MAKE_ASAN) build/asan/tests/unit/test_edit_properties
	find '$(CORPUS)/' -type f -iname '*.cub' -print0 | sort -z | \
		xargs -0 build/asan/tests/unit/test_edit_properties
