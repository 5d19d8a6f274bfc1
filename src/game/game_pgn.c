#include "game/game.h"

#include "base/report.h"
#include "game/standing.h"
#include "notation/pgn_write.h"

orrery_status orrery_game_set_tag(orrery_game *game, const char *name, const char *value,
                                  orrery_report *report) {
    report_clear(report);
    return set_tag(&game->tags, name, value, report);
}

size_t orrery_game_pgn(char *out, size_t size, const orrery_game *game) {
    Text text = text_into(out, size);
    const char *result = result_token(game->ending, game->winner);
    write_tag_section(&text, &game->tags, &game->start, result);
    Movetext movetext = {.text = &text};
    for (size_t ply = 0; ply < orrery_game_plies(game); ply++)
        add_numbered_move(&movetext, game->start.ply + (int)ply, game->plies[ply].san.text, ply == 0);
    add_token(&movetext, result);
    text_add(&text, "\n\n");
    return text.length;
}
