#include "standings.h"

#include <stdlib.h>

static int compare_results(const Standing *left, const Standing *right) {
    const int gaps[] = {right->halves - left->halves, right->buchholz_halves - left->buchholz_halves,
                        right->sonneborn_berger_quarters - left->sonneborn_berger_quarters,
                        right->wins - left->wins};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++)
        if (gaps[i] != 0)
            return gaps[i];
    return 0;
}

static int compare_standings(const void *left, const void *right) {
    const Entrant *one = ((const Standing *)left)->entrant, *other = ((const Standing *)right)->entrant;
    int order = compare_results(left, right);
    return order                          ? order
           : one->rating != other->rating ? other->rating - one->rating
                                          : one->number - other->number;
}

static void add_tie_breaks(Standing *standing, int halves, const Standing *opponent, EventFormat format) {
    standing->buchholz_halves += format == FORMAT_SWISS ? opponent->halves : 0;
    standing->sonneborn_berger_quarters += halves * opponent->halves;
    standing->wins += halves == 2;
}

static void rank(Crosstable *table) {
    Standing by_number[MOST_ENTRANTS + 1] = {0};
    const Pairing *end = table->pairings + table->pairing_count;
    for (const Pairing *pairing = table->pairings; pairing < end; pairing++) {
        by_number[pairing->white].halves += pairing->white_halves;
        by_number[pairing->black].halves += pairing->black_halves;
    }
    for (const Pairing *pairing = table->pairings; pairing < end; pairing++) {
        if (!pairing_is_decided(pairing) || !pairing->black)
            continue;
        Standing *white = &by_number[pairing->white], *black = &by_number[pairing->black];
        add_tie_breaks(white, pairing->white_halves, black, table->event->format);
        add_tie_breaks(black, pairing->black_halves, white, table->event->format);
    }
    for (int number = 1; number <= MOST_ENTRANTS; number++) {
        by_number[number].entrant = table->by_number[number];
        if (table->by_number[number])
            table->standings[table->count++] = by_number[number];
    }
    qsort(table->standings, (size_t)table->count, sizeof(Standing), compare_standings);
    for (int i = 0; i < table->count; i++) {
        Standing *standing = &table->standings[i];
        standing->rank = i > 0 && compare_results(standing - 1, standing) == 0 ? standing[-1].rank : i + 1;
    }
}

static bool is_entrant(const Crosstable *table, int number) {
    return number >= 1 && number <= MOST_ENTRANTS && table->by_number[number];
}

void crosstable_read(Transaction *transaction, Event *event, Crosstable *out) {
    static Pairing none;
    *out = (Crosstable){.event = event, .pairings = &none};
    int count = 0;
    Entrant *entrants = entrants_of(transaction, event->id, &count);
    for (int i = 0; i < count; i++)
        if (entrants[i].number >= 1 && entrants[i].number <= MOST_ENTRANTS)
            out->by_number[entrants[i].number] = &entrants[i];
    Pairing *pairings = pairings_of(transaction, event->id, &count);
    for (int i = 0; i < count; i++) {
        out->pairings = pairings;
        if (is_entrant(out, pairings[i].white) && (!pairings[i].black || is_entrant(out, pairings[i].black)))
            pairings[out->pairing_count++] = pairings[i];
    }
    rank(out);
}
