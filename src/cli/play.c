// orrery play: reads the flags and sets up the session. The game itself is in terminal/.
#include "command.h"
#include "support/interrupt.h"
#include "terminal/commands/commands.h"
#include "terminal/display/paragraph.h"
#include "terminal/display/square.h"
#include "terminal/game_loop.h"
#include "terminal/input/variant_menu.h"
#include "terminal/saving/resume.h"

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
    PgnFlags format;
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
static const char *recorded_name(const PlaySession *session, orrery_colour colour) {
    const char *name = session->resumed ? orrery_record_tag(session->resumed, colour_name(colour)) : NULL;
    return name && name[strspn(name, " ?")] ? name : NULL;
}

// 0 unless the name is one of the computer's.
static uint64_t level_named(const char *name) {
    uint64_t level = 0;
    size_t length = strlen(computer_name);
    bool named = strncmp(name, computer_name, length) == 0 && read_digits(&level, name + length);
    return named && level <= ORRERY_MAX_LEVEL ? level : 0;
}

static bool choose_players(PlaySession *session, const PlayFlags *flags) {
    uint64_t level = DEFAULT_LEVEL;
    session->human[ORRERY_WHITE] = true;
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        const char *name = recorded_name(session, colour);
        if (name)
            session->human[colour] = level_named(name) == 0;
        if (name && !session->human[colour])
            level = level_named(name);
    }
    session->computer.seed = random_seed();
    if (!parse_player(&session->human[ORRERY_WHITE], "--white", flags->white) ||
        !parse_player(&session->human[ORRERY_BLACK], "--black", flags->black) ||
        (flags->level && !parse_number(&level, "--level", flags->level, 1, ORRERY_MAX_LEVEL)) ||
        (flags->seed && !parse_number(&session->computer.seed, "--seed", flags->seed, 0, UINT64_MAX)))
        return false;
    session->computer.level = (int)level;
    session->view.from_black = session->human[ORRERY_BLACK] && !session->human[ORRERY_WHITE];
    return true;
}

static int start_game(PlaySession *session, const PositionFlags *flags) {
    orrery_rules *rules = NULL;
    int status = open_rules(&rules, flags);
    if (status != EXIT_DONE)
        return status;
    orrery_game_options options = {.size = sizeof options, .fen = flags->fen};
    orrery_status made = orrery_game_new(&session->game, rules, &options, session->report);
    complain_of(session->report);
    orrery_rules_free(rules);
    return made == ORRERY_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

static Name player_name(const PlaySession *session, orrery_colour colour) {
    Name name;
    if (session->human[colour])
        snprintf(name.text, sizeof name.text, "%s", human_name);
    else
        snprintf(name.text, sizeof name.text, "%s%d", computer_name, session->computer.level);
    return name;
}

// People's names stay, whoever plays on.
static void rename_resumed_players(PlaySession *session) {
    for (orrery_colour colour = ORRERY_WHITE; colour <= ORRERY_BLACK; colour++) {
        const char *name = recorded_name(session, colour);
        if (name && (level_named(name) || strcmp(name, human_name) == 0))
            must_succeed(orrery_record_set_tag(session->resumed, colour_name(colour),
                                               player_name(session, colour).text, NULL));
    }
}

static void set_tags(PlaySession *session) {
    orrery_game_set_tag(session->game, "Event", "Casual game", NULL);
    orrery_game_set_tag(session->game, "White", player_name(session, ORRERY_WHITE).text, NULL);
    orrery_game_set_tag(session->game, "Black", player_name(session, ORRERY_BLACK).text, NULL);
    orrery_game_set_tag(session->game, "Date", today_name().text, NULL);
}

static void welcome(const PlaySession *session) {
    const orrery_rules *rules = orrery_position_rules(session_position(session));
    Text text = {0};
    text_add(&text, "%s: %s (White) against %s (Black)", orrery_rules_text(rules, ORRERY_RULES_TITLE),
             player_name(session, ORRERY_WHITE).text, player_name(session, ORRERY_BLACK).text);
    if (session_humans(session) < 2)
        text_add(&text, ", seed %" PRIu64, session->computer.seed);
    print_paragraph(&text, stdout);
    if (session_humans(session) > 0)
        say("Type a move (%s), or help, or rules.", example_moves(rules));
}

static int resume_if_asked(PlaySession *session, const PlayFlags *flags) {
    uint64_t number = 0;
    if (flags->game && !parse_number(&number, "--game", flags->game, 1, UINT32_MAX))
        return EXIT_BAD_USAGE;
    if (flags->resume)
        return resume_game(session, flags->resume, (size_t)number, &flags->position, &flags->format);
    if (flags->format.letters || flags->format.encoding) {
        complain("--letters and --encoding describe the file of --resume FILE");
        return EXIT_BAD_USAGE;
    }
    if (flags->game)
        complain("--game chooses among the games of --resume FILE; for the rules, use --variant");
    return flags->game ? EXIT_BAD_USAGE : EXIT_DONE;
}

static int play_session(PlaySession *session, const PlayFlags *flags) {
    must_succeed(orrery_report_new(&session->report));
    int status = resume_if_asked(session, flags);
    if (status != EXIT_DONE)
        return status;
    if (!choose_players(session, flags))
        return EXIT_BAD_USAGE;
    setlocale(LC_CTYPE, "");
    session->view.fancy = screen_is_fancy();
    catch_interrupts();
    input_open(&session->input);

    if (session->resumed) {
        rename_resumed_players(session);
    } else {
        PositionFlags position = flags->position;
        if (!position.variant && session->input.at_terminal) {
            position.variant = (char *)ask_for_variant(&session->input);
            if (!position.variant)
                return EXIT_DONE;
        }
        status = start_game(session, &position);
        if (status != EXIT_DONE)
            return status;
        set_tags(session);
    }

    // The first save finds a bad path now, and not after an hour's play.
    if (flags->pgn) {
        session->autosave = find_save_file(&session->save_files, flags->pgn);
        session->last_save = session->autosave;
        if (!session->autosave || !autosave(session, false))
            return EXIT_BAD_INPUT;
    }
    welcome(session);
    run_game_loop(session);
    if (!autosave(session, true))
        return EXIT_BAD_INPUT;
    if (session->autosave && session->autosave->path)
        fprintf(stderr, "The game is saved in %s.\n", session->autosave->name);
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
        PGN_FILE_OPTIONS(flags.format),
        {"game", 0, POPT_ARG_STRING, &flags.game, 0, "which game of that file (default the last)", "N"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_flags(&status, &play_command, argc, argv, options, &flags.position)) {
        PlaySession session = {0};
        status = play_session(&session, &flags);
        session_free(&session);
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
