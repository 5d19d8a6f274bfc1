// What a diagram shows.
#include "support.h"

#define CHECK_HEAD "<path fill=\"#e5372f\" stroke="
#define MOVE_HEAD "<path fill=\"#f0b429\" stroke="

static char svg[1 << 17];

static void draw(const char *variant, const char *fen, const char *moves, bool from_black,
                 const char *caption) {
    orrery_game *game = new_game(variant, fen);
    play(game, moves);
    orrery_diagram_options options = {sizeof options, from_black, caption};
    size_t length = orrery_position_svg(svg, sizeof svg, orrery_game_position(game), &options);
    assert_int_equal(length, strlen(svg));
    assert_int_equal(length, orrery_position_svg(NULL, 0, orrery_game_position(game), &options));
    orrery_game_free(game);
}

static void expect(const char *part, size_t times) {
    size_t found = 0;
    for (const char *at = svg; (at = strstr(at, part)); at++)
        found++;
    require(found == times, "%s is there %zu times, not %zu", part, found, times);
}

static void each_game_has_its_own_furniture(void **state) {
    (void)state;
    draw("chess", NULL, "", false, NULL);
    expect("<title>Chess: White to move</title>", 1);
    expect("<use ", 32);
    expect("seam", 0);
    expect("pole", 0);
    draw("spherical", NULL, "", false, NULL);
    expect(">seam", 1);
    expect(">to ", 16);
    // The key has one more of each mark.
    draw("space --stars d4,e5 --king-squares f1", NULL, "e4/B", false, NULL);
    expect(">Level ", 3);
    expect("#orrery-star", 3 * 2 + 1);
    expect("#orrery-crown", 3 * 1 + 1);
    expect("#orrery-unmoved", 31 + 1);
}

static void flipping_turns_the_board_round(void **state) {
    (void)state;
    draw("chess", "7k/8/8/8/8/8/8/KR6 b", "", false, NULL);
    expect("white-king\" x=\"110\" y=\"794\"", 1);
    expect("White: king a1, rook b1. Black: king h8.", 1);
    draw("chess", "7k/8/8/8/8/8/8/KR6 b", "", true, NULL);
    expect("white-king\" x=\"810\" y=\"94\"", 1);
}

static void a_route_has_a_head_wherever_it_leaves_the_map(void **state) {
    (void)state;
    // The check crosses the seam and both poles.
    draw("spherical", "4k3/p2ppp2/8/8/7Q/8/3P4/4K3 w", "Qh5", false, NULL);
    expect("<title>Spherical Chess: Black is in check after 1. Qh5+</title>", 1);
    expect(CHECK_HEAD, 4);
    expect(MOVE_HEAD, 1);
    draw("chess", "4k3/8/8/8/8/8/8/4K2R w K", "O-O", false, NULL);
    expect(MOVE_HEAD, 2);
    expect(CHECK_HEAD, 0);
    draw("space", NULL, "Nf3/A", false, NULL);
    expect(MOVE_HEAD, 2);
    draw("chess", NULL, "f3 e5 g4 Qh4", false, NULL);
    expect("White is checkmated after 2... Qh4#", 1);
}

static void a_caption_stays_text(void **state) {
    (void)state;
    draw("chess", NULL, "", false, "</text><script>&\x01\xff\xef\xbf\xbf\xc3\xa9");
    expect("&lt;/text&gt;&lt;script&gt;&amp; \ufffd\ufffd\u00e9", 2);
    expect("<script", 0);
}

static void a_caption_wraps_up_to_its_limit(void **state) {
    (void)state;
    draw("chess", NULL, "", false, "Two\nrows");
    expect(">Two</text>", 1);
    expect(">rows</text>", 1);
    static char caption[ORRERY_MAX_CAPTION + 2];
    memset(caption, 'W', ORRERY_MAX_CAPTION);
    draw("chess", NULL, "", false, caption);
    expect(">WWWWWWWWWWWWWWWWWWWWWWWWW</text>", ORRERY_MAX_CAPTION / 25);
    caption[ORRERY_MAX_CAPTION] = 'W';
    draw("chess", NULL, "", false, caption);
    assert_string_equal(svg, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_has_its_own_furniture),
        cmocka_unit_test(flipping_turns_the_board_round),
        cmocka_unit_test(a_route_has_a_head_wherever_it_leaves_the_map),
        cmocka_unit_test(a_caption_stays_text),
        cmocka_unit_test(a_caption_wraps_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
