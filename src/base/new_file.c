/* Replacing a file whole: the bytes go to a hidden file beside it, which is then renamed. */
#include "cub3d/base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, ANY_WRITE = S_IWUSR | S_IWGRP | S_IWOTH };

static bool is_stream(const char *path)
{
    return file_is_special(path) || file_is_same(path, "/dev/stdout") ||
           file_is_same(path, "/dev/stderr");
}

/* Unlike realpath, this follows a link to a file that is not there yet. */
static bool follow_links(char target[PATH_CAPACITY], const char *path)
{
    bool fits = path_join(target, "", path);
    for (int32_t i = 0; fits && i < MOST_LINKS; i++) {
        char folder[PATH_CAPACITY];
        char destination[PATH_CAPACITY] = "";
        if (readlink(target, destination, sizeof destination - 1) < 0)
            return true;
        path_folder(folder, target);
        fits = path_join(target, folder, destination);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

/* A rename asks only the folder's leave, so the file's own is asked here, of root too. */
static bool find_target(char target[PATH_CAPACITY], const char *path, Error *error)
{
    struct stat status;
    if (!follow_links(target, path))
        return error_set_errno(error, "cannot write %s", path);
    if (stat(target, &status) != 0)
        return true;
    if (S_ISDIR(status.st_mode))
        return error_set(error, "cannot write %s: it is a folder, not a file", path);
    if (!(status.st_mode & ANY_WRITE))
        return error_set(error, "cannot write %s: it is read-only", path);
    return access(target, W_OK) == 0 || error_set_errno(error, "cannot write %s", path);
}

/* A folder that cannot be made shows when the file in it is opened. */
static void make_folders_above(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0777);
        *slash = '/';
    }
}

/* One name for each target, so that power cuts leave no pile of them. It is cut short of the
 * longest name that a file may have. */
static bool name_pending(NewFile *file)
{
    char folder[PATH_CAPACITY];
    char name[PATH_CAPACITY];
    path_folder(folder, file->target);
    snprintf(name, sizeof name, ".%.200s.part", path_name(file->target));
    errno = ENAMETOOLONG;
    return path_join(file->pending, folder, name);
}

static bool is_still_named(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

/* Opens the pending file once nobody else is writing it. Whoever was has renamed it by then, so
 * its name is opened afresh. */
static int open_alone(const char *path)
{
    for (;;) {
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
        if (descriptor < 0)
            return -1;
        const bool was_interrupted =
            fcntl(descriptor, F_SETLKW, &(struct flock){.l_type = F_WRLCK}) != 0 && errno == EINTR;
        if (!was_interrupted && is_still_named(descriptor, path))
            return descriptor;
        close(descriptor);
    }
}

/* Only root may give a file away, and some file systems keep neither owner nor permissions. */
static void copy_ownership(int descriptor, const char *old)
{
    struct stat status;
    if (stat(old, &status) != 0)
        return;
    const int refused = fchown(descriptor, status.st_uid, status.st_gid);
    (void)refused;
    fchmod(descriptor, status.st_mode & 0777);
}

static FILE *open_pending(NewFile *file)
{
    if (!name_pending(file))
        return NULL;
    make_folders_above(file->pending);
    const int descriptor = open_alone(file->pending);
    if (descriptor < 0)
        return NULL;
    copy_ownership(descriptor, file->target);
    FILE *stream = ftruncate(descriptor, 0) == 0 ? fdopen(descriptor, "wb") : NULL;
    if (!stream) {
        const int cause = errno;
        unlink(file->pending);
        close(descriptor);
        errno = cause;
    }
    return stream;
}

bool new_file_open(NewFile *file, const char *path, Error *error)
{
    *file = (NewFile){.path = path};
    const bool is_direct = is_stream(path);
    if (!is_direct && !find_target(file->target, path, error))
        return false;
    file->stream = is_direct ? fopen(path, "wbe") : open_pending(file);
    return file->stream || error_set_errno(error, "cannot write %s", path);
}

/* Makes the rename itself last. The file is whole either way, so a failure is not reported. */
static void sync_folder_of(const char *path)
{
    char folder[PATH_CAPACITY];
    path_folder(folder, path);
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

/* Closing gives up the lock, so it comes after the rename or the removal. */
bool new_file_commit(NewFile *file, Error *error)
{
    const bool replaces = file->pending[0] != '\0';
    if (fflush(file->stream) != 0 || ferror(file->stream) ||
        (replaces &&
         (fsync(fileno(file->stream)) != 0 || rename(file->pending, file->target) != 0))) {
        error_set_errno(error, "cannot write %s", file->path);
        new_file_abandon(file);
        return false;
    }
    fclose(file->stream);
    file->stream = NULL;
    if (replaces)
        sync_folder_of(file->target);
    return true;
}

void new_file_abandon(NewFile *file)
{
    if (!file->stream)
        return;
    if (file->pending[0])
        unlink(file->pending);
    fclose(file->stream);
    file->stream = NULL;
}

bool new_file_check(const char *path, Error *error)
{
    char place[PATH_CAPACITY];
    if (is_stream(path))
        return access(path, W_OK) == 0 || error_set_errno(error, "cannot write %s", path);
    if (!find_target(place, path, error))
        return false;
    char folder[PATH_CAPACITY];
    path_folder(folder, place);
    errno = ENAMETOOLONG;
    return (path_join(place, folder, ".") && access(place, W_OK) == 0) ||
           error_set_errno(error, "cannot write %s", path);
}

static bool find_real_name(char out[PATH_CAPACITY], const char *path)
{
    char target[PATH_CAPACITY];
    char folder[PATH_CAPACITY];
    char real_folder[PATH_CAPACITY];
    if (!follow_links(target, path))
        return false;
    path_folder(folder, target);
    return realpath(folder, real_folder) && path_join(out, real_folder, path_name(target));
}

bool new_file_is_same(const char *path, const char *other)
{
    char first[PATH_CAPACITY];
    char second[PATH_CAPACITY];
    return file_is_same(path, other) ||
           (find_real_name(first, path) && find_real_name(second, other) &&
            strcmp(first, second) == 0);
}

bool file_write_atomic(const char *path, const void *bytes, size_t size, Error *error)
{
    if (file_is_special(path))
        return error_set(error, "cannot write %s: it is not a regular file", path);
    NewFile file;
    if (!new_file_open(&file, path, error))
        return false;
    fwrite(bytes, 1, size, file.stream);
    return new_file_commit(&file, error);
}
