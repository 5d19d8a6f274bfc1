#include "random_positions.h"

#include "support.h"

int random_below(uint64_t *seed, int bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)bound);
}

static void drop_piece(uint64_t *seed, char *pieces, int levels, char piece) {
    int cell = 0;
    do {
        cell = random_below(seed, levels * BOARD_CELLS);
    } while (pieces[cell]);
    pieces[cell] = piece;
}

// Chance alone would almost never allow castling.
static void place_castlers(char *back_rank, char king, char rook) {
    back_rank[0] = rook;
    back_rank[4] = king;
    back_rank[7] = rook;
}

static short_text random_fen(uint64_t *seed, int levels) {
    static const char others[] = "QRRBBNNPPPPqrrbbnnpppp";
    char pieces[MAX_CELLS] = {0};
    if (random_below(seed, 3) == 0) {
        place_castlers(levels == 1 ? &pieces[0] : &pieces[MAX_CELLS - BOARD_CELLS], 'K', 'R');
        place_castlers(&pieces[BOARD_CELLS - 8], 'k', 'r');
    } else {
        drop_piece(seed, pieces, levels, 'K');
        drop_piece(seed, pieces, levels, 'k');
    }
    for (int left = 1 + random_below(seed, 24); left > 0; left--) {
        drop_piece(seed, pieces, levels, others[random_below(seed, (int)strlen(others))]);
    }

    // Flags without their pieces are dropped by the reader.
    char fields[32] = {"wb"[random_below(seed, 2)], ' '};
    size_t length = 2;
    for (const char *flag = levels == 1 ? "KQkq" : "ABCDEFGHabcdefgh"; *flag; flag++) {
        if (random_below(seed, 5) > 0) {
            fields[length++] = *flag;
        }
    }
    return fen_from_cells(pieces, levels, fields);
}

orrery_position *random_setup(uint64_t *seed, const orrery_rules *rules) {
    for (;;) {
        short_text fen = random_fen(seed, orrery_rules_levels(rules));
        orrery_position *position = NULL;
        orrery_status status = orrery_position_new(&position, rules, fen.text, NULL);
        if (status == ORRERY_OK) {
            return position;
        }
        require(status == ORRERY_INVALID, "status %d for %s", status, fen.text);
    }
}

static short_text random_squares(uint64_t *seed) {
    short_text squares = {"-"};
    int rarity = 1 + random_below(seed, 8);
    char *out = squares.text;
    for (int square = 0; square < BOARD_CELLS; square++) {
        if (random_below(seed, rarity) == 0) {
            out +=
                snprintf(out, 5, "%s%c%d", out == squares.text ? "" : ",", 'a' + square % 8, 1 + square / 8);
        }
    }
    return squares;
}

static orrery_rules *random_space_rules(uint64_t *seed) {
    short_text stars = random_squares(seed);
    short_text king_squares = random_squares(seed);
    orrery_rules_options options = {.size = sizeof options,
                                    .variant = "space",
                                    .stars = stars.text,
                                    .king_squares = king_squares.text,
                                    .en_passant = random_below(seed, 2) ? "arrival" : "departure"};
    orrery_rules *rules = NULL;
    assert_int_equal(orrery_rules_new(&rules, &options, NULL), ORRERY_OK);
    return rules;
}

// Leans towards pawns and kings, where the special rules are.
static orrery_move random_move(uint64_t *seed, const orrery_position *position, const move_list *list) {
    orrery_move move = ORRERY_NO_MOVE;
    for (int attempt = 0; attempt < 3; attempt++) {
        move = list->moves[random_below(seed, (int)list->count)];
        if (strchr("PpKk", describe_move(position, move).piece)) {
            break;
        }
    }
    return move;
}

static void walk(uint64_t *seed, orrery_position *position, int plies, void (*visit)(orrery_position *)) {
    for (int ply = 0; ply < plies; ply++) {
        visit(position);
        move_list list = listed_moves(position);
        if (list.count == 0) {
            return;
        }
        assert_int_equal(orrery_position_make(position, random_move(seed, position, &list)), ORRERY_OK);
    }
}

// A `kind` of NULL is Space with random settings.
static void walk_games(uint64_t *seed, const char *kind, int games, int plies,
                       void (*visit)(orrery_position *)) {
    for (int game = 0; game < games; game++) {
        orrery_rules *rules = kind ? new_rules(kind) : random_space_rules(seed);
        orrery_position *position = NULL;
        if (game % 4 == 0) {
            assert_int_equal(orrery_position_new(&position, rules, NULL, NULL), ORRERY_OK);
        } else {
            position = random_setup(seed, rules);
        }
        walk(seed, position, plies, visit);
        orrery_position_free(position);
        orrery_rules_free(rules);
    }
}

void for_each_random_position(uint64_t seed, int games_of_each_kind, int plies,
                              void (*visit)(orrery_position *position)) {
    static const char *const settings[] = {"space --en-passant departure", "space --stars - --king-squares -",
                                           NULL};
    for (size_t i = 0; orrery_variant_name(i); i++) {
        walk_games(&seed, orrery_variant_name(i), games_of_each_kind, plies, visit);
    }
    for (size_t i = 0; i < COUNT(settings); i++) {
        walk_games(&seed, settings[i], games_of_each_kind, plies, visit);
    }
}
