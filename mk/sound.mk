# What reads sound files: libsndfile, or nothing under SOUND=no.

DECODER_OBJECT := $(BUILD)/src/audio/decoders/$(if $(filter yes,$(SOUND)),libsndfile,none).o

$(CORE_LIBRARY): $(DECODER_OBJECT)

# Going back to an earlier choice must make the library again, though its object is up to date.
$(DECODER_OBJECT): $(BUILD)/sound-$(SOUND)

$(BUILD)/sound-$(SOUND): $(wildcard $(BUILD)/sound-$(if $(filter yes,$(SOUND)),no,yes))
	@mkdir -p $(@D)
	@touch $@
