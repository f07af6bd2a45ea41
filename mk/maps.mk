# What is made from the scenes in maps/: their replays, their balance and the README's pictures.
# See docs/campaign.md.

BOT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/bots/*.c))
ROUTES := $(basename $(notdir $(wildcard tools/route/scripts/*.route)))
LEVELS := $(basename $(notdir $(sort $(wildcard maps/[0-9][0-9]-*.cub))))

$(BUILD)/route: $(patsubst %.c,$(BUILD)/%.o,$(wildcard tools/route/*.c)) $(BOT_OBJECTS) $(CORE_LIBRARY)
	$(LINK)

$(BUILD)/balance: $(BUILD)/tools/balance/main.o $(BOT_OBJECTS) $(CORE_LIBRARY)
	$(LINK)

.PHONY: replays balance test-balance screenshots

replays: $(ROUTES:%=replay-%) ## record the replays in maps/ again, after a change to a level or a rule

# NAME.route and NAME.demo.route both go through NAME.cub.
replay-%: $(BUILD)/route
	@$< maps/$(basename $*).cub tools/route/scripts/$*.route maps/$*.replay

balance: $(BUILD)/balance ## count how often each bot wins each level of the campaign
	@$< $(LEVELS:%=maps/%.cub)

test-balance: $(BUILD)/balance ## fail if a level misses a target of its balance
	$< $(LEVELS:%=maps/%.cub) | $(PYTHON) tools/balance/check.py

test-full: test-balance

screenshots: all ## draw the README's pictures again
	tools/screenshots.sh
