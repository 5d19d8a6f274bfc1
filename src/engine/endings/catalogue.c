#include "engine/endings/catalogue.h"

#include "base/memory.h"
#include "base/text.h"
#include "engine/endings/solver.h"

#include <stdlib.h>

enum { KINDS_OF_MAN = 10 };

// White's queen down to its pawn, then Black's, then none. So the stronger side of an ending is White.
static Piece man_of_kind(int kind) {
    return kind == KINDS_OF_MAN ? NO_PIECE : make_piece(kind / 5, QUEEN - kind % 5);
}

static bool can_anyone_mate(const Rules *rules, const Piece men[MOST_MEN]) {
    for (unsigned shades = 0; shades < 1U << MOST_MEN; shades++) {
        Material material = {0};
        for (int i = 0; i < MOST_MEN && men[i]; i++) {
            material.count[colour_of(men[i])][role_of(men[i])]++;
            material.bishops[colour_of(men[i])][shades >> i & 1] += role_of(men[i]) == BISHOP;
        }
        if (rules->variant->can_mate(&material, WHITE) || rules->variant->can_mate(&material, BLACK))
            return true;
    }
    return false;
}

static void name_ending(Ending *ending) {
    Text text = text_into(ending->name, sizeof ending->name);
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        text_add(&text, colour == WHITE ? "K" : "vK");
        for (int i = 0; i < MOST_MEN; i++)
            if (ending->men[i] && colour_of(ending->men[i]) == colour)
                text_char(&text, " PNBRQ"[role_of(ending->men[i])]);
    }
}

static void index_by_material(Tables *tables, Piece first, Piece second, Ending *ending, bool exchanged) {
    if (!tables->by_material[first][second].known)
        tables->by_material[first][second] = tables->by_material[second][first] =
            (MaterialEntry){ending, exchanged, true};
}

static void add_ending(Tables *tables, Piece first, Piece second, int pawns) {
    if ((role_of(first) == PAWN) + (role_of(second) == PAWN) != pawns ||
        tables->by_material[first][second].known)
        return;
    Ending *ending = NULL;
    if (can_anyone_mate(tables->rules, (Piece[]){first, second})) {
        ending = &tables->endings[tables->count++];
        ending->men[0] = first;
        ending->men[1] = second;
        name_ending(ending);
        plan_layout(&ending->layout, &tables->shape, ending->men);
    }
    index_by_material(tables, first, second, ending, false);
    if (pawns == 0 || tables->shape.can_turn_over)
        index_by_material(tables, other_colour(first), other_colour(second), ending, true);
}

static void list_endings(Tables *tables) {
    for (int pawns = 0; pawns <= 1; pawns++)
        for (int kind = 0; kind < KINDS_OF_MAN; kind++)
            add_ending(tables, man_of_kind(kind), NO_PIECE, pawns);
    for (int pawns = 0; pawns <= 2 && tables->most_pieces == MOST_PIECES; pawns++)
        for (int kind = 0; kind < KINDS_OF_MAN; kind++)
            for (int other = kind; other < KINDS_OF_MAN; other++)
                add_ending(tables, man_of_kind(kind), man_of_kind(other), pawns);
}

orrery_status orrery_tables_new(Tables **out, const Rules *rules, const orrery_tables_options *options) {
    orrery_tables_options given;
    if (!read_sized(&given, sizeof given, options))
        return ORRERY_BAD_ARGUMENT;
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return ORRERY_NO_MEMORY;
    tables->rules = retain_rules(rules);
    tables->store = given;
    find_shape(&tables->shape, rules);

    // On three boards, one table of four pieces would have up to 1.8 billion entries.
    tables->most_pieces = has_transfers(rules) ? MOST_PIECES - 1 : MOST_PIECES;
    list_endings(tables);
    *out = tables;
    return ORRERY_OK;
}

void orrery_tables_free(Tables *tables) {
    if (!tables)
        return;
    free_solver(tables->build.solver);
    for (size_t i = 0; i < tables->count; i++)
        free(tables->endings[i].values);
    orrery_rules_free(tables->rules);
    free(tables);
}

// The hash keys are drawn from the game and its settings.
bool orrery_tables_suit(const Tables *tables, const Rules *rules) {
    return tables->rules->keys.black_to_move == rules->keys.black_to_move;
}

const char *orrery_tables_ending_name(const Tables *tables, size_t index) {
    return index < tables->count ? tables->endings[index].name : NULL;
}

void mark_with_subendings(bool marks[MOST_ENDINGS], const Tables *tables, const Ending *ending) {
    if (!ending || marks[number_of(tables, ending)])
        return;
    marks[number_of(tables, ending)] = true;
    for (int i = 0; i < MOST_MEN && ending->men[i]; i++) {
        const MaterialEntry *beside_other = tables->by_material[ending->men[!i]];
        mark_with_subendings(marks, tables, beside_other[NO_PIECE].ending);
        for (Role role = KNIGHT; role_of(ending->men[i]) == PAWN && role <= QUEEN; role++)
            mark_with_subendings(marks, tables,
                                 beside_other[make_piece(colour_of(ending->men[i]), role)].ending);
    }
}
