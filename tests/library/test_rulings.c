// The referee names a ruling or a setting where the answer rests on it, and only there.
#include "placing.h"
#include "random_positions.h"

#include <orrery/referee.h>

#define KINGS "KCe1 kAe8 "
#define ON(name) (1U << (ORRERY_REASON_RULING_##name - ORRERY_REASON_RULING_SQUARES))
#define NO_RULING 0U

typedef struct {
    const char *game; // Space with its usual settings if NULL
    const char *pieces;
    const char *moves; // played first
    const char *double_step;
} table;

typedef struct {
    unsigned rulings;
    short_text words; // of the last
} grounds;

static grounds grounds_of(const orrery_report *report) {
    grounds found = {0};
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(report, i)); i++) {
        if (!note->warning)
            continue;
        assert_true(note->cell_count > 0);
        found.rulings |= 1U << (note->reason - ORRERY_REASON_RULING_SQUARES);
        snprintf(found.words.text, sizeof found.words.text, "%s", note->sentence);
    }
    return found;
}

// Judges a move, or the position if `text` is NULL.
static short_text expect(table at, const char *text, orrery_status status, unsigned rulings) {
    const char *name = at.game ? at.game : "space";
    orrery_game *game = new_game(name, at.pieces ? placed(name, at.pieces).text : NULL);
    if (at.moves)
        play(game, at.moves);
    const orrery_position *position = orrery_game_position(game);
    orrery_cell pawn = at.double_step ? cell_named(at.double_step) : ORRERY_NO_CELL;
    orrery_report *report = new_report();
    orrery_decision decision = {.size = sizeof decision};
    orrery_status answer = text ? orrery_referee_move(&decision, position, pawn, text, report)
                                : orrery_referee_position(position, pawn, report);
    grounds found = grounds_of(report);
    require(answer == status && found.rulings == rulings, "%s in %s: status %d, rulings %#x, not %#x: %s",
            text ? text : "the standing", fen_text(position).text, answer, found.rulings, rulings,
            found.words.text);
    orrery_report_free(report);
    orrery_game_free(game);
    return found.words;
}

#define legal(at, text, rulings) expect(at, text, ORRERY_OK, rulings)
#define illegal(at, text, rulings) expect(at, text, ORRERY_ILLEGAL, rulings)
#define standing(at, rulings) expect(at, NULL, ORRERY_OK, rulings)

static void says(short_text sentence, const char *words) {
    require(strstr(sentence.text, words), "\"%s\" lacks \"%s\"", sentence.text, words);
}

static void the_special_squares_are_named(void **state) {
    (void)state;
    table start = {0};
    says(legal(start, "e4/A", ON(SQUARES)), "has no star on e4, this move would be illegal");
    says(illegal(start, "a4/A", ON(SQUARES)), "has a star on a4, this move would be legal");
    legal(start, "e4/B", NO_RULING);
    legal(start, "a4", NO_RULING);
    illegal(start, "e4/C", NO_RULING);
    illegal(start, "a5/A", NO_RULING);
    standing(start, NO_RULING);

    table kings = {.pieces = KINGS "PCa2; w"};
    says(legal(kings, "Kf1/B", ON(SQUARES)), "has no king square on f1,");
    says(illegal(kings, "Kf1/A", ON(SQUARES)), "has a star on f1, this");
    says(illegal(kings, "Kd1/B", ON(SQUARES)), "has a star on d1, or a king square on d1,");
    kings.game = "space --stars f1";
    says(legal(kings, "Kf1/B", ON(SQUARES)), "has no star on f1 and no king square on f1,");
    illegal((table){.pieces = KINGS "rBd8; w"}, "Kd1/B", NO_RULING);
}

static void en_passant_depends_on_its_setting(void **state) {
    (void)state;
    table both = {.pieces = KINGS "PBb5 PAd5 pAc7; b", .moves = "c5/B"};
    says(legal(both, "bxc6/B", ON(EN_PASSANT)), "(the departure setting), this move would be illegal");
    illegal(both, "dxc6/A", ON(EN_PASSANT));
    legal(both, "b6/B", NO_RULING);
    both.game = "space --en-passant departure";
    says(legal(both, "dxc6/A", ON(EN_PASSANT)), "(the arrival setting)");
    illegal(both, "bxc6/B", ON(EN_PASSANT));

    // A pawn that stayed on its level can be taken either way, and one on a third level neither way.
    legal(((table){.pieces = KINGS "PAb5 pAa7 NBa5; b", .moves = "a5/A"}), "bxa6/A", NO_RULING);
    illegal(((table){.pieces = KINGS "PCb5 pAa7; b", .moves = "a5/B"}), "bxa6/C", NO_RULING);
}

static void a_double_step_that_cannot_be_taken_still_counts(void **state) {
    (void)state;
    illegal(((table){.pieces = KINGS "PAb5 pAa7; b", .moves = "a5/B"}), "bxa6", ON(EN_PASSANT));
    table copied = {.pieces = KINGS "PAb5 pBa5; w"};
    illegal(copied, "bxa6", NO_RULING);
    copied.double_step = "Ba5";
    illegal(copied, "bxa6", ON(EN_PASSANT));
    copied.moves = "Kd1/C Kd8/A";
    illegal(copied, "bxa6", NO_RULING);
}

static void a_first_move_in_check_may_transfer(void **state) {
    (void)state;
    table checked = {.pieces = KINGS "RCa1 rCb1; w AE"};
    legal(checked, "Rxb1/B", ON(FIRST_IN_CHECK));
    legal(checked, "Rxb1/C", NO_RULING);
    legal(checked, "Ke2/B", NO_RULING);
    legal((table){.pieces = KINGS "RCa1 nCb1; w AE"}, "Rxb1/B", NO_RULING);
}

static void a_first_move_to_a_star_may_pass_a_piece(void **state) {
    (void)state;
    table crowded = {.pieces = KINGS "NCg1 nBf3; w G"};
    legal(crowded, "Nf3/A", ON(FIRST_TO_STAR) | ON(SQUARES));
    legal(crowded, "Nf3/C", NO_RULING);
    legal((table){.pieces = KINGS "NCg1 nBf3; w"}, "Nf3/A", ON(SQUARES));
}

static void a_first_capture_must_transfer(void **state) {
    (void)state;
    table first = {.pieces = KINGS "NCg1 pCf3 pCh3; w G"};
    illegal(first, "Nxf3/C", ON(FIRST_CAPTURE));
    illegal(first, "Nxh3/C", ON(FIRST_CAPTURE));
    says(legal(first, "Nxh3", ON(FIRST_CAPTURE)), "could end on another level");
    legal(first, "Nxh3/B", NO_RULING);
    illegal(first, "Ne2/C", NO_RULING);
    illegal((table){.pieces = KINGS "NCg1 pCf3 rCh1; w G"}, "Nxf3/C", NO_RULING);
}

static void a_compulsory_transfer_may_not_expose_the_king(void **state) {
    (void)state;
    table pinned = {.pieces = KINGS "PCe2 rCe6; w"};
    illegal(pinned, "e3", ON(FIRST_PINNED));
    illegal(pinned, "e3/C", ON(FIRST_PINNED));
    illegal(pinned, "e3/B", NO_RULING);
    illegal((table){.pieces = KINGS "PCd2 bCa5; w"}, "d3", NO_RULING);
}

static void castling_spends_the_first_move_of_the_rook(void **state) {
    (void)state;
    table castled = {.pieces = KINGS "RCh1; w EH", .moves = "O-O/C Kd8/A"};
    legal(castled, "Rf2/C", ON(CASTLED_ROOK));
    illegal(castled, "Rf2/B", ON(CASTLED_ROOK) | ON(SQUARES));
    legal(castled, "Rf3/B", ON(SQUARES));
    castled.moves = "O-O/C Kd8/A Rf2/C Ke8/A Rf1/C Kd8/A";
    legal(castled, "Rf2/C", NO_RULING);
    castled.moves = "O-O/B Kd8/A";
    legal(castled, "Rf2/B", NO_RULING);
}

static void castling_never_goes_two_levels(void **state) {
    (void)state;
    table starred = {.game = "space --stars g1", .pieces = KINGS "RCh1; w EH"};
    illegal(starred, "O-O/A", ON(CASTLING_FAR));
    legal(starred, "O-O/B", NO_RULING);
    illegal((table){.pieces = starred.pieces}, "O-O/A", NO_RULING);
    starred.pieces = KINGS "RCh1 nAf1; w EH";
    illegal(starred, "O-O/A", NO_RULING);
}

static void promotion_has_two_rulings(void **state) {
    (void)state;
    table pawns = {.pieces = "KCe1 kBe5 PCa7 PAh7; w"};
    legal(pawns, "a8=Q/C", ON(PROMOTION));
    legal(pawns, "h8=Q/A", NO_RULING);
    pawns.moves = "h8=Q/A Ke6/B";
    legal(pawns, "Qh7/A", ON(PROMOTED_PIECE));
    illegal(pawns, "Qh7/B", ON(PROMOTED_PIECE) | ON(SQUARES));
    pawns.moves = "h8=Q/A Ke6/B Qh7/A Ke5/B";
    legal(pawns, "Qh8/A", NO_RULING);
}

static void a_king_cannot_use_an_attacked_star(void **state) {
    (void)state;
    table guarded = {.pieces = "KCe2 kAe8 rCf5; w"};
    illegal(guarded, "Kf3/B", ON(ATTACKED_STAR));
    illegal(guarded, "Kf3", ON(ATTACKED_STAR));
    illegal(guarded, "Kf3/C", NO_RULING);
    illegal(guarded, "Kf1/B", NO_RULING);
    illegal((table){.pieces = "KCe2 kAe8 rCf5 rBf5; w"}, "Kf3/B", NO_RULING);
}

static void a_mate_names_what_would_undo_it(void **state) {
    (void)state;
    standing((table){.pieces = "KCh1 kAe8 rCa1 rCa2; w"}, NO_RULING);
    table beside_star = {.game = "space --stars g2", .pieces = "KCh1 kAe8 rCa1 rCa2; w"};
    says(standing(beside_star, ON(ATTACKED_STAR)), "this would not be checkmate");
    says(standing((table){.pieces = "KCh1 kAe8 rCa1 rCa2 RBb8; w"}, ON(SQUARES)),
         "has a star on b1, this would not be checkmate");
    table one_block = {.game = "space --stars b1", .pieces = "KCh1 kAe8 rCa1 rCa2 RBb8; w"};
    says(standing(one_block, ON(SQUARES)), "has no star on b1, this would be checkmate");
    one_block.pieces = "KCh1 kAe8 rCa1 rCa2 RBb8 RCc8; w";
    standing(one_block, NO_RULING);

    table by_pawn = {.pieces = "KBh4 kAe8 pAg7 rBa3 rBa5 qBf4 pBg4 pBh5 pBh6 nBf6 PAf5; b", .moves = "g5/B"};
    standing(by_pawn, ON(EN_PASSANT));
    by_pawn.game = "space --en-passant departure";
    says(standing(by_pawn, ON(EN_PASSANT)), "this would be checkmate");

    says(standing((table){.pieces = "KCh1 kAe8 rCh5 rCg8 PCh2; w"}, ON(FIRST_PINNED)), "not be stalemate");
}

static void the_other_games_have_no_rulings(void **state) {
    (void)state;
    legal((table){.game = "spherical"}, "Nf3", NO_RULING);
    illegal((table){.game = "chess"}, "e5", NO_RULING);
    standing(((table){.game = "chess", .moves = "f3 e5 g4 Qh4"}), NO_RULING);
}

// The same position under a ruleset that differs in one square's star.
static bool is_legal_with_star_changed(const orrery_position *position, orrery_cell square, const char *uci) {
    const orrery_rules *rules = orrery_position_rules(position);
    short_text stars = {""};
    for (orrery_cell cell = 0; cell < BOARD_CELLS; cell++)
        if (((orrery_rules_marks(rules, cell) & ORRERY_MARK_STAR) != 0) != (cell == square))
            append_text(&stars, ",", cell_names(rules, &cell, 1).text + 1);
    orrery_rules_options options = {sizeof options, "space", stars.text[0] ? stars.text : "-",
                                    orrery_rules_text(rules, ORRERY_RULES_KING_SQUARES),
                                    orrery_rules_text(rules, ORRERY_RULES_EN_PASSANT)};
    orrery_rules *other = NULL;
    orrery_position *same = NULL;
    assert_int_equal(orrery_rules_new(&other, &options, NULL), ORRERY_OK);
    assert_int_equal(orrery_position_new(&same, other, fen_text(position).text, NULL), ORRERY_OK);
    orrery_move move;
    bool is_legal = orrery_move_read(&move, same, uci, NULL) == ORRERY_OK;
    orrery_position_free(same);
    orrery_rules_free(other);
    return is_legal;
}

static void compare_with_other_stars(orrery_position *position) {
    move_list moves = listed_moves(position);
    if (!is_variant(position, "space") || moves.count == 0)
        return;
    uint64_t seed = orrery_position_hash(position);
    orrery_move move = moves.moves[random_below(&seed, (int)moves.count)];
    orrery_move_info info = describe_move(position, move);
    short_text uci = uci_text(position, move);
    uci.text[3] = (char)('A' + random_below(&seed, 3));
    orrery_report *report = new_report();
    orrery_decision decision = {.size = sizeof decision};
    bool is_legal = orrery_referee_move(&decision, position, ORRERY_NO_CELL, uci.text, report) == ORRERY_OK;
    bool named = grounds_of(report).rulings & ON(SQUARES);
    bool changes = is_legal_with_star_changed(position, info.to % BOARD_CELLS, uci.text) != is_legal;
    // A king may have a king square to rest on instead.
    bool is_king = info.piece == 'K' || info.piece == 'k';
    require(named == changes || (named && is_king), "%s in %s", uci.text, fen_text(position).text);
    orrery_report_free(report);
}

static void a_star_is_named_just_when_changing_it_changes_the_answer(void **state) {
    (void)state;
    for_each_random_position(5, 4, 40, compare_with_other_stars);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_special_squares_are_named),
        cmocka_unit_test(en_passant_depends_on_its_setting),
        cmocka_unit_test(a_double_step_that_cannot_be_taken_still_counts),
        cmocka_unit_test(a_first_move_in_check_may_transfer),
        cmocka_unit_test(a_first_move_to_a_star_may_pass_a_piece),
        cmocka_unit_test(a_first_capture_must_transfer),
        cmocka_unit_test(a_compulsory_transfer_may_not_expose_the_king),
        cmocka_unit_test(castling_spends_the_first_move_of_the_rook),
        cmocka_unit_test(castling_never_goes_two_levels),
        cmocka_unit_test(promotion_has_two_rulings),
        cmocka_unit_test(a_king_cannot_use_an_attacked_star),
        cmocka_unit_test(a_mate_names_what_would_undo_it),
        cmocka_unit_test(the_other_games_have_no_rulings),
        cmocka_unit_test(a_star_is_named_just_when_changing_it_changes_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
