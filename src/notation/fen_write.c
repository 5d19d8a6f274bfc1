#include "notation/fen.h"

#include "rules/history.h"
#include "rules/names.h"

#include <orrery/notation.h>

static void write_rank(Text *text, const Piece *pieces) {
    int empty = 0;
    for (int file = FILE_A; file <= FILE_H; file++) {
        empty += !pieces[file];
        if (empty > 0 && (pieces[file] || file == FILE_H)) {
            text_char(text, (char)('0' + empty));
            empty = 0;
        }
        if (pieces[file])
            text_char(text, piece_letter(pieces[file]));
    }
}

static void write_flags(Text *text, const Position *position) {
    unsigned flags = position->state.unmoved;
    if (!flags)
        text_char(text, '-');
    for (Colour side = WHITE; side <= BLACK; side++) {
        if (has_transfers(position->rules)) {
            for (int file = FILE_A; file <= FILE_H; file++)
                if (flags & unmoved_flag(side, file))
                    text_char(text, (char)((side == WHITE ? 'A' : 'a') + file));
            continue;
        }
        if (flags & unmoved_flag(side, FILE_H))
            text_char(text, piece_letter(make_piece(side, KING)));
        if (flags & unmoved_flag(side, FILE_A))
            text_char(text, piece_letter(make_piece(side, QUEEN)));
    }
}

void write_fen(Text *text, const Position *position) {
    for (int level = 0; level < position->rules->variant->levels; level++) {
        if (level > 0)
            text_char(text, '|');
        for (int rank = 7; rank >= 0; rank--) {
            write_rank(text, &position->piece_on[cell_at(level, square_at(FILE_A, rank))]);
            if (rank > 0)
                text_char(text, '/');
        }
    }
    text_add(text, position->turn == WHITE ? " w " : " b ");
    write_flags(text, position);
    Cell en_passant = position->state.en_passant;
    text_format(text, " %s %u %d", en_passant == NO_CELL ? "-" : cell_name(position->rules, en_passant).text,
                (unsigned)position->state.quiet_plies, position->ply / 2 + 1);
}

size_t orrery_position_fen(char *out, size_t size, const orrery_position *position) {
    Text text = text_into(out, size);
    write_fen(&text, &position->now);
    return text.length;
}
