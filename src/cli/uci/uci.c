// `orrery uci`: reads the protocol's commands until `quit` or the end of the input.
#include "uci.h"

#include "lines.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void introduce(void) {
    reply("id name Orrery %s", orrery_version());
    reply("id author the Orrery developers");
    uci_list_options();
    reply("uciok");
}

static void start_new_game(Uci *uci) {
    search_finish(&uci->search);
    orrery_engine_clear(uci->engine);
}

static void hit_ponder(Uci *uci) {
    if (!search_ponder_hit(&uci->search))
        inform("ponderhit: the engine is not pondering");
}

static void show_position(const Uci *uci) {
    char fen[FEN_TEXT_SIZE];
    orrery_position_fen(fen, sizeof fen, uci->position);
    reply("Fen: %s", fen);
}

// False after `quit`.
static bool run_command(Uci *uci, char *words) {
    const char *command = take_word(&words);
    bool quit = strcmp(command, "quit") == 0;
    if (quit || strcmp(command, "stop") == 0)
        search_stop(&uci->search);
    else if (strcmp(command, "uci") == 0)
        introduce();
    else if (strcmp(command, "isready") == 0)
        reply("readyok");
    else if (strcmp(command, "ucinewgame") == 0)
        start_new_game(uci);
    else if (strcmp(command, "setoption") == 0)
        uci_set_option(uci, words);
    else if (strcmp(command, "position") == 0)
        uci_set_position(uci, words);
    else if (strcmp(command, "go") == 0)
        uci_go(uci, words);
    else if (strcmp(command, "ponderhit") == 0)
        hit_ponder(uci);
    else if (strcmp(command, "d") == 0)
        show_position(uci);
    else if (*command && strcmp(command, "debug") != 0)
        inform("unknown command '%.40s'", command);
    return !quit;
}

// A line that was cut short is not obeyed, but its client has still left the old position, or still waits for
// a move.
static void refuse_command(Uci *uci, char *words) {
    const char *command = take_word(&words);
    if (strcmp(command, "position") == 0)
        uci->position_refused = true;
    else if (strcmp(command, "go") == 0)
        search_start(&uci->search, uci->engine, uci->position, &(SearchRequest){.refused = true});
}

static int run_uci(int argc, const char **argv) {
    int status = EXIT_DONE;
    if (!parse_flags(&status, &uci_command, argc, argv, NULL, NULL))
        return status;

    Uci uci = {.search = SEARCH_INITIALISER};
    must_succeed(orrery_report_new(&uci.report));
    uci_apply_defaults(&uci);

    char *line = allocated(malloc(MAX_LINE_BYTES + 1));
    for (LineStatus read; !ferror(stdout) && (read = read_words(line)) != END_OF_INPUT;) {
        if (read == LINE_CUT_SHORT)
            refuse_command(&uci, line);
        else if (!run_command(&uci, line))
            break;
    }
    search_finish(&uci.search);

    free(line);
    free(uci.network.bytes);
    orrery_engine_free(uci.engine);
    orrery_position_free(uci.position);
    for (size_t game = 0; orrery_variant_name(game); game++)
        orrery_rules_free(uci.rulesets[game]);
    free((void *)uci.rulesets);
    orrery_report_free(uci.report);
    return EXIT_DONE;
}

const Command uci_command = {
    .name = "uci",
    .summary = "be an engine for a chess GUI or a script",
    .examples = "  echo 'go depth 8' | orrery uci\n"
                "  printf 'setoption name UCI_Variant value space\\ngo movetime 500\\n' | orrery\n",
    .run = run_uci,
};
