/* The file that keeps a cabinet's high scores. */
#ifndef CUB3D_STORE_SCORE_FILE_H
#define CUB3D_STORE_SCORE_FILE_H

#include "cub3d/store/scores.h"
#include "cub3d/store/writer.h"

/* Adds to `scores` those in the folder's file that it lacks, such as another instance's, and
 * queues a write if the file then differs. A damaged file is set aside, and its sound lines live
 * on. False, with something to tell the user, in that case too. */
bool score_file_sync(Scores *scores, const char *folder, Writer *writer, Error *error);

#endif
