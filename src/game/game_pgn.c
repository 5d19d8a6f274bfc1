#include "game/game.h"

#include "base/report.h"
#include "game/standing.h"
#include "notation/pgn/write.h"

orrery_status orrery_game_set_tag(orrery_game *game, const char *name, const char *value,
                                  orrery_report *report) {
    report_clear(report);
    return set_given_tag(&game->tags, name, value, report);
}

static void add_clock_comment(Movetext *movetext, int64_t clock_ms) {
    long long seconds = clock_ms / 1000;
    char comment[48];
    Text text = text_into(comment, sizeof comment);
    text_format(&text, "[%%clk %lld:%02lld:%02lld]", seconds / 3600, seconds / 60 % 60, seconds % 60);
    add_comment_tokens(movetext, comment);
}

// The standard's word, where neither the board nor the players ended the game.
static const char *termination_of(orrery_ending ending) {
    if (ending == ORRERY_TIMEOUT)
        return "time forfeit";
    return ending == ORRERY_ABANDONMENT ? "abandoned" : ending == ORRERY_TOO_LONG ? "adjudication" : NULL;
}

size_t orrery_game_pgn(char *out, size_t size, const orrery_game *game) {
    Text text = text_into(out, size);
    const char *result = result_token(game->ending, game->winner);
    write_tag_section(&text, &game->tags, &game->start, result, termination_of(game->ending));
    Movetext movetext = {.text = &text};
    bool comments = game->clock_comments && game->initial_ms > 0;
    for (size_t ply = 0; ply < orrery_game_plies(game); ply++) {
        add_numbered_move(&movetext, game->start.ply + (int)ply, game->plies[ply].san.text,
                          ply == 0 || comments);
        if (comments)
            add_clock_comment(&movetext, game->plies[ply].left_ms);
    }
    add_token(&movetext, result);
    text_add(&text, "\n\n");
    return text.length;
}
