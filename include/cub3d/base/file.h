/* Reading and replacing whole files, and the paths to them. */
#ifndef CUB3D_BASE_FILE_H
#define CUB3D_BASE_FILE_H

#include <stddef.h>
#include <stdio.h>

#include "cub3d/base/error.h"

enum { PATH_CAPACITY = 4096 }; /* bytes, with the final NUL */

typedef struct {
    char *bytes; /* followed by a NUL; free() it */
    size_t size;
} FileContents;

/* Opens a regular file to read, and gives its size. Anything else is an error, never a wait.
 * Errors here and in file_read give the cause without the path, and leave errno telling it. */
FILE *file_open_regular(const char *path, size_t *size, Error *error);

/* Refuses a file of more than `limit` bytes, a whole number of KiB, before reading any. */
bool file_read(FileContents *contents, const char *path, size_t limit, Error *error);

/* A file that is being written. Whatever befalls the program, the disk or the power, its path holds
 * the old bytes or the new, whole. Of two programs that write one path, the second waits. */
typedef struct {
    FILE *stream;                /* NULL when it is not open */
    const char *path;            /* as given; borrowed */
    char target[PATH_CAPACITY];  /* where the path's links lead */
    char pending[PATH_CAPACITY]; /* holds the new bytes meanwhile; empty for a pipe or device */
} NewFile;

/* Creates missing folders, keeps the old file's owner and permissions, and writes through a
 * symbolic link. Refuses a read-only file. A pipe, a device or the file behind standard output is
 * written directly, since it cannot be replaced. */
bool new_file_open(NewFile *file, const char *path, Error *error);

/* Waits for the disk, then puts the file in place. Fails if any write to the stream has. */
bool new_file_commit(NewFile *file, Error *error);

/* Leaves the old file as it was. Does nothing if the file is not open. */
void new_file_abandon(NewFile *file);

/* Whether new_file_open could be expected to work without making a folder. Touches nothing. */
bool new_file_check(const char *path, Error *error);

/* Whether new files at the two paths would be one file. */
bool new_file_is_same(const char *path, const char *other);

/* The three steps at once, for regular files alone. */
bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error);

bool file_is_regular(const char *path);

/* Whether the path leads to a FIFO, a device or a socket, or round a loop of links. */
bool file_is_special(const char *path);

/* Whether both paths lead to one regular file. */
bool file_is_same(const char *path, const char *other);

/* `folder`/`name`, or `name` alone if it is absolute. False if that does not fit. */
bool path_join(char out[PATH_CAPACITY], const char *folder, const char *name);

/* All before the last slash: "." without one, "/" at the root. `out` may be `path`. */
void path_folder(char out[PATH_CAPACITY], const char *path);

/* All after the last slash. */
const char *path_name(const char *path);

/* Whether it ends so, in any letter case. `extension` has its dot. */
bool path_has_extension(const char *path, const char *extension);

#endif
