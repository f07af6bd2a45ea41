/* The file that is being edited, and the draft that keeps unsaved work: a .cub file in the state
 * folder's drafts/, beside a .base file with the hash of the text that it started from. */
#ifndef CUB3D_EDIT_SCENE_FILE_H
#define CUB3D_EDIT_SCENE_FILE_H

#include "text_buffer.h"

typedef struct SceneFile SceneFile;

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_CONFLICT } SaveResult;

/* A file that does not exist, or is empty, starts as a small room. With no `state_folder`, which is
 * borrowed, there are no drafts. */
SceneFile *scene_file_open(const char *path, const char *state_folder, Error *error);

/* Waits until the draft is on the disk. */
void scene_file_close(SceneFile *file);

/* The pointer lasts as long as the file, and follows it to another name. */
const char *scene_file_path(const SceneFile *file);

/* The text as last read or saved. */
Span scene_file_text(const SceneFile *file);
bool scene_file_exists(const SceneFile *file);

/* Saves whole or not at all, and drops the draft. Unless `overwrites`, it leaves alone a file that
 * holds what this editor has not seen. `path` is scene_file_path, or a new name to go on under. */
SaveResult scene_file_save(SceneFile *file, const char *path, Span text, bool overwrites,
                           Error *error);

/* Reads the file again. */
bool scene_file_reload(SceneFile *file, Error *error);

/* What an earlier run left unsaved; empty if nothing. `is_outdated` tells whether the file has
 * changed since that run read it. Until one of the next two calls, the draft is left alone. */
Span scene_file_found_draft(const SceneFile *file, bool *is_outdated);

/* The work goes on from the draft. If that is outdated, saving will be a conflict. */
void scene_file_adopt_draft(SceneFile *file);
void scene_file_drop_draft(SceneFile *file);

/* Starts writing the draft, or drops it if the text is as saved. */
void scene_file_write_draft(SceneFile *file, Span text);

/* Whether this text is on the disk as the draft, once the writes under way have ended. */
bool scene_file_has_draft(SceneFile *file, Span text);

/* False, once, if a draft could not be written. */
bool scene_file_check_drafts(SceneFile *file, Error *error);

#endif
