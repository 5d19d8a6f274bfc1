#include "samples.h"

#include "base/memory.h"
#include "common.h"
#include "engine/eval/kernel/evaluate.h"
#include "self_play_line.h"

// A position's target is mostly that of the next, and for the rest its own score; the last one's next is the
// result. That looks much further than one search, with much less noise than the result alone.
#define TD_LAMBDA 0.8F

enum { HELD_OUT_PART = 20, LONGEST_GAME = 1000 };

typedef struct {
    Dataset *dataset;
    size_t sample_capacity;
    size_t use_count;
    size_t use_capacity;
    size_t line;
    size_t length;
    SelfPlayLine game[LONGEST_GAME];
} Reader;

static void describe(Sample *sample, Use *uses, const Position *position, const EvalTrace *trace,
                     int counts[2][WEIGHT_COUNT]) {
    Colour us = position->turn;
    int hand_made = tapered(trace, middle_part(trace->sum), end_part(trace->sum));
    sample->hand_made = (int16_t)(us == WHITE ? hand_made : -hand_made);
    sample->phase = (uint8_t)phase_of(trace);
    for (int enemy = 0; enemy < 2; enemy++) {
        sample->scales[enemy] = (uint8_t)scale_factor(trace, us ^ enemy);
        sample->kings[enemy] = (uint8_t)relative_cell(us, position->king[us ^ enemy]);
        for (int term = 0; term < WEIGHT_COUNT; term++)
            if (counts[us ^ enemy][term])
                uses[sample->use_count++] =
                    (Use){enemy * WEIGHT_COUNT + term, min(counts[us ^ enemy][term], 63)};
    }
    for (Cell cell = 0; cell < LEVELS * 64; cell++) {
        Piece piece = position->piece_on[cell];
        if (piece)
            sample->pieces[sample->piece_count++] =
                (PlacedPiece){(uint8_t)((colour_of(piece) != us) * PIECE_ROLES + role_of(piece) - PAWN),
                              (uint8_t)relative_cell(us, cell)};
    }
}

static void add_sample(Reader *reader, const Position *position, float white_target) {
    int counts[2][WEIGHT_COUNT] = {0};
    EvalTrace trace = count_terms(counts, position);
    if (is_mop_up(&trace, WHITE) || is_mop_up(&trace, BLACK))
        return;
    Dataset *dataset = reader->dataset;
    require(RESERVE(dataset->samples, reader->sample_capacity, dataset->count + 1) &&
                RESERVE(dataset->uses, reader->use_capacity, reader->use_count + (size_t)2 * WEIGHT_COUNT),
            "out of memory");
    Sample *sample = &dataset->samples[dataset->count];
    *sample = (Sample){.first_use = reader->use_count,
                       .target = position->turn == WHITE ? white_target : 1 - white_target,
                       .is_held_out = dataset->games % HELD_OUT_PART == 0};
    describe(sample, dataset->uses + reader->use_count, position, &trace, counts);
    reader->use_count += sample->use_count;
    if (sample->is_held_out && dataset->check_position_count < CHECK_POSITIONS) {
        dataset->check_positions[dataset->check_position_count].position = *position;
        dataset->check_positions[dataset->check_position_count++].sample = dataset->count;
    }
    dataset->count++;
}

static void finish_game(Reader *reader) {
    float ahead = reader->game[0].result;
    for (size_t i = reader->length; i-- > 0;) {
        const SelfPlayLine *parsed = &reader->game[i];
        int plies = i + 1 < reader->length ? parsed[1].position.ply - parsed->position.ply : 1;
        float own = chances_of((float)parsed->score);
        ahead = own + powf(TD_LAMBDA, (float)plies) * (ahead - own);
        add_sample(reader, &parsed->position, ahead);
    }
    reader->dataset->games += reader->length > 0;
    reader->length = 0;
}

static bool follows(const SelfPlayLine *parsed, const SelfPlayLine *last) {
    return parsed->result == last->result && parsed->position.ply > last->position.ply;
}

void read_dataset(Dataset *dataset, FILE *input, const Rules *rules) {
    static Reader reader;
    reader.dataset = dataset;
    for (char line[SELF_PLAY_LINE_SIZE]; fgets(line, sizeof line, input);) {
        reader.line++;
        SelfPlayLine parsed;
        require(read_self_play_line(&parsed, line, rules), "line %zu: " BAD_SELF_PLAY_LINE, reader.line);
        if (reader.length == LONGEST_GAME ||
            (reader.length > 0 && !follows(&parsed, &reader.game[reader.length - 1])))
            finish_game(&reader);
        reader.game[reader.length++] = parsed;
    }
    finish_game(&reader);
    require(dataset->games >= HELD_OUT_PART, "too few games");
}
