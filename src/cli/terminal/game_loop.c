#include "game_loop.h"

#include "terminal/commands/commands.h"
#include "terminal/display/paragraph.h"
#include "support/interrupt.h"

static void human_turn(Table *table) {
    Text prompt = {0};
    text_add(&prompt, "%s> ", colour_name(table_turn(table)));
    const char *line = input_line(&table->input, prompt.chars, complete_order, table);
    text_free(&prompt);
    if (!line)
        table->leaving = true;
    else if (*line)
        obey(table, line);
}

static void computer_turn(Table *table) {
    // The notice is wiped when the move comes, which only a capable terminal can do.
    if (table->view.fancy)
        fputs("\033[2mThinking...\033[0m", stdout);
    fflush(stdout);
    Opinion opinion = choose_move(&table->opponent, table->game);
    if (table->view.fancy)
        fputs("\r\033[K", stdout);
    if (interrupted())
        return;

    // Against a person it plays on while it stands better. Two computers might both think that they do.
    bool content = table_humans(table) == 0 || opinion.mate < 0 || (opinion.mate == 0 && opinion.score <= 0);
    if (table_state(table).claimable != ORRERY_ONGOING && content) {
        say("%s claims a draw.", colour_name(table_turn(table)));
        take_action(table, table_turn(table), ORRERY_CLAIM_DRAW);
    } else {
        play_move(table, opinion.move);
    }
}

// Someone at the keyboard may want to keep the game, or to take back the blunder that ended it.
static void after_the_game(Table *table) {
    const char *prompt = can_take_back(table) ? "Game over (undo, save, or Enter to leave)> "
                                              : "Game over (save, or Enter to leave)> ";
    const char *line = NULL;
    if (table->input.at_terminal && table_humans(table) > 0)
        line = input_line(&table->input, prompt, complete_order, table);
    if (line && *line)
        obey(table, line);
    else
        table->leaving = true;
}

void play_turns(Table *table) {
    show_table(table);
    while (!table->leaving && !interrupted() && !ferror(stdout)) {
        if (table_state(table).ending != ORRERY_ONGOING)
            after_the_game(table);
        else if (table->human[table_turn(table)])
            human_turn(table);
        else
            computer_turn(table);
    }
}
