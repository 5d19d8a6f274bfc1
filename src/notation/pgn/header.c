// From a game's tags to its rules, its starting position and its result.
#include "base/memory.h"
#include "notation/fen.h"
#include "notation/pgn/reader.h"
#include "notation/pgn/tokens.h"
#include "rules/history.h"
#include "rules/variants.h"

#include <stdlib.h>
#include <string.h>

static const char *game_tag_name(GameTag tag) {
    static const char *const NAMES[GAME_TAGS] = {
        [VARIANT_TAG] = "Variant", [FEN_TAG] = "FEN", [SETUP_TAG] = "SetUp", [RESULT_TAG] = "Result"};
    return NAMES[tag] ? NAMES[tag] : SETTING_TAGS[tag - STARS_TAG].name;
}

void keep_tag(Reader *reader) {
    Reading *game = &reader->game;
    const TagPair *pair = &reader->tag;
    if (pair->irregular)
        note_repair(reader, "the %.40s tag was read as \"%s\"", pair->name,
                    excerpt(pair->value, strlen(pair->value)).text);
    GameTag tag = 0;
    while (tag < GAME_TAGS && !same_but_for_case(pair->name, game_tag_name(tag)))
        tag++;
    const char *earlier = tag < GAME_TAGS ? game->game_tags[tag] : tag_value(&game->record->tags, pair->name);
    if (earlier && strcmp(earlier, pair->value) != 0)
        note_repair(reader, "a second %.40s tag replaces \"%s\"", pair->name,
                    excerpt(earlier, strlen(earlier)).text);
    if (tag == GAME_TAGS) {
        take_failure(reader, set_tag(&game->record->tags, pair->name, pair->value, reader->scratch));
        return;
    }
    free(game->game_tags[tag]);
    game->game_tags[tag] = copy_string(pair->value);
    game->game_tag_lines[tag] = reader->source.line;
    if (!game->game_tags[tag])
        take_notes(reader, out_of_memory(reader->scratch), reader->source.line, "");
}

// An empty tag, or the standard's "?", says nothing.
static const char *tag_text(const Reader *reader, GameTag tag) {
    const char *value = reader->game.game_tags[tag];
    return value && value[strspn(value, " ?")] != '\0' ? value : NULL;
}

static orrery_rules_options rules_named(const Reader *reader) {
    const Rules *usual = reader->default_rules;
    const char *variant =
        tag_text(reader, VARIANT_TAG) ? tag_text(reader, VARIANT_TAG) : usual->variant->name;
    const Kernel *kernel = find_kernel(variant);
    const char *settings[SETTING_TAG_COUNT];
    for (int i = 0; i < SETTING_TAG_COUNT; i++) {
        settings[i] = tag_text(reader, STARS_TAG + i);
        if (!settings[i] && kernel && strcmp(kernel->variant->name, usual->variant->name) == 0)
            settings[i] = orrery_rules_text(usual, SETTING_TAGS[i].field);
    }
    return (orrery_rules_options){sizeof(orrery_rules_options), variant, settings[0], settings[1],
                                  settings[2]};
}

// The reader keeps the ruleset.
static orrery_status find_rules(Rules **out, Reader *reader) {
    char key[(SETTING_TAG_COUNT + 1) * (MAX_TAG_VALUE + 2) + 1];
    Text text = text_into(key, sizeof key);
    bool tagged = false;
    for (GameTag tag = VARIANT_TAG; tag <= EN_PASSANT_TAG; tag++) {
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

    orrery_rules_options options = rules_named(reader);
    orrery_status status = orrery_rules_new(out, &options, reader->scratch);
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
        note_repair(reader, "there is a SetUp tag but no FEN, so the game starts as usual");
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

void begin_moves(Reader *reader) {
    Reading *game = &reader->game;
    game->in_moves = true;
    Rules *rules = NULL;
    if (game->status == ORRERY_OK)
        take_notes(reader, find_rules(&rules, reader), line_of(reader, VARIANT_TAG, EN_PASSANT_TAG), "");
    if (game->status != ORRERY_OK || !rules)
        return;
    take_notes(reader, find_start(&game->record->start, reader, rules), line_of(reader, FEN_TAG, FEN_TAG),
               "");
    if (game->status == ORRERY_OK && !(game->record->position = start_history(&game->record->start)))
        take_notes(reader, out_of_memory(reader->scratch), reader->source.line, "");
    if (tag_text(reader, FEN_TAG) && !tag_text(reader, SETUP_TAG))
        note_repair(reader, "the SetUp tag that goes with a FEN was added");
}

void choose_result(Reader *reader, const char *result) {
    const char *typed = tag_text(reader, RESULT_TAG);
    const char *tagged = NULL;
    if (typed && !scan_result(&tagged, typed + strspn(typed, " ")))
        note_repair(reader, "the Result tag, \"%s\", is no result and was left out",
                    excerpt(typed, strlen(typed)).text);
    const char *chosen = result && (*result != '*' || !tagged) ? result : tagged ? tagged : "*";
    if (!result)
        note_repair(reader, "the moves end without a result, so it is %s", chosen);
    else if (tagged && strcmp(tagged, result) != 0)
        note_repair(reader, "the Result tag says %s but the moves end with %s, so it is %s", tagged, result,
                    chosen);
    reader->game.record->result = chosen;
}
