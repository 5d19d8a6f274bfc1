// Where games are kept. Nothing outside this folder knows SQL, or which database it is.
//
// store_commit may run on another thread, one call at a time, while the rest are called. Reads see only what
// is durable.
#ifndef ORRERY_SERVER_HALL_STORE_STORE_H
#define ORRERY_SERVER_HALL_STORE_STORE_H

#include "server/hall/hall.h"
#include "server/hall/sheet.h"

typedef struct Store Store;

// Takes the folder for this process alone, and brings its schema up to date. `time` gets that of the last
// commit. NULL with a sentence in `error`.
Store *store_open(const char *folder, int64_t *time, char error[HALL_ERROR_SIZE]);
void store_close(Store *store);

// Saves the hall's time and every sheet, durably, or else nothing. NULL, or static words for why it failed.
const char *store_commit(Store *store, int64_t time, const Sheet *const *sheets, size_t count);

typedef enum { STORE_FOUND, STORE_MISSING, STORE_FAILED } StoreAnswer;

StoreAnswer store_read(Store *store, const char *id, bool with_moves, Sheet *out);

typedef enum {
    STORE_OPEN,       // every game that is not over
    STORE_CHALLENGES, // the 100 newest that are listed and wait
    STORE_DUE,        // the first 100 that are due by `time`
} StoreList;

// The sheets have no moves. `visit` may call store_read. False if the reading failed.
bool store_list(Store *store, StoreList list, int64_t time, void (*visit)(void *context, const Sheet *sheet),
                void *context);

bool store_back_up(const char *folder, const char *file, char error[HALL_ERROR_SIZE]);

#endif
