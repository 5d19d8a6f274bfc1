#include "pgn_text.h"

#include "chunked_input.h"
#include "support.h"

const pgn_outcome *read_pgn_bytes(const char *bytes, size_t length, size_t chunk) {
    static pgn_outcome outcome;
    outcome = (pgn_outcome){0};
    ChunkedInput in = {bytes, length, chunk};
    orrery_pgn_reader_options options = {.size = sizeof options, .read = feed, .context = &in};
    orrery_pgn_reader *reader = NULL;
    assert_int_equal(orrery_pgn_reader_new(&reader, &options), ORRERY_OK);
    orrery_report *report = new_report();
    for (bool more = true; more;) {
        orrery_record *record = NULL;
        orrery_status status = orrery_pgn_read(&record, reader, report);
        const orrery_note *note;
        for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
            size_t used = strlen(outcome.notes);
            snprintf(outcome.notes + used, sizeof outcome.notes - used, "%zu: %s\n", note->line,
                     note->sentence);
        }
        size_t used = strlen(outcome.pgn);
        if (record)
            orrery_record_pgn(outcome.pgn + used, sizeof outcome.pgn - used, record);
        outcome.games += record != NULL;
        outcome.failures += status != ORRERY_OK;
        outcome.last_failure = status != ORRERY_OK ? status : outcome.last_failure;
        more = record || status != ORRERY_OK;
        orrery_record_free(record);
    }
    orrery_report_free(report);
    orrery_pgn_reader_free(reader);
    return &outcome;
}

orrery_record *read_record(const char *text) {
    ChunkedInput in = {text, strlen(text), SIZE_MAX};
    orrery_pgn_reader_options options = {.size = sizeof options, .read = feed, .context = &in};
    orrery_pgn_reader *reader = NULL;
    assert_int_equal(orrery_pgn_reader_new(&reader, &options), ORRERY_OK);
    orrery_record *record = NULL;
    require(orrery_pgn_read(&record, reader, NULL) == ORRERY_OK && record, "cannot read %.500s", text);
    orrery_pgn_reader_free(reader);
    return record;
}

const pgn_outcome *read_pgn(const char *text) {
    return read_pgn_bytes(text, strlen(text), SIZE_MAX);
}
