// A stream in a named encoding, read as UTF-8.
#ifndef ORRERY_SUPPORT_TRANSCODER_H
#define ORRERY_SUPPORT_TRANSCODER_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct Transcoder Transcoder;

// NULL if iconv does not know the encoding.
Transcoder *open_transcoder(const char *encoding);
void close_transcoder(Transcoder *transcoder);

// Returns the number of bytes written: 0 once the stream has ended or failed. `size` must hold a few
// characters. A byte that the encoding does not allow becomes U+FFFD.
size_t read_transcoded(char *buffer, size_t size, Transcoder *transcoder, FILE *stream);

// Where the first such byte was, from 1; 0 if there was none.
uint64_t first_bad_byte(const Transcoder *transcoder);

#endif
