#include "handshake.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DECLARATION "option name "

// Collects the `option` lines without their first two words. Each ends with a space and a newline.
static ChildStatus read_declarations(char **declarations, Child *child) {
    size_t length = 0;
    FILE *out = allocated(open_memstream(declarations, &length));
    char *line = NULL;
    ChildStatus status = child_write_line(child, "uci");
    while (status == CHILD_OK && (status = child_read_line(&line, child)) == CHILD_OK &&
           strcmp(line, "uciok") != 0)
        if (strncmp(line, DECLARATION, strlen(DECLARATION)) == 0)
            fprintf(out, "%s \n", line + strlen(DECLARATION));
    fclose(out);
    allocated(*declarations);
    return status;
}

static const char *find_declaration(const char *declarations, const char *name) {
    size_t length = strlen(name);
    for (const char *line = declarations; *line; line = strchr(line, '\n') + 1)
        if (strncasecmp(line, name, length) == 0 && strncmp(line + length, " type ", strlen(" type ")) == 0)
            return line;
    return NULL;
}

static bool offers_variant(const char *declarations, const char *variant) {
    char choice[64];
    snprintf(choice, sizeof choice, " var %s ", variant);
    const char *line = find_declaration(declarations, "UCI_Variant");
    const char *found = line ? strstr(line, choice) : NULL;
    return found && found < strchr(line, '\n');
}

static ChildStatus set_option(Child *child, const PlayerConfig *config, const char *declarations,
                              const char *name, const char *value) {
    if (find_declaration(declarations, name))
        return child_write_line(child, "setoption name %s value %s", name, value);
    complain("%s has no option '%s'", config->name, name);
    return CHILD_GONE;
}

static ChildStatus set_rules(Child *child, const PlayerConfig *config, const char *declarations,
                             const orrery_rules *rules) {
    static const struct {
        const char *name;
        orrery_rules_field field;
    } options[] = {
        {"UCI_Variant", ORRERY_RULES_NAME},
        {"StarSquares", ORRERY_RULES_STARS},
        {"KingSquares", ORRERY_RULES_KING_SQUARES},
        {"EnPassantLevel", ORRERY_RULES_EN_PASSANT},
    };
    const char *variant = orrery_rules_text(rules, ORRERY_RULES_NAME);
    if (!offers_variant(declarations, variant)) {
        if (strcmp(variant, "chess") == 0)
            return CHILD_OK;
        complain("%s does not play %s; for orthodox chess, add `--variant chess`", config->name,
                 orrery_rules_text(rules, ORRERY_RULES_TITLE));
        return CHILD_GONE;
    }
    ChildStatus status = CHILD_OK;
    for (size_t i = 0; status == CHILD_OK && i < sizeof options / sizeof *options; i++) {
        const char *value = orrery_rules_text(rules, options[i].field);
        if (value)
            status = set_option(child, config, declarations, options[i].name, value);
    }
    return status;
}

ChildStatus uci_handshake(Child *child, const PlayerConfig *config, const orrery_rules *rules) {
    char *declarations = NULL;
    ChildStatus status = read_declarations(&declarations, child);
    if (status == CHILD_OK)
        status = set_rules(child, config, declarations, rules);
    for (size_t i = 0; status == CHILD_OK && i < config->option_count; i++)
        status = set_option(child, config, declarations, config->options[i].name, config->options[i].value);
    free(declarations);
    return status;
}
