# Tries the reader and the editor on other people's scenes, which are no part of this project.

.PHONY: corpus corpus-edit

corpus: asan corpus-edit ## check and draw the scenes of CORPUS/expected.tsv: make corpus CORPUS=FOLDER
	$(PYTHON) -B tools/corpus.py build/asan/cub3d '$(CORPUS)' build/corpus

corpus-edit: asan
	+$(MAKE_ASAN) build/asan/tests/unit/test_edit_properties
	find '$(CORPUS)/' -type f -iname '*.cub' -print0 | sort -z | \
		xargs -0 build/asan/tests/unit/test_edit_properties
