#include "visitors.h"

#include <stdlib.h>
#include <string.h>

// No id has these, so a search for an entry cannot match in the middle of another.
static const char kind_marks[] = {[PERSON_GUEST] = ' ', [PERSON_MEMBER] = '+', [PERSON_BOT] = '*', '\0'};

void visitors_add(Visitors *visitors, const Person *person) {
    char entry[VISITOR_LENGTH + 1];
    snprintf(entry, sizeof entry, "%c%s", kind_marks[person->kind], person->id);
    size_t length = strlen(visitors->persons);
    if (length + sizeof entry <= sizeof visitors->persons && !strstr(visitors->persons, entry))
        memcpy(visitors->persons + length, entry, sizeof entry);
}

// A person starts with the id.
static int compare_ids(const void *left, const void *right) {
    return strcmp(left, right);
}

static void read_list(Crowd *crowd, const char *list) {
    for (size_t left = strlen(list); left >= VISITOR_LENGTH; left -= VISITOR_LENGTH, list += VISITOR_LENGTH) {
        const char *mark = strchr(kind_marks, *list);
        Person *person = &crowd->persons[crowd->count++];
        person->kind = mark ? (PersonKind)(mark - kind_marks) : PERSON_GUEST;
        SET_TEXT(person->id, list + 1);
    }
}

Crowd crowd_of_site(Transaction *transaction, const Visitors *own) {
    int nodes = 0;
    const Visitors *others =
        *own->node
            ? visitors_elsewhere(transaction, own->node, transaction->time - VISITORS_SAVE_MS * 3 / 2, &nodes)
            : NULL;
    Crowd all = {.persons =
                     transaction_allocate(transaction, (size_t)(nodes + 1) * MOST_VISITORS, sizeof(Person))};
    if (!all.persons)
        return all;
    read_list(&all, own->persons);
    for (int i = 0; i < nodes; i++)
        read_list(&all, others[i].persons);
    qsort(all.persons, (size_t)all.count, sizeof(Person), compare_ids);
    Crowd crowd = {.persons = all.persons};
    for (int i = 0; i < all.count; i++)
        if (crowd.count == 0 || compare_ids(&crowd.persons[crowd.count - 1], &all.persons[i]) != 0)
            crowd.persons[crowd.count++] = all.persons[i];
    return crowd;
}

bool crowd_has(const Crowd *crowd, const char *person) {
    return crowd->count > 0 &&
           bsearch(person, crowd->persons, (size_t)crowd->count, sizeof(Person), compare_ids);
}
