#include "buffer.h"

#include <stdlib.h>
#include <string.h>

bool buffer_add(Buffer *buffer, const void *bytes, size_t size) {
    enum { LEAST_GROWTH = 128 };
    if (size == 0)
        return true;
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = buffer->size * 2 + size + LEAST_GROWTH;
        char *grown = realloc(buffer->bytes, capacity);
        if (!grown)
            return false;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
    return true;
}

void buffer_clear(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}
