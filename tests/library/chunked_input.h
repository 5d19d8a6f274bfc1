// Bytes in memory, handed to the PGN reader at most `chunk` at a time.
#ifndef ORRERY_TESTS_CHUNKED_INPUT_H
#define ORRERY_TESTS_CHUNKED_INPUT_H

#include <string.h>

typedef struct {
    const char *bytes;
    size_t left;
    size_t chunk;
} ChunkedInput;

static inline size_t feed(char *buffer, size_t size, void *context) {
    ChunkedInput *input = context;
    size_t count = input->left < input->chunk ? input->left : input->chunk;
    count = count < size ? count : size;
    memcpy(buffer, input->bytes, count);
    input->bytes += count;
    input->left -= count;
    return count;
}

#endif
