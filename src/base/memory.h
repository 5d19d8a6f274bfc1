// Growing arrays, and the public structs that carry their size.
#ifndef ORRERY_BASE_MEMORY_H
#define ORRERY_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

// Makes room for `wanted` items. On failure the array stays as it was.
#define RESERVE(items, capacity, wanted) reserve(&(items), &(capacity), wanted, sizeof(__typeof__(*(items))))
bool reserve(void *pointer_to_items, size_t *capacity, size_t wanted, size_t item_size);

// Copies a caller's struct, of whichever version, leaving zero the fields that it lacks. NULL gives all
// zeros. False if its size was not set.
bool read_sized(void *ours, size_t our_size, const void *theirs);

// Fills as much of a caller's struct as its size allows. False if its size was not set.
bool write_sized(void *theirs, const void *ours, size_t our_size);

// NULL if memory has run out.
char *copy_string(const char *string);

#endif
