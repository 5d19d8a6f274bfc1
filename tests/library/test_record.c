// Making a record, and reading it back.
#include "pgn_text.h"
#include "random_positions.h"
#include "support.h"

static orrery_record *new_record(const char *game) {
    orrery_position *start = new_position(game, NULL);
    orrery_record *record = NULL;
    assert_int_equal(orrery_record_new(&record, start), ORRERY_OK);
    orrery_position_free(start);
    return record;
}

static orrery_status add(orrery_record *record, orrery_item item) {
    item.size = sizeof item;
    return orrery_record_add(record, &item, NULL);
}

static orrery_status add_kind(orrery_record *record, orrery_item_kind kind) {
    return add(record, (orrery_item){.kind = kind});
}

static orrery_status add_text(orrery_record *record, const char *comment) {
    return add(record, (orrery_item){.kind = ORRERY_ITEM_COMMENT, .comment = comment});
}

static void add_san(orrery_record *record, const char *san) {
    orrery_move move = read_move(orrery_record_cursor(record), san);
    assert_int_equal(add(record, (orrery_item){.kind = ORRERY_ITEM_MOVE, .move = move}), ORRERY_OK);
}

static const char *pgn_of(const orrery_record *record) {
    static char text[1 << 20];
    assert_in_range(orrery_record_pgn(text, sizeof text, record), 1, sizeof text - 1);
    return text;
}

static void list_item(const orrery_item *item, const orrery_position *position, void *stream) {
    if (item->kind == ORRERY_ITEM_MOVE)
        fprintf(stream, "%s|", san_text(position, item->move).text);
    else if (item->kind == ORRERY_ITEM_MARK)
        fprintf(stream, "$%d|", item->mark);
    else
        fprintf(stream, "%s|", item->comment ? item->comment : item->kind == ORRERY_ITEM_OPEN ? "(" : ")");
}

// The caller frees it.
static char *items_of(const orrery_record *record) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    assert_non_null(stream);
    assert_int_equal(orrery_record_walk(record, list_item, stream), ORRERY_OK);
    fclose(stream);
    return text;
}

static void expect_items(const orrery_record *record, const char *expected) {
    char *items = items_of(record);
    assert_string_equal(items, expected);
    free(items);
}

static void expect_to_read_back(const orrery_record *record) {
    char *items = items_of(record);
    orrery_record *again = read_record(pgn_of(record));
    expect_items(again, items);
    orrery_record_free(again);
    free(items);
}

static void the_cursor_enters_variations_and_the_main_line_stays(void **state) {
    (void)state;
    orrery_record *record = new_record("chess");
    add_san(record, "e4");
    add_san(record, "e5");
    short_text end = fen_text(orrery_record_position(record));
    assert_int_equal(add_kind(record, ORRERY_ITEM_OPEN), ORRERY_OK);
    add_san(record, "c5");
    assert_int_equal(add(record, (orrery_item){.kind = ORRERY_ITEM_MARK, .mark = 1}), ORRERY_OK);
    add_san(record, "Nf3");
    assert_int_equal(add_kind(record, ORRERY_ITEM_OPEN), ORRERY_OK);
    add_san(record, "c3");
    assert_string_equal(fen_text(orrery_record_position(record)).text, end.text);
    assert_non_null(strstr(pgn_of(record), "\n1. e4 e5 (1... c5 $1 2. Nf3 (2. c3)) *\n"));
    assert_int_equal(add_kind(record, ORRERY_ITEM_CLOSE), ORRERY_OK);
    add_san(record, "d6");
    assert_int_equal(add_kind(record, ORRERY_ITEM_CLOSE), ORRERY_OK);
    assert_string_equal(fen_text(orrery_record_cursor(record)).text, end.text);
    expect_items(record, "e4|e5|(|c5|$1|Nf3|(|c3|)|d6|)|");
    orrery_record_free(record);
}

static void a_refused_item_changes_nothing(void **state) {
    (void)state;
    orrery_record *record = new_record("chess");
    orrery_move first = read_move(orrery_record_cursor(record), "e4");
    assert_int_equal(add_kind(record, ORRERY_ITEM_OPEN), ORRERY_MALFORMED);
    assert_int_equal(add_kind(record, ORRERY_ITEM_CLOSE), ORRERY_MALFORMED);
    add_san(record, "e4");
    assert_int_equal(add(record, (orrery_item){.kind = ORRERY_ITEM_MOVE, .move = first}), ORRERY_ILLEGAL);
    assert_int_equal(add(record, (orrery_item){.kind = ORRERY_ITEM_MARK, .mark = -1}), ORRERY_MALFORMED);
    assert_int_equal(add(record, (orrery_item){.kind = ORRERY_ITEM_MARK, .mark = 256}), ORRERY_MALFORMED);
    assert_int_equal(add_text(record, "caf\xe9"), ORRERY_MALFORMED);
    assert_int_equal(add_text(record, NULL), ORRERY_BAD_ARGUMENT);
    assert_int_equal(orrery_record_add(record, &(orrery_item){0}, NULL), ORRERY_BAD_ARGUMENT);
    expect_items(record, "e4|");
    orrery_record_free(record);
}

static void tags_are_listed_and_read_back(void **state) {
    (void)state;
    orrery_record *record = new_record("space --stars -");
    assert_string_equal(orrery_record_tag(record, "Result"), "*");
    assert_int_equal(orrery_record_set_tag(record, "Result", "1-0", NULL), ORRERY_OK);
    assert_int_equal(orrery_record_set_tag(record, "Result", "0:1", NULL), ORRERY_MALFORMED);
    assert_int_equal(orrery_record_set_tag(record, "Variant", "Chess", NULL), ORRERY_INVALID);
    assert_int_equal(orrery_record_set_tag(record, "2nd", "x", NULL), ORRERY_MALFORMED);
    assert_int_equal(orrery_record_set_tag(record, "White", "Zo\xeb", NULL), ORRERY_MALFORMED);
    assert_int_equal(orrery_record_set_tag(record, "White", "\"]\r\n\\\u2028\u00eb", NULL), ORRERY_OK);
    assert_string_equal(orrery_record_tag_name(record, 0), "White");
    assert_null(orrery_record_tag_name(record, 1));
    assert_null(orrery_record_tag(record, "Black"));
    orrery_record *again = read_record(pgn_of(record));
    assert_string_equal(orrery_record_tag(again, "White"), "\"] \\ \u00eb");
    assert_string_equal(orrery_record_tag(again, "Result"), "1-0");
    orrery_record_free(again);
    orrery_record_free(record);
}

static void any_comment_reads_back(void **state) {
    (void)state;
    static const char *const parts[] = {"}",
                                        "{",
                                        " ",
                                        " ",
                                        "\n",
                                        "\r\n",
                                        "\t",
                                        "\x01",
                                        ";",
                                        "%",
                                        "[Event \"x\"]",
                                        "[%clk 0:01:00]",
                                        "[%",
                                        "]",
                                        "1-0",
                                        "\u00a0",
                                        "\ufeff",
                                        "\u2028",
                                        "\U0001f600",
                                        "a-word-that-is-long-enough-to-fold-lines"};
    uint64_t seed = 1;
    for (int round = 0; round < 500; round++) {
        orrery_record *record = new_record("chess");
        for (int side = 0; side < 2; side++) {
            char comment[1024] = "";
            size_t length = 0;
            for (int left = random_below(&seed, 16); left > 0; left--)
                length += (size_t)sprintf(comment + length, "%s", parts[random_below(&seed, COUNT(parts))]);
            assert_int_equal(add_text(record, comment), ORRERY_OK);
            add_san(record, side ? "e5" : "e4");
        }
        expect_to_read_back(record);
        orrery_record_free(record);
    }
}

static void a_comment_changes_only_in_its_white_space(void **state) {
    (void)state;
    orrery_record *record = new_record("chess");
    assert_int_equal(add_text(record, " one }\r\n\ttwo {\u00e9 "), ORRERY_OK);
    expect_items(record, "one } two {\u00e9|");
    orrery_record_free(record);
}

static void a_record_at_its_limits_reads_back(void **state) {
    (void)state;
    static char braces[100002];
    memset(braces, '}', sizeof braces - 1);
    orrery_record *record = new_record("chess");
    assert_int_equal(add_text(record, braces), ORRERY_TOO_LARGE);
    assert_int_equal(add_text(record, braces + 1), ORRERY_OK);
    add_san(record, "e4");
    assert_int_equal(add_kind(record, ORRERY_ITEM_OPEN), ORRERY_OK);
    size_t marks = 0;
    while (add_kind(record, ORRERY_ITEM_MARK) == ORRERY_OK)
        marks++;
    assert_int_equal(marks, 200000 - 4);
    assert_int_equal(add_kind(record, ORRERY_ITEM_CLOSE), ORRERY_OK);
    expect_to_read_back(record);
    orrery_record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_enters_variations_and_the_main_line_stays),
        cmocka_unit_test(a_refused_item_changes_nothing),
        cmocka_unit_test(tags_are_listed_and_read_back),
        cmocka_unit_test(any_comment_reads_back),
        cmocka_unit_test(a_comment_changes_only_in_its_white_space),
        cmocka_unit_test(a_record_at_its_limits_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
