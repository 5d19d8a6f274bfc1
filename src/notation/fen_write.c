#include "notation/fen.h"

#include "base/quick_text.h"
#include "rules/history.h"
#include "rules/names.h"

#include <orrery/notation.h>

static char *write_rank(char *out, const Piece *pieces) {
    int empty = 0;
    for (int file = FILE_A; file <= FILE_H; file++) {
        empty += !pieces[file];
        if (empty > 0 && (pieces[file] || file == FILE_H)) {
            *out++ = (char)('0' + empty);
            empty = 0;
        }
        if (pieces[file])
            *out++ = piece_letter(pieces[file]);
    }
    return out;
}

static void write_boards(Text *text, const Position *position) {
    char boards[MAX_LEVELS * 8 * (8 + 1)];
    char *end = boards;
    for (int level = 0; level < position->rules->variant->levels; level++) {
        for (int rank = 7; rank >= 0; rank--) {
            end = write_rank(end, &position->piece_on[cell_at(level, square_at(FILE_A, rank))]);
            *end++ = rank > 0 ? '/' : '|';
        }
    }
    add_bytes(text, boards, (size_t)(end - boards) - 1);
}

static void write_flags(Text *text, const Position *position) {
    unsigned flags = position->state.unmoved;
    if (!flags)
        text_char(text, '-');
    for (Colour side = WHITE; side <= BLACK; side++) {
        for (int i = 0; i < 8; i++) {
            int file = has_transfers(position->rules) ? FILE_A + i : FILE_H - i; // K comes before Q
            if (flags & unmoved_flag(side, file))
                text_char(text, unmoved_letter(position->rules, side, file));
        }
    }
}

void write_fen(Text *text, const Position *position) {
    write_boards(text, position);
    text_add(text, position->turn == WHITE ? " w " : " b ");
    write_flags(text, position);
    Cell en_passant = position->state.en_passant;
    text_char(text, ' ');
    text_add(text, en_passant == NO_CELL ? "-" : cell_name(position->rules, en_passant).text);
    text_char(text, ' ');
    add_number(text, position->state.quiet_plies);
    text_char(text, ' ');
    add_number(text, (unsigned)position->ply / 2 + 1);
}

size_t orrery_position_fen(char *out, size_t size, const orrery_position *position) {
    Text text = text_into(out, size);
    write_fen(&text, &position->now);
    return text.length;
}
