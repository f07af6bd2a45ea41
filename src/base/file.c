#include "cub3d/base/file.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { KIB = 1024, MIB = KIB * KIB };

static bool fail_with(int number, const char *cause, Error *error)
{
    error_set(error, "%s", cause ? cause : strerror(number));
    errno = number;
    return false;
}

FILE *file_open_regular(const char *path, size_t *size, Error *error)
{
    /* Look before opening: merely opening a device can disturb it, and a FIFO would wait. */
    struct stat status;
    if (stat(path, &status) != 0) {
        fail_with(errno, NULL, error);
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        fail_with(EINVAL,
                  S_ISDIR(status.st_mode) ? "it is a folder, not a file"
                                          : "it is a device, pipe or socket, not a regular file",
                  error);
        return NULL;
    }
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        fail_with(errno, NULL, error);
    *size = (uintmax_t)status.st_size < SIZE_MAX ? (size_t)status.st_size : SIZE_MAX;
    return stream;
}

static bool read_stream(FileContents *contents, FILE *stream, size_t size, Error *error)
{
    char *bytes = malloc(size + 1);
    if (!bytes)
        return error_no_memory(error);
    size = fread(bytes, 1, size, stream);
    if (ferror(stream)) {
        free(bytes);
        return fail_with(errno, NULL, error);
    }
    bytes[size] = '\0';
    *contents = (FileContents){bytes, size};
    return true;
}

static bool refuse_size(size_t limit, Error *error)
{
    const bool in_mib = limit % MIB == 0;
    error_set(error, "the file is larger than the limit of %zu %s", limit / (in_mib ? MIB : KIB),
              in_mib ? "MiB" : "KiB");
    errno = EFBIG;
    return false;
}

bool file_read(FileContents *contents, const char *path, size_t limit, Error *error)
{
    *contents = (FileContents){0};
    size_t size = 0;
    FILE *stream = file_open_regular(path, &size, error);
    if (!stream)
        return false;
    const bool read = size > limit || size == SIZE_MAX ? refuse_size(limit, error)
                                                       : read_stream(contents, stream, size, error);
    fclose(stream);
    return read;
}

bool file_is_regular(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_special(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ELOOP;
    return !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

bool file_is_same(const char *path, const char *other)
{
    struct stat first, second;
    return stat(path, &first) == 0 && S_ISREG(first.st_mode) && stat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

bool path_join(char out[PATH_CAPACITY], const char *folder, const char *name)
{
    if (name[0] == '/' || folder[0] == '\0')
        return snprintf(out, PATH_CAPACITY, "%s", name) < PATH_CAPACITY;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    return snprintf(out, PATH_CAPACITY, "%s%s%s", folder, slash, name) < PATH_CAPACITY;
}

void path_folder(char out[PATH_CAPACITY], const char *path)
{
    const char *slash = strrchr(path, '/');
    size_t length = slash && slash != path ? (size_t)(slash - path) : 1;
    length = length < PATH_CAPACITY ? length : PATH_CAPACITY - 1;
    memmove(out, slash ? path : ".", length);
    out[length] = '\0';
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}
