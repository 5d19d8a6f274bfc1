// Reading SAN that is exactly as we write it, which is nearly all that files hold.
#include "notation/san.h"

#include "rules/names.h"

#include <string.h>

// In SAN the last digit is the target's rank.
static Square target_named(const Position *position, const char *text, size_t length) {
    if (*text == 'O')
        return square_at(length > 3 && text[3] == '-' ? FILE_C : FILE_G, rank_for(position->turn, 0));
    while (length >= 2 && (text[length - 1] < '1' || text[length - 1] > '8'))
        length--;
    return length >= 2 ? read_square(text + length - 2) : NO_SQUARE;
}

// The pieces that a move of the shape "e4", "Nf3" or "Nxf3" could start from, pins and checks aside.
static Bitboard plain_starts(const Position *position, const char *text, size_t length, Square to) {
    Colour us = position->turn;
    Bitboard empty = ~occupied_on(position, 0);
    if (length == 2) {
        Bitboard behind = pushed(bit(to) & empty & ~(RANK_1 | RANK_8), !us);
        behind |= pushed(behind & empty & rank_mask(us, 2), !us);
        return behind & pieces_on(position, 0, us, PAWN);
    }
    bool fits = length == 3 ? empty & bit(to)
                            : length == 4 && text[1] == 'x' && (position->board[0].colour[!us] & bit(to));
    Role role = fits && *text < 'a' ? read_role(*text) : NO_ROLE;
    return role > PAWN ? attackers_of(position, to, us) & pieces_on(position, 0, us, role) : 0;
}

// Most moves on one board are found without generating the others. NO_MOVE leaves the question open.
static Move find_plain_move(const Position *position, const char *text, size_t length, Square to) {
    if (has_transfers(position->rules) || text[length - 2] != 'a' + file_of(to))
        return NO_MOVE;
    Bitboard starts = plain_starts(position, text, length, to);
    if (!starts || (starts & (starts - 1)))
        return NO_MOVE;
    Square from = first_square(starts);
    Cell king = from == position->king[position->turn] ? to : position->king[position->turn];
    Bitboard occupied = (occupied_on(position, 0) ^ starts) | bit(to);
    Bitboard checkers = position->rules->kernel->attackers(position, king, !position->turn, occupied);
    return checkers & ~bit(to) ? NO_MOVE : encode_move(from, to, PLAIN, 0);
}

Move read_exact_san(const Position *position, const char *text, size_t length) {
    Square target = length >= 2 ? target_named(position, text, length) : NO_SQUARE;
    if (target == NO_SQUARE)
        return NO_MOVE;
    bool ends_with_target = text[length - 1] == '1' + rank_of(target) && *text != 'O';
    Move plain = ends_with_target ? find_plain_move(position, text, length, target) : NO_MOVE;
    if (plain != NO_MOVE)
        return plain;
    Move moves[MAX_MOVES];
    size_t count = legal_moves_to(moves, position, bit(target));
    for (size_t i = 0; i < count; i++) {
        San san;
        if (write_unmarked_san(&san, position, moves[i], moves, count) == length &&
            memcmp(san.text, text, length) == 0)
            return moves[i];
    }
    return NO_MOVE;
}
