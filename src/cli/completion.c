#include "completion.h"

#include <stdio.h>
#include <string.h>

static bool is_word(const char *text, size_t length, const char *word) {
    return strlen(word) == length && strncmp(text, word, length) == 0;
}

// By what the help shows in the value's place, up to any space: FILE, say, or check|format.
static void offer_values(const char *placeholder) {
    size_t length = strcspn(placeholder, " ");
    if (is_word(placeholder, length, "FILE") || is_word(placeholder, length, "COMMAND")) {
        puts(":files");
    } else if (is_word(placeholder, length, "DIR")) {
        puts(":folders");
    } else if (is_word(placeholder, length, "GAME")) {
        for (size_t i = 0; orrery_variant_name(i); i++)
            puts(orrery_variant_name(i));
    } else if (memchr(placeholder, '|', length)) {
        for (size_t i = 0; i < length; i++)
            putchar(placeholder[i] == '|' ? '\n' : placeholder[i]);
        putchar('\n');
    }
}

static void offer_flags(const struct poptOption *options) {
    for (; options->longName; options++)
        if (!(options->argInfo & POPT_ARGFLAG_DOC_HIDDEN))
            printf("--%s\t%s\n", options->longName, options->descrip);
}

// NULL unless the word is a flag whose value is the next word.
static const char *placeholder_after(const char *word, const struct poptOption *options) {
    for (; strncmp(word, "--", 2) == 0 && options->longName; options++)
        if (strcmp(word + 2, options->longName) == 0)
            return options->argDescrip;
    return NULL;
}

void complete_arguments(const Command *command, const struct poptOption *options, int count,
                        const char **words) {
    const char *value = NULL;
    const char *operand = command->operands;
    for (int i = 0; i < count - 1; i++) {
        if (value) {
            value = NULL;
        } else if (words[i][0] == '-' && words[i][1]) {
            value = placeholder_after(words[i], options);
        } else if (operand) {
            const char *space = strchr(operand, ' ');
            operand = space ? space + 1 : NULL;
        }
    }
    if (value)
        offer_values(value);
    else if (operand && words[count - 1][0] != '-')
        offer_values(operand);
    else
        offer_flags(options);
}

int complete_line(const Command *const *commands, int count, const char **words) {
    if (count == 1 && words[0][0] == '-') {
        puts("--help\tlist the commands\n--version\tprint the version");
        return EXIT_DONE;
    }
    bool wants_command = count <= 1 || (count == 2 && strcmp(words[0], "help") == 0);
    for (; *commands; commands++) {
        if (wants_command) {
            printf("%s\t%s\n", (*commands)->name, (*commands)->summary);
        } else if (strcmp(words[0], (*commands)->name) == 0) {
            words[0] = COMPLETION_REQUEST;
            return (*commands)->run(count, words);
        }
    }
    return EXIT_DONE;
}
