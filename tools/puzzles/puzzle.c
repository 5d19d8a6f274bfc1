#include "puzzle.h"

#include "base/random.h"
#include "common.h"
#include "themes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char TOOL_NAME[] = "puzzles";

orrery_engine *small_engine(void) {
    return engine_with_hash(2);
}

orrery_move_info move_info(const orrery_position *position, orrery_move move) {
    orrery_move_info info = {.size = sizeof info};
    require(orrery_move_describe(&info, position, move) == ORRERY_OK, "a move is illegal");
    return info;
}

int piece_value(char piece) {
    static const char LETTERS[] = "pnbrq";
    static const int VALUES[] = {1, 3, 3, 5, 9};
    const char *role = piece ? strchr(LETTERS, tolower(piece)) : NULL;
    return role ? VALUES[role - LETTERS] : 0;
}

int material_lead(const orrery_position *position, orrery_colour side) {
    int lead = 0;
    for (orrery_cell cell = 64 * orrery_rules_levels(orrery_position_rules(position)); cell-- > 0;) {
        char piece = orrery_position_piece(position, cell);
        lead += isupper(piece) ? piece_value(piece) : -piece_value(piece);
    }
    return side == ORRERY_WHITE ? lead : -lead;
}

bool gives_mate(orrery_position *position, orrery_move move) {
    require(orrery_position_make(position, move) == ORRERY_OK, "a move is illegal");
    bool mates = orrery_position_check(position) != ORRERY_NO_CELL &&
                 orrery_position_standing(position) == ORRERY_CHECKMATE;
    orrery_position_unmake(position);
    return mates;
}

orrery_position *puzzle_position(const Puzzle *puzzle, const orrery_rules *rules, int plies) {
    orrery_position *position = NULL;
    require(orrery_position_new(&position, rules, puzzle->fen, NULL) == ORRERY_OK, "a position is invalid");
    for (int ply = 0; ply < plies; ply++)
        require(orrery_position_make(position, puzzle->moves[ply]) == ORRERY_OK, "a move is illegal");
    return position;
}

// The pieces as the side to move sees them, so that colour makes no difference.
static uint64_t image_key(const orrery_position *position, int turns, bool mirrored) {
    int levels = orrery_rules_levels(orrery_position_rules(position));
    bool black = orrery_position_turn(position) == ORRERY_BLACK;
    uint64_t key = 0;
    for (orrery_cell cell = 0; cell < 64 * levels; cell++) {
        char piece = orrery_position_piece(position, cell);
        int level = black ? levels - 1 - cell / 64 : cell / 64;
        int rank = black ? 7 - cell / 8 % 8 : cell / 8 % 8;
        int file = ((mirrored ? 7 - cell % 8 : cell % 8) + turns) % 8;
        bool own = (islower(piece) != 0) == black;
        if (piece)
            key += scramble((uint64_t)((level * 64 + rank * 8 + file) << 9 | own << 8 | tolower(piece)));
    }
    return key;
}

void position_id(char out[ID_LENGTH + 1], const orrery_position *position) {
    const char *variant = orrery_rules_text(orrery_position_rules(position), ORRERY_RULES_NAME);
    int images = strcmp(variant, "spherical") == 0 ? 16 : 2;
    uint64_t least = UINT64_MAX;
    for (int image = 0; image < images; image++) {
        uint64_t key = image_key(position, image / 2, image % 2);
        least = key < least ? key : least;
    }
    // Without vowels an id spells no word.
    static const char DIGITS[] = "0123456789bcdfghjkmnpqrstvwxz";
    for (int i = 0; i < ID_LENGTH; i++, least /= sizeof DIGITS - 1)
        out[i] = DIGITS[least % (sizeof DIGITS - 1)];
    out[ID_LENGTH] = '\0';
}

static bool read_moves(Puzzle *puzzle, orrery_position *position, const char *text) {
    for (char before = ' '; *text;) {
        char word[16] = "";
        size_t length = strcspn(text, " |");
        if (length >= sizeof word)
            return false;
        memcpy(word, text, length);
        bool is_equal = before == '|';
        if (is_equal ? puzzle->equal_count == MOST_EQUALS
                     : puzzle->equal_count > 0 || puzzle->move_count == 2 * MOST_STEPS)
            return false;
        if (!is_equal && puzzle->move_count > 0)
            orrery_position_make(position, puzzle->moves[puzzle->move_count - 1]);
        orrery_move *move =
            is_equal ? &puzzle->equals[puzzle->equal_count++] : &puzzle->moves[puzzle->move_count++];
        if (orrery_move_read(move, position, word, NULL) != ORRERY_OK)
            return false;
        before = text[length];
        text += length + (before != '\0');
    }
    return puzzle->move_count % 2 == 0;
}

bool read_puzzle(Puzzle *out, const orrery_rules *rules, const char *line) {
    char level[3];
    char themes[200];
    char moves[200];
    *out = (Puzzle){0};
    orrery_position *position = NULL;
    if (sscanf(line, "%6[0-9a-z]\t%2[0-9]\t%199[^\t]\t%319[^\t]\t%199[^\n]", out->id, level, themes, out->fen,
               moves) != 5 ||
        !read_themes(&out->themes, themes) ||
        orrery_position_new(&position, rules, out->fen, NULL) != ORRERY_OK)
        return false;
    out->level = (int)strtol(level, NULL, 10);
    bool legal = read_moves(out, position, moves);
    orrery_position_free(position);
    return legal;
}

static void write_move(FILE *file, char before, const orrery_rules *rules, orrery_move move) {
    char text[16];
    orrery_move_uci(text, sizeof text, rules, move);
    fprintf(file, "%c%s", before, text);
}

void write_puzzle(FILE *file, const Puzzle *puzzle, const orrery_rules *rules) {
    fprintf(file, "%s\t%d", puzzle->id, puzzle->level);
    char before = '\t';
    for (Theme theme = 0; theme < THEMES; theme++) {
        if (has_theme(puzzle, theme)) {
            fprintf(file, "%c%s", before, theme_name(theme));
            before = ' ';
        }
    }
    fprintf(file, "\t%s", puzzle->fen);
    for (int ply = 0; ply < puzzle->move_count; ply++)
        write_move(file, ply == 0 ? '\t' : ' ', rules, puzzle->moves[ply]);
    for (int i = 0; i < puzzle->equal_count; i++)
        write_move(file, '|', rules, puzzle->equals[i]);
    fputc('\n', file);
    require(fflush(file) == 0 && !ferror(file), "a puzzle could not be written");
}
