// Finding where a game went wrong, by the winning chances that each move gave away.
#ifndef ORRERY_REVIEW_H
#define ORRERY_REVIEW_H

#include <orrery/engine.h>
#include <orrery/pgn.h>

// The share of the point, from 0 to 1, that a side can expect. `score` and `mate` are its own, as a search
// reports them.
ORRERY_API double orrery_winning_chances(const orrery_rules *rules, int score, int mate);

// New verdicts are only appended.
typedef enum { ORRERY_SOUND, ORRERY_INACCURACY, ORRERY_MISTAKE, ORRERY_BLUNDER } orrery_verdict;

// The verdict on a move, from its score and the best move's, both the mover's own. It goes by the chances,
// but missing or allowing a short mate is a fault even in a game that is won or lost anyway.
ORRERY_API orrery_verdict orrery_judge_move(const orrery_rules *rules, int best_score, int best_mate,
                                            int score, int mate);

// New flaws are only appended.
typedef enum { ORRERY_LOSES_GROUND, ORRERY_MISSES_MATE, ORRERY_ALLOWS_MATE } orrery_flaw;

// What is wrong with a move that has been found faulty.
ORRERY_API orrery_flaw orrery_judge_flaw(int best_mate, int mate);

typedef struct orrery_review orrery_review;

#define ORRERY_REVIEW_NODES 100000

typedef struct {
    size_t size;
    uint64_t nodes; // for each position, and as many again to confirm a fault; 0 for ORRERY_REVIEW_NODES
} orrery_review_options;

// Prepares a review of the moves that led to `end`. The engine is lent: it is cleared, and must do nothing
// else until the review has ended. With one thread, a game always gets the same review, however it is sliced.
// `options` may be NULL.
ORRERY_API orrery_status orrery_review_new(orrery_review **out, orrery_engine *engine,
                                           const orrery_position *end, const orrery_review_options *options);
ORRERY_API void orrery_review_free(orrery_review *review);

// Searches about `slice_nodes` more nodes, or to the end if that is 0. True once the review has ended.
ORRERY_API bool orrery_review_run(orrery_review *review, uint64_t slice_nodes);

// From 0 to 1.
ORRERY_API double orrery_review_progress(const orrery_review *review);

// A position of the game, and the move that was played in it. Only the library makes these, so the struct may
// grow at its end.
typedef struct {
    int score;      // centipawns, for White; beyond 30,000 either way for a mate, given or in sight
    int mate;       // moves to mate, negative when Black mates; 0 if none is in sight, or it has been given
    double chances; // White's
    const orrery_move *line; // the best play from here; empty where the game is over
    size_t line_length;
    orrery_move played;     // ORRERY_NO_MOVE in the last position
    orrery_verdict verdict; // on that move
    double loss;            // the mover's chances that it gave away; 0 for the best move
} orrery_review_step;

// The position after `ply` moves. NULL past the last, and until it has been judged: the last is judged first.
// The review owns it.
ORRERY_API const orrery_review_step *orrery_review_step_at(const orrery_review *review, size_t ply);

// A new record with all that `game` has, and with the review's scores, marks, verdicts and better lines in
// place of any earlier review's. The main line is annotated as far as it is the one that was reviewed.
// Refuses a review that has not ended or that starts elsewhere, and a record that would pass a limit.
ORRERY_API orrery_status orrery_review_annotate(orrery_record **out, const orrery_review *review,
                                                const orrery_record *game, orrery_report *report);

#endif
