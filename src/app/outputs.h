/* The files that a run leaves behind: screenshots and the final state. */
#ifndef CUB3D_APP_OUTPUTS_H
#define CUB3D_APP_OUTPUTS_H

#include "screen.h"

/* Fails on an output that cannot be written, on two with one path, and on one that would replace
 * anything that the run reads. Call it with no scene before the load, so that none is made in vain,
 * and again once the scene's files are known. */
bool outputs_check(const Options *options, const Scene *scene, Error *error);

/* Writes the frame to the first free cub3d-NNNN.png in the working directory, and says so. */
void outputs_take_screenshot(Screen *screen, Session *session);

/* Writes what --screenshot and --state ask for. */
bool outputs_write(const Options *options, const Session *session, const Image *frame,
                   Error *error);

#endif
