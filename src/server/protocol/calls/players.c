// What anyone may read about members and their games.
#include "lists.h"
#include "routes.h"
#include "server/games/replica.h"
#include "server/players/names.h"
#include "server/protocol/messages.h"
#include "server/protocol/pgn.h"

#include <string.h>

enum {
    USUAL_PAGE = 20,
    LARGEST_PAGE = 100,
    STEPS_SHOWN = 300,
    MOST_RANKED = 10000,
    MOST_GAMES_IN_PGN = 2000
};

static const Member *member_asked_for(Call *call, Transaction *transaction, const char *field) {
    const char *name = NULL;
    return field_text(call->body, field, REQUIRED, &name, &call->error)
               ? member_named(transaction, name, &call->error)
               : NULL;
}

// A member sees their own games by invitation too.
static GameRow *finished_games(const Call *call, Transaction *transaction, const Member *member,
                               const Page *page, int *count) {
    return strcmp(call->actor.person.id, member->id) == 0
               ? games_of_person(transaction, member->id, SEAT_FINISHED, page->after, page->size, count)
               : games_shown_of_person(transaction, member->id, page->after, page->size, count);
}

bool get_member(Call *call, Transaction *transaction) {
    const Member *member = member_asked_for(call, transaction, "id");
    if (!member)
        return false;
    const Member *owner = *member->owner ? member_with_id(transaction, member->owner) : NULL;
    int count = 0, step_count = 0;
    const StoredRating *ratings = ratings_of(transaction, member->id, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        const RatingStep *steps = rating_steps_of(transaction, &ratings[i], STEPS_SHOWN, &step_count);
        json_array_append_new(list, with_field(rating_json(&ratings[i], transaction->now), "history",
                                               rating_steps_json(steps, step_count)));
    }
    Page page = {USUAL_PAGE, FIRST_PAGE};
    const GameRow *games = finished_games(call, transaction, member, &page, &count);
    return call_reply(call,
                      json_pack("{ss ss ss ss* sI sb so so so}", "type", "member", "name", member->name,
                                "account", account_word(member->kind), "owner", owner ? owner->name : NULL,
                                "created", (json_int_t)member->created, "banned", member->is_banned,
                                "ratings", list, "games", games_json(games, count, member->id), "next",
                                page_next_of_games(&page, games, count)));
}

bool get_member_pgn(Call *call, Transaction *transaction) {
    const Member *member = member_asked_for(call, transaction, "id");
    Page page;
    int count = 0;
    if (!member || !page_read(call, MOST_GAMES_IN_PGN, MOST_GAMES_IN_PGN, &page))
        return false;
    const GameRow *games = finished_games(call, transaction, member, &page, &count);
    const Event *event = NULL;
    call->content_type = PGN_TYPE;
    for (const GameRow *game = games; game < games + count; game++) {
        if (!event || strcmp(event->id, game->event) != 0)
            event = *game->event ? event_with_id(transaction, game->event) : NULL;
        if (!pgn_add(&call->text, replay_row(transaction->rulesets, game), game, event ? event->name : NULL))
            return reject_for_storage(&call->error);
    }
    return true;
}

bool get_games(Call *call, Transaction *transaction) {
    enum { PLAYING, OVER, EITHER };
    int status = EITHER, count = 0;
    Page page;
    if (!page_read(call, USUAL_PAGE, LARGEST_PAGE, &page) ||
        !field_choice(call->body, "status", OPTIONAL, FIELDS("playing", "over"), &status, &call->error))
        return false;
    bool is_of_member = json_object_get(call->body, "member");
    const Member *member = is_of_member ? member_asked_for(call, transaction, "member") : NULL;
    if (is_of_member && !member)
        return false;
    if (member && status == PLAYING)
        return reject(&call->error, ERROR_INVALID, "only a member's finished games are listed");
    const GameRow *games =
        member ? finished_games(call, transaction, member, &page, &count)
               : games_shown(transaction, status != OVER, status != PLAYING, page.after, page.size, &count);
    return call_reply(call, json_pack("{ss so so}", "type", "game-list", "games",
                                      games_json(games, count, member ? member->id : NULL), "next",
                                      page_next_of_games(&page, games, count)));
}

static bool read_variant(Call *call, const char **out) {
    *out = orrery_variant_name(0);
    if (!field_text(call->body, "variant", OPTIONAL, out, &call->error))
        return false;
    for (size_t i = 0; orrery_variant_name(i); i++)
        if (strcmp(orrery_variant_name(i), *out) == 0)
            return true;
    return reject(&call->error, ERROR_INVALID, "there is no variant \"%.40s\"", *out);
}

// Its cursor's time is the number of those who came before.
bool get_leaderboard(Call *call, Transaction *transaction) {
    const char *variant = NULL;
    int of_bots = false, count = 0;
    Page page;
    if (!read_variant(call, &variant) || !page_read(call, 50, LARGEST_PAGE, &page) ||
        !field_choice(call->body, "account", OPTIONAL, FIELDS("member", "bot"), &of_bots, &call->error))
        return false;
    int64_t skipped = *page.after.id ? page.after.time : 0;
    const Ranked *ranked = skipped < MOST_RANKED
                               ? ratings_ranked(transaction, variant, of_bots ? PERSON_BOT : PERSON_MEMBER,
                                                (int)skipped, page.size, &count)
                               : NULL;
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        // As it was after their last game, which is what the order goes by.
        json_t *row = with_field(rating_json(&ranked[i].rating, 0), "rank", json_integer(skipped + i + 1));
        json_object_update_new(row, person_json(ranked[i].name, ranked[i].rating.kind));
        json_array_append_new(list, row);
    }
    return call_reply(call, json_pack("{ss ss so so}", "type", "leaderboard", "variant", variant, "players",
                                      list, "next", page_next(&page, count, skipped + count, WHOLE_SITE)));
}
