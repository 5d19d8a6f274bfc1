#include "session.h"

#include "command.h"
#include "terminal/display/narration.h"

#include <unistd.h>

void table_free(Table *table) {
    input_close(&table->input);
    free_records(table->records);
    opponent_free(&table->opponent);
    orrery_record_free(table->resumed);
    orrery_game_free(table->game);
    orrery_report_free(table->report);
}

const orrery_position *table_position(const Table *table) {
    return orrery_game_position(table->game);
}

orrery_colour table_turn(const Table *table) {
    return orrery_position_turn(table_position(table));
}

orrery_game_state table_state(const Table *table) {
    orrery_game_state state = {.size = sizeof state};
    orrery_game_describe(&state, table->game);
    return state;
}

int table_humans(const Table *table) {
    return table->human[ORRERY_WHITE] + table->human[ORRERY_BLACK];
}

static void show_standing(const Table *table) {
    orrery_game_state state = table_state(table);
    if (state.ending != ORRERY_ONGOING)
        say("%s. %s", state.sentence, state.result);
    else if (!table->human[table_turn(table)])
        return;
    else if (state.claimable != ORRERY_ONGOING)
        say("%s: type draw to claim a draw.",
            state.claimable == ORRERY_THREEFOLD ? "This position has now stood three times"
                                                : "Fifty moves have passed without a capture or a pawn move");
    else if (state.draw_offer != ORRERY_NOBODY && state.draw_offer != table_turn(table))
        say("%s offers a draw: type draw to accept, or move to decline.", colour_name(state.draw_offer));
}

static void show_news(const Table *table) {
    narrate_last_move(table_position(table));
    narrate_check(table_position(table));
    show_standing(table);
}

void show_table(const Table *table) {
    draw_board(&table->view, table_position(table), NULL, 0);
    show_news(table);
}

bool autosave(Table *table, bool final) {
    if (!table->autosave || (!table->autosave->path && !final))
        return true;
    const char *cause = write_record(table->autosave, table->game, table->resumed);
    // One message for a run of failures is enough, until it is the last chance to tell.
    if (cause && (final || !table->autosave_failing))
        complain("cannot save to '%s': %s", table->autosave->name, cause);
    else if (!cause && table->autosave_failing)
        complain("'%s' is up to date again", table->autosave->name);
    table->autosave_failing = cause != NULL;
    return !cause;
}

// A board that the computer's answer would replace at once is only clutter, unless someone is watching.
static bool board_is_wanted(const Table *table) {
    return table->human[table_turn(table)] || table_state(table).ending != ORRERY_ONGOING ||
           (table_humans(table) == 0 && isatty(STDOUT_FILENO));
}

void play_move(Table *table, orrery_move move) {
    must_succeed(orrery_game_play(table->game, move, 0, NULL));
    // Saving comes first, so that a move that has been seen is a move that has been kept.
    autosave(table, false);
    if (board_is_wanted(table))
        show_table(table);
    else
        show_news(table);
}

bool take_action(Table *table, orrery_colour player, orrery_action action) {
    if (orrery_game_act(table->game, player, action, 0, table->report) != ORRERY_OK) {
        refuse_with("Not possible", table->report);
        return false;
    }
    if (table_state(table).ending == ORRERY_ONGOING)
        return true;
    autosave(table, false);
    if (table_humans(table) == 0)
        draw_board(&table->view, table_position(table), NULL, 0);
    show_standing(table);
    return true;
}

static bool ended_by_choice(const Table *table) {
    orrery_ending ending = table_state(table).ending;
    return ending == ORRERY_RESIGNATION || ending == ORRERY_AGREEMENT;
}

// Against the computer, its answer goes too.
static size_t plies_to_take_back(const Table *table) {
    return table_humans(table) == 1 && table->human[table_turn(table)] ? 2 : 1;
}

bool can_take_back(const Table *table) {
    return orrery_game_plies(table->game) >= (ended_by_choice(table) ? 1 : plies_to_take_back(table));
}

// A game drops its ending only with its last move, so that move is played again.
static void take_back_ending(Table *table) {
    bool resigned = table_state(table).ending == ORRERY_RESIGNATION;
    orrery_move last = orrery_game_move(table->game, orrery_game_plies(table->game) - 1);
    orrery_game_undo(table->game, 0);
    must_succeed(orrery_game_play(table->game, last, 0, NULL));
    autosave(table, false);
    show_table(table);
    say("Took back the %s.", resigned ? "resignation" : "draw");
}

void take_back(Table *table) {
    if (ended_by_choice(table)) {
        take_back_ending(table);
        return;
    }
    size_t plies = plies_to_take_back(table);
    Text text = {0};
    text_add(&text, "Took back");
    for (size_t undone = 0; undone < plies; undone++) {
        text_add(&text, "%s %s", undone ? " and" : "",
                 orrery_game_san(table->game, orrery_game_plies(table->game) - 1));
        orrery_game_undo(table->game, 0);
    }
    text_add(&text, ".");
    autosave(table, false);
    show_table(table);
    text_print(&text, stdout);
}
