/* Any text can be read as settings, and a menu's changes saved into it read back as they were made.
 */
#include "fuzz.h"

#include "cub3d/base/hash.h"
#include "cub3d/base/random.h"
#include "cub3d/store/settings.h"

#include <stdlib.h>
#include <string.h>

static void check_warning(void *context, int32_t line, const char *message)
{
    (void)context;
    assert(line >= 1 && message[0]);
}

static Settings parse(const char *text, size_t length)
{
    Settings settings;
    settings_default(&settings);
    settings_parse(&settings, text, length, check_warning, NULL);
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        const SettingInfo *info = settings_info(id);
        assert(settings.values[id] >= info->minimum && settings.values[id] <= info->maximum);
    }
    return settings;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    const Settings before = parse(text, size);
    Settings after = before;
    Random random = {hash_bytes(HASH_START, data, size)};
    for (int32_t change = 0; change < 3; change++) {
        settings_step(&after, (SettingId)random_between(&random, 0, SETTING_COUNT - 1), 1);
        const BindAction action = (BindAction)random_between(&random, 0, BIND_COUNT - 1);
        bindings_replace(&after.bindings, action,
                         (InputCode)random_between(&random, 1, INPUT_KEY_SPACE));
    }

    Error error;
    size_t length;
    char *saved = settings_merge(&before, &after, text, size, &length, &error);
    if (!saved)
        return 0;
    const Settings again = parse(saved, length);
    assert(memcmp(again.values, after.values, sizeof after.values) == 0);
    assert(bindings_equal(&again.bindings, &after.bindings));
    assert(size == 0 || again.play_count == before.play_count);
    free(saved);
    return 0;
}
