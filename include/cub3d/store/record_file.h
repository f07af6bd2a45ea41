/* The best that has been done in each level of the campaign, and its text form:
 *
 *     cub3d-records 1
 *     01-quarters.cub 185 ghost     file name, seconds, rank
 *     02-labs.cub 0 none            reached, but not yet won
 */
#ifndef CUB3D_STORE_RECORD_FILE_H
#define CUB3D_STORE_RECORD_FILE_H

#include "cub3d/game/summary.h"
#include "cub3d/store/writer.h"

enum { RECORD_BOOK_CAPACITY = 16, RECORD_NAME_SIZE = 64 };

/* From worst to best. */
typedef enum { RANK_NONE, RANK_SURVIVOR, RANK_WRECKER, RANK_SHADOW, RANK_GHOST, RANK_COUNT } Rank;

typedef struct {
    char level[RECORD_NAME_SIZE];
    int32_t seconds; /* 0 until it is won */
    Rank rank;
} LevelRecord;

/* In the order of the names. All zero is empty. */
typedef struct {
    LevelRecord records[RECORD_BOOK_CAPACITY];
    int32_t count;
} RecordBook;

/* Of a level that is won; RANK_NONE where there was nobody to hide from. */
Rank rank_of(const Summary *figures);

/* "Ghost", and a sentence that begins with it. */
const char *rank_name(Rank rank);
const char *rank_verdict(Rank rank);

/* All zero for a level that has not been reached. */
LevelRecord record_book_find(const RecordBook *book, const char *level);

/* Keeps the better time and the better rank. True if the book changed. */
bool record_book_add(RecordBook *book, const LevelRecord *record);

/* Adds to the book what the folder's file holds, and queues a write if the file then differs. A
 * damaged file is set aside, and its sound lines live on. False, with something to tell the user,
 * in that case too. */
bool record_file_sync(RecordBook *book, const char *folder, Writer *writer, Error *error);

#endif
