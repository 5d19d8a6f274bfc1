#include "player_config.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DEFAULT_LIMIT "movetime=90"
#define OWN_PROGRAM "/proc/self/exe"
#define MOST_SECONDS 1e6
#define MOST_OF_A_LIMIT UINT64_C(1000000000000)

// Returns what follows the number, or NULL if there is none.
static const char *read_seconds(int64_t *out_ms, const char *text) {
    char *end = NULL;
    double seconds = strtod(text, &end);
    if (end == text || !(seconds >= 0 && seconds <= MOST_SECONDS))
        return NULL;
    *out_ms = llround(seconds * 1000);
    return end;
}

static bool read_clock(Limit *limit, const char *text) {
    text = read_seconds(&limit->clock_ms, text);
    if (!text || *text != '+')
        return false;
    text = read_seconds(&limit->increment_ms, text + 1);
    return text && !*text && limit->clock_ms > 0;
}

static bool read_limit_part(Limit *limit, char *text) {
    char *value = strchr(text, '=');
    if (!value)
        return read_clock(limit, text);
    *value++ = '\0';
    uint64_t *field = strcmp(text, "movetime") == 0 ? &limit->move_time_ms
                      : strcmp(text, "nodes") == 0  ? &limit->nodes
                      : strcmp(text, "depth") == 0  ? &limit->depth
                                                    : NULL;
    return field && read_digits(field, value) && *field > 0 && *field <= MOST_OF_A_LIMIT;
}

static bool read_limit(Limit *limit, const char *text) {
    char *copy = allocated(strdup(text));
    bool valid = true;
    for (char *part = copy, *next = NULL; valid && part; part = next) {
        next = strchr(part, ',');
        if (next)
            *next++ = '\0';
        valid = read_limit_part(limit, part);
    }
    free(copy);
    if (!valid)
        complain("a limit is movetime=MS, nodes=N, depth=N or a clock in seconds such as 1+0.01, not '%s'",
                 text);
    return valid;
}

static bool read_options(PlayerConfig *config, char *const *texts) {
    for (; texts && *texts; texts++) {
        const char *equals = strchr(*texts, '=');
        if (!equals || equals == *texts || strpbrk(*texts, "\r\n")) {
            complain("an engine's option is NAME=VALUE, such as 'Skill Level=3', not '%s'", *texts);
            return false;
        }
        config->options =
            allocated(realloc(config->options, (config->option_count + 1) * sizeof *config->options));
        config->options[config->option_count++] = (EngineOption){
            .name = allocated(strndup(*texts, (size_t)(equals - *texts))),
            .value = allocated(strdup(equals + 1)),
        };
    }
    return true;
}

static bool read_command(PlayerConfig *config, const char *command) {
    // This link leads to the running program even after a rebuild has replaced its file.
    if (!command)
        command = access(OWN_PROGRAM, X_OK) == 0 ? OWN_PROGRAM " uci" : "orrery uci";
    int count = 0;
    if (strcmp(command, "random") == 0 || poptParseArgvString(command, &count, &config->argv) == 0)
        return true;
    complain("cannot read '%s' as a command", command);
    return false;
}

bool read_player_config(PlayerConfig *config, const char *default_name, const PlayerFlags *own,
                        const PlayerFlags *shared) {
    const char *limit = own->limit ? own->limit : shared->limit;
    if (!read_command(config, own->command) || !read_limit(&config->limit, limit ? limit : DEFAULT_LIMIT))
        return false;
    if (!config->argv && own->options) {
        complain("the random mover has no options");
        return false;
    }
    if (!config->argv)
        default_name = "random";
    config->name = allocated(strdup(own->name ? own->name : default_name));
    return read_options(config, shared->options) && read_options(config, own->options);
}

void free_player_config(PlayerConfig *config) {
    for (size_t i = 0; i < config->option_count; i++) {
        free(config->options[i].name);
        free(config->options[i].value);
    }
    free(config->options);
    free(config->argv);
    free(config->name);
}
