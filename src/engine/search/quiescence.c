// Quiescence search: past the horizon only captures, promotions and answers to check are followed, until the
// position is quiet.
#include "engine/search/correction.h"
#include "engine/search/move_picker.h"
#include "engine/search/node.h"
#include "engine/search/tablebase.h"

static int quiescence_node(Worker *worker, int alpha, int beta, int ply);

// Where dozens of pieces hang at once, their captures can be ordered in more ways than could ever be
// searched. Once that has been seen, only the likeliest move is followed after the first.
static bool follows_one_move(Worker *worker, int ply) {
    worker->has_exploded |= worker->nodes > worker->explosion_at;
    return worker->has_exploded && ply > worker->horizon;
}

// Returns the best score, and its move in `best_move` if that raised alpha.
static int try_moves(Move *best_move, MovePicker *picker, int alpha, int beta, int stand_pat, int ply) {
    Worker *worker = picker->worker;
    const Position *position = &worker->position;
    const Frame *frame = picker->frame;
    int best = stand_pat;
    int tried = 0;
    for (Move move; best < beta && (move = pick_move(picker));) {
        if (is_overlooked(worker, move, ply))
            continue;

        // Delta pruning: even with a margin, this capture cannot reach alpha. A recapture is always tried.
        if (!frame->checked && move_landing(move) != move_to(frame[-1].move) && !move_promotion(move)) {
            int optimistic_score = stand_pat + gain_by(worker->search->piece_values, position, move) +
                                   worker->search->parameters.delta_margin;
            if (optimistic_score <= alpha)
                best = max(best, optimistic_score);
            if (optimistic_score <= alpha || tried >= QUIESCENCE_MAX_CAPTURES)
                continue;
        }
        Undo undo;
        make_move(worker, move, &undo, ply);
        int score = -quiescence_node(worker, -beta, -alpha, ply + 1);
        unmake_move(worker, &undo);
        if (worker->interrupted)
            return 0;
        tried++;
        best = max(best, score);
        if (score > alpha) {
            alpha = score;
            *best_move = move;
        }
        // One answer that is not mated is enough, or checks and counter-checks would never end.
        picker->skips_quiet = picker->skips_bad = best > -MATE_IN_MAX;
        if (best > -MATE_IN_MAX && follows_one_move(worker, ply))
            break;
    }
    return picker->has_moves || frame->checked ? best : 0;
}

static int quiescence_node(Worker *worker, int alpha, int beta, int ply) {
    Frame *frame = frame_at(worker, ply);
    worker->selective_depth = max(worker->selective_depth, ply);
    if (worker->interrupted || is_draw(worker, ply))
        return 0;
    TranspositionTable *tt = &worker->search->tt;
    TtEntry tt_entry = tt_probe(tt, tt_key(worker), ply);
    if (ply >= MAX_PLY - 1)
        return evaluation_of(worker, tt_entry, ply);
    if (beta - alpha == 1 && is_tt_cutoff(tt_entry, alpha, beta))
        return tt_entry.score;
    int known = tablebase_score(worker, ply);
    if (known != NO_SCORE)
        return known;

    // Stand pat: unless in check, the side to move may decline every capture.
    TtEntry found = {.evaluation = NO_SCORE, .score = ply - MATE};
    if (!frame->checked) {
        found.evaluation = evaluation_of(worker, tt_entry, ply);
        found.score = tt_adjusted(tt_entry, corrected(worker, found.evaluation));
    }
    if (found.score < beta) {
        MovePicker picker;
        bool is_noisy = tt_entry.move && material_gain(&worker->position, tt_entry.move) > 0;
        open_picker(&picker, worker, frame, frame->checked || is_noisy ? tt_entry.move : NO_MOVE);
        picker.skips_quiet = picker.skips_bad = !frame->checked;
        found.score = try_moves(&found.move, &picker, max(alpha, found.score), beta, found.score, ply);
        close_picker(&picker);
    } else if (tt_entry.bound != NO_BOUND) {
        return found.score;
    }
    found.bound = found.score >= beta ? LOWER_BOUND : UPPER_BOUND;
    if (!worker->interrupted)
        tt_store(tt, tt_key(worker), found, ply);
    return found.score;
}

int quiescence(Worker *worker, int alpha, int beta, int ply) {
    worker->horizon = ply;
    worker->explosion_at = worker->nodes + EXPLOSION_NODES + worker->nodes / EXPLOSION_SHARE_DIVISOR;
    return quiescence_node(worker, alpha, beta, ply);
}
