// orrery check: reads all of a server's database, and replays every game.
#include "command.h"
#include "serve/store_flags.h"
#include "server/games/replica.h"
#include "server/store/maintenance.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Rulesets rulesets;
    uint64_t games, damaged;
} Check;

static void check_game(void *context, const char *id, const GameRow *row) {
    Check *check = context;
    orrery_game *game = row ? replay_row(&check->rulesets, row) : NULL;
    check->games++;
    if (!game) {
        check->damaged++;
        complain("the game %s is damaged", token_is_well_formed(id, 1, ID_LENGTH) ? id : "with a damaged id");
    }
    orrery_game_free(game);
}

static int check_store(StorePlace place) {
    Check *check = allocated(calloc(1, sizeof *check));
    char error[ERROR_SIZE];
    bool was_read = store_check(place, check_game, check, error);
    if (was_read)
        printf("games: %" PRIu64 "; damaged: %" PRIu64 "\n", check->games, check->damaged);
    else
        complain("%s", error);
    int status = was_read && check->damaged == 0 ? EXIT_DONE : EXIT_BAD_INPUT;
    rulesets_free(&check->rulesets);
    free(check);
    return status;
}

static int run_check(int argc, const char **argv) {
    char *data = NULL, *database = NULL;
    struct poptOption options[] = {
        {"data", 0, POPT_ARG_STRING, &data, 0, DATA_FLAG_HELP, "DIR"},
        {"database", 0, POPT_ARG_STRING, &database, 0, DATABASE_FLAG_HELP, "URL"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (!parse_flags(&status, &check_command, argc, argv, options, NULL))
        return status;
    StorePlace place;
    status = read_store_place(&place, data, database);
    if (status == EXIT_DONE)
        status = check_store(place);
    free((char *)place.folder);
    return status;
}

const Command check_command = {
    .name = "check",
    .summary = "look for damage in a server's games, even while it runs",
    .examples = "  orrery check --data /var/lib/orrery\n"
                "  orrery check --database postgresql:///orrery\n",
    .run = run_check,
};
