// What the tools share. None can go on after an error, so these functions exit instead of returning one.
#ifndef ORRERY_TOOLS_COMMON_H
#define ORRERY_TOOLS_COMMON_H

#include "rules/position.h"

#include <orrery/orrery.h>

// Each program defines this, to begin its messages.
extern const char TOOL_NAME[];

__attribute__((format(printf, 1, 2))) _Noreturn void exit_with_error(const char *format, ...);

#define require(condition, ...) ((condition) ? (void)0 : exit_with_error(__VA_ARGS__))

// With the game's usual settings.
orrery_rules *rules_named(const char *variant);

orrery_engine *engine_with_hash(size_t megabytes);

// Searches to the end. The options need no size.
const orrery_search_info *run_search(orrery_engine *engine, const orrery_position *position,
                                     orrery_search_options options);

Position start_position(const Rules *rules);

// What a network's file holds, borrowed until the next call.
const uint8_t *network_bytes(size_t *size, const char *path);

// Of both sides, with pawns and kings.
int count_pieces(const Position *position);

#endif
