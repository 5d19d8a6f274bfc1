#include "pgn.h"

#include "messages.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char *termination(const GameRow *row) {
    if (row->status != GAME_OVER)
        return "unterminated";
    if (strcmp(row->ending, "timeout") == 0)
        return "time forfeit";
    if (strcmp(row->ending, "too-long") == 0)
        return "adjudication";
    return strcmp(row->ending, "abandonment") == 0 || strcmp(row->result, "*") == 0 ? "abandoned" : "normal";
}

// An empty value is left out.
static bool set_tags(orrery_game *game, const char *const (*tags)[2], size_t count) {
    for (size_t i = 0; i < count; i++)
        if (tags[i][1] && *tags[i][1] && orrery_game_set_tag(game, tags[i][0], tags[i][1], NULL) != ORRERY_OK)
            return false;
    return true;
}

static bool add_player_tags(orrery_game *game, const GameRow *row, orrery_colour colour) {
    const Player *player = &row->players[colour];
    bool is_white = colour == ORRERY_WHITE;
    char rating[16] = "", change[16] = "";
    if (player->rating)
        snprintf(rating, sizeof rating, "%d", player->rating);
    if (row->rated_at)
        snprintf(change, sizeof change, "%+d", player->rating_change);
    const char *const tags[][2] = {
        {is_white ? "WhiteAccount" : "BlackAccount", account_word(player->kind)},
        {is_white ? "WhiteTitle" : "BlackTitle", player->kind == PERSON_BOT ? "BOT" : ""},
        {is_white ? "WhiteElo" : "BlackElo", rating},
        {is_white ? "WhiteRatingDiff" : "BlackRatingDiff", change},
    };
    return set_tags(game, tags, sizeof tags / sizeof *tags);
}

static bool add_tags(orrery_game *game, const GameRow *row, const char *event) {
    const Terms *terms = &row->terms;
    char date[32] = "", control[64] = "-", round[16] = "";
    if (row->round)
        snprintf(round, sizeof round, "%d", row->round);
    time_t created = row->created / 1000;
    struct tm day;
    if (gmtime_r(&created, &day))
        strftime(date, sizeof date, "%Y.%m.%d", &day);
    if (terms->days)
        snprintf(control, sizeof control, "1/%lld", (long long)(terms->days * DAY_MS / 1000));
    else if (terms->initial_ms)
        snprintf(control, sizeof control, "%.10g+%.10g", (double)terms->initial_ms / 1000,
                 (double)terms->increment_ms / 1000);
    const char *const tags[][2] = {
        {"Event", event ? event : "Online game"},
        {"Date", date},
        {"Round", round},
        {"White", row->players[ORRERY_WHITE].name},
        {"Black", row->players[ORRERY_BLACK].name},
        {"GameId", row->id},
        {"EventId", row->event},
        {"TimeControl", control},
        {"Termination", termination(row)},
    };
    return set_tags(game, tags, sizeof tags / sizeof *tags) && add_player_tags(game, row, ORRERY_WHITE) &&
           add_player_tags(game, row, ORRERY_BLACK);
}

bool pgn_add(Buffer *text, orrery_game *game, const GameRow *row, const char *event) {
    size_t size = game && add_tags(game, row, event) ? orrery_game_pgn(NULL, 0, game) + 1 : 0;
    char *pgn = size ? malloc(size) : NULL;
    bool is_added = pgn && buffer_add(text, pgn, orrery_game_pgn(pgn, size, game));
    free(pgn);
    orrery_game_free(game);
    return is_added;
}
