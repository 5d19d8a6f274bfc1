#include "outbox.h"

#include <stdlib.h>
#include <string.h>

enum { BYTES_A_TURN = 65536 };

struct Letter {
    Letter *next;
    size_t size;
    unsigned char frame[]; // LWS_PRE bytes for the library's header, then the text
};

bool outbox_add(Outbox *outbox, const char *text, size_t size) {
    Letter *letter = malloc(sizeof *letter + LWS_PRE + size);
    if (!letter)
        return false;
    letter->next = NULL;
    letter->size = size;
    memcpy(letter->frame + LWS_PRE, text, size);
    *(outbox->first ? &outbox->last->next : &outbox->first) = letter;
    outbox->last = letter;
    outbox->size += size;
    return true;
}

static void remove_first(Outbox *outbox) {
    Letter *letter = outbox->first;
    outbox->first = letter->next;
    outbox->size -= letter->size;
    free(letter);
}

bool outbox_write(Outbox *outbox, struct lws *wire) {
    // The library keeps whatever the kernel does not take, and would keep any amount.
    for (size_t written = 0; outbox->first && written < BYTES_A_TURN && !lws_partial_buffered(wire);) {
        Letter *letter = outbox->first;
        if (lws_write(wire, letter->frame + LWS_PRE, letter->size, LWS_WRITE_TEXT) < 0)
            return false;
        written += letter->size;
        remove_first(outbox);
    }
    return true;
}

void outbox_clear(Outbox *outbox) {
    while (outbox->first)
        remove_first(outbox);
}
