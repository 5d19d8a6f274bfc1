// Telling a game's moves from the titles and remarks round them, by how the lines look. `text` is at the
// start of a line's words.
#ifndef ORRERY_NOTATION_PGN_HEADINGS_H
#define ORRERY_NOTATION_PGN_HEADINGS_H

#include <stdbool.h>

// Whether a line outside any game begins one that has no tags, rather than being a title.
bool is_line_of_moves(const char *text);

// Whether a few lines of words with no move or result among them lead to a tag; or to numbered moves, if
// `or_moves` is set.
bool is_heading(const char *text, bool or_moves);

// Whether the comment that comes next in `text`, which follows a result, is about the game that has ended.
bool is_trailing_comment(const char *text);

// What follows the white space and comments that `text` starts with.
const char *past_comments(const char *text);

// Whether `text`, which is among moves, holds no more of them before the file ends or the next game begins.
bool ends_moves(const char *text);

#endif
