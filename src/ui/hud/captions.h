/* Sounds put into words, each with an arrow towards where it came from. */
#ifndef CUB3D_UI_CAPTIONS_H
#define CUB3D_UI_CAPTIONS_H

#include "cub3d/ui/notices.h"

/* Adds a caption if the event makes a sound that matters and is near enough to hear. */
void captions_hear(Caption captions[CAPTIONS_MAX], const GameEvent *event, Vec2 listener);

/* True if one has run out. */
bool captions_advance(Caption captions[CAPTIONS_MAX], int32_t ticks);

void captions_draw(const Caption captions[CAPTIONS_MAX], Canvas *canvas,
                   const PlayerPose *listener);

#endif
