// orrery play: reads the flags and lays the table. The game itself is in terminal/.
#include "command.h"
#include "support/interrupt.h"
#include "terminal/input/variant_menu.h"
#include "terminal/saving/resume.h"
#include "terminal/commands/rules.h"
#include "terminal/display/paragraph.h"
#include "terminal/display/square.h"
#include "terminal/game_loop.h"

#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { DEFAULT_LEVEL = 3, RANDOM_SEEDS = 1000000 };

typedef struct {
    PositionFlags position;
    char *white;
    char *black;
    char *level;
    char *seed;
    char *pgn;
    char *resume;
    char *game;
} PlayFlags;

static const char human_name[] = "Human";
static const char computer_name[] = "Orrery level ";

static bool parse_player(bool *human, const char *flag, const char *text) {
    if (!text)
        return true;
    *human = strcmp(text, "human") == 0;
    if (*human || strcmp(text, "computer") == 0)
        return true;
    complain("%s must be human or computer, not '%s'", flag, text);
    return false;
}

// Short enough to copy from the screen, for a player who wants the same game again.
static uint64_t random_seed(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_nsec + (uint64_t)now.tv_sec + (uint64_t)getpid()) % RANDOM_SEEDS;
}

// NULL unless a resumed game says who plays that side.
static const char *recorded_name(const Table *table, orrery_colour colour) {
    const char *name = table->resumed ? orrery_record_tag(table->resumed, colour_name(colour)) : NULL;
    return name && name[strspn(name, " ?")] ? name : NULL;
}

// 0 unless the name is one of the computer's.
static uint64_t level_named(const char *name) {
    uint64_t level = 0;
    size_t length = strlen(computer_name);
    bool named = strncmp(name, computer_name, length) == 0 && read_digits(&level, name + length);
    return named && level <= ORRERY_MAX_LEVEL ? level : 0;
}

static bool seat_players(Table *table, const PlayFlags *flags) {
    uint64_t level = DEFAULT_LEVEL;
    table->human[ORRERY_WHITE] = true;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        const char *name = recorded_name(table, colour);
        if (name)
            table->human[colour] = level_named(name) == 0;
        if (name && !table->human[colour])
            level = level_named(name);
    }
    table->opponent.seed = random_seed();
    if (!parse_player(&table->human[ORRERY_WHITE], "--white", flags->white) ||
        !parse_player(&table->human[ORRERY_BLACK], "--black", flags->black) ||
        (flags->level && !parse_number(&level, "--level", flags->level, 1, ORRERY_MAX_LEVEL)) ||
        (flags->seed && !parse_number(&table->opponent.seed, "--seed", flags->seed, 0, UINT64_MAX)))
        return false;
    table->opponent.level = (int)level;
    table->view.from_black = table->human[ORRERY_BLACK] && !table->human[ORRERY_WHITE];
    return true;
}

static int start_game(Table *table, const PositionFlags *flags) {
    orrery_rules *rules = NULL;
    int status = open_rules(&rules, flags);
    if (status != EXIT_DONE)
        return status;
    orrery_game_options options = {.size = sizeof options, .fen = flags->fen};
    orrery_status made = orrery_game_new(&table->game, rules, &options, table->report);
    complain_of(table->report);
    orrery_rules_free(rules);
    return made == ORRERY_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

static Name player_name(const Table *table, orrery_colour colour) {
    Name name;
    if (table->human[colour])
        snprintf(name.text, sizeof name.text, "%s", human_name);
    else
        snprintf(name.text, sizeof name.text, "%s%d", computer_name, table->opponent.level);
    return name;
}

// People's names stay, whoever plays on.
static void rename_resumed_players(Table *table) {
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        const char *name = recorded_name(table, colour);
        if (name && (level_named(name) || strcmp(name, human_name) == 0))
            must_succeed(orrery_record_set_tag(table->resumed, colour_name(colour),
                                               player_name(table, colour).text, NULL));
    }
}

static void set_tags(Table *table) {
    orrery_game_set_tag(table->game, "Event", "Casual game", NULL);
    orrery_game_set_tag(table->game, "White", player_name(table, ORRERY_WHITE).text, NULL);
    orrery_game_set_tag(table->game, "Black", player_name(table, ORRERY_BLACK).text, NULL);
    orrery_game_set_tag(table->game, "Date", today_name().text, NULL);
}

static void welcome(const Table *table) {
    const orrery_rules *rules = orrery_position_rules(table_position(table));
    Text text = {0};
    text_add(&text, "%s: %s (White) against %s (Black)", orrery_rules_text(rules, ORRERY_RULES_TITLE),
             player_name(table, ORRERY_WHITE).text, player_name(table, ORRERY_BLACK).text);
    if (table_humans(table) < 2)
        text_add(&text, ", seed %" PRIu64, table->opponent.seed);
    text_print(&text, stdout);
    if (table_humans(table) > 0)
        say("Type a move (%s), or help, or rules.", example_moves(rules));
}

static int take_up_game(Table *table, const PlayFlags *flags) {
    uint64_t number = 0;
    if (flags->game && !parse_number(&number, "--game", flags->game, 1, UINT32_MAX))
        return EXIT_BAD_USAGE;
    if (flags->resume)
        return resume_game(table, flags->resume, (size_t)number, &flags->position);
    if (flags->game)
        complain("--game chooses among the games of --resume FILE; for the rules, use --variant");
    return flags->game ? EXIT_BAD_USAGE : EXIT_DONE;
}

static int play_at(Table *table, const PlayFlags *flags) {
    must_succeed(orrery_report_new(&table->report));
    int status = take_up_game(table, flags);
    if (status != EXIT_DONE)
        return status;
    if (!seat_players(table, flags))
        return EXIT_BAD_USAGE;
    setlocale(LC_CTYPE, "");
    table->view.fancy = screen_is_fancy();
    catch_interrupts();
    input_open(&table->input);

    if (table->resumed) {
        rename_resumed_players(table);
    } else {
        PositionFlags position = flags->position;
        if (!position.variant && table->input.at_terminal) {
            position.variant = (char *)ask_for_game(&table->input);
            if (!position.variant)
                return EXIT_DONE;
        }
        status = start_game(table, &position);
        if (status != EXIT_DONE)
            return status;
        set_tags(table);
    }

    // The first save finds a bad path now, and not after an hour's play.
    if (flags->pgn) {
        table->autosave = find_record(&table->records, flags->pgn);
        table->last_save = table->autosave;
        if (!table->autosave || !autosave(table, false))
            return EXIT_BAD_INPUT;
    }
    welcome(table);
    play_turns(table);
    if (!autosave(table, true))
        return EXIT_BAD_INPUT;
    if (table->autosave && table->autosave->path)
        fprintf(stderr, "The game is saved in %s.\n", table->autosave->name);
    return EXIT_DONE;
}

static int run_play(int argc, const char **argv) {
    PlayFlags flags = {0};
    struct poptOption options[] = {
        {"white", 0, POPT_ARG_STRING, &flags.white, 0, "who plays White (default human)", "human|computer"},
        {"black", 0, POPT_ARG_STRING, &flags.black, 0, "who plays Black (default computer)",
         "human|computer"},
        {"level", 0, POPT_ARG_STRING, &flags.level, 0, "the computer's strength, 1 to 10 (default 3)", "N"},
        {"seed", 0, POPT_ARG_STRING, &flags.seed, 0, "repeat the computer's choices (default random)", "N"},
        {"pgn", 0, POPT_ARG_STRING, &flags.pgn, 0, "add the game to FILE, saving after every move", "FILE"},
        {"resume", 0, POPT_ARG_STRING, &flags.resume, 0, "go on with a game from a PGN file", "FILE"},
        {"game", 0, POPT_ARG_STRING, &flags.game, 0, "which game of that file (default the last)", "N"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_flags(&status, &play_command, argc, argv, options, &flags.position)) {
        Table table = {0};
        status = play_at(&table, &flags);
        table_free(&table);
    }
    return status;
}

const Command play_command = {
    .name = "play",
    .summary = "play a game in the terminal",
    .examples = "  orrery play\n"
                "  orrery play --variant space --white computer --black human --level 5\n"
                "  orrery play --variant spherical --black human --pgn games.pgn\n"
                "  orrery play --resume games.pgn --pgn games.pgn\n",
    .run = run_play,
};
