/* Writes what the menus change in the settings to their file, a second later. */
#ifndef CUB3D_SESSION_SETTINGS_KEEPER_H
#define CUB3D_SESSION_SETTINGS_KEEPER_H

#include "local_player.h"

typedef struct SettingsKeeper SettingsKeeper;

/* With no path it does nothing. Borrows its arguments. */
SettingsKeeper *settings_keeper_create(const Settings *settings, const char *path,
                                       LocalPlayer *player, Error *error);

/* Logs a write that has failed. */
void settings_keeper_destroy(SettingsKeeper *keeper);

void settings_keeper_poll(SettingsKeeper *keeper, int64_t now_us);

/* Writes now, and waits for the disk. */
void settings_keeper_finish(SettingsKeeper *keeper);

#endif
