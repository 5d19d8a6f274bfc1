#include "summary.h"

#include "position_source.h"
#include "scored_line.h"

#include <string.h>

static const char *const VERDICTS[] = {"sound", "inaccuracy", "mistake", "blunder"};
static const char *const VERDICT_PLURALS[] = {NULL, "inaccuracies", "mistakes", "blunders"};

typedef struct {
    int moves;
    int verdicts[ORRERY_BLUNDER + 1];
    double mean_loss;
} PlayerSummary;

static PlayerSummary summary_of(const orrery_record *game, const orrery_review *review, orrery_colour side) {
    orrery_position *start = position_at_ply(NULL, orrery_record_position(game), 0);
    PlayerSummary summary = {0};
    double loss = 0;
    const orrery_review_step *step;
    for (size_t ply = orrery_position_turn(start) != side;
         (step = orrery_review_step_at(review, ply)) && step->played; ply += 2) {
        summary.moves++;
        summary.verdicts[step->verdict]++;
        loss += step->loss;
    }
    summary.mean_loss = summary.moves ? loss / summary.moves : 0;
    orrery_position_free(start);
    return summary;
}

void print_summary(size_t number, const orrery_record *game, const orrery_review *review) {
    for (orrery_colour side = ORRERY_WHITE; side <= ORRERY_BLACK; side++) {
        PlayerSummary summary = summary_of(game, review, side);
        const char *name = orrery_record_tag(game, colour_name(side));
        fprintf(stderr, "Game %zu, %s", number, colour_name(side));
        if (name && *name && strcmp(name, "?") != 0)
            fprintf(stderr, " (%s)", name);
        for (int verdict = ORRERY_INACCURACY; verdict <= ORRERY_BLUNDER; verdict++)
            fprintf(stderr, "%s %d %s", verdict == ORRERY_INACCURACY ? ":" : ",", summary.verdicts[verdict],
                    (summary.verdicts[verdict] == 1 ? VERDICTS : VERDICT_PLURALS)[verdict]);
        fprintf(stderr, "; chances lost a move: %.1f%%\n", 100 * summary.mean_loss);
    }
}

static json_t *player_json(PlayerSummary summary) {
    json_t *player = json_pack("{s:i, s:f}", "moves", summary.moves, "mean_loss", summary.mean_loss);
    for (int verdict = ORRERY_INACCURACY; verdict <= ORRERY_BLUNDER; verdict++)
        set_field(player, VERDICT_PLURALS[verdict], json_integer(summary.verdicts[verdict]));
    return player;
}

static json_t *tags_json(const orrery_record *game) {
    json_t *tags = json_object();
    const char *name;
    for (size_t i = 0; (name = orrery_record_tag_name(game, i)); i++)
        set_field(tags, name, json_string(orrery_record_tag(game, name)));
    set_field(tags, "Result", json_string(orrery_record_tag(game, "Result")));
    return tags;
}

static json_t *played_json(const orrery_position *position, const orrery_review_step *step) {
    if (!step->played)
        return json_null();
    return json_pack("{s:s, s:s, s:s, s:f}", "san", san_name(position, step->played).text, "uci",
                     uci_name(position, step->played).text, "verdict", VERDICTS[step->verdict], "loss",
                     step->loss);
}

static json_t *positions_json(const orrery_record *game, const orrery_review *review) {
    json_t *positions = json_array();
    orrery_position *position = position_at_ply(NULL, orrery_record_position(game), 0);
    const orrery_review_step *step;
    for (size_t ply = 0; (step = orrery_review_step_at(review, ply)); ply++) {
        json_t *best = scored_line_json(position, scored_line_of_review(step));
        append_value(positions, json_pack("{s:o, s:o, s:o}", "fen", fen_json(position), "best", best,
                                          "played", played_json(position, step)));
        if (step->played)
            must_succeed(orrery_position_make(position, step->played));
    }
    orrery_position_free(position);
    return positions;
}

void print_review_json(size_t number, const orrery_record *game, const orrery_review *review) {
    const orrery_rules *rules = orrery_position_rules(orrery_record_position(game));
    json_t *whole = json_object();
    set_field(whole, "game", json_integer((json_int_t)number));
    set_field(whole, "variant", json_string(orrery_rules_text(rules, ORRERY_RULES_NAME)));
    set_field(whole, "tags", tags_json(game));
    set_field(whole, "white", player_json(summary_of(game, review, ORRERY_WHITE)));
    set_field(whole, "black", player_json(summary_of(game, review, ORRERY_BLACK)));
    set_field(whole, "positions", positions_json(game, review));
    print_json(whole);
}
