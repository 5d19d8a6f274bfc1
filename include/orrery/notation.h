// Positions, cells and moves as text. docs/program/notation.md has the forms.
#ifndef ORRERY_NOTATION_H
#define ORRERY_NOTATION_H

#include <orrery/route.h>

ORRERY_API size_t orrery_position_fen(char *out, size_t size, const orrery_position *position);

// "e4", or "Ce4" in Space. Empty for a cell that the game does not have.
ORRERY_API size_t orrery_cell_name(char *out, size_t size, const orrery_rules *rules, orrery_cell cell);

// Empty unless `move` is legal in the position.
ORRERY_API size_t orrery_move_san(char *out, size_t size, const orrery_position *position, orrery_move move);

// "0000" for ORRERY_NO_MOVE.
ORRERY_API size_t orrery_move_uci(char *out, size_t size, const orrery_rules *rules, orrery_move move);

// Reads SAN or UCI, leniently: `nf3`, `0-0` and `e2-e4` will do. Text that is legal standard SAN is read as
// that. In Space, `C:e2e4` is whatever stands on Ce2 moving to e4, with the final level left open.
//
// ORRERY_MALFORMED: the text is no move. ORRERY_ILLEGAL: the note says why not. ORRERY_AMBIGUOUS: the note
// lists the candidates. So it does where a capital could be a pawn's file or another language's piece, as in
// `Dxe5`, and both are legal.
ORRERY_API orrery_status orrery_move_read(orrery_move *out, const orrery_position *position, const char *text,
                                          orrery_report *report);

// The languages whose piece letters can be read, such as "de", from index 0 until NULL; static.
ORRERY_API const char *orrery_letters_code(size_t index);

// The same as `orrery_move_read` in the piece letters of one of those languages, or in English for NULL.
ORRERY_API orrery_status orrery_move_read_in(orrery_move *out, const orrery_position *position,
                                             const char *text, const char *letters, orrery_report *report);

// One of those languages' letter for an English one, such as "S" for 'N' in "de"; static UTF-8. NULL if it
// has none.
ORRERY_API const char *orrery_piece_letter(const char *letters, char english);

// Rewrites a typed move's piece letters in English, for any call that reads a move. It need not be legal.
// Text that does not fit is cut short, and ORRERY_MOVE_TEXT_SIZE has room for any that can be read.
#define ORRERY_MOVE_TEXT_SIZE 128
ORRERY_API orrery_status orrery_move_to_english(char *out, size_t size, const orrery_rules *rules,
                                                const char *text, const char *letters, orrery_report *report);

// A move in words: "knight g1 to b2 over the south pole". ORRERY_ILLEGAL unless the position lists it.
ORRERY_API orrery_status orrery_move_message(orrery_message **out, const orrery_position *position,
                                             orrery_move move);

// "Check from the bishop on h3 over the north pole." or "Mate from ...". Sets `*out` to NULL without a check.
ORRERY_API orrery_status orrery_check_message(orrery_message **out, const orrery_position *position);

// The route's `way`. Sets `*out` to NULL if that is empty.
ORRERY_API orrery_status orrery_route_message(orrery_message **out, const orrery_route *route);

// The name of the game that a PGN, a FEN or a list of moves is likely to be of; static. NULL if each game in
// the text has a Variant tag. Other PGN with tags is orthodox chess, as every other program writes it,
// unless the moves or the FEN of each such game name levels.
ORRERY_API const char *orrery_guess_variant(const char *text);

#endif
