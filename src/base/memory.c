#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool reserve(void *pointer_to_items, size_t *capacity, size_t wanted, size_t item_size) {
    if (wanted <= *capacity)
        return true;
    if (wanted > SIZE_MAX / 4 / item_size)
        return false;
    size_t grown = wanted * 2 + 8;
    void *items;
    memcpy(&items, pointer_to_items, sizeof items);
    items = realloc(items, grown * item_size);
    if (!items)
        return false;
    memcpy(pointer_to_items, &items, sizeof items);
    *capacity = grown;
    return true;
}

static size_t shared_size(const void *theirs, size_t our_size) {
    size_t their_size = *(const size_t *)theirs;
    return their_size < our_size ? their_size : our_size;
}

bool read_sized(void *ours, size_t our_size, const void *theirs) {
    memset(ours, 0, our_size);
    if (!theirs)
        return true;
    size_t size = shared_size(theirs, our_size);
    memcpy(ours, theirs, size);
    return size >= sizeof(size_t);
}

bool write_sized(void *theirs, const void *ours, size_t our_size) {
    size_t size = shared_size(theirs, our_size);
    if (size < sizeof(size_t))
        return false;
    memcpy((size_t *)theirs + 1, (const size_t *)ours + 1, size - sizeof(size_t));
    return true;
}

char *copy_string(const char *string) {
    size_t size = strlen(string) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, string, size) : NULL;
}
