#include "engine/endings/file.h"

#include "base/little_endian.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// The version must rise whenever the format or a layout changes, or the rules of a game do.
enum { VERSION = 1 };
enum { BLOCK = 512, CONTENT = BLOCK - WORD, BLOCKS_AT_ONCE = 64 };
enum { VERSION_AT = WORD, ENTRIES_AT = 2 * WORD, TITLE_AT = 3 * WORD };
static const char MAGIC[WORD] = {'O', 'r', 'r', 'e', 'r', 'y', 'T', 'B'};

// The seed ties a block to its file and its place there.
static uint64_t checksum(const uint8_t *block, uint64_t seed) {
    return checksum_of(block, CONTENT, seed);
}

static bool has_valid_checksum(const uint8_t *block, uint64_t seed) {
    return checksum(block, seed) == get_word(block + CONTENT);
}

// The header is block 0.
static size_t block_count(const Ending *ending) {
    return 1 + (ending->layout.size + CONTENT - 1) / CONTENT;
}

static size_t entries_in(const Ending *ending, size_t block) {
    size_t left = ending->layout.size - (block - 1) * CONTENT;
    return left < CONTENT ? left : CONTENT;
}

// Returns its checksum.
static uint64_t write_header(uint8_t header[BLOCK], const Tables *tables, const Ending *ending) {
    memset(header, 0, BLOCK);
    memcpy(header, MAGIC, WORD);
    put_word(header + VERSION_AT, VERSION);
    put_word(header + ENTRIES_AT, ending->layout.size);
    Text title = text_into((char *)header + TITLE_AT, CONTENT - TITLE_AT);
    text_format(&title, "%s %s", ending->name, tables->rules->variant->name);
    for (orrery_rules_field field = ORRERY_RULES_STARS; field <= ORRERY_RULES_EN_PASSANT; field++)
        if (orrery_rules_text(tables->rules, field))
            text_format(&title, " %s", orrery_rules_text(tables->rules, field));
    uint64_t header_checksum = checksum(header, 0);
    put_word(header + CONTENT, header_checksum);
    return header_checksum;
}

static ptrdiff_t read_bytes(void *out, size_t size, const Tables *tables, const Ending *ending,
                            size_t offset) {
    const orrery_tables_options *store = &tables->store;
    return store->read ? store->read(out, size, number_of(tables, ending), offset, store->context) : -1;
}

// Several threads may find the same fault, and one reports it.
static bool reject(const Tables *tables, Ending *ending, const char *sentence) {
    if (atomic_exchange(&ending->file, FILE_MISSING) != FILE_MISSING && sentence && tables->store.on_damage)
        tables->store.on_damage(number_of(tables, ending), sentence, tables->store.context);
    return false;
}

static const char *header_fault(const uint8_t *found, ptrdiff_t length, const uint8_t *expected) {
    if (memcmp(found, MAGIC, length < WORD ? (size_t)length : WORD) != 0)
        return "it is not one of Orrery's tables";
    if (length < BLOCK)
        return "it is cut short";
    if (get_word(found + VERSION_AT) != VERSION)
        return get_word(found + VERSION_AT) > VERSION ? "it is in a newer format"
                                                      : "it is in an older format";
    if (!has_valid_checksum(found, 0))
        return "its header is damaged";
    return memcmp(found, expected, BLOCK) != 0 ? "it is for another ending, game or settings" : NULL;
}

// Looks at the header and the length, the first time that it is asked.
static bool has_file(Tables *tables, Ending *ending) {
    FileState state = atomic_load(&ending->file);
    if (state != FILE_UNTRIED)
        return state != FILE_MISSING;
    uint8_t found[BLOCK], expected[BLOCK];
    ptrdiff_t length = read_bytes(found, BLOCK, tables, ending, 0);
    if (length < 0)
        return reject(tables, ending, NULL);
    atomic_store(&ending->header_checksum, write_header(expected, tables, ending));
    const char *fault = header_fault(found, length, expected);
    if (fault)
        return reject(tables, ending, fault);
    length = read_bytes(found, 2, tables, ending, block_count(ending) * BLOCK - 1);
    if (length != 1)
        return reject(tables, ending, length < 1 ? "it is cut short" : "it goes on past its end");
    atomic_compare_exchange_strong(&ending->file, &state, FILE_OPENED);
    return true;
}

static bool read_blocks(uint8_t *out, const Tables *tables, Ending *ending, size_t first, size_t count) {
    if (read_bytes(out, count * BLOCK, tables, ending, first * BLOCK) != (ptrdiff_t)(count * BLOCK))
        return reject(tables, ending, "it could not be read to its end");
    for (size_t i = 0; i < count; i++)
        if (!has_valid_checksum(out + i * BLOCK, atomic_load(&ending->header_checksum) + first + i))
            return reject(tables, ending, "it is damaged");
    return true;
}

Value read_value(Tables *tables, Ending *ending, uint32_t index) {
    uint8_t block[BLOCK];
    bool found = has_file(tables, ending) && read_blocks(block, tables, ending, 1 + index / CONTENT, 1);
    return found ? block[index % CONTENT] : UNKNOWN;
}

// `values` may be NULL.
static bool read_all(uint8_t *values, const Tables *tables, Ending *ending) {
    uint8_t blocks[BLOCKS_AT_ONCE * BLOCK];
    for (size_t first = 1, end = block_count(ending); first < end; first += BLOCKS_AT_ONCE) {
        size_t count = end - first < BLOCKS_AT_ONCE ? end - first : BLOCKS_AT_ONCE;
        if (!read_blocks(blocks, tables, ending, first, count))
            return false;
        for (size_t i = 0; values && i < count; i++)
            memcpy(values + (first + i - 1) * CONTENT, blocks + i * BLOCK, entries_in(ending, first + i));
    }
    atomic_store(&ending->file, FILE_WHOLE);
    return true;
}

bool has_whole_file(Tables *tables, Ending *ending) {
    return atomic_load(&ending->file) == FILE_WHOLE ||
           (has_file(tables, ending) && read_all(NULL, tables, ending));
}

orrery_status load_table(Tables *tables, Ending *ending) {
    if (ending->values)
        return ORRERY_OK;
    if (!has_file(tables, ending))
        return ORRERY_INVALID;
    uint8_t *values = malloc(ending->layout.size);
    if (!values)
        return ORRERY_NO_MEMORY;
    if (!read_all(values, tables, ending)) {
        free(values);
        return ORRERY_INVALID;
    }
    ending->values = values;
    return ORRERY_OK;
}

orrery_status load_subendings(Tables *tables, const Ending *ending) {
    bool needed[MOST_ENDINGS] = {false};
    mark_with_subendings(needed, tables, ending);
    orrery_status status = ORRERY_OK;
    for (size_t i = 0; status == ORRERY_OK && i < number_of(tables, ending); i++)
        if (needed[i])
            status = load_table(tables, &tables->endings[i]);
    return status;
}

void save_table(Tables *tables, Ending *ending) {
    const orrery_tables_options *store = &tables->store;
    size_t count = block_count(ending);
    uint8_t *bytes = store->write ? calloc(count, BLOCK) : NULL;
    if (!bytes)
        return;
    uint64_t header_checksum = write_header(bytes, tables, ending);
    for (size_t i = 1; i < count; i++) {
        uint8_t *block = bytes + i * BLOCK;
        memcpy(block, ending->values + (i - 1) * CONTENT, entries_in(ending, i));
        put_word(block + CONTENT, checksum(block, header_checksum + i));
    }
    if (store->write(number_of(tables, ending), bytes, count * BLOCK, store->context)) {
        // It is read back, since a store that loses its files would otherwise have them built for ever.
        atomic_store(&ending->file, FILE_UNTRIED);
        has_whole_file(tables, ending);
    }
    free(bytes);
}

void unload_tables(Tables *tables) {
    for (Ending *ending = tables->endings; ending < tables->endings + tables->count; ending++) {
        if (atomic_load(&ending->file) == FILE_WHOLE) {
            free(ending->values);
            ending->values = NULL;
        }
    }
}
