#include "scored_line.h"

#include <stdlib.h>

enum { JSON_VERSION = 1, LEAST_MATE_SCORE = 30000 };

ScoredLine scored_line_of_search(const orrery_position *position, const orrery_search_info *info) {
    int sign = orrery_position_turn(position) == ORRERY_WHITE ? 1 : -1;
    int score = sign * info->score;
    int mate = sign * info->mate;
    return (ScoredLine){score, mate, orrery_winning_chances(orrery_position_rules(position), score, mate),
                        info->line, info->line_length};
}

ScoredLine scored_line_of_review(const orrery_review_step *step) {
    return (ScoredLine){step->score, step->mate, step->chances, step->line, step->line_length};
}

Name score_name(ScoredLine scored) {
    Name word;
    if (scored.mate)
        snprintf(word.text, sizeof word.text, "#%d", scored.mate);
    else
        snprintf(word.text, sizeof word.text, "%.2f", scored.score / 100.0);
    return word;
}

static void take_back(orrery_position *position, size_t plies) {
    while (plies-- > 0)
        orrery_position_unmake(position);
}

void print_san_line(FILE *stream, orrery_position *position, const orrery_move *line, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bool white = orrery_position_turn(position) == ORRERY_WHITE;
        if (white || i == 0)
            fprintf(stream, "%s%d%s", i ? " " : "", orrery_position_move_number(position),
                    white ? "." : "...");
        fprintf(stream, " %s", san_name(position, line[i]).text);
        must_succeed(orrery_position_make(position, line[i]));
    }
    take_back(position, length);
}

void set_field(json_t *object, const char *name, json_t *value) {
    must_succeed(json_object_set_new(object, name, value) == 0 ? ORRERY_OK : ORRERY_NO_MEMORY);
}

void append_value(json_t *array, json_t *value) {
    must_succeed(json_array_append_new(array, value) == 0 ? ORRERY_OK : ORRERY_NO_MEMORY);
}

json_t *scored_line_json(orrery_position *position, ScoredLine scored) {
    json_t *san = json_array();
    json_t *uci = json_array();
    for (size_t i = 0; i < scored.line_length; i++) {
        append_value(san, json_string(san_name(position, scored.line[i]).text));
        append_value(uci, json_string(uci_name(position, scored.line[i]).text));
        must_succeed(orrery_position_make(position, scored.line[i]));
    }
    take_back(position, scored.line_length);
    bool mates = abs(scored.score) > LEAST_MATE_SCORE;
    return allocated(json_pack(
        "{s:o, s:o, s:f, s:o, s:o}", "score", mates ? json_null() : json_integer(scored.score), "mate",
        mates ? json_integer(scored.mate) : json_null(), "chances", scored.chances, "san", san, "uci", uci));
}

json_t *fen_json(const orrery_position *position) {
    char fen[FEN_TEXT_SIZE];
    orrery_position_fen(fen, sizeof fen, position);
    return json_string(fen);
}

void print_json(json_t *object) {
    json_t *whole = allocated(json_pack("{s:i}", "version", JSON_VERSION));
    must_succeed(json_object_update(whole, object) == 0 ? ORRERY_OK : ORRERY_NO_MEMORY);
    char *text = allocated(json_dumps(whole, JSON_COMPACT | JSON_REAL_PRECISION(4)));
    puts(text);
    free(text);
    json_decref(whole);
    json_decref(object);
}
