// The tables of solved endings, as files in the user's cache folder.
#ifndef ORRERY_CLI_ENDINGS_CACHE_H
#define ORRERY_CLI_ENDINGS_CACHE_H

#include "command.h"

#include <stdatomic.h>

#define CACHE_HELP                                                                                           \
    "Tables are kept in $ORRERY_TABLES, or else in orrery/tables within\n$XDG_CACHE_HOME or ~/.cache.\n"

// All zeros is a cache that is closed. An open one must not be moved.
typedef struct {
    orrery_tables *tables;
    char *folder;            // of this game and its settings; NULL if the user has no cache folder
    atomic_int *descriptors; // by ending, each opened when first read
    size_t endings;
    size_t saved;
    bool cannot_save; // which has been reported
} Cache;

// Opens the cache, unless it is open for these rules already, and returns its tables. No file is touched
// until one is needed. Damage is reported on stderr.
orrery_tables *open_cache(Cache *cache, const orrery_rules *rules);
void close_cache(Cache *cache);

typedef enum { BUILD_DONE, BUILD_REFUSED, BUILD_STOPPED } BuildOutcome;

// Builds on all cores, unless the options say otherwise, until `interrupted()`. Progress goes to stderr after
// `title`, unless that is NULL. A build past the options' limits is refused.
BuildOutcome build_tables(Cache *cache, orrery_build_options options, const char *title);

#endif
