// A command's flags and its help.
#include "command.h"
#include "completion.h"
#include "support/text.h"
#include "support/variant_options.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

// What popt returns for a flag: FIRST_STRING + i for the string at index i of the joined table.
enum { HELP = 1, FIRST_STRING };

// One table of all the flags that a command takes. popt would leak the earlier value of a repeated string
// flag, so strings are handed back to us and stored in `destinations`.
typedef struct {
    struct poptOption *options;
    char ***destinations;
    size_t count;
    const PositionFlags *position; // NULL if the command takes none
    char **operands;
} FlagTable;

// What the flags were given. It belongs here, so that no command has to free it.
static struct {
    void **blocks;
    size_t count;
} kept;

static void *keep(void *block) {
    kept.blocks = allocated(realloc(kept.blocks, (kept.count + 1) * sizeof *kept.blocks));
    return kept.blocks[kept.count++] = allocated(block);
}

static void keep_lists(const FlagTable *table) {
    for (const struct poptOption *option = table->options; option->longName; option++) {
        char **list = (option->argInfo & POPT_ARG_MASK) == POPT_ARG_ARGV ? *(char ***)option->arg : NULL;
        if (list)
            for (char **text = keep(list); *text; text++)
                keep(*text);
    }
}

void free_flags(void) {
    while (kept.count > 0)
        free(kept.blocks[--kept.count]);
    free(kept.blocks);
    kept.blocks = NULL;
}

static size_t count_options(const struct poptOption *options) {
    size_t count = 0;
    while (options && options[count].longName)
        count++;
    return count;
}

static void append_options(FlagTable *table, const struct poptOption *options) {
    size_t added = count_options(options);
    size_t room = table->count + added + 1;
    table->options = allocated(realloc(table->options, room * sizeof *table->options));
    table->destinations = allocated(realloc(table->destinations, room * sizeof *table->destinations));

    for (size_t i = 0; i < added; i++, table->count++) {
        struct poptOption option = options[i];
        if ((option.argInfo & POPT_ARG_MASK) == POPT_ARG_STRING) {
            table->destinations[table->count] = option.arg;
            option.arg = NULL;
            option.val = FIRST_STRING + (int)table->count;
        }
        table->options[table->count] = option;
    }
    table->options[table->count] = (struct poptOption)POPT_TABLEEND;
}

static const char *list_of_games(void) {
    Text list = {0};
    text_add(&list, "%s (the default)", orrery_variant_name(0));
    for (size_t i = 1; orrery_variant_name(i); i++)
        text_add(&list, "%s%s", orrery_variant_name(i + 1) ? ", " : " or ", orrery_variant_name(i));
    return keep(list.chars);
}

static void append_variant_option(FlagTable *table, orrery_setting *setting, const orrery_option *option) {
    const char *variant = variant_with_option(option->name);
    Text help = {0};
    Text values = {0};
    text_add(&help, "%c%s: the %s", toupper((unsigned char)variant[0]), variant + 1, option->label);
    if (option->kind == ORRERY_OPTION_CHOICE) {
        text_add(&help, " (default %s)", option->default_value);
        for (size_t i = 0; option->choices[i]; i++)
            text_add(&values, "%s%s", i ? "|" : "", option->choices[i]);
    } else {
        text_add(&help, ", such as c3,f3, or - for none");
        text_add(&values, "SQUARES");
    }
    setting->name = option->name;
    const struct poptOption options[] = {
        {keep(strdup(option_flag(option->name).text)), 0, POPT_ARG_STRING, (void *)&setting->value, 0,
         keep(help.chars), keep(values.chars)},
        POPT_TABLEEND,
    };
    append_options(table, options);
}

static void append_position_options(FlagTable *table, PositionFlags *flags, const Command *command) {
    const unsigned fen_kind = POPT_ARG_STRING | (command->instead_of_fen ? POPT_ARGFLAG_DOC_HIDDEN : 0);
    const struct poptOption options[] = {
        {"variant", 0, POPT_ARG_STRING, &flags->variant, 0,
         command->variant_help ? command->variant_help : list_of_games(), "GAME"},
        {"fen", 0, fen_kind, &flags->fen, 0, "the position, if not the starting one", "FEN"},
        POPT_TABLEEND,
    };
    append_options(table, options);

    while (declared_option(flags->setting_count))
        flags->setting_count++;
    // One spare, because an allocation of nothing may be NULL.
    flags->settings = keep(calloc(flags->setting_count + 1, sizeof *flags->settings));
    for (size_t i = 0; i < flags->setting_count; i++)
        append_variant_option(table, &flags->settings[i], declared_option(i));
}

static void print_command_help(poptContext context, const Command *command) {
    char usage[128];
    snprintf(usage, sizeof usage, "orrery %s%s%s [FLAGS]", command->name, command->operands ? " " : "",
             command->operands ? command->operands : "");
    poptSetOtherOptionHelp(context, usage);
    printf("orrery %s: %s\n\n", command->name, command->summary);
    poptPrintHelp(context, stdout, 0);
    printf("\nExamples:\n%s", command->examples);
}

static bool names_a_game(const char *word) {
    orrery_rules *rules = NULL;
    orrery_rules_options options = {.size = sizeof options, .variant = word};
    bool known = *word && orrery_rules_new(&rules, &options, NULL) == ORRERY_OK;
    orrery_rules_free(rules);
    return known;
}

static bool has_flag(const FlagTable *table, const char *name) {
    for (size_t i = 0; i < table->count; i++)
        if (strcmp(table->options[i].longName, name) == 0)
            return true;
    return false;
}

// NULL if the word suggests none of the command's flags.
static const char *likely_flag(const char *word, const FlagTable *table) {
    const char *extension = strrchr(word, '.');
    if (extension && strcasecmp(extension, ".pgn") == 0)
        return has_flag(table, "resume") ? "resume" : has_flag(table, "pgn") ? "pgn" : NULL;
    return table->position && names_a_game(word) ? "variant" : NULL;
}

static void refuse_argument(const char *word, const FlagTable *table, const Command *command) {
    const char *flag = likely_flag(word, table);
    if (flag)
        complain("unexpected argument '%s'; did you mean `orrery %s --%s %s`?", word, command->name, flag,
                 word);
    else
        complain("unexpected argument '%s' (a value with spaces needs quotes)", word);
}

static bool read_flags(int *exit_status, poptContext context, const FlagTable *table,
                       const Command *command) {
    int found;
    while ((found = poptGetNextOpt(context)) >= FIRST_STRING)
        *table->destinations[found - FIRST_STRING] = keep(poptGetOptArg(context));
    keep_lists(table);

    *exit_status = EXIT_DONE;
    if (found == HELP) {
        print_command_help(context, command);
        return false;
    }
    size_t given = 0;
    while (table->operands && given < command->operand_count && poptPeekArg(context))
        table->operands[given++] = keep(strdup(poptGetArg(context)));
    if (found < -1)
        complain("%s: %s", quotable(poptBadOption(context, POPT_BADOPTION_NOALIAS)), poptStrerror(found));
    else if (given < command->operand_count)
        complain("%s needs %s", command->name, command->operands);
    else if (poptPeekArg(context))
        refuse_argument(quotable(poptPeekArg(context)), table, command);
    else if (command->instead_of_fen && table->position && table->position->fen)
        complain("%s takes no --fen: %s", command->name, command->instead_of_fen);
    else
        return true;
    complain("`orrery %s --help` lists the flags", command->name);
    *exit_status = EXIT_BAD_USAGE;
    return false;
}

static bool parse_table(int *exit_status, const FlagTable *table, const Command *command, int argc,
                        const char **argv) {
    if (strcmp(argv[0], COMPLETION_REQUEST) == 0) {
        complete_arguments(command, table->options, argc - 1, argv + 1);
        *exit_status = EXIT_DONE;
        return false;
    }
    // Left to skip the command's name itself, popt would print it as the program's in the usage line.
    poptContext context = allocated(poptGetContext(NULL, argc - 1, argv + 1, table->options,
                                                   POPT_CONTEXT_KEEP_FIRST | POPT_CONTEXT_NO_EXEC));
    bool go_on = read_flags(exit_status, context, table, command);
    poptFreeContext(context);
    return go_on;
}

bool parse_operands(int *exit_status, const Command *command, int argc, const char **argv,
                    struct poptOption *options, PositionFlags *position, char **operands) {
    static const struct poptOption help[] = {
        {"help", 'h', POPT_ARG_NONE, NULL, HELP, "show this help", NULL},
        POPT_TABLEEND,
    };
    FlagTable table = {.operands = operands, .position = position};
    append_options(&table, options);
    if (position)
        append_position_options(&table, position, command);
    append_options(&table, help);
    bool go_on = parse_table(exit_status, &table, command, argc, argv);
    free(table.options);
    free(table.destinations);
    return go_on;
}

bool read_digits(uint64_t *out, const char *text) {
    uint64_t value = 0;
    do {
        unsigned digit = (unsigned)(*text - '0');
        if (digit > 9 || value > (UINT64_MAX - digit) / 10)
            return false;
        value = value * 10 + digit;
    } while (*++text);
    *out = value;
    return true;
}

bool parse_number(uint64_t *out, const char *flag, const char *text, uint64_t least, uint64_t most) {
    uint64_t value = 0;
    if (!read_digits(&value, text) || value < least || value > most) {
        complain("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", flag, least, most,
                 text);
        return false;
    }
    *out = value;
    return true;
}

bool parse_flags(int *exit_status, const Command *command, int argc, const char **argv,
                 struct poptOption *options, PositionFlags *position) {
    return parse_operands(exit_status, command, argc, argv, options, position, NULL);
}
