/* A failure's cause in words, carried upward to whoever can report it. */
#ifndef CUB3D_BASE_ERROR_H
#define CUB3D_BASE_ERROR_H

#include <stdbool.h>

/* Has the compiler check a printf-like function. Positions count from 1. */
#define PRINTF_LIKE(format_position, first_argument)                                               \
    __attribute__((format(printf, format_position, first_argument)))

enum { ERROR_CAPACITY = 1024 };

typedef struct {
    char text[ERROR_CAPACITY]; /* may quote users' bytes: escape it to show it, as log.h does */
} Error;

/* All of these return false, so that a function can `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds ": " and the meaning of errno, which it leaves unchanged. */
bool error_set_errno(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* Puts the text and ": " before the cause that `error` already holds. */
bool error_prefix(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

bool error_no_memory(Error *error);

/* Whether error_no_memory gave the cause, so that trying again later may work. */
bool error_is_no_memory(const Error *error);

#endif
