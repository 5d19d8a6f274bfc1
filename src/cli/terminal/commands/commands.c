#include "commands.h"

#include "moves_and_hint.h"
#include "command.h"
#include "draw.h"
#include "move_entry.h"
#include "rules.h"
#include "terminal/display/paragraph.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { QUARTER_TURN = 2 };

static const char default_save_name[] = "orrery.pgn";

static void show_help(Table *table, const char *unused);

static void show_rules(Table *table, const char *unused) {
    (void)unused;
    print_rules(orrery_position_rules(table_position(table)));
}

static void show_board(Table *table, const char *unused) {
    (void)unused;
    show_table(table);
}

static void undo(Table *table, const char *unused) {
    (void)unused;
    if (can_take_back(table))
        take_back(table);
    else
        refuse("You have no move to take back.");
}

static void flip(Table *table, const char *unused) {
    (void)unused;
    table->view.from_black = !table->view.from_black;
    show_table(table);
}

static void turn(Table *table, const char *amount) {
    if (!has_seam(table_position(table))) {
        flip(table, "");
        return;
    }
    char *end = NULL;
    long files = strtol(amount, &end, 10);
    int file = tolower((unsigned char)*amount) - 'a';
    if (!*amount) {
        turn_view(&table->view, QUARTER_TURN);
    } else if (!*end && files >= -FILES && files <= FILES) {
        turn_view(&table->view, (int)files);
    } else if (!amount[1] && file >= 0 && file < FILES) {
        centre_view(&table->view, file);
    } else {
        refuse(
            "Turn by up to 8 files, as in turn 3 or turn -1, or bring a file to the middle, as in turn a.");
        return;
    }
    show_table(table);
}

static void save(Table *table, const char *name) {
    Record *record = table->last_save;
    if (*name || !record) {
        // No shell has seen this name, but players expect the tilde to work.
        const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
        Text path = {0};
        if (home)
            text_add(&path, "%s%s", home, name + 1);
        else
            text_add(&path, "%s", *name ? name : default_save_name);
        record = find_record(&table->records, path.chars);
        text_free(&path);
    }
    if (!record)
        return;
    const char *cause = write_record(record, table->game, table->resumed);
    if (cause) {
        complain("cannot save to '%s': %s", record->name, cause);
    } else if (record->path) {
        table->last_save = record;
        say("Saved to %s.", record->name);
    }
}

static bool confirms_resignation(Table *table) {
    const char *reply = input_line(&table->input, "Resign the game? [y/N]> ", NULL, NULL);
    table->leaving = !reply;
    return reply && (strcasecmp(reply, "y") == 0 || strcasecmp(reply, "yes") == 0);
}

// A script means what it says, and is not asked.
static void resign(Table *table, const char *unused) {
    (void)unused;
    if (!table->input.at_terminal || confirms_resignation(table))
        take_action(table, table_turn(table), ORRERY_RESIGN);
    else if (!table->leaving)
        refuse("The game goes on.");
}

static void quit(Table *table, const char *unused) {
    (void)unused;
    table->leaving = true;
}

typedef struct {
    const char *name;
    const char *alias;
    const char *argument; // for the help; empty if it takes none
    bool needs_play;      // it makes no sense once the game is over
    void (*run)(Table *table, const char *argument);
    const char *help;
} Order;

static const Order orders[] = {
    {"moves", NULL, "[square]", true, show_moves, "list the legal moves, or show where one piece can go"},
    {"hint", NULL, "", true, show_hint, "suggest a move"},
    {"undo", "takeback", "", false, undo, "take back your last move"},
    {"turn", NULL, "[files]", false, turn, "turn the board: turn, turn -1, or turn a to centre file a"},
    {"flip", NULL, "", false, flip, "look from the other side"},
    {"board", NULL, "", false, show_board, "show the board again"},
    {"save", NULL, "[file]", false, save, "save the game as PGN; save - prints it"},
    {"draw", NULL, "[action]", true, seek_draw, "claim, accept or offer a draw, whichever is open to you"},
    {"resign", NULL, "", true, resign, "give up the game"},
    {"rules", NULL, "", false, show_rules, "explain this game"},
    {"help", "?", "", false, show_help, "show this list"},
    {"quit", "exit", "", false, quit, "leave; so do Ctrl-C and Ctrl-D"},
};
enum { ORDER_COUNT = sizeof orders / sizeof *orders };

static void show_help(Table *table, const char *unused) {
    (void)unused;
    printf("\nType a move, such as %s, or a command.%s\n\n",
           example_moves(orrery_position_rules(table_position(table))),
           table->input.editor ? " Tab completes." : "");
    for (const Order *order = orders; order < orders + ORDER_COUNT; order++)
        if (order->run != turn || has_seam(table_position(table)))
            printf("  %-6s %-9s %s\n", order->name, order->argument, order->help);
    putchar('\n');
}

static bool is_word(const char *text, size_t length, const char *word) {
    return word && strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static const Order *find_order(const char *text, size_t length) {
    for (const Order *order = orders; order < orders + ORDER_COUNT; order++)
        if (is_word(text, length, order->name) || is_word(text, length, order->alias))
            return order;
    return NULL;
}

const char *order_name(size_t index) {
    return index < ORDER_COUNT ? orders[index].name : NULL;
}

bool is_order(const char *line) {
    return find_order(line, strcspn(line, " ")) != NULL;
}

bool only_looks(const char *line) {
    const Order *order = find_order(line, strcspn(line, " "));
    return order && order->run != undo && order->run != seek_draw && order->run != resign &&
           order->run != quit;
}

void obey(Table *table, const char *line) {
    size_t length = strcspn(line, " ");
    const char *argument = line + length + strspn(line + length, " ");
    const Order *order = find_order(line, length);
    if (table_state(table).ending != ORRERY_ONGOING && (!order || order->needs_play))
        refuse("The game is over. You can still %ssave or quit.", can_take_back(table) ? "undo, " : "");
    else if (!order)
        enter_move(table, line);
    else if (*argument && !*order->argument && order->run != show_help)
        refuse("Type %s on its own.", order->name);
    else
        order->run(table, argument);
}

static void offer_moves(Completion *completion, const orrery_position *position) {
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    for (size_t index = 0; index < count; index++)
        offer_word(completion, san_name(position, moves[index]).text);
    free(moves);
}

static void offer_movable_pieces(Completion *completion, const orrery_position *position) {
    for (orrery_cell cell = 0; cell < orrery_rules_levels(orrery_position_rules(position)) * SQUARES; cell++)
        if (orrery_position_moves_from(NULL, 0, position, cell) > 0)
            offer_word(completion, cell_name(position, cell).text);
}

void complete_order(Completion *completion, const char *command, void *context) {
    const Table *table = context;
    bool playing = table_state(table).ending == ORRERY_ONGOING;
    if (strcasecmp(command, "moves") == 0) {
        offer_movable_pieces(completion, table_position(table));
    } else if (strcasecmp(command, "draw") == 0) {
        offer_draw_words(completion);
    } else if (!*command) {
        if (playing)
            offer_moves(completion, table_position(table));
        for (const Order *order = orders; order < orders + ORDER_COUNT; order++)
            if (playing || !order->needs_play)
                offer_word(completion, order->name);
    }
}
