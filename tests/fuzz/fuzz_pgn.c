// Whatever is read is written as PGN that needs no repair and is written the same again. How the bytes arrive
// makes no difference.
#include "../library/chunked_input.h"
#include "support.h"

static void write_game(FILE *stream, const orrery_record *record) {
    size_t size = orrery_record_pgn(NULL, 0, record) + 1;
    char *pgn = malloc(size);
    require(pgn && orrery_record_pgn(pgn, size, record) == size - 1 && strlen(pgn) == size - 1);
    fputs(pgn, stream);
    free(pgn);
}

// The caller frees it.
static char *format(ChunkedInput input, const char *letters, bool is_canonical) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    orrery_pgn_reader *reader = NULL;
    orrery_pgn_reader_options options = {sizeof options, feed, &input, ruleset(0), letters};
    require(stream && orrery_pgn_reader_new(&reader, &options) == ORRERY_OK);
    for (bool more = true; more;) {
        orrery_record *record = NULL;
        orrery_status status = orrery_pgn_read(&record, reader, shared_report());
        check_report(status);
        require(!is_canonical || !orrery_report_note(shared_report(), 0));
        if (record)
            write_game(stream, record);
        more = record || status != ORRERY_OK;
        orrery_record_free(record);
    }
    orrery_pgn_reader_free(reader);
    fclose(stream);
    return text;
}

// Decoding gives UTF-8 that decoding leaves alone.
static void check_text(const char *bytes, size_t size) {
    size_t length = orrery_pgn_text(NULL, 0, bytes, size);
    char *text = malloc(length + 1);
    char *again = malloc(length + 1);
    require(text && again && orrery_pgn_text(text, length + 1, bytes, size) == length &&
            strlen(text) == length);
    require(orrery_pgn_text(again, length + 1, text, length) == length && strcmp(text, again) == 0);
    free(text);
    free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    check_text((const char *)data, size);
    // "%de" as the first line names the language.
    const char *letters = NULL;
    for (size_t i = 0; size > 2 && orrery_letters_code(i); i++)
        if (memcmp(data + 1, orrery_letters_code(i), 2) == 0)
            letters = orrery_letters_code(i);
    char *once = format((ChunkedInput){(const char *)data, size, SIZE_MAX}, letters, false);
    char *trickled = format((ChunkedInput){(const char *)data, size, 1 + size % 7}, letters, false);
    require(strcmp(once, trickled) == 0);
    char *twice = format((ChunkedInput){once, strlen(once), SIZE_MAX}, NULL, true);
    require(strcmp(once, twice) == 0);
    free(once);
    free(trickled);
    free(twice);
    return 0;
}
