// orrery backup: copies a server's games, even while it runs.
#include "command.h"
#include "serve/store_flags.h"
#include "server/store/maintenance.h"

#include <stdlib.h>
#include <string.h>

static int back_up(const char *data, const char *file) {
    if (strcmp(file, "-") == 0) {
        complain("a backup is written to a file, and cannot go to standard output");
        return EXIT_BAD_USAGE;
    }
    char *folder = data_folder(data);
    if (!folder)
        return EXIT_BAD_INPUT;
    char error[ERROR_SIZE];
    bool done = store_back_up(folder, file, error);
    if (!done)
        complain("%s", error);
    free(folder);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int run_backup(int argc, const char **argv) {
    char *data = NULL, *file = NULL;
    struct poptOption options[] = {
        {"data", 0, POPT_ARG_STRING, &data, 0, DATA_FLAG_HELP, "DIR"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (parse_operands(&status, &backup_command, argc, argv, options, NULL, &file))
        status = back_up(data, file);
    return status;
}

const Command backup_command = {
    .name = "backup",
    .summary = "copy a server's games to a new file, even while it runs",
    .examples = "  orrery backup games.db\n"
                "  orrery backup --data /var/lib/orrery /var/backups/orrery-monday.db\n",
    .operands = "FILE",
    .operand_count = 1,
    .run = run_backup,
};
