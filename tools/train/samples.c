#include "samples.h"

#include "../self_play/line.h"
#include "base/memory.h"
#include "engine/eval/kernel/evaluate.h"

// A position's target is mostly that of the next, and for the rest its own score; the last one's next is the
// result. That looks much further than one search, with much less noise than the result alone.
#define CARRIED_EACH_PLY 0.8F

enum { HELD_OUT_PART = 20, LONGEST_GAME = 1000 };

typedef struct {
    Course *course;
    size_t lesson_capacity;
    size_t use_count;
    size_t use_capacity;
    size_t line;
    size_t length;
    Sample game[LONGEST_GAME];
} Reader;

static void require(bool condition, const Reader *reader, const char *complaint) {
    if (!condition) {
        fprintf(stderr, "train: line %zu: %s\n", reader->line, complaint);
        exit(1);
    }
}

static void describe(Lesson *lesson, Use *uses, const Position *position, const Tally *tally,
                     int counts[2][WEIGHT_COUNT]) {
    Colour us = position->turn;
    int hand_made = blended(tally, middle_part(tally->sum), end_part(tally->sum));
    lesson->hand_made = (int16_t)(us == WHITE ? hand_made : -hand_made);
    lesson->phase = (uint8_t)phase_of(tally);
    for (int enemy = 0; enemy < 2; enemy++) {
        lesson->scales[enemy] = (uint8_t)scale_of(tally, us ^ enemy);
        lesson->kings[enemy] = (uint8_t)seen_by(us, position->king[us ^ enemy]);
        for (int term = 0; term < WEIGHT_COUNT; term++)
            if (counts[us ^ enemy][term])
                uses[lesson->use_count++] =
                    (Use){enemy * WEIGHT_COUNT + term, min(counts[us ^ enemy][term], 63)};
    }
    for (Cell cell = 0; cell < LEVELS * 64; cell++) {
        Piece piece = position->piece_on[cell];
        if (piece)
            lesson->men[lesson->man_count++] =
                (Man){(uint8_t)((colour_of(piece) != us) * MEN + role_of(piece) - PAWN),
                      (uint8_t)seen_by(us, cell)};
    }
}

static void add_lesson(Reader *reader, const Position *position, float white_target) {
    int counts[2][WEIGHT_COUNT] = {0};
    Tally tally = count_terms(counts, position);
    if (is_hunt(&tally, WHITE) || is_hunt(&tally, BLACK))
        return;
    Course *course = reader->course;
    require(RESERVE(course->lessons, reader->lesson_capacity, course->count + 1) &&
                RESERVE(course->uses, reader->use_capacity, reader->use_count + (size_t)2 * WEIGHT_COUNT),
            reader, "out of memory");
    Lesson *lesson = &course->lessons[course->count];
    *lesson = (Lesson){.first_use = reader->use_count,
                       .target = position->turn == WHITE ? white_target : 1 - white_target,
                       .is_held_out = course->games % HELD_OUT_PART == 0};
    describe(lesson, course->uses + reader->use_count, position, &tally, counts);
    reader->use_count += lesson->use_count;
    if (lesson->is_held_out && course->specimen_count < SPECIMENS) {
        course->specimens[course->specimen_count].position = *position;
        course->specimens[course->specimen_count++].lesson = course->count;
    }
    course->count++;
}

static void finish_game(Reader *reader) {
    float ahead = reader->game[0].result;
    for (size_t i = reader->length; i-- > 0;) {
        const Sample *sample = &reader->game[i];
        int plies = i + 1 < reader->length ? sample[1].position.ply - sample->position.ply : 1;
        float own = chances_of((float)sample->score);
        ahead = own + powf(CARRIED_EACH_PLY, (float)plies) * (ahead - own);
        add_lesson(reader, &sample->position, ahead);
    }
    reader->course->games += reader->length > 0;
    reader->length = 0;
}

static bool follows(const Sample *sample, const Sample *last) {
    return sample->result == last->result && sample->position.ply > last->position.ply;
}

void read_course(Course *course, FILE *input, const Rules *rules) {
    static Reader reader;
    reader.course = course;
    for (char line[SAMPLE_LINE_SIZE]; fgets(line, sizeof line, input);) {
        reader.line++;
        Sample sample;
        require(read_sample(&sample, line, rules), &reader, NOT_A_SAMPLE);
        if (reader.length == LONGEST_GAME ||
            (reader.length > 0 && !follows(&sample, &reader.game[reader.length - 1])))
            finish_game(&reader);
        reader.game[reader.length++] = sample;
    }
    finish_game(&reader);
    require(course->games >= HELD_OUT_PART, &reader, "too few games");
}
