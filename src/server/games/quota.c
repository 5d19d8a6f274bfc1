#include "quota.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

// Finished games are kept, so an address may fill its places for open games only so often.
enum { REFILLS_AN_HOUR = 10 };

typedef struct {
    Token client_hash; // first, as the key
    int games;
} Count;

static int compare_keys(const void *left, const void *right) {
    return strcmp(left, right);
}

static Count *find_count(const Quota *quota, const Token *client_hash) {
    Count **found = tfind(client_hash, &quota->new_games_by_client, compare_keys);
    return found ? *found : NULL;
}

bool quota_allows_game(const Quota *quota, const GamesSettings *settings, const Actor *actor, Error *error) {
    const Count *recent = find_count(quota, &actor->client_hash);
    int hourly = REFILLS_AN_HOUR * settings->open_games_per_client;
    if (recent && recent->games >= hourly)
        return reject_with(error, ERROR_LIMIT, "games-an-hour", hourly,
                           "an address may make %d games an hour: try again later", hourly);
    return quota->open_games[GAME_WAITING] + quota->open_games[GAME_PLAYING] + quota->unsaved_games <
               settings->open_games ||
           reject_for(error, ERROR_LIMIT, "server-full",
                      "the server has as many open games as it may: try again later");
}

// A game that another node opened may not have been counted yet.
void quota_count_status(Quota *quota, GameStatus status, int step) {
    if (status != GAME_OVER && quota->open_games[status] + step >= 0)
        quota->open_games[status] += step;
}

void quota_count_new_game(Quota *quota, const Token *client_hash) {
    Count *count = find_count(quota, client_hash);
    if (count) {
        count->games++;
    } else if (*client_hash->text && (count = malloc(sizeof *count))) {
        *count = (Count){*client_hash, 1};
        if (!tsearch(count, &quota->new_games_by_client, compare_keys))
            free(count);
    }
}

void quota_clear(Quota *quota) {
    while (quota->new_games_by_client) {
        Count *root = *(Count **)quota->new_games_by_client;
        tdelete(root, &quota->new_games_by_client, compare_keys);
        free(root);
    }
}

void quota_note_time(Quota *quota, int64_t steady_ms) {
    if (steady_ms - quota->hour_began < HOUR_MS)
        return;
    quota->hour_began = steady_ms;
    quota_clear(quota);
}
