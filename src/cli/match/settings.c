#include "settings.h"

#include "player_config.h"

#include <math.h>
#include <stdlib.h>

enum { DEFAULT_GAMES = 100, SPRT_GAMES = 20000, MOST_SPRT_ELO = 1000 };

typedef struct {
    PlayerFlags sides[SIDE_COUNT], shared;
    char *games, *concurrency, *max_plies, *opening_plies, *seed, *timeout, *adjudicate, *sprt;
    PositionFlags position;
} MatchFlags;

static bool read_match_flags(int *exit_status, MatchFlags *flags, char **pgn_path, int argc,
                             const char **argv) {
    PlayerFlags *first = &flags->sides[FIRST];
    PlayerFlags *second = &flags->sides[SECOND];
    struct poptOption options[] = {
        {"first", 0, POPT_ARG_STRING, &first->command, 0, "a UCI engine, or random (default: this program)",
         "COMMAND"},
        {"first-name", 0, POPT_ARG_STRING, &first->name, 0, "its name in the results", "NAME"},
        {"first-option", 0, POPT_ARG_ARGV, &first->options, 0, "a UCI option for it; may be repeated",
         "NAME=VALUE"},
        {"first-limit", 0, POPT_ARG_STRING, &first->limit, 0, "its own limit", "LIMIT"},
        {"second", 0, POPT_ARG_STRING, &second->command, 0, "its opponent, in the same form", "COMMAND"},
        {"second-name", 0, POPT_ARG_STRING, &second->name, 0, "the opponent's name", "NAME"},
        {"second-option", 0, POPT_ARG_ARGV, &second->options, 0, "a UCI option for the opponent",
         "NAME=VALUE"},
        {"second-limit", 0, POPT_ARG_STRING, &second->limit, 0, "the opponent's limit", "LIMIT"},
        {"option", 0, POPT_ARG_ARGV, &flags->shared.options, 0, "a UCI option for both", "NAME=VALUE"},
        {"limit", 0, POPT_ARG_STRING, &flags->shared.limit, 0,
         "for both: movetime=90 (the default), nodes=N, depth=N, or a clock such as 1+0.01", "LIMIT"},
        {"games", 0, POPT_ARG_STRING, &flags->games, 0, "an even number (default 100; 20000 with --sprt)",
         "N"},
        {"concurrency", 0, POPT_ARG_STRING, &flags->concurrency, 0, "games at once (default 1)", "N"},
        {"max-plies", 0, POPT_ARG_STRING, &flags->max_plies, 0, "draw at this length (default 200; 0 never)",
         "N"},
        {"opening-plies", 0, POPT_ARG_STRING, &flags->opening_plies, 0,
         "random plies that start each pair of games (default 4)", "N"},
        {"seed", 0, POPT_ARG_STRING, &flags->seed, 0, "chooses the openings (default 1)", "N"},
        {"sprt", 0, POPT_ARG_STRING, &flags->sprt, 0, "stop once it is clear which Elo is nearer the truth",
         "ELO0,ELO1"},
        {"adjudicate", 0, POPT_ARG_STRING, &flags->adjudicate, 0,
         "end a game when both engines see a lead this large", "CENTIPAWNS"},
        {"timeout", 0, POPT_ARG_STRING, &flags->timeout, 0, "an engine this late has hung (default 30000)",
         "MS"},
        {"pgn", 0, POPT_ARG_STRING, pgn_path, 0, "add the games to this file", "FILE"},
        POPT_TABLEEND,
    };
    return parse_flags(exit_status, &match_command, argc, argv, options, &flags->position);
}

static bool read_numbers(MatchSettings *settings, const MatchFlags *flags) {
    const struct {
        uint64_t *out;
        const char *flag, *text;
        uint64_t usual, least, most;
    } numbers[] = {
        {&settings->games, "--games", flags->games, flags->sprt ? SPRT_GAMES : DEFAULT_GAMES, 2, 100000000},
        {&settings->concurrency, "--concurrency", flags->concurrency, 1, 1, 128},
        {&settings->max_plies, "--max-plies", flags->max_plies, 200, 0, 100000},
        {&settings->opening_plies, "--opening-plies", flags->opening_plies, 4, 0, MOST_OPENING_PLIES},
        {&settings->seed, "--seed", flags->seed, 1, 0, UINT64_MAX},
        {&settings->timeout_ms, "--timeout", flags->timeout, 30000, 1, 86400000},
        {&settings->winning_score, "--adjudicate", flags->adjudicate, 0, 1, 30000},
    };
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        *numbers[i].out = numbers[i].usual;
        if (numbers[i].text && !parse_number(numbers[i].out, numbers[i].flag, numbers[i].text,
                                             numbers[i].least, numbers[i].most))
            return false;
    }
    if (settings->games % 2 == 0)
        return true;
    complain("--games takes an even number, because each opening is played with both colours");
    return false;
}

// Returns the text after `terminator`, or NULL unless a plausible Elo comes just before it.
static const char *read_elo(double *out, const char *text, char terminator) {
    char *end = NULL;
    *out = strtod(text, &end);
    return end != text && *end == terminator && fabs(*out) <= MOST_SPRT_ELO ? end + 1 : NULL;
}

static bool read_sprt(MatchSettings *settings, const char *text) {
    settings->sprt = text != NULL;
    if (!text)
        return true;
    double *elo = settings->sprt_elo;
    const char *rest = read_elo(&elo[0], text, ',');
    if (rest && read_elo(&elo[1], rest, '\0') && elo[0] < elo[1])
        return true;
    complain("--sprt takes a lower and a higher Elo, such as 0,10, not '%s'", text);
    return false;
}

static int interpret(MatchSettings *settings, MatchFlags *flags) {
    if (!read_numbers(settings, flags) || !read_sprt(settings, flags->sprt) ||
        !read_player_config(&settings->players[FIRST], "first", &flags->sides[FIRST], &flags->shared) ||
        !read_player_config(&settings->players[SECOND], "second", &flags->sides[SECOND], &flags->shared))
        return EXIT_BAD_USAGE;
    int status = open_position(&settings->start, &flags->position);
    if (status != EXIT_DONE)
        return status;
    if (orrery_position_moves(NULL, 0, settings->start) == 0) {
        complain("there is no legal move in that position");
        return EXIT_BAD_INPUT;
    }
    settings->rules = orrery_position_rules(settings->start);

    // Other engines may not read a FEN as leniently as we do.
    if (flags->position.fen) {
        settings->fen = allocated(malloc(FEN_TEXT_SIZE));
        orrery_position_fen(settings->fen, FEN_TEXT_SIZE, settings->start);
    }
    return EXIT_DONE;
}

bool read_match_settings(int *exit_status, MatchSettings *settings, int argc, const char **argv) {
    MatchFlags flags = {0};
    bool go_on = read_match_flags(exit_status, &flags, &settings->pgn_path, argc, argv);
    if (go_on)
        *exit_status = interpret(settings, &flags);
    return go_on && *exit_status == EXIT_DONE;
}

void free_match_settings(MatchSettings *settings) {
    for (int side = 0; side < SIDE_COUNT; side++)
        free_player_config(&settings->players[side]);
    orrery_position_free(settings->start);
    free(settings->fen);
}
