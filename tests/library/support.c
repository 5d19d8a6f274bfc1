#include "support.h"

orrery_rules *new_rules(const char *game) {
    short_text words;
    snprintf(words.text, sizeof words.text, "%s", game);
    char *rest = NULL;
    orrery_rules_options options = {.size = sizeof options, .variant = strtok_r(words.text, " ", &rest)};
    for (const char *flag = strtok_r(NULL, " ", &rest); flag; flag = strtok_r(NULL, " ", &rest)) {
        const char *value = strtok_r(NULL, " ", &rest);
        if (strcmp(flag, "--stars") == 0) {
            options.stars = value;
        } else if (strcmp(flag, "--king-squares") == 0) {
            options.king_squares = value;
        } else {
            assert_string_equal(flag, "--en-passant");
            options.en_passant = value;
        }
    }
    orrery_rules *rules = NULL;
    require(orrery_rules_new(&rules, &options, NULL) == ORRERY_OK, "refused: %s", game);
    return rules;
}

orrery_position *new_position(const char *game, const char *fen) {
    orrery_rules *rules = new_rules(game);
    orrery_position *position = NULL;
    require(orrery_position_new(&position, rules, fen, NULL) == ORRERY_OK, "refused: %s", fen ? fen : game);
    orrery_rules_free(rules);
    return position;
}

orrery_game *new_timed_game(const char *game, const char *fen, int64_t clock_ms, int64_t increment_ms) {
    orrery_rules *rules = new_rules(game);
    orrery_game_options options = {
        .size = sizeof options, .fen = fen, .clock_ms = clock_ms, .increment_ms = increment_ms};
    orrery_game *made = NULL;
    require(orrery_game_new(&made, rules, &options, NULL) == ORRERY_OK, "refused: %s", fen ? fen : game);
    orrery_rules_free(rules);
    return made;
}

orrery_game *new_game(const char *game, const char *fen) {
    return new_timed_game(game, fen, 0, 0);
}

orrery_report *new_report(void) {
    orrery_report *report = NULL;
    assert_int_equal(orrery_report_new(&report), ORRERY_OK);
    return report;
}

bool is_variant(const orrery_position *position, const char *name) {
    return strcmp(orrery_rules_text(orrery_position_rules(position), ORRERY_RULES_NAME), name) == 0;
}

int cell_count(const orrery_position *position) {
    return BOARD_CELLS * orrery_rules_levels(orrery_position_rules(position));
}

orrery_colour colour_of(char piece) {
    if (!piece) {
        return ORRERY_NOBODY;
    }
    return piece < 'a' ? ORRERY_WHITE : ORRERY_BLACK;
}

move_list listed_moves(const orrery_position *position) {
    move_list list;
    list.count = orrery_position_moves(list.moves, MAX_MOVES, position);
    assert_in_range(list.count, 0, MAX_MOVES);
    return list;
}

orrery_move read_move(const orrery_position *position, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    orrery_status status = orrery_move_read(&move, position, text, NULL);
    require(status == ORRERY_OK, "%s has status %d in %s", text, status, fen_text(position).text);
    return move;
}

orrery_move_info describe_move(const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    assert_int_equal(orrery_move_describe(&info, position, move), ORRERY_OK);
    return info;
}

uint64_t perft(const orrery_position *position, unsigned depth) {
    uint64_t leaves = 0;
    assert_int_equal(orrery_position_perft(&leaves, position, depth), ORRERY_OK);
    return leaves;
}

bool is_checkmate(const orrery_position *position) {
    return orrery_position_check(position) != ORRERY_NO_CELL && orrery_position_moves(NULL, 0, position) == 0;
}

short_text fen_text(const orrery_position *position) {
    short_text fen;
    assert_in_range(orrery_position_fen(fen.text, sizeof fen.text, position), 1, sizeof fen.text - 1);
    return fen;
}

short_text san_text(const orrery_position *position, orrery_move move) {
    short_text san;
    orrery_move_san(san.text, sizeof san.text, position, move);
    return san;
}

short_text uci_text(const orrery_position *position, orrery_move move) {
    short_text uci;
    orrery_move_uci(uci.text, sizeof uci.text, orrery_position_rules(position), move);
    return uci;
}

short_text cell_names(const orrery_rules *rules, const orrery_cell *cells, size_t count) {
    short_text names = {""};
    size_t length = 0;
    assert_in_range(count, 0, BOARD_CELLS);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            names.text[length++] = ' ';
        }
        length += orrery_cell_name(names.text + length, sizeof names.text - length, rules, cells[i]);
    }
    return names;
}

static char *write_rank(char *out, const char *pieces) {
    char gap = '0';
    for (int file = 0; file < 8; file++) {
        if (!pieces[file]) {
            gap++;
            continue;
        }
        if (gap != '0') {
            *out++ = gap;
        }
        gap = '0';
        *out++ = pieces[file];
    }
    if (gap != '0') {
        *out++ = gap;
    }
    return out;
}

short_text fen_from_cells(const char *pieces, int levels, const char *fields) {
    short_text fen;
    char *out = fen.text;
    for (int level = 0; level < levels; level++) {
        const char *board_end = level + 1 < levels ? "|" : " ";
        for (int rank = 7; rank >= 0; rank--) {
            out = write_rank(out, &pieces[level * BOARD_CELLS + rank * 8]);
            *out++ = *(rank > 0 ? "/" : board_end);
        }
    }
    memcpy(out, fields, strlen(fields) + 1);
    return fen;
}

void play_at(orrery_game *game, const char *moves, int64_t now) {
    short_text words;
    snprintf(words.text, sizeof words.text, "%s", moves);
    char *rest = NULL;
    for (const char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        orrery_move move = read_move(orrery_game_position(game), word);
        require(orrery_game_play(game, move, now, NULL) == ORRERY_OK, "the game refused %s", word);
    }
}

void play(orrery_game *game, const char *moves) {
    play_at(game, moves, 0);
}

orrery_game_state state_of(const orrery_game *game) {
    orrery_game_state state = {.size = sizeof state};
    assert_int_equal(orrery_game_describe(&state, game), ORRERY_OK);
    return state;
}

const orrery_argument *argument_named(const orrery_message *message, const char *name) {
    const orrery_argument *argument;
    for (size_t i = 0; (argument = orrery_message_argument(message, i)); i++)
        if (strcmp(argument->name, name) == 0)
            return argument;
    return NULL;
}

// Returns the end of the template or the branch.
// NOLINTNEXTLINE(misc-no-recursion): templates nest
static const char *check_branch(const char *at, const orrery_message *message) {
    for (; *at && *at != '}'; at++) {
        if (strncmp(at, "'{'", 3) == 0) {
            at += 2;
            continue;
        }
        require(*at != '#' && !(*at == '\'' && strchr("{}'", at[1])), "ICU reads this otherwise: %s", at);
        if (*at != '{')
            continue;
        char name[32];
        char type[8];
        char key[32] = "";
        int length = 0;
        require(sscanf(at, "{%31[a-zA-Z2]%n", name, &length) == 1, "no name: %s", at);
        const orrery_argument *argument = message ? argument_named(message, name) : NULL;
        require(argument || !message, "%s lacks %s", orrery_message_id(message), name);
        at += length;
        if (*at == '}')
            continue;
        require(sscanf(at, ", %7[a-z],%n", type, &length) == 1, "no type: %s", at);
        bool plural = strcmp(type, "plural") == 0;
        require(plural || strcmp(type, "select") == 0, "unknown type: %s", at);
        require(!argument || plural == (argument->kind == ORRERY_ARGUMENT_NUMBER), "wrong kind: %s", name);
        for (at += length; *at == ' '; at++) {
            require(sscanf(at, " %31[a-zA-Z0-9=]", key) == 1 && strncmp(at + 1 + strlen(key), " {", 2) == 0,
                    "no branch: %s", at);
            at = check_branch(at + strlen(key) + 3, message);
            require(*at == '}', "a branch of %s is not closed", name);
        }
        require(*at == '}' && strcmp(key, "other") == 0, "%s must end with other", name);
    }
    return at;
}

void check_template(const char *text, const orrery_message *message) {
    require(*check_branch(text, message) == '\0', "a stray brace: %s", text);
}

void check_arguments(const orrery_message *message) {
    const orrery_template *template = orrery_message_template(0);
    for (size_t i = 1; strcmp(template->id, orrery_message_id(message)) != 0; i++)
        template = orrery_message_template(i);
    check_template(template->text, message);
}

const orrery_note *first_note(const orrery_report *report) {
    const orrery_note *note = orrery_report_note(report, 0);
    require(note, "the report is empty");
    check_arguments(note->message);
    return note;
}
