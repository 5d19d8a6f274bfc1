#include "player.h"

#include "opening.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DECLARATION "option name "

enum { MATE_SCORE = 100000, QUIT_GRACE_MS = 500 };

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
    const char *variant = orrery_rules_text(rules, ORRERY_RULES_NAME);
    if (!offers_variant(declarations, variant)) {
        if (strcmp(variant, "chess") == 0)
            return CHILD_OK;
        complain("%s does not play %s; for orthodox chess, add `--variant chess`", config->name,
                 orrery_rules_text(rules, ORRERY_RULES_TITLE));
        return CHILD_GONE;
    }
    ChildStatus status = set_option(child, config, declarations, "UCI_Variant", variant);
    const orrery_option *option;
    for (size_t i = 0; status == CHILD_OK && (option = orrery_variant_option(variant, i)); i++)
        status =
            set_option(child, config, declarations, option->tag, orrery_rules_option(rules, option->name));
    return status;
}

// Engines ignore what they do not know, and the match would then measure something else. So one that lacks
// the game, or an option that was asked for, is complained of and counts as gone.
static ChildStatus uci_handshake(Child *child, const PlayerConfig *config, const orrery_rules *rules) {
    char *declarations = NULL;
    ChildStatus status = read_declarations(&declarations, child);
    if (status == CHILD_OK)
        status = set_rules(child, config, declarations, rules);
    for (size_t i = 0; status == CHILD_OK && i < config->option_count; i++)
        status = set_option(child, config, declarations, config->options[i].name, config->options[i].value);
    free(declarations);
    return status;
}

ChildStatus player_new_game(Player *player, uint64_t seed) {
    const PlayerConfig *config = player->config;
    Child *child = &player->child;
    player->random = seed;
    if (!config->argv)
        return CHILD_OK;

    bool fresh = !child->started;
    int error = fresh ? child_start(child, config->argv, player->cancelled) : 0;
    if (error) {
        complain("cannot run '%s': %s", config->argv[0], uv_strerror(error));
        return CHILD_GONE;
    }
    child->deadline_us = monotonic_us() + (int64_t)player->settings->timeout_ms * 1000;
    ChildStatus status = fresh ? uci_handshake(child, config, player->settings->rules) : CHILD_OK;
    if (status == CHILD_OK)
        status = child_write_line(child, "ucinewgame\nisready");
    char *line = NULL;
    while (status == CHILD_OK && (status = child_read_line(&line, child)) == CHILD_OK)
        if (strcmp(line, "readyok") == 0)
            break;
    return status;
}

static void write_position(FILE *out, const MatchSettings *settings, const orrery_game *game) {
    if (settings->fen)
        fprintf(out, "position fen %s", settings->fen);
    else
        fputs("position startpos", out);
    for (size_t ply = 0; ply < orrery_game_plies(game); ply++) {
        char move[MOVE_TEXT_SIZE];
        orrery_move_uci(move, sizeof move, settings->rules, orrery_game_move(game, ply));
        fprintf(out, "%s %s", ply ? "" : " moves", move);
    }
}

static void write_go(FILE *out, const Limit *limit, const int64_t clocks_ms[2],
                     const int64_t increments_ms[2]) {
    fputs("\ngo", out);
    if (limit->clock_ms)
        fprintf(out, " wtime %" PRId64 " btime %" PRId64 " winc %" PRId64 " binc %" PRId64,
                clocks_ms[ORRERY_WHITE], clocks_ms[ORRERY_BLACK], increments_ms[ORRERY_WHITE],
                increments_ms[ORRERY_BLACK]);
    if (limit->move_time_ms)
        fprintf(out, " movetime %" PRIu64, limit->move_time_ms);
    if (limit->nodes)
        fprintf(out, " nodes %" PRIu64, limit->nodes);
    if (limit->depth)
        fprintf(out, " depth %" PRIu64, limit->depth);
}

static void note_score(Reply *reply, const char *line) {
    static const char centipawns[] = " score cp ";
    static const char mate[] = " score mate ";
    const char *rank = strstr(line, " multipv ");
    if (strstr(line, " string ") || (rank && strtol(rank + strlen(" multipv "), NULL, 10) != 1))
        return;
    const char *found;
    if ((found = strstr(line, centipawns)))
        reply->score = (int)(strtol(found + strlen(centipawns), NULL, 10) % MATE_SCORE);
    else if ((found = strstr(line, mate)))
        reply->score = strtol(found + strlen(mate), NULL, 10) > 0 ? MATE_SCORE : -MATE_SCORE;
}

static ChildStatus read_best_move(Reply *reply, Child *child) {
    char *line = NULL;
    ChildStatus status;
    while ((status = child_read_line(&line, child)) == CHILD_OK) {
        line += strspn(line, " \t");
        if (strncmp(line, "bestmove", strlen("bestmove")) == 0) {
            line += strlen("bestmove");
            line += strspn(line, " \t");
            snprintf(reply->move, sizeof reply->move, "%.*s", (int)strcspn(line, " \t"), line);
            break;
        }
        note_score(reply, line);
    }
    return status;
}

ChildStatus player_move(Reply *reply, Player *player, const orrery_game *game, const int64_t clocks_ms[2],
                        const int64_t increments_ms[2]) {
    const MatchSettings *settings = player->settings;
    const orrery_position *position = orrery_game_position(game);
    *reply = (Reply){0};
    if (!player->config->argv) {
        orrery_move_uci(reply->move, sizeof reply->move, settings->rules,
                        random_move(&player->random, position));
        return atomic_load(player->cancelled) ? CHILD_CANCELLED : CHILD_OK;
    }

    const Limit *limit = &player->config->limit;
    char *request = NULL;
    size_t length = 0;
    FILE *out = allocated(open_memstream(&request, &length));
    write_position(out, settings, game);
    write_go(out, limit, clocks_ms, increments_ms);
    fclose(out);

    int64_t allowed_ms =
        limit->clock_ms ? clocks_ms[orrery_position_turn(position)] : (int64_t)limit->move_time_ms;
    int64_t start_us = monotonic_us();
    player->child.deadline_us = start_us + (allowed_ms + (int64_t)settings->timeout_ms) * 1000;
    ChildStatus status = child_write_line(&player->child, "%s", (char *)allocated(request));
    if (status == CHILD_OK)
        status = read_best_move(reply, &player->child);
    reply->elapsed_us = monotonic_us() - start_us;
    free(request);
    return status;
}

void player_quit(Player *player) {
    Child *child = &player->child;
    if (!child->started)
        return;
    child->deadline_us = monotonic_us() + QUIT_GRACE_MS * 1000;
    child_stop(child, child_write_line(child, "quit") == CHILD_OK ? QUIT_GRACE_MS : 0);
}

void player_kill(Player *player) {
    child_stop(&player->child, 0);
}
