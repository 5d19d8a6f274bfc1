// What anyone who knows an event's id may read: its standings and pairings, its games, and its results as
// CSV.
#include "lists.h"
#include "routes.h"
#include "server/events/entries.h"
#include "server/games/replica.h"
#include "server/protocol/messages.h"
#include "server/protocol/pgn.h"

#include <stdlib.h>
#include <string.h>

static bool read_crosstable(Call *call, Transaction *transaction, Crosstable *out) {
    const char *id = NULL;
    Event *event =
        field_id(call->body, "id", &id, &call->error) ? event_find(transaction, id, &call->error) : NULL;
    if (event)
        crosstable_read(transaction, event, out);
    return event;
}

static json_t *standings_json(const Crosstable *table) {
    json_t *list = json_array();
    for (const Standing *standing = table->standings; standing < table->standings + table->count;
         standing++) {
        const Entrant *entrant = standing->entrant;
        // clang-format off
        json_array_append_new(list, json_pack(
            "{si si  ss? ss*  so* ss  sf so* sf si}",
            "number", entrant->number, "rank", standing->rank,
            "name", or_null(entrant->name), "account", account_word(entrant->kind),
            "rating", entrant->rating ? json_integer(entrant->rating) : NULL,
            "state", entrant_state_words[entrant->state % ENTRANT_STATE_COUNT],
            "points", standing->halves / 2.0,
            "buchholz", table->event->format == FORMAT_SWISS ? json_real(standing->buchholz_halves / 2.0) : NULL,
            "sonnebornBerger", standing->sonneborn_berger_quarters / 4.0, "wins", standing->wins));
        // clang-format on
    }
    return list;
}

static json_t *pairings_json(const Crosstable *table) {
    static const char *const states[PAIRING_STATE_COUNT] = {"unplayed",  "playing", "played",
                                                            "forfeited", "settled", "bye"};
    json_t *list = json_array();
    for (const Pairing *pairing = table->pairings; pairing < table->pairings + table->pairing_count;
         pairing++)
        json_array_append_new(
            list,
            json_pack("{si si so ss ss* so*}", "round", pairing->round, "white", pairing->white, "black",
                      pairing->black ? json_integer(pairing->black) : json_null(), "state",
                      states[pairing->state % PAIRING_STATE_COUNT], "game", or_null(pairing->game), "points",
                      pairing_is_decided(pairing)
                          ? json_pack("[ff]", pairing->white_halves / 2.0, pairing->black_halves / 2.0)
                          : NULL));
    return list;
}

bool get_event(Call *call, Transaction *transaction) {
    Crosstable table;
    if (!read_crosstable(call, transaction, &table))
        return false;
    const Event *event = table.event;
    const Member *organiser = member_with_id(transaction, event->organiser);
    // clang-format off
    json_t *reply = json_pack(
        "{ss ss?  sI sI  sb so  sb  so so}",
        "type", "event", "organiser", organiser ? organiser->name : NULL,
        "breakMs", (json_int_t)event->break_ms, "firstMoveMs", (json_int_t)event->terms.first_move_ms,
        "paused", event->is_paused, "nextRoundAt", event->next_round_at ? json_integer(event->next_round_at) : json_null(),
        "takesEntries", event_takes_entries(transaction, &table),
        "standings", standings_json(&table), "pairings", pairings_json(&table));
    // clang-format on
    return call_reply(call, reply) &&
           (json_object_update_new(reply, event_summary(event)) == 0 || reject_for_storage(&call->error));
}

bool get_event_pgn(Call *call, Transaction *transaction) {
    Crosstable table;
    int count = 0;
    if (!read_crosstable(call, transaction, &table))
        return false;
    const GameRow *games = games_of_event(transaction, table.event->id, &count);
    call->content_type = PGN_TYPE;
    for (const GameRow *game = games; game < games + count; game++)
        if (game->ply > 0 &&
            !pgn_add(&call->text, replay_row(transaction->rulesets, game), game, table.event->name))
            return reject_for_storage(&call->error);
    return true;
}

// A spreadsheet would take a name that starts with one of these for a formula, but for the apostrophe.
static void write_name(FILE *out, const char *name) {
    fputs(*name && strchr("=+-@", *name) ? "\"'" : "\"", out);
    for (; *name; name++)
        fprintf(out, *name == '"' ? "%c\"" : "%c", *name);
    fputc('"', out);
}

// Such as "w12 1": the colour, the opponent's row, and the points. No spreadsheet takes that for a date.
static void write_game(FILE *out, const Pairing *pairing, int number, const int *row_of) {
    bool is_white = pairing->white == number;
    if (pairing->black)
        fprintf(out, "%c%d", is_white ? 'w' : 'b', row_of[is_white ? pairing->black : pairing->white]);
    else
        fputs("bye", out);
    if (pairing_is_decided(pairing))
        fprintf(out, " %g%s", (is_white ? pairing->white_halves : pairing->black_halves) / 2.0,
                pairing->state == PAIRING_FORFEITED || pairing->state == PAIRING_SETTLED ? " unplayed" : "");
}

// A column is a round, or in a league an opponent.
static void write_games(FILE *out, const Crosstable *table, int number, const int *row_of, int columns) {
    const Pairing *in_column[MOST_ENTRANTS + 1] = {0};
    for (const Pairing *pairing = table->pairings; pairing < table->pairings + table->pairing_count;
         pairing++) {
        if (pairing->white != number && pairing->black != number)
            continue;
        int column = pairing->round ? pairing->round : row_of[pairing->white + pairing->black - number];
        in_column[column > 0 && column <= columns ? column : 0] = pairing;
    }
    for (int column = 1; column <= columns; column++) {
        fputc(',', out);
        if (in_column[column])
            write_game(out, in_column[column], number, row_of);
    }
}

// The byte order mark tells spreadsheets that it is UTF-8.
static void write_csv(FILE *out, const Crosstable *table) {
    bool is_league = table->event->format == FORMAT_LEAGUE;
    int columns = is_league ? table->count : table->event->round % MOST_ENTRANTS,
        row_of[MOST_ENTRANTS + 1] = {0};
    for (int i = 0; i < table->count; i++)
        row_of[table->standings[i].entrant->number] = i + 1;
    fputs("\xEF\xBB\xBFRow,Rank,Name,Account,Rating,State,Points,Buchholz,Sonneborn-Berger,Wins", out);
    for (int column = 1; column <= columns; column++)
        fprintf(out, is_league ? ",Against %d" : ",Round %d", column);
    for (int i = 0; i < table->count; i++) {
        const Standing *standing = &table->standings[i];
        const Entrant *entrant = standing->entrant;
        fprintf(out, "\r\n%d,%d,", i + 1, standing->rank);
        write_name(out, entrant->name);
        fprintf(out, ",%s,%.0d,%s,%g,", entrant->kind == PERSON_GUEST ? "guest" : account_word(entrant->kind),
                entrant->rating, entrant_state_words[entrant->state % ENTRANT_STATE_COUNT],
                standing->halves / 2.0);
        if (table->event->format == FORMAT_SWISS)
            fprintf(out, "%g", standing->buchholz_halves / 2.0);
        fprintf(out, ",%g,%d", standing->sonneborn_berger_quarters / 4.0, standing->wins);
        write_games(out, table, entrant->number, row_of, columns);
    }
    fputs("\r\n", out);
}

bool get_event_csv(Call *call, Transaction *transaction) {
    Crosstable table;
    if (!read_crosstable(call, transaction, &table))
        return false;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out)
        write_csv(out, &table);
    bool is_written = out && !(ferror(out) | fclose(out)) && buffer_add(&call->text, text, size);
    free(text);
    call->content_type = "text/csv; charset=utf-8";
    return is_written || reject_for_storage(&call->error);
}

bool get_events(Call *call, Transaction *transaction) {
    int status = EVENT_STATUS_COUNT, count = 0;
    Page page;
    if (!page_read(call, 20, 100, &page) ||
        !field_choice(call->body, "status", OPTIONAL, event_status_words, &status, &call->error))
        return false;
    bool is_any = status == EVENT_STATUS_COUNT;
    const Event *events =
        events_shown(transaction, is_any ? EVENT_UPCOMING : (EventStatus)status,
                     is_any ? EVENT_FINISHED : (EventStatus)status, page.after, page.size, &count);
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, event_summary(&events[i]));
    return call_reply(
        call, json_pack("{ss so so}", "type", "event-list", "events", list, "next",
                        count ? page_next(&page, count, events[count - 1].starts, events[count - 1].id)
                              : json_null()));
}
