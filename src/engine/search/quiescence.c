// Past the horizon only captures, promotions and answers to check are followed, until the position is quiet.
#include "engine/search/move_picker.h"
#include "engine/search/node.h"
#include "engine/search/tablebase.h"

enum { DELTA_MARGIN = 150, MOST_CAPTURES = 3 };

// Returns the best score, and its move in `best_move` if that raised alpha.
static int try_moves(Move *best_move, Picker *picker, int alpha, int beta, int standing, int ply) {
    Worker *worker = picker->worker;
    const Position *position = &worker->position;
    const Frame *frame = picker->frame;
    int best = standing;
    int tried = 0;
    for (Move move; best < beta && (move = pick_move(picker));) {
        if (is_overlooked(worker, move, ply))
            continue;
        if (!frame->checked && move_landing(move) != move_to(frame[-1].move) && !move_promotion(move)) {
            int hope = standing + material_gain(position, move) + DELTA_MARGIN;
            if (hope <= alpha)
                best = max(best, hope);
            if (hope <= alpha || tried >= MOST_CAPTURES)
                continue;
        }
        Undo undo;
        enter_move(worker, move, &undo, ply);
        int score = -quiesce(worker, -beta, -alpha, ply + 1);
        leave_move(worker, &undo);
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
    }
    return picker->has_moves || frame->checked ? best : 0;
}

int quiesce(Worker *worker, int alpha, int beta, int ply) {
    Frame *frame = frame_at(worker, ply);
    worker->selective_depth = max(worker->selective_depth, ply);
    if (worker->interrupted || is_draw(worker, ply))
        return 0;
    Table *table = &worker->search->table;
    Entry known = probe_table(table, table_key(worker), ply);
    if (ply >= MAX_PLY - 1)
        return evaluation_of(worker, known, ply);
    if (beta - alpha == 1 && settles(known, alpha, beta))
        return known.score;
    int solved = score_from_tables(worker, ply);
    if (solved != NO_SCORE)
        return solved;

    Entry found = {.evaluation = NO_SCORE, .score = ply - MATE};
    if (!frame->checked) {
        found.evaluation = evaluation_of(worker, known, ply);
        found.score = best_guess(known, faded(worker, found.evaluation));
    }
    if (found.score < beta) {
        Picker picker;
        bool is_noisy = known.move && material_gain(&worker->position, known.move) > 0;
        open_picker(&picker, worker, frame, frame->checked || is_noisy ? known.move : NO_MOVE);
        picker.skips_quiet = picker.skips_bad = !frame->checked;
        found.score = try_moves(&found.move, &picker, max(alpha, found.score), beta, found.score, ply);
        close_picker(&picker);
    } else if (known.bound != NO_BOUND) {
        return found.score;
    }
    found.bound = found.score >= beta ? LOWER_BOUND : UPPER_BOUND;
    if (!worker->interrupted)
        store_in_table(table, table_key(worker), found, ply);
    return found.score;
}
