#include "transcoder.h"

#include "command.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

struct Transcoder {
    iconv_t converter;
    uint64_t bytes_read;
    uint64_t first_bad_byte;
    char *at;
    size_t left; // of `raw`, from `at`
    char raw[16384];
};

Transcoder *open_transcoder(const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return NULL;
    Transcoder *transcoder = allocated(calloc(1, sizeof *transcoder));
    transcoder->converter = converter;
    transcoder->at = transcoder->raw;
    return transcoder;
}

void close_transcoder(Transcoder *transcoder) {
    if (transcoder)
        iconv_close(transcoder->converter);
    free(transcoder);
}

// False if the stream has no more.
static bool refill(Transcoder *transcoder, FILE *stream) {
    transcoder->at = memmove(transcoder->raw, transcoder->at, transcoder->left);
    size_t count =
        fread(transcoder->raw + transcoder->left, 1, sizeof transcoder->raw - transcoder->left, stream);
    transcoder->left += count;
    transcoder->bytes_read += count;
    return count > 0;
}

size_t read_transcoded(char *buffer, size_t size, Transcoder *transcoder, FILE *stream) {
    static const char REPLACEMENT[] = "\ufffd";
    char *out = buffer;
    size_t room = size;
    while (out == buffer) {
        bool stopped =
            iconv(transcoder->converter, &transcoder->at, &transcoder->left, &out, &room) == SIZE_MAX;
        if (out > buffer || (!(stopped && errno == EILSEQ) && refill(transcoder, stream)))
            continue;
        if (transcoder->left == 0) {
            // Some encodings hold a letter back, in case an accent follows.
            iconv(transcoder->converter, NULL, NULL, &out, &room);
            break;
        }
        if (!transcoder->first_bad_byte)
            transcoder->first_bad_byte = transcoder->bytes_read - transcoder->left + 1;
        transcoder->at++;
        transcoder->left--;
        memcpy(out, REPLACEMENT, sizeof REPLACEMENT - 1);
        out += sizeof REPLACEMENT - 1;
    }
    return (size_t)(out - buffer);
}

uint64_t first_bad_byte(const Transcoder *transcoder) {
    return transcoder->first_bad_byte;
}
