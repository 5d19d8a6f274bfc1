#include "position_source.h"

#include <stdlib.h>
#include <string.h>

orrery_position *position_at_ply(size_t *total, const orrery_position *end, size_t ply) {
    orrery_position *position = NULL;
    size_t plies = 0;
    must_succeed(orrery_position_copy(&position, end));
    while (orrery_position_unmake(position))
        plies++;
    orrery_position_free(position);
    if (total)
        *total = plies;
    must_succeed(orrery_position_copy(&position, end));
    for (; plies > ply; plies--)
        orrery_position_unmake(position);
    return position;
}

static int open_recorded(orrery_position **out, const PositionSource *flags) {
    if (flags->position.fen) {
        complain("--fen does not go with --pgn: " FEN_OF_A_FILE);
        return EXIT_BAD_USAGE;
    }
    uint64_t number = 1;
    uint64_t ply = SIZE_MAX;
    if ((flags->game && !parse_number(&number, "--game", flags->game, 1, UINT32_MAX)) ||
        (flags->ply && !parse_number(&ply, "--ply", flags->ply, 0, UINT32_MAX)))
        return EXIT_BAD_USAGE;
    orrery_rules *rules = NULL;
    int status = open_file_rules(&rules, flags->position);
    if (status != EXIT_DONE)
        return status;
    orrery_record *record = read_one_game(&(size_t){number}, flags->pgn, rules, &flags->format);
    orrery_rules_free(rules);
    if (!record)
        return EXIT_BAD_INPUT;
    size_t total = 0;
    *out = position_at_ply(&total, orrery_record_position(record), (size_t)ply);
    orrery_record_free(record);
    if (!flags->ply || ply <= total)
        return EXIT_DONE;
    complain("there is no ply %s: the game ends at ply %zu", flags->ply, total);
    return EXIT_BAD_INPUT;
}

static const char *after_move_number(const char *word) {
    const char *dots = word + strspn(word, "0123456789");
    return *dots == '.' ? dots + strspn(dots, ".") : word;
}

static int play_moves(orrery_position *position, const char *moves, const char *letters) {
    orrery_report *report = NULL;
    must_succeed(orrery_report_new(&report));
    char *words = allocated(strdup(moves));
    orrery_status status = ORRERY_OK;
    size_t count = 0;
    for (const char *word = strtok(words, " ,\t\r\n"); word && status == ORRERY_OK;
         word = strtok(NULL, " ,\t\r\n")) {
        word = after_move_number(word);
        if (!*word)
            continue;
        count++;
        orrery_move move = ORRERY_NO_MOVE;
        status = orrery_move_read_in(&move, position, word, letters, report);
        if (status == ORRERY_OK)
            must_succeed(orrery_position_make(position, move));
        else
            complain("--moves: move %zu, '%.32s', cannot be played", count, word);
        complain_of(report);
    }
    free(words);
    orrery_report_free(report);
    return status == ORRERY_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

int open_position_source(orrery_position **out, const PositionSource *flags) {
    if (!flags->pgn && (flags->game || flags->ply)) {
        complain("--game and --ply need --pgn FILE");
        return EXIT_BAD_USAGE;
    }
    if (!flags->pgn && flags->format.encoding) {
        complain("--encoding needs --pgn FILE");
        return EXIT_BAD_USAGE;
    }
    if (!check_pgn_flags(&flags->format))
        return EXIT_BAD_USAGE;
    orrery_position *position = NULL;
    int status = flags->pgn ? open_recorded(&position, flags) : open_position(&position, &flags->position);
    if (status == EXIT_DONE && flags->moves)
        status = play_moves(position, flags->moves, flags->format.letters);
    if (status == EXIT_DONE)
        *out = position;
    else
        orrery_position_free(position);
    return status;
}
