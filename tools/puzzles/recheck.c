// Usage: recheck_puzzles GAME WITHDRAWN < PUZZLES
// Confirms each puzzle that wins material afresh. It prints the sound puzzles, and appends the others to the
// file WITHDRAWN.
#include "common.h"
#include "confirm.h"
#include "themes.h"

int main(int argc, char **argv) {
    require(argc == 3, "usage: recheck_puzzles GAME WITHDRAWN < PUZZLES");
    orrery_rules *rules = rules_named(argv[1]);
    orrery_engine *engine = engine_with_hash(CONFIRMING_HASH_MB);
    FILE *withdrawn = fopen(argv[2], "a");
    require(withdrawn, "the file of withdrawn puzzles cannot be opened");
    for (char line[PUZZLE_LINE_SIZE]; fgets(line, sizeof line, stdin);) {
        Puzzle puzzle;
        require(read_puzzle(&puzzle, rules, line), "a line is not a puzzle");
        bool is_sound =
            !has_theme(&puzzle, THEME_MATERIAL) || confirm_material(&puzzle, rules, engine, CONFIRMING_NODES);
        write_puzzle(is_sound ? stdout : withdrawn, &puzzle, rules);
    }
    require(fclose(withdrawn) == 0, "the withdrawn puzzles could not be written");
    orrery_engine_free(engine);
    orrery_rules_free(rules);
    return 0;
}
