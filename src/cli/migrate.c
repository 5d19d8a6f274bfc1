// orrery migrate: copies a server's games from SQLite to PostgreSQL.
#include "command.h"
#include "serve/store_flags.h"
#include "server/store/maintenance.h"

#include <inttypes.h>
#include <stdlib.h>

static int migrate(const char *data, const char *database) {
    if (!database) {
        complain("name the empty PostgreSQL database with --database");
        return EXIT_BAD_USAGE;
    }
    char *folder = data_folder(data);
    if (!folder)
        return EXIT_BAD_INPUT;
    char error[ERROR_SIZE];
    int64_t games = 0;
    bool done = store_migrate(folder, database, &games, error);
    if (done)
        printf("games copied and compared: %" PRId64 "\n", games);
    else
        complain("%s", error);
    free(folder);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int run_migrate(int argc, const char **argv) {
    char *data = NULL, *database = NULL;
    struct poptOption options[] = {
        {"data", 0, POPT_ARG_STRING, &data, 0, DATA_FLAG_HELP, "DIR"},
        {"database", 0, POPT_ARG_STRING, &database, 0, DATABASE_FLAG_HELP, "URL"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_flags(&status, &migrate_command, argc, argv, options, NULL))
        status = migrate(data, database);
    return status;
}

const Command migrate_command = {
    .name = "migrate",
    .summary = "copy a stopped server's games to an empty PostgreSQL database",
    .examples = "  orrery migrate --data /var/lib/orrery --database postgresql:///orrery\n",
    .run = run_migrate,
};
