// Without castling rights, the sphere plays the same when turned, mirrored or with the colours swapped.
#include "private_evaluator.h"
#include "private_network.h"
#include "random_positions.h"
#include "support.h"

#include <ctype.h>

typedef struct {
    int turn;
    bool mirror;
    bool swap_colours;
} symmetry;

static orrery_cell map_cell(symmetry map, orrery_cell cell) {
    int file = map.mirror ? 7 - cell % 8 : cell % 8;
    int rank = map.swap_colours ? 7 - cell / 8 : cell / 8;
    return rank * 8 + (file + map.turn) % 8;
}

static char swap_colour(char piece) {
    return (char)(colour_of(piece) == ORRERY_WHITE ? tolower(piece) : toupper(piece));
}

static orrery_position *image_of(const orrery_position *position, symmetry map) {
    char pieces[BOARD_CELLS] = {0};
    for (orrery_cell cell = 0; cell < BOARD_CELLS; cell++) {
        char piece = orrery_position_piece(position, cell);
        pieces[map_cell(map, cell)] = (char)(map.swap_colours ? swap_colour(piece) : piece);
    }
    bool white_moves = (orrery_position_turn(position) == ORRERY_WHITE) != map.swap_colours;
    return new_position("spherical", fen_from_cells(pieces, 1, white_moves ? "w - -" : "b - -").text);
}

static void check_image(const orrery_position *original, symmetry map, uint64_t leaves) {
    orrery_position *image = image_of(original, map);
    require(perft(image, 3) == leaves, "%s and %s differ", fen_text(original).text, fen_text(image).text);
    assert_int_equal(static_evaluation(image), static_evaluation(original));

    // A network only learns the mirror, from its data. The other symmetries are built in.
    const network_file *network = random_network(original, 60);
    if (!map.mirror)
        assert_int_equal(nnue_evaluation(image, network, 0, FROM_NOTHING),
                         nnue_evaluation(original, network, 0, FROM_NOTHING));
    assert_int_equal(orrery_check_routes(image, NULL, NULL), orrery_check_routes(original, NULL, NULL));
    for (orrery_cell cell = 0; cell < BOARD_CELLS; cell++) {
        assert_int_equal(orrery_position_moves_from(NULL, 0, image, map_cell(map, cell)),
                         orrery_position_moves_from(NULL, 0, original, cell));
    }
    orrery_position_free(image);
}

static void all_thirty_two_images_play_alike(void **state) {
    (void)state;
    orrery_rules *rules = new_rules("spherical");
    uint64_t seed = 1;
    for (int sample = 0; sample < 60; sample++) {
        orrery_position *setup = random_setup(&seed, rules);
        orrery_position *without_rights = image_of(setup, (symmetry){0});
        uint64_t leaves = perft(without_rights, 3);
        for (int index = 1; index < 32; index++) {
            check_image(without_rights, (symmetry){index % 8, index & 8, index & 16}, leaves);
        }
        orrery_position_free(without_rights);
        orrery_position_free(setup);
    }
    orrery_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_thirty_two_images_play_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
