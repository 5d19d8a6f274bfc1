// The list of commands, those that are short, and the choice between a command and a move.
#include "commands.h"

#include "command.h"
#include "terminal/display/paragraph.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { QUARTER_TURN = 2 };

static const char default_save_name[] = "orrery.pgn";

static void show_help(PlaySession *session, const char *unused);

static void show_rules(PlaySession *session, const char *unused) {
    (void)unused;
    print_rules(orrery_position_rules(session_position(session)));
}

static void show_board(PlaySession *session, const char *unused) {
    (void)unused;
    show_game(session);
}

static void undo(PlaySession *session, const char *unused) {
    (void)unused;
    if (can_take_back(session))
        take_back(session);
    else
        refuse("You have no move to take back.");
}

static void flip(PlaySession *session, const char *unused) {
    (void)unused;
    session->view.from_black = !session->view.from_black;
    show_game(session);
}

static void turn(PlaySession *session, const char *amount) {
    if (!has_seam(session_position(session))) {
        flip(session, "");
        return;
    }
    char *end = NULL;
    long files = strtol(amount, &end, 10);
    int file = tolower((unsigned char)*amount) - 'a';
    if (!*amount) {
        turn_view(&session->view, QUARTER_TURN);
    } else if (!*end && files >= -FILES && files <= FILES) {
        turn_view(&session->view, (int)files);
    } else if (!amount[1] && file >= 0 && file < FILES) {
        centre_view(&session->view, file);
    } else {
        refuse(
            "Turn by up to 8 files, as in turn 3 or turn -1, or bring a file to the middle, as in turn a.");
        return;
    }
    show_game(session);
}

static void save(PlaySession *session, const char *name) {
    SaveFile *save_file = session->last_save;
    if (*name || !save_file) {
        // No shell has seen this name, but players expect the tilde to work.
        const char *home = strncmp(name, "~/", 2) == 0 ? getenv("HOME") : NULL;
        Text path = {0};
        if (home)
            text_add(&path, "%s%s", home, name + 1);
        else
            text_add(&path, "%s", *name ? name : default_save_name);
        save_file = find_save_file(&session->save_files, path.chars);
        text_free(&path);
    }
    if (!save_file)
        return;
    const char *cause = save_game(save_file, session->game, session->resumed);
    if (cause) {
        complain("cannot save to '%s': %s", save_file->name, cause);
    } else if (save_file->path) {
        session->last_save = save_file;
        say("Saved to %s.", save_file->name);
    }
}

static bool confirms_resignation(PlaySession *session) {
    const char *reply = input_line(&session->input, "Resign the game? [y/N]> ", NULL, NULL);
    session->leaving = !reply;
    return reply && (strcasecmp(reply, "y") == 0 || strcasecmp(reply, "yes") == 0);
}

// A script means what it says, and is not asked.
static void resign(PlaySession *session, const char *unused) {
    (void)unused;
    if (!session->input.at_terminal || confirms_resignation(session))
        take_action(session, session_turn(session), ORRERY_RESIGN);
    else if (!session->leaving)
        refuse("The game goes on.");
}

static void quit(PlaySession *session, const char *unused) {
    (void)unused;
    session->leaving = true;
}

typedef struct {
    const char *name;
    const char *alias;
    const char *argument; // for the help; empty if it takes none
    bool needs_play;      // it makes no sense once the game is over
    void (*run)(PlaySession *session, const char *argument);
    const char *help;
} PromptCommand;

static const PromptCommand commands[] = {
    {"moves", NULL, "[square]", true, show_moves, "list the legal moves, or show where one piece can go"},
    {"hint", NULL, "", true, show_hint, "suggest a move"},
    {"undo", "takeback", "", false, undo, "take back your last move"},
    {"turn", NULL, "[files]", false, turn, "turn the board: turn, turn -1, or turn a to centre file a"},
    {"flip", NULL, "", false, flip, "look from the other side"},
    {"board", NULL, "", false, show_board, "show the board again"},
    {"save", NULL, "[file]", false, save, "save the game as PGN; save - prints it"},
    {"draw", NULL, "[action]", true, run_draw_command,
     "claim, accept or offer a draw, whichever is open to you"},
    {"resign", NULL, "", true, resign, "give up the game"},
    {"rules", NULL, "", false, show_rules, "explain this game"},
    {"help", "?", "", false, show_help, "show this list"},
    {"quit", "exit", "", false, quit, "leave; so do Ctrl-C and Ctrl-D"},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void show_help(PlaySession *session, const char *unused) {
    (void)unused;
    printf("\nType a move, such as %s, or a command.%s\n\n",
           example_moves(orrery_position_rules(session_position(session))),
           session->input.editor ? " Tab completes." : "");
    for (const PromptCommand *command = commands; command < commands + COMMAND_COUNT; command++)
        if (command->run != turn || has_seam(session_position(session)))
            printf("  %-6s %-9s %s\n", command->name, command->argument, command->help);
    putchar('\n');
}

static bool is_word(const char *text, size_t length, const char *word) {
    return word && strlen(word) == length && strncasecmp(text, word, length) == 0;
}

static const PromptCommand *find_command(const char *text, size_t length) {
    for (const PromptCommand *command = commands; command < commands + COMMAND_COUNT; command++)
        if (is_word(text, length, command->name) || is_word(text, length, command->alias))
            return command;
    return NULL;
}

const char *command_name(size_t index) {
    return index < COMMAND_COUNT ? commands[index].name : NULL;
}

bool is_command(const char *line) {
    return find_command(line, strcspn(line, " ")) != NULL;
}

bool is_read_only_command(const char *line) {
    const PromptCommand *command = find_command(line, strcspn(line, " "));
    return command && command->run != undo && command->run != run_draw_command && command->run != resign &&
           command->run != quit;
}

void run_line(PlaySession *session, const char *line) {
    size_t length = strcspn(line, " ");
    const char *argument = line + length + strspn(line + length, " ");
    const PromptCommand *command = find_command(line, length);
    if (session_state(session).ending != ORRERY_ONGOING && (!command || command->needs_play))
        refuse("The game is over. You can still %ssave or quit.", can_take_back(session) ? "undo, " : "");
    else if (!command)
        enter_move(session, line);
    else if (*argument && !*command->argument && command->run != show_help)
        refuse("Type %s on its own.", command->name);
    else
        command->run(session, argument);
}

static void complete_moves(Completion *completion, const orrery_position *position) {
    size_t count = 0;
    orrery_move *moves = list_moves(&count, position);
    for (size_t index = 0; index < count; index++)
        add_completion(completion, san_name(position, moves[index]).text);
    free(moves);
}

static void complete_movable_pieces(Completion *completion, const orrery_position *position) {
    for (orrery_cell cell = 0; cell < orrery_rules_levels(orrery_position_rules(position)) * SQUARES; cell++)
        if (orrery_position_moves_from(NULL, 0, position, cell) > 0)
            add_completion(completion, cell_name(position, cell).text);
}

void complete_prompt(Completion *completion, const char *first_word, void *context) {
    const PlaySession *session = context;
    bool playing = session_state(session).ending == ORRERY_ONGOING;
    if (strcasecmp(first_word, "moves") == 0) {
        complete_movable_pieces(completion, session_position(session));
    } else if (strcasecmp(first_word, "draw") == 0) {
        complete_draw_actions(completion);
    } else if (!*first_word) {
        if (playing)
            complete_moves(completion, session_position(session));
        for (const PromptCommand *command = commands; command < commands + COMMAND_COUNT; command++)
            if (playing || !command->needs_play)
                add_completion(completion, command->name);
    }
}
