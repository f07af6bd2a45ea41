# The editor's benchmark. See docs/performance.md.

.PHONY: bench-edit

$(BUILD)/tools/bench/edit: %: %.o $(CORE_LIBRARY)
	$(LINK)

bench-edit: $(BUILD)/tools/bench/edit ## time an edit of each campaign level, up to its lit frame
	$< $(wildcard maps/0*.cub)
