// A line of play with the engine's score for it, as text and as JSON. docs/program/review.md has the shape.
#ifndef ORRERY_CLI_ANALYSIS_SCORED_LINE_H
#define ORRERY_CLI_ANALYSIS_SCORED_LINE_H

#include "command.h"
#include "support/names.h"

#include <jansson.h>

// All for White.
typedef struct {
    int score;
    int mate;
    double chances;
    const orrery_move *line;
    size_t line_length;
} ScoredLine;

ScoredLine scored_line_of_search(const orrery_position *position, const orrery_search_info *info);
ScoredLine scored_line_of_review(const orrery_review_step *step);

// "0.31", "-1.20" or "#-3", as in [%eval].
Name score_name(ScoredLine scored);

// The position is left as it was.
void print_san_line(FILE *stream, orrery_position *position, const orrery_move *line, size_t length);
json_t *scored_line_json(orrery_position *position, ScoredLine scored);

json_t *fen_json(const orrery_position *position);

// These take over the value. `print_json` writes one line, led by the version of the shape.
void set_field(json_t *object, const char *name, json_t *value);
void append_value(json_t *array, json_t *value);
void print_json(json_t *object);

#endif
