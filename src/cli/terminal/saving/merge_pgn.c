#include "merge_pgn.h"

#include "command.h"
#include "support/pgn_file.h"

#include <string.h>

// The earlier record is walked twice: to find where the game leaves it, and to copy it.
typedef struct {
    const orrery_game *game;
    size_t items;
    size_t depth;
    size_t shared_plies;
    size_t fork;    // the first item that the game does not share, or SIZE_MAX
    bool annotated; // from the fork on
    orrery_record *merged;
    bool too_large;
} Merger;

static void find_fork(const orrery_item *item, const orrery_position *position, void *context) {
    (void)position;
    Merger *merger = context;
    merger->depth += item->kind == ORRERY_ITEM_OPEN;
    merger->depth -= item->kind == ORRERY_ITEM_CLOSE;
    if (merger->fork != SIZE_MAX) {
        merger->annotated |= item->kind != ORRERY_ITEM_MOVE;
    } else if (item->kind == ORRERY_ITEM_MOVE && merger->depth == 0) {
        if (item->move == orrery_game_move(merger->game, merger->shared_plies))
            merger->shared_plies++;
        else
            merger->fork = merger->items;
    }
    merger->items++;
}

static void add(Merger *merger, orrery_item item) {
    item.size = sizeof item;
    merger->too_large = merger->too_large || orrery_record_add(merger->merged, &item, NULL) != ORRERY_OK;
}

static void add_ply(Merger *merger, size_t ply) {
    add(merger, (orrery_item){.kind = ORRERY_ITEM_MOVE, .move = orrery_game_move(merger->game, ply)});
}

// A variation needs a move to replace. Until a new one is played, it starts by repeating the last.
static void open_old_line(Merger *merger) {
    bool has_new_move = merger->shared_plies < orrery_game_plies(merger->game);
    if (has_new_move)
        add_ply(merger, merger->shared_plies++);
    add(merger, (orrery_item){.kind = ORRERY_ITEM_OPEN});
    if (!has_new_move)
        add_ply(merger, merger->shared_plies - 1);
}

static void copy_item(const orrery_item *item, const orrery_position *position, void *context) {
    (void)position;
    Merger *merger = context;
    if (merger->items == merger->fork && merger->annotated)
        open_old_line(merger);
    if (merger->items++ < merger->fork || merger->annotated)
        add(merger, *item);
}

static orrery_record *with_same_tags(const orrery_record *earlier, const orrery_game *game) {
    orrery_position *start = NULL;
    must_succeed(orrery_position_copy(&start, orrery_game_position(game)));
    while (orrery_position_unmake(start) != ORRERY_NO_MOVE)
        continue;
    orrery_record *record = NULL;
    must_succeed(orrery_record_new(&record, start));
    orrery_position_free(start);
    char plies[24];
    snprintf(plies, sizeof plies, "%zu", orrery_game_plies(game));
    orrery_game_state state = {.size = sizeof state};
    must_succeed(orrery_game_describe(&state, game));
    const char *name;
    for (size_t i = 0; (name = orrery_record_tag_name(earlier, i)); i++) {
        const char *value = strcmp(name, "PlyCount") == 0 ? plies : orrery_record_tag(earlier, name);
        if (strcmp(name, "Termination") == 0 && state.ending != ORRERY_ONGOING)
            value = "normal";
        must_succeed(orrery_record_set_tag(record, name, value, NULL));
    }
    must_succeed(orrery_record_set_tag(record, "Result", state.result, NULL));
    return record;
}

char *merged_pgn(const orrery_record *earlier, const orrery_game *game) {
    Merger merger = {.game = game, .fork = SIZE_MAX, .merged = with_same_tags(earlier, game)};
    must_succeed(orrery_record_walk(earlier, find_fork, &merger));
    // With every move taken back there is nothing to hang a variation on, so the old line stands for now.
    if (merger.annotated && orrery_game_plies(game) == 0) {
        merger.fork = SIZE_MAX;
        merger.annotated = false;
    }
    merger.items = 0;
    must_succeed(orrery_record_walk(earlier, copy_item, &merger));
    if (merger.annotated)
        add(&merger, (orrery_item){.kind = ORRERY_ITEM_CLOSE});
    for (size_t ply = merger.shared_plies; ply < orrery_game_plies(game); ply++)
        add_ply(&merger, ply);
    char *pgn = merger.too_large ? NULL : record_pgn(merger.merged);
    orrery_record_free(merger.merged);
    return pgn;
}
