#include "info.h"

#include "lines.h"

#include <inttypes.h>
#include <stdio.h>

static void print_move(const char *before, const orrery_rules *rules, orrery_move move) {
    char text[MOVE_TEXT_SIZE];
    orrery_move_uci(text, sizeof text, rules, move);
    printf("%s%s", before, text);
}

static void end_line(void) {
    putchar('\n');
    fflush(stdout);
}

static void print_with_totals(const orrery_search_info *line, const orrery_search_info *totals,
                              const orrery_rules *rules) {
    uint64_t elapsed = totals->elapsed_ms > 0 ? (uint64_t)totals->elapsed_ms : 1;
    flockfile(stdout);
    printf("info depth %d seldepth %d multipv %d", line->depth, line->selective_depth, line->rank + 1);
    // A search that was stopped at once has a move but no opinion of it.
    if (line->depth > 0)
        printf(" score %s %d", line->mate ? "mate" : "cp", line->mate ? line->mate : line->score);
    printf(" nodes %" PRIu64 " nps %" PRIu64 " hashfull %d time %" PRId64, totals->nodes,
           totals->nodes * 1000 / elapsed, totals->hash_permille, totals->elapsed_ms);
    for (size_t i = 0; i < line->line_length; i++)
        print_move(i == 0 ? " pv " : " ", rules, line->line[i]);
    end_line();
    funlockfile(stdout);
}

void print_line(const orrery_search_info *line, const orrery_rules *rules) {
    print_with_totals(line, line, rules);
}

void print_game_over(const orrery_position *position) {
    reply("info depth 0 score %s 0", orrery_position_standing(position) == ORRERY_CHECKMATE ? "mate" : "cp");
}

void print_result(const orrery_engine *engine, const orrery_rules *rules) {
    const orrery_search_info *best = orrery_engine_info(engine);
    flockfile(stdout);
    if (best->move != ORRERY_NO_MOVE) {
        print_line(best, rules);
        const orrery_search_info *line;
        for (int rank = 1; (line = orrery_engine_line(engine, rank)); rank++)
            print_with_totals(line, best, rules);
    }
    print_move("bestmove ", rules, best->move);
    if (best->line_length > 1)
        print_move(" ponder ", rules, best->line[1]);
    end_line();
    funlockfile(stdout);
}
