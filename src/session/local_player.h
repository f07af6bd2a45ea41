/* The person at the screen: their controls, and the canvas, menu, maps and notices that they see.
 */
#ifndef CUB3D_SESSION_LOCAL_PLAYER_H
#define CUB3D_SESSION_LOCAL_PLAYER_H

#include "cub3d/controls/controls.h"
#include "cub3d/session/session.h"
#include "cub3d/store/writer.h"
#include "cub3d/ui/maps.h"
#include "cub3d/ui/menu.h"
#include "cub3d/ui/notices.h"

typedef struct LocalPlayer LocalPlayer;

/* Borrows the config. */
LocalPlayer *local_player_create(const SessionConfig *config, Error *error);
void local_player_destroy(LocalPlayer *player);

Controls *local_player_controls(const LocalPlayer *player);
Canvas *local_player_canvas(const LocalPlayer *player);
Menu *local_player_menu(const LocalPlayer *player);
Maps *local_player_maps(const LocalPlayer *player);
Notices *local_player_notices(LocalPlayer *player);
Prompts local_player_prompts(const LocalPlayer *player);

/* Obeys those that only change what is shown, and hands on the rest. */
bool local_player_next_command(LocalPlayer *player, Command *command);

/* Drops the commands and menu input that nobody has taken. */
void local_player_drop_input(LocalPlayer *player);

bool local_player_take_screenshot_request(LocalPlayer *player);
bool local_player_shows_minimap(const LocalPlayer *player);

void local_player_notify(LocalPlayer *player, NoticeKind kind, const char *text);

/* On the screen and in the log. */
void local_player_report(LocalPlayer *player, NoticeKind kind, const Error *fault);

/* Reports each write that has failed since it last asked. `writer` may be NULL. */
void local_player_report_writes(LocalPlayer *player, Writer *writer);
void local_player_show_warnings(LocalPlayer *player, const Diagnostics *diagnostics);

/* Clears what one visitor has left on the screen, for the next. */
void local_player_forget(LocalPlayer *player);

/* Stale: the picture has changed since it was last drawn. Only drawing makes it fresh again. */
void local_player_mark_stale(LocalPlayer *player, bool has_changed);
bool local_player_is_stale(const LocalPlayer *player);

/* Degrees across a 4:3 picture: the option's, or else the setting's. */
float local_player_fov(const LocalPlayer *player);
/* Where the player looks from while the world stands still. */
Camera local_player_still_camera(const LocalPlayer *player, const Level *level,
                                 const SessionFrame *frame);

/* A frame is these three in turn, with a mode's own drawing before the last. `is_moving` places the
 * view between two ticks, and `is_steered` lets it lead them. `game` is NULL outside play. */
void local_player_begin_frame(LocalPlayer *player, const SessionFrame *frame);
View local_player_view_world(LocalPlayer *player, Level *level, const SessionFrame *frame,
                             bool is_moving, bool is_steered);
void local_player_end_frame(LocalPlayer *player, const SessionFrame *frame, const Game *game,
                            View *view);

#endif
