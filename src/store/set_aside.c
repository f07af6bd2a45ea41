#include "cub3d/store/set_aside.h"

#include <errno.h>
#include <stdint.h>
#include <sys/stat.h>

#include "cub3d/base/file.h"

enum { MOST_KEPT = 10000 };

static bool find_free_name(char name[PATH_CAPACITY], const char *path)
{
    for (int32_t number = 1; number <= MOST_KEPT; number++) {
        struct stat status;
        if (snprintf(name, PATH_CAPACITY, "%s.kept-%d", path, number) >= PATH_CAPACITY) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (lstat(name, &status) != 0)
            return errno == ENOENT;
    }
    errno = EEXIST;
    return false;
}

bool set_aside(const char *path, Error *story)
{
    const Error cause = *story;
    char name[PATH_CAPACITY];
    if (!find_free_name(name, path) || rename(path, name) != 0)
        return error_set_errno(story, "%s; cannot set it aside", cause.text);
    error_set(story, "%s. It is kept as %s", cause.text, name);
    return true;
}
