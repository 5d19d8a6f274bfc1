// Reviews a game from its end to its start, so that each search finds in the transposition table what came
// after.
#include "engine/review/review.h"

#include "base/memory.h"
#include "engine/score.h"
#include "game/standing.h"
#include "rules/history.h"

#include <stdlib.h>
#include <string.h>

// A search's result depends a little on where it is paused. So it is always paused at the same counts, and
// the verdicts do not depend on the caller's slices.
enum { PAUSE_NODES = 10000 };

// A longer mate comes and goes with the depth of the search, so missing or allowing one is no fault in
// itself.
enum { SHORT_MATE = 3 };

enum { LINE_PLIES = 24 };

typedef struct {
    orrery_review_step shown;
    int score; // the mover's, as the search keeps it
    Move line[LINE_PLIES];
} StepResult;

typedef enum { NOT_STARTED, SEEKING_BEST, COMPARING } Stage;

struct orrery_review {
    orrery_engine *engine;
    orrery_position *position; // of the current step
    uint64_t nodes;
    Stage stage;
    bool has_whole_depth; // the present search has given every move a score
    size_t count;
    size_t waiting; // the steps not yet judged, the last of which is the current one
    StepResult steps[];
};

orrery_status orrery_review_new(orrery_review **out, orrery_engine *engine, const orrery_position *end,
                                const orrery_review_options *options) {
    orrery_review_options given;
    if (!read_sized(&given, sizeof given, options))
        return ORRERY_BAD_ARGUMENT;
    size_t count = end->plies + 1;
    orrery_review *review = calloc(1, sizeof *review + count * sizeof *review->steps);
    if (!review || orrery_position_copy(&review->position, end) != ORRERY_OK) {
        free(review);
        return ORRERY_NO_MEMORY;
    }
    review->engine = engine;
    review->nodes = given.nodes ? given.nodes : ORRERY_REVIEW_NODES;
    review->count = review->waiting = count;
    for (size_t ply = 0; ply < end->plies; ply++)
        review->steps[ply].shown.played = end->past[ply].move;
    orrery_engine_clear(engine);
    *out = review;
    return ORRERY_OK;
}

void orrery_review_free(orrery_review *review) {
    if (review)
        orrery_position_free(review->position);
    free(review);
}

static StepResult *current_step(orrery_review *review) {
    return &review->steps[review->waiting - 1];
}

static double chances_at(const orrery_review *review, int score) {
    int mate = is_mate_score(score) ? (score > 0 ? 1 : -1) : 0;
    return orrery_winning_chances(review->position->now.rules, score, mate);
}

// What the played move is worth to the mover, going by the position that it led to.
static int played_score(const StepResult *step) {
    int score = -step[1].score;
    return !is_mate_score(score) ? score : score > 0 ? score - 1 : score + 1;
}

static void set_line(StepResult *step, int score, Move first, const Move *rest, size_t rest_length) {
    step->score = score;
    step->shown.line_length = rest_length < LINE_PLIES ? rest_length + 1 : LINE_PLIES;
    step->line[0] = first;
    memcpy(step->line + 1, rest, (step->shown.line_length - 1) * sizeof(Move));
}

static void prefer_played(StepResult *step) {
    set_line(step, played_score(step), step->shown.played, step[1].line, step[1].shown.line_length);
}

orrery_verdict verdict_on_loss(double before, double after) {
    double loss = before - after;
    if (loss >= 0.15)
        return ORRERY_BLUNDER;
    return loss >= 0.10 ? ORRERY_MISTAKE : loss >= 0.05 ? ORRERY_INACCURACY : ORRERY_SOUND;
}

orrery_flaw orrery_judge_flaw(int best_mate, int mate) {
    if (mate < 0 && best_mate >= 0)
        return ORRERY_ALLOWS_MATE;
    return best_mate > 0 && mate <= 0 ? ORRERY_MISSES_MATE : ORRERY_LOSES_GROUND;
}

orrery_verdict orrery_judge_move(const orrery_rules *rules, int best_score, int best_mate, int score,
                                 int mate) {
    orrery_verdict verdict = verdict_on_loss(orrery_winning_chances(rules, best_score, best_mate),
                                             orrery_winning_chances(rules, score, mate));
    orrery_flaw flaw = orrery_judge_flaw(best_mate, mate);
    bool plain = (flaw == ORRERY_MISSES_MATE && best_mate <= SHORT_MATE) ||
                 (flaw == ORRERY_ALLOWS_MATE && mate >= -SHORT_MATE);
    return verdict == ORRERY_SOUND && plain ? ORRERY_INACCURACY : verdict;
}

static orrery_verdict verdict_between(const orrery_review *review, int best, int played) {
    return orrery_judge_move(review->position->now.rules, best, moves_to_mate(best), played,
                             moves_to_mate(played));
}

// `played` is the played move's score, which counts only if another move is best.
static void finish_step(orrery_review *review, int played) {
    StepResult *step = current_step(review);
    orrery_review_step *shown = &step->shown;
    if (shown->played && shown->line_length && step->line[0] != shown->played && played < step->score) {
        shown->verdict = verdict_between(review, step->score, played);
        shown->loss = chances_at(review, step->score) - chances_at(review, played);
    }
    int sign = review->position->now.turn == WHITE ? 1 : -1;
    shown->score = sign * step->score;
    shown->mate = sign * moves_to_mate(step->score);
    shown->chances = chances_at(review, shown->score);
    shown->line = step->line;
    orrery_position_unmake(review->position);
    review->waiting--;
    review->stage = NOT_STARTED;
}

static void keep_line(const orrery_search_info *info, StepResult *step) {
    set_line(step, info->score, info->move, info->line + 1, info->line_length - 1);
}

static void take_depth(const orrery_search_info *info, void *context) {
    orrery_review *review = context;
    review->has_whole_depth = true;
    if (info->rank == 0)
        keep_line(info, current_step(review));
}

// With 0 `nodes` it searches one ply, whatever that takes. The moves are legal and the options sound, so the
// engine cannot refuse.
static void start_search(orrery_review *review, Stage stage, uint64_t nodes) {
    const StepResult *step = current_step(review);
    const Move rivals[] = {step->line[0], step->shown.played};
    int count = stage == COMPARING ? 2 : 0;
    orrery_search_options options = {.size = sizeof options,
                                     .depth = nodes ? 0 : 1,
                                     .nodes = nodes,
                                     .on_progress = take_depth,
                                     .context = review,
                                     .moves = rivals,
                                     .move_count = (size_t)count,
                                     .lines = count};
    orrery_engine_start(review->engine, review->position, &options);
    review->stage = stage;
    review->has_whole_depth = false;
}

static void open_step(orrery_review *review) {
    StepResult *step = current_step(review);
    orrery_ending ending = orrery_position_standing(review->position);
    if (ending != ORRERY_ONGOING && !(needs_claim(ending) && step->shown.played)) {
        step->score = ending == ORRERY_CHECKMATE ? -MATE : 0;
        finish_step(review, step->score);
    } else if (step->shown.played && orrery_position_moves(NULL, 0, review->position) == 1) {
        prefer_played(step);
        finish_step(review, step->score);
    } else {
        start_search(review, SEEKING_BEST, review->nodes);
    }
}

// The next position's search saw further down the played line. If it thinks more of the move, it is believed,
// which lays the blame for a deep combination on the move that allowed it.
static void take_best_line(orrery_review *review) {
    StepResult *step = current_step(review);
    const orrery_search_info *best = orrery_engine_info(review->engine);
    // A search that stops in mid-depth may leave only the start of a line. The last whole depth's reads
    // better.
    if (best->move != step->line[0] || best->line_length > 2 || best->mate)
        keep_line(best, step);
    step->score = best->score;
    if (step->shown.played && played_score(step) >= step->score)
        prefer_played(step);
}

// Neighbouring searches differ by chance too, so a fault stands only once both moves have been searched side
// by side, and the played one gets the better of its two scores. A mate is proof, though.
static void close_search(orrery_review *review) {
    if (!review->has_whole_depth) {
        start_search(review, review->stage, 0);
        return;
    }
    take_best_line(review);
    StepResult *step = current_step(review);
    if (!step->shown.played || step->line[0] == step->shown.played) {
        finish_step(review, step->score);
        return;
    }
    int played = played_score(step);
    if (review->stage == SEEKING_BEST && verdict_between(review, step->score, played) != ORRERY_SOUND) {
        start_search(review, COMPARING, review->nodes);
        return;
    }
    const orrery_search_info *second = orrery_engine_line(review->engine, 1);
    if (second && second->move == step->shown.played && !is_mate_score(played))
        played = max(played, second->score);
    finish_step(review, played);
}

bool orrery_review_run(orrery_review *review, uint64_t slice_nodes) {
    for (uint64_t spent = 0; review->waiting > 0 && (slice_nodes == 0 || spent < slice_nodes);
         spent += PAUSE_NODES) {
        if (review->stage == NOT_STARTED)
            open_step(review);
        if (review->stage != NOT_STARTED && orrery_engine_run(review->engine, PAUSE_NODES))
            close_search(review);
    }
    return review->waiting == 0;
}

double orrery_review_progress(const orrery_review *review) {
    return (double)(review->count - review->waiting) / (double)review->count;
}

const orrery_review_step *orrery_review_step_at(const orrery_review *review, size_t ply) {
    return ply >= review->waiting && ply < review->count ? &review->steps[ply].shown : NULL;
}

const orrery_position *review_start(const orrery_review *review) {
    return review->waiting == 0 ? review->position : NULL;
}

uint64_t review_nodes(const orrery_review *review) {
    return review->nodes;
}
