// Bytes that are added to at the end.
#ifndef ORRERY_SERVER_BUFFER_H
#define ORRERY_SERVER_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

// Starts as zero. A zero follows the bytes, once any have been added.
typedef struct {
    char *bytes;
    size_t size, capacity;
} Buffer;

// False if memory has run out.
bool buffer_add(Buffer *buffer, const void *bytes, size_t size);

// Frees the bytes.
void buffer_clear(Buffer *buffer);

static inline const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

#endif
