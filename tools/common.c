#include "common.h"

#include "notation/fen.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void exit_with_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", TOOL_NAME);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

orrery_rules *rules_named(const char *variant) {
    orrery_rules *rules = NULL;
    orrery_rules_options options = {.size = sizeof options, .variant = variant};
    require(orrery_rules_new(&rules, &options, NULL) == ORRERY_OK, "there is no such game");
    return rules;
}

orrery_engine *engine_with_hash(size_t megabytes) {
    orrery_engine *engine = NULL;
    orrery_engine_options options = {.size = sizeof options, .hash_mb = megabytes};
    require(orrery_engine_new(&engine, &options) == ORRERY_OK, "out of memory");
    return engine;
}

const orrery_search_info *run_search(orrery_engine *engine, const orrery_position *position,
                                     orrery_search_options options) {
    options.size = sizeof options;
    require(orrery_engine_start(engine, position, &options) == ORRERY_OK, "a search could not start");
    orrery_engine_run(engine, 0);
    return orrery_engine_info(engine);
}

Position start_position(const Rules *rules) {
    Position start;
    require(read_fen(&start, rules, rules->variant->start_fen, NULL) == ORRERY_OK,
            "the game has no valid start");
    return start;
}

const uint8_t *network_bytes(size_t *size, const char *path) {
    static uint8_t bytes[ORRERY_MAX_NETWORK_BYTES];
    FILE *file = fopen(path, "rb");
    require(file, "the network cannot be opened");
    *size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return bytes;
}

int count_pieces(const Position *position) {
    int count = 0;
    for (int level = 0; level < MAX_LEVELS; level++)
        count += count_squares(occupied_on(position, level));
    return count;
}
