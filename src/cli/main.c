// Chooses a command, and makes sure that what it printed was written.
#include "command.h"
#include "completion.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Command *const commands[] = {
    &serve_command, &play_command,    &analyse_command, &review_command, &diagram_command, &moves_command,
    &perft_command, &pgn_command,     &bench_command,   &match_command,  &uci_command,     &backup_command,
    &check_command, &migrate_command, &admin_command,   &probe_command,  &tables_command,  NULL,
};

static int print_help(void) {
    puts("Orrery plays Spherical Chess, Space Chess and orthodox chess.\n"
         "\n"
         "Usage: orrery COMMAND [FLAGS]\n"
         "\n"
         "Commands:");
    for (size_t i = 0; commands[i]; i++)
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    puts("\n"
         "Examples:\n"
         "  orrery serve --open                      play in your browser\n"
         "  orrery play                              choose a game and play in the terminal\n"
         "  orrery play --variant space --level 2    Space Chess against a gentle opponent\n"
         "  orrery review game.pgn                   find where a game went wrong\n"
         "  orrery moves --variant spherical         list the opening moves on the globe\n"
         "  orrery perft --variant space --depth 4   count the positions four plies deep\n"
         "\n"
         "`orrery COMMAND --help` lists a command's flags, and `orrery --version` prints\n"
         "the version. Plain `orrery` is a UCI engine when its input is not a terminal.");
    return EXIT_DONE;
}

static int run_command(int argc, const char **argv) {
    for (size_t i = 0; commands[i]; i++)
        if (strcmp(argv[0], commands[i]->name) == 0)
            return commands[i]->run(argc, argv);
    complain("unknown %s '%s'; `orrery --help` lists the commands", argv[0][0] == '-' ? "flag" : "command",
             quotable(argv[0]));
    return EXIT_BAD_USAGE;
}

static int dispatch(int argc, const char **argv) {
    if (argc < 2)
        return isatty(STDIN_FILENO) ? print_help() : run_command(1, (const char *[]){"uci", NULL});

    const char *first = argv[1];
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0)
        return argc > 2 ? run_command(2, (const char *[]){argv[2], "--help", NULL}) : print_help();
    if (strcmp(first, COMPLETION_REQUEST) == 0)
        return complete_line(commands, argc - 2, argv + 2);
    if (strcmp(first, "--version") == 0) {
        printf("orrery %s\n", orrery_version());
        return EXIT_DONE;
    }
    return run_command(argc - 1, argv + 1);
}

// A stream remembers a failed write, so one check here covers every printf.
static bool output_was_written(void) {
    if (fflush(stdout) != 0)
        complain("cannot write to standard output: %s", strerror(errno));
    else if (ferror(stdout))
        complain("cannot write to standard output");
    else
        return true;
    return false;
}

// libuv aborts if a descriptor of its own gets the number of a standard stream. Each closed one is opened the
// wrong way round, so that using it still fails.
static void reserve_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
    reserve_standard_streams();
    int status = dispatch(argc, (const char **)argv);
    free_flags();
    if (!output_was_written() && status == EXIT_DONE)
        return EXIT_BAD_INPUT;
    return status;
}
