#include "limits.h"

#include "server/games/settings.h"
#include "server/store/tables/seats.h"
#include "server/store/tables/site.h"

// So many failures cost nothing: at one account from one address, and at any account from one address.
enum { FREE_GUESSES = 5, FREE_GUESSES_OF_ADDRESS = 30 };

// After so many failures from all addresses, each address has only one free. An address that has not failed
// is never made to wait, so a stranger cannot lock the owner out.
enum { GUESSES_OF_AN_ATTACK = 30 };

enum { FIRST_WAIT_MS = 15000, MOST_DOUBLINGS = 6 };

static Counter counter_of(Transaction *transaction, const char *what, const char *subject,
                          const char *object) {
    char name[256];
    snprintf(name, sizeof name, "%s/%s/%s", what, subject, object);
    return counter_named(transaction, (Token[]){token_hash(name)});
}

static long long seconds_until(const Transaction *transaction, int64_t time) {
    return (time - transaction->now + 999) / 1000;
}

bool limits_spend(Transaction *transaction, const char *what, const char *subject, int most,
                  int64_t period_ms, Error *error) {
    if (!*subject)
        return true;
    Counter counter = counter_of(transaction, what, subject, "");
    if (counter.count >= most)
        return reject_with(error, ERROR_LIMIT, "too-often", seconds_until(transaction, counter.expires),
                           "the limit is %d %s in %lld s: try again in %lld s", most, what,
                           (long long)period_ms / 1000, seconds_until(transaction, counter.expires));
    if (counter.count++ == 0)
        counter.expires = transaction->now + period_ms;
    counter_save(transaction, &counter);
    return true;
}

static int64_t next_try_at(const Counter *failures, int free) {
    int doublings = failures->count - free;
    return doublings < 0 ? 0
                         : failures->latest +
                               (FIRST_WAIT_MS << (doublings < MOST_DOUBLINGS ? doublings : MOST_DOUBLINGS));
}

static void add_failures(Transaction *transaction, Counter counter, int step) {
    counter.count = counter.count + step > 0 ? counter.count + step : 0;
    if (step > 0) {
        counter.latest = transaction->now;
        counter.expires = transaction->now + HOUR_MS;
    }
    counter_save(transaction, &counter);
}

bool limits_count_guess(Transaction *transaction, const Actor *actor, const char *member, Error *error) {
    const char *address = actor->client_hash.text;
    Counter pair = counter_of(transaction, "guesses", address, member),
            of_account = counter_of(transaction, "guesses at", "", member),
            of_address = counter_of(transaction, "guesses from", address, "");
    int64_t allowed_at = next_try_at(&pair, of_account.count < GUESSES_OF_AN_ATTACK ? FREE_GUESSES : 1);
    if (*address && next_try_at(&of_address, FREE_GUESSES_OF_ADDRESS) > allowed_at)
        allowed_at = next_try_at(&of_address, FREE_GUESSES_OF_ADDRESS);
    if (transaction->now < allowed_at)
        return reject_with(error, ERROR_LIMIT, "too-many-guesses", seconds_until(transaction, allowed_at),
                           "too many wrong passwords: try again in %lld s",
                           seconds_until(transaction, allowed_at));
    add_failures(transaction, pair, 1);
    add_failures(transaction, of_account, 1);
    add_failures(transaction, of_address, 1);
    return true;
}

void limits_forgive_guess(Transaction *transaction, const Actor *actor, const char *member) {
    Counter pair = counter_of(transaction, "guesses", actor->client_hash.text, member);
    add_failures(transaction, pair, -pair.count);
    add_failures(transaction, counter_of(transaction, "guesses at", "", member), -1);
    add_failures(transaction, counter_of(transaction, "guesses from", actor->client_hash.text, ""), -1);
}

bool limits_allow_game(Transaction *transaction, const char *person, Error *error) {
    const GamesSettings *settings = transaction->settings->games;
    if (seats_count_open(transaction, person) >= settings->open_games_per_client)
        return reject_with(error, ERROR_LIMIT, "open-games", settings->open_games_per_client,
                           "a player may have %d open games: one must be finished or withdrawn first",
                           settings->open_games_per_client);
    return games_count_all_open(transaction) < settings->open_games ||
           reject_for(error, ERROR_LIMIT, "server-full",
                      "the server has as many open games as it may: try again later");
}
