// A ruleset from the inside: a game's kernel, its settings, and the tables that follow from them.
#ifndef ORRERY_RULES_RULES_H
#define ORRERY_RULES_RULES_H

#include "rules/geometry.h"

#include <orrery/rules.h>
#include <stdatomic.h>

typedef struct orrery_rules Rules;
typedef struct Position Position;
typedef struct Undo Undo;
typedef struct MoveSets MoveSets;

typedef struct {
    int count[2][ROLES];
    int bishops[2][2]; // by side, then on light and on dark squares
} Material;

enum { MAX_OPTIONS = 3 };

// What a file in games/ says of its game.
typedef struct {
    const char *name;
    const char *title;
    const char *summary; // this and the next: see ORRERY_RULES_SUMMARY
    const char *guide;
    const char *pgn_name;  // NULL if PGN needs no Variant tag
    const char *spellings; // in lower case, letters and digits alone, each between spaces
    const char *start_fen;
    int levels;
    orrery_option options[MAX_OPTIONS];
    // Sets the fields that the game's code reads, from `rules->option_values`. NULL in a game without
    // options.
    void (*apply_options)(Rules *rules);
    int piece_values[ROLES]; // for players, in hundredths of a pawn; the evaluation has weights of its own
    Stepper *step;
    size_t tables_size;
    void (*build_tables)(Rules *rules);

    // False only where no placement of this material, promoted or not, has `winner` giving mate.
    bool (*can_mate)(const Material *material, Colour winner);
} Variant;

// The hot core, compiled for one game and one CPU level.
typedef struct {
    const Variant *variant;
    void (*generate)(MoveSets *out, const Position *position);

    // Also takes a move that is illegal only because it leaves the king in check.
    void (*make)(Position *position, Move move, Undo *undo);
    void (*unmake)(Position *position, const Undo *undo);
    uint64_t (*perft)(Position *position, unsigned depth); // NULL in the page
    Bitboard (*attacks)(const Rules *rules, Piece piece, Square from, Bitboard occupied);

    // The pieces of one side that would attack a cell if these were the occupied squares of its level.
    Bitboard (*attackers)(const Position *position, Cell cell, Colour side, Bitboard occupied);

    // A bit for each level on which a piece may end after moving to a square, its king's safety aside.
    unsigned (*final_levels)(const Position *position, Cell from, Square to);
    bool (*can_take_en_passant)(const Position *position);
} Kernel;

typedef struct {
    uint64_t piece[PIECE_CODES][MAX_CELLS];
    uint64_t unmoved[2][256];
    uint64_t en_passant[MAX_CELLS];
    uint64_t black_to_move;
} HashKeys;

enum { OPTION_TEXT_SIZE = 64 * 3, RULESET_TEXT_SIZE = (MAX_OPTIONS + 1) * (OPTION_TEXT_SIZE + 32) };

struct orrery_rules {
    const Kernel *kernel;
    const Variant *variant;
    size_t cpu_level;
    Bitboard stars;
    Bitboard king_squares;
    bool en_passant_on_departure;
    uint16_t clears_unmoved[MAX_CELLS]; // the unmoved flags that a move from a cell, or a capture on it, ends
    Geometry geometry;
    HashKeys keys;
    uint64_t option_values[MAX_OPTIONS]; // a Bitboard, or the index of a choice
    char option_texts[MAX_OPTIONS][OPTION_TEXT_SIZE];
    char ruleset_text[RULESET_TEXT_SIZE];
    atomic_size_t owners;
    _Alignas(8) unsigned char tables[]; // the game's own
};

// Adds an owner, who must call orrery_rules_free.
Rules *retain_rules(const Rules *rules);

HOT int home_level(int levels, Colour colour) {
    return colour == WHITE ? levels - 1 : 0;
}

HOT Cell home_cell(int levels, Colour colour, int file) {
    return cell_at(home_level(levels, colour), square_at(file, rank_for(colour, 0)));
}

// Space keeps a flag for each back-rank piece. The other games keep the rooks' alone, as castling rights.
HOT unsigned unmoved_flag(Colour colour, int file) {
    return 1U << (colour * 8 + file);
}

HOT bool has_transfers(const Rules *rules) {
    return rules->variant->levels > 1;
}

HOT bool is_cell(const Rules *rules, Cell cell) {
    return cell >= 0 && cell < rules->variant->levels * 64;
}

#endif
