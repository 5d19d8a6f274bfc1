// One game's hot core. The build names the game in GAME_HEADER, and the symbol to define in KERNEL.
#include "rules/kernel/generate.h"
#include "rules/kernel/make.h"

// The page has no use for perft, and every visitor would download it.
#ifndef __wasm__

// Moves are made in batches, so that counting never waits for a position that is still being written.
HOT_LARGE uint64_t count_replies_to(const Position *position, const MoveSets *sets, Colour us) {
    enum { BATCH = 32 };
    Position next[BATCH + 64]; // a batch ends with a whole set
    uint64_t leaves = 0;
    for (const MoveSet *set = sets->set, *last = set + sets->count; set < last;) {
        Position *end = next;
        for (; set < last && end < next + BATCH; set++) {
            for (Bitboard left = set->targets; left; end++) {
                end->rules = position->rules;
                copy_position(end, position);
                apply_move(end, move_in_set(set, pop_square(&left)), us, false);
            }
        }
        for (const Position *each = next; each < end; each++)
            leaves += count_moves(each, !us);
    }
    return leaves;
}

// Nearly all of perft's time is spent here, so each side has its own copy. It stays out of the recursion's
// frames.
static __attribute__((noinline)) uint64_t count_replies(const Position *position, const MoveSets *sets) {
    return position->turn == WHITE ? count_replies_to(position, sets, WHITE)
                                   : count_replies_to(position, sets, BLACK);
}

static uint64_t perft(Position *position, unsigned depth) {
    if (depth == 0)
        return 1;
    MoveSets sets;
    generate(&sets, position);
    if (depth == 2)
        return count_replies(position, &sets);
    uint64_t leaves = 0;
    for (size_t i = 0; i < sets.count; i++) {
        for (Bitboard left = sets.set[i].targets; left;) {
            Undo undo;
            make(position, move_in_set(&sets.set[i], pop_square(&left)), &undo);
            leaves += perft(position, depth - 1);
            unmake(position, &undo);
        }
    }
    return leaves;
}

#endif

static unsigned final_levels(const Position *position, Cell from, Square to) {
    bool king = role_of(position->piece_on[from]) == KING;
    bool first_move = is_unmoved(position, from, LEVELS);
    unsigned levels = 0;
    for (int final = 0; final < LEVELS; final++)
        if (final_squares(position, level_of(from), final, king, first_move, in_check(position)) & bit(to))
            levels |= 1U << final;
    return levels;
}

extern const Kernel KERNEL;
const Kernel KERNEL = {
    .variant = &VARIANT,
    .generate = generate,
    .make = make,
    .unmake = unmake,
#ifndef __wasm__
    .perft = perft,
#endif
    .attacks = piece_attacks,
    .attackers = attackers,
    .final_levels = final_levels,
    .can_take_en_passant = can_take_en_passant,
};
