// The parts of canonical PGN: tags, and movetext folded into lines.
#ifndef ORRERY_NOTATION_PGN_WRITE_H
#define ORRERY_NOTATION_PGN_WRITE_H

#include "base/text.h"
#include "notation/pgn/tags.h"
#include "rules/position.h"

// The seven standard tags, those that name the game and its start, the rest as they came, and an empty line.
// `termination` may be NULL, and gives way to a tag of that name.
void write_tag_section(Text *text, const Tags *tags, const Position *start, const char *result,
                       const char *termination);

typedef struct {
    Text *text;
    size_t column;
    bool joined; // the next token follows a parenthesis, without a space
} Movetext;

void add_token(Movetext *movetext, const char *token);
void add_mark_token(Movetext *movetext, int number);
void open_parenthesis(Movetext *movetext);
void close_parenthesis(Movetext *movetext);

// `comment` is words between single spaces.
void add_comment_tokens(Movetext *movetext, const char *comment);

// `ply` counts from White's first move of the game. Black's move has a number only where `restates` is set.
void add_numbered_move(Movetext *movetext, int ply, const char *san, bool restates);

#endif
