// From a game's tags to its rules and its starting position.
#include "base/memory.h"
#include "notation/fen.h"
#include "notation/guess.h"
#include "notation/pgn/reader.h"
#include "notation/pgn/tokens.h"
#include "rules/arguments.h"
#include "rules/history.h"
#include "rules/variants.h"

#include <stdlib.h>
#include <string.h>

// GAME_TAGS for any other.
static GameTag game_tag_named(const char *name) {
    static const char *const NAMES[GAME_TAGS] = {
        [VARIANT_TAG] = "Variant", [FEN_TAG] = "FEN", [SETUP_TAG] = "SetUp", [RESULT_TAG] = "Result"};
    for (GameTag tag = 0; tag < GAME_TAGS; tag++)
        if (NAMES[tag] && same_but_for_case(name, NAMES[tag]))
            return tag;
    size_t option = option_tagged(name);
    return option < ALL_OPTIONS ? (GameTag)(FIRST_OPTION_TAG + option) : GAME_TAGS;
}

const char *kept_tag(const Reader *reader, const char *name) {
    GameTag tag = game_tag_named(name);
    return tag < GAME_TAGS ? reader->game.game_tags[tag] : tag_value(&reader->game.record->tags, name);
}

static void set_game_tag(Reader *reader, GameTag tag, const char *value) {
    Reading *game = &reader->game;
    free(game->game_tags[tag]);
    game->game_tags[tag] = copy_string(value);
    game->game_tag_lines[tag] = reader->source.line;
    if (!game->game_tags[tag])
        take_notes(reader, out_of_memory(reader->scratch), reader->source.line);
}

bool keep_tag(Reader *reader) {
    Reading *game = &reader->game;
    const TagPair *pair = &reader->tag;
    GameTag tag = game_tag_named(pair->name);
    const char *earlier = tag < GAME_TAGS ? game->game_tags[tag] : tag_value(&game->record->tags, pair->name);
    bool replaces = earlier && strcmp(earlier, pair->value) != 0;
    if (replaces && (pair->irregular || pair->renamed))
        return false;
    if (pair->irregular)
        note_repair(reader, MSG_repair_tag,
                    name_argument("tag", excerpt(pair->name, strlen(pair->name)).text),
                    input_argument(pair->value, strlen(pair->value)));
    if (replaces)
        note_repair(reader, MSG_repair_second_tag,
                    name_argument("tag", excerpt(pair->name, strlen(pair->name)).text),
                    input_argument(earlier, strlen(earlier)));
    if (tag == GAME_TAGS) {
        take_failure(reader, set_tag(&game->record->tags, pair->name, pair->value, reader->scratch));
        return true;
    }
    set_game_tag(reader, tag, pair->value);
    if (tag == RESULT_TAG)
        game->odd_result = tag_text(reader, tag) && !standard_result(pair->value);
    return true;
}

// An empty tag, or the standard's "?", says nothing.
const char *tag_text(const Reader *reader, GameTag tag) {
    const char *value = reader->game.game_tags[tag];
    return value && value[strspn(value, " ?")] != '\0' ? value : NULL;
}

static orrery_status make_tagged_rules(Rules **out, const Reader *reader) {
    const Rules *fallback = reader->default_rules;
    const char *variant =
        tag_text(reader, VARIANT_TAG) ? tag_text(reader, VARIANT_TAG) : fallback->variant->name;
    const Variant *found = find_variant(variant);
    bool is_fallback_game = found && strcmp(found->name, fallback->variant->name) == 0;

    // The tags come last, so that they count over the fallback's values.
    orrery_setting settings[MAX_OPTIONS + ALL_OPTIONS];
    size_t count = 0;
    for (; is_fallback_game && count < MAX_OPTIONS && fallback->variant->options[count].name; count++)
        settings[count] =
            (orrery_setting){fallback->variant->options[count].name, fallback->option_texts[count]};
    for (size_t i = 0; i < ALL_OPTIONS; i++)
        if (any_option(i))
            settings[count++] = (orrery_setting){any_option(i)->name, tag_text(reader, FIRST_OPTION_TAG + i)};
    return orrery_rules_from_settings(out, variant, settings, count, reader->scratch);
}

// The reader keeps the ruleset.
static orrery_status find_rules(Rules **out, Reader *reader) {
    char key[(ALL_OPTIONS + 1) * (MAX_TAG_VALUE + 2) + 1];
    Text text = text_into(key, sizeof key);
    bool tagged = false;
    for (GameTag tag = VARIANT_TAG; tag < FEN_TAG; tag++) {
        tagged |= tag_text(reader, tag) != NULL;
        text_add(&text, tag_text(reader, tag) ? tag_text(reader, tag) : "");
        text_char(&text, '\n');
    }
    *out = tagged ? NULL : reader->default_rules;
    for (size_t i = 0; !*out && i < CACHED_RULESETS; i++)
        if (reader->cached[i].key && strcmp(reader->cached[i].key, key) == 0)
            *out = reader->cached[i].rules;
    if (*out)
        return ORRERY_OK;

    orrery_status status = make_tagged_rules(out, reader);
    if (status != ORRERY_OK)
        return status;
    CachedRules *place = &reader->cached[reader->next_cached++ % CACHED_RULESETS];
    orrery_rules_free(place->rules);
    free(place->key);
    *place = (CachedRules){*out, copy_string(key)};
    return ORRERY_OK;
}

static orrery_status find_start(Position *out, Reader *reader, const Rules *rules) {
    if (tag_text(reader, FEN_TAG))
        return read_fen(out, rules, tag_text(reader, FEN_TAG), reader->scratch);
    if (tag_text(reader, SETUP_TAG) && strcmp(tag_text(reader, SETUP_TAG), "1") == 0)
        note_repair(reader, MSG_repair_no_fen);
    if (reader->start_rules != rules) {
        orrery_rules_free(reader->start_rules);
        reader->start_rules = retain_rules(rules);
        read_fen(&reader->start, rules, rules->variant->start_fen, NULL);
    }
    *out = reader->start;
    return ORRERY_OK;
}

static size_t line_of(const Reader *reader, GameTag first, GameTag last) {
    for (GameTag tag = first; tag <= last; tag++)
        if (reader->game.game_tags[tag])
            return reader->game.game_tag_lines[tag];
    return reader->source.line;
}

// PGN without a Variant tag is orthodox chess, but a game that names levels cannot be.
static void supply_variant(Reader *reader) {
    if (tag_text(reader, VARIANT_TAG) || reader->default_rules->variant->pgn_name)
        return;
    const char *fen = tag_text(reader, FEN_TAG);
    if (fen ? !strchr(fen, '|') : !moves_show_levels(peek(&reader->source), LOOK_AHEAD / 2))
        return;
    const Variant *variant = variant_with_levels();
    note_repair(reader, MSG_repair_no_variant, GAME_ARGUMENTS(variant));
    set_game_tag(reader, VARIANT_TAG, variant->name);
}

void begin_moves(Reader *reader) {
    Reading *game = &reader->game;
    game->in_moves = true;
    supply_variant(reader);
    Rules *rules = NULL;
    if (game->status == ORRERY_OK)
        take_notes(reader, find_rules(&rules, reader), line_of(reader, VARIANT_TAG, FEN_TAG - 1));
    if (game->status != ORRERY_OK || !rules)
        return;
    take_notes(reader, find_start(&game->record->start, reader, rules), line_of(reader, FEN_TAG, FEN_TAG));
    if (game->status == ORRERY_OK && !(game->record->position = start_history(&game->record->start)))
        take_notes(reader, out_of_memory(reader->scratch), reader->source.line);
    if (tag_text(reader, FEN_TAG) && !tag_text(reader, SETUP_TAG))
        note_repair(reader, MSG_repair_no_setup);
}
