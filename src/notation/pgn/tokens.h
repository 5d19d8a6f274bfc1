// The words of movetext, in the spellings that people use. Each scanner returns the length of what it finds
// at the start of `text`, or 0.
#ifndef ORRERY_NOTATION_PGN_TOKENS_H
#define ORRERY_NOTATION_PGN_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

// `out` gets the canonical spelling.
size_t scan_result(const char **out, const char *text);

// The static copy of a text that is exactly one of the standard's four results, or NULL.
const char *standard_result(const char *text);

// A result that a game has without being played, such as "+:-", "0-0" or "1F-0F". `halves` gets each side's
// score in half points.
size_t scan_forfeit(int halves[2], const char *text);

// "--", "Z0" and the like.
size_t scan_null_move(const char *text);

// "12.", "12...", "12:" or a bare "12". `out` stops growing at a billion.
size_t scan_move_number(long *out, const char *text);

// "$14", or a sign that stands for one, such as "!?" or "+=". `out` gets the number, which may be out of
// range.
size_t scan_mark(long *out, const char *text);

// What adds nothing to the move before it, or stands for nothing: "e.p.", a lone "+", dots.
size_t scan_filler(const char *text);

// Up to the next space, punctuation or mark. It may or may not be a move.
size_t scan_word(const char *text);

// Words such as "White resigns", which people write where a comment belongs.
size_t scan_remark(const char *text);

// Whether the word has the shape of a move in any of the games and languages.
bool looks_like_move(const char *text, size_t length);

#endif
