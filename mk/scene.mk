# The test of failed allocations stands between the scene reader and the C library.

$(BUILD)/tests/unit/test_scene_memory: private PROJECT_CFLAGS += \
	$(foreach name,malloc calloc realloc strdup strndup open_memstream,-Xlinker --wrap=$(name))
