// Staged move ordering: hands out a node's moves, the most promising first. Each stage is prepared only when
// it is reached, since most nodes end after a move or two.
#ifndef ORRERY_ENGINE_SEARCH_MOVE_PICKER_H
#define ORRERY_ENGINE_SEARCH_MOVE_PICKER_H

#include "engine/search/worker.h"

typedef enum { TT_MOVE, LIST_NOISY, GOOD_NOISY, KILLER, LIST_QUIET, QUIET, BAD_NOISY, NO_MORE } Stage;

typedef struct {
    Worker *worker;
    const Frame *frame;
    Stage stage;
    Move tt_move;
    Move killer;
    bool skips_quiet; // may be set at any time
    bool skips_bad;
    bool is_check;     // the last quiet move that was listed and picked is a safe check
    bool has_moves;    // whether any is legal; known once the TT move is past
    ScoredMove *start; // noisy moves that lose material are put back here, up to `bad_end`
    ScoredMove *bad_end;
    ScoredMove *next;
    ScoredMove *end;
    MoveSets sets; // the moves not yet listed
} MovePicker;

HOT void open_picker(MovePicker *picker, Worker *worker, const Frame *frame, Move tt_move) {
    picker->worker = worker;
    picker->frame = frame;
    picker->stage = TT_MOVE;
    picker->tt_move = tt_move;
    picker->killer = NO_MOVE;
    picker->is_check = picker->skips_quiet = picker->skips_bad = false;
    picker->has_moves = true;
    picker->start = picker->bad_end = picker->next = picker->end = worker->free_moves;
}

// Gives the picker's share of the move stack back.
HOT void close_picker(const MovePicker *picker) {
    picker->worker->free_moves = picker->start;
}

// NO_MOVE after the last.
Move pick_move(MovePicker *picker);

#endif
