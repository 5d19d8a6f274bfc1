// Writing PGN, checked by replaying the games of the vectors.
#include "support.h"
#include "vector_file.h"

enum { PGN_SIZE = 8192 };

static const char *pgn_of(const orrery_game *game) {
    static char text[PGN_SIZE];
    size_t length = orrery_game_pgn(text, sizeof text, game);
    assert_int_equal(length, strlen(text));
    assert_int_equal(length, orrery_game_pgn(NULL, 0, game));
    return text;
}

// The tag's value, or `fallback` if the record has no such tag.
static short_text tag_of(const char *record, const char *name, const char *fallback) {
    char opening[32];
    snprintf(opening, sizeof opening, "[%s \"", name);
    const char *tag = strstr(record, opening);
    const char *value = tag ? tag + strlen(opening) : fallback;
    short_text copy;
    snprintf(copy.text, sizeof copy.text, "%.*s", (int)strcspn(value, "\""), value);
    return copy;
}

static orrery_game *game_from_tags(const char *record) {
    char rules[1024] = "spherical";
    if (strcmp(tag_of(record, "Variant", "").text, "Space") == 0) {
        snprintf(rules, sizeof rules, "space --stars %s --king-squares %s --en-passant %s",
                 tag_of(record, "StarSquares", "c3,f3,d4,e4,d5,e5,c6,f6").text,
                 tag_of(record, "KingSquares", "f1,f8").text,
                 tag_of(record, "EnPassantLevel", "arrival").text);
    }
    orrery_game *game = new_game(rules, NULL);
    assert_int_equal(orrery_game_set_tag(game, "Event", tag_of(record, "Event", "").text, NULL), ORRERY_OK);
    assert_int_equal(orrery_game_set_tag(game, "Round", tag_of(record, "Round", "").text, NULL), ORRERY_OK);
    return game;
}

static void play_movetext(orrery_game *game, char *movetext) {
    char *rest = NULL;
    for (const char *word = strtok_r(movetext, " \n", &rest); word; word = strtok_r(NULL, " \n", &rest)) {
        bool is_number_or_result = strchr("0123456789*", word[0]);
        if (!is_number_or_result) {
            play(game, word);
        }
    }
}

static void check_record(char *record, char *expected) {
    char original[PGN_SIZE];
    snprintf(original, sizeof original, "%s", record);
    orrery_game *game = game_from_tags(record);
    char *movetext = strstr(record, "\n\n");
    require(movetext, "no moves in %s", record);
    play_movetext(game, movetext);

    assert_string_equal(cut(&expected, '\t'), tag_of(original, "Round", "").text);
    bool mated = strcmp(cut(&expected, '\t'), "checkmate") == 0;
    assert_int_equal(state_of(game).ending, mated ? ORRERY_CHECKMATE : ORRERY_ONGOING);
    assert_int_equal(state_of(game).claimable, ORRERY_ONGOING);
    assert_string_equal(fen_text(orrery_game_position(game)).text, expected);
    assert_string_equal(pgn_of(game), original);
    orrery_game_free(game);
}

static void the_recorded_games_are_written_back_byte_for_byte(void **state) {
    (void)state;
    char *games = read_vector_file("games.pgn");
    char *answers = read_vector_file("games.expect");
    char *answer = answers;
    int count = 0;
    for (const char *start = games; *start; count++) {
        const char *next = strstr(start + 1, "[Event ");
        size_t length = next ? (size_t)(next - start) : strlen(start);
        char record[PGN_SIZE];
        snprintf(record, sizeof record, "%.*s", (int)length, start);
        check_record(record, cut(&answer, '\n'));
        start += length;
    }
    assert_int_equal(count, 30);
    free(answers);
    free(games);
}

static void expect_in_pgn(const orrery_game *game, const char *part) {
    require(strstr(pgn_of(game), part), "no %s in\n%s", part, pgn_of(game));
}

static void a_setup_is_recorded_with_its_move_number(void **state) {
    (void)state;
    orrery_game *game = new_game("chess", "4k3/8/8/8/8/8/8/R3K3 b Q - 3 40");
    play(game, "Ke7 O-O-O");
    assert_int_equal(orrery_game_act(game, ORRERY_BLACK, ORRERY_RESIGN, 0, NULL), ORRERY_OK);
    expect_in_pgn(game, "[SetUp \"1\"]\n");
    expect_in_pgn(game, "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 40\"]\n");
    expect_in_pgn(game, "[Result \"1-0\"]\n");
    expect_in_pgn(game, "\n\n40... Ke7 41. O-O-O 1-0\n");
    assert_null(strstr(pgn_of(game), "Variant"));
    orrery_game_free(game);
}

static void tag_values_are_escaped_and_replace_earlier_ones(void **state) {
    (void)state;
    orrery_game *game = new_game("spherical", NULL);
    assert_int_equal(orrery_game_set_tag(game, "White", "Ada \"Rook\" C:\\\nZo\xc3\xab", NULL), ORRERY_OK);
    assert_int_equal(orrery_game_set_tag(game, "Board_2", "earlier", NULL), ORRERY_OK);
    assert_int_equal(orrery_game_set_tag(game, "Board_2", "later", NULL), ORRERY_OK);
    expect_in_pgn(game, "[White \"Ada \\\"Rook\\\" C:\\\\ Zo\xc3\xab\"]\n");
    expect_in_pgn(game, "[Board_2 \"later\"]\n");
    assert_null(strstr(pgn_of(game), "earlier"));
    orrery_game_free(game);
}

static void bad_and_reserved_tags_are_refused(void **state) {
    (void)state;
    static const char *const names[] = {"",    "Two words", "Close]",      "Result",      "Variant",
                                        "FEN", "SetUp",     "StarSquares", "KingSquares", "EnPassantLevel"};
    orrery_game *game = new_game("space", NULL);
    size_t length = strlen(pgn_of(game));
    for (size_t i = 0; i < COUNT(names); i++) {
        require(orrery_game_set_tag(game, names[i], "x", NULL) != ORRERY_OK, "accepted: '%s'", names[i]);
    }
    assert_int_equal(orrery_game_set_tag(game, "White", "Zo\xeb", NULL), ORRERY_MALFORMED);
    char value[4098] = "";
    memset(value, 'x', sizeof value - 1);
    assert_int_equal(orrery_game_set_tag(game, "Event", value, NULL), ORRERY_TOO_LARGE);
    assert_int_not_equal(orrery_game_set_tag(game, value, "x", NULL), ORRERY_OK);
    assert_int_equal(strlen(pgn_of(game)), length);
    assert_int_equal(orrery_game_set_tag(game, "Event", value + 1, NULL), ORRERY_OK);
    orrery_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_recorded_games_are_written_back_byte_for_byte),
        cmocka_unit_test(a_setup_is_recorded_with_its_move_number),
        cmocka_unit_test(tag_values_are_escaped_and_replace_earlier_ones),
        cmocka_unit_test(bad_and_reserved_tags_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
