#include "resume.h"

#include "support/files.h"
#include "support/pgn_file.h"
#include "support/variant_options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Leaves in `*number` the number of the game that it read.
static int read_chosen_game(orrery_record **out, size_t *number, const char *path, const orrery_rules *rules,
                            const PgnFlags *format) {
    bool wants_last = *number == 0;
    *out = read_one_game(number, path, rules, format);
    if (wants_last && *number > 1)
        complain("%s has %zu games: this is the last, and --game N chooses another", path, *number);
    return *out ? EXIT_DONE : EXIT_BAD_INPUT;
}

static bool flag_agrees(const char *flag, const char *given, const char *asked, const char *recorded) {
    if (!given || (recorded && strcmp(recorded, asked) == 0))
        return true;
    complain("--%s is %s, but the game to resume has %s; leave the flag out", flag, given,
             recorded ? recorded : "no such setting");
    return false;
}

// The flags have already stood in for any missing tags, so a difference is a contradiction.
static bool flags_agree(const PositionFlags *flags, const orrery_rules *asked, const orrery_rules *found) {
    bool agree = flag_agrees("variant", flags->variant, orrery_rules_text(asked, ORRERY_RULES_NAME),
                             orrery_rules_text(found, ORRERY_RULES_NAME));
    for (size_t i = 0; agree && i < flags->setting_count; i++) {
        orrery_setting given = flags->settings[i];
        agree = flag_agrees(option_flag(given.name).text, given.value, orrery_rules_option(asked, given.name),
                            orrery_rules_option(found, given.name));
    }
    return agree;
}

// It stops early if the rules ended the game before its record did.
static void replay_main_line(PlaySession *session) {
    orrery_position *position = NULL;
    must_succeed(orrery_position_copy(&position, orrery_record_position(session->resumed)));
    size_t plies = 0;
    size_t room = 0;
    orrery_move *backwards = NULL;
    for (orrery_move move; (move = orrery_position_unmake(position)) != ORRERY_NO_MOVE;) {
        if (plies == room) {
            room = 2 * room + 64;
            backwards = allocated(realloc(backwards, room * sizeof *backwards));
        }
        backwards[plies++] = move;
    }
    char fen[FEN_TEXT_SIZE];
    orrery_position_fen(fen, sizeof fen, position);
    orrery_game_options options = {.size = sizeof options, .fen = fen};
    must_succeed(orrery_game_new(&session->game, orrery_position_rules(position), &options, NULL));
    while (plies > 0 && session_state(session).ending == ORRERY_ONGOING)
        must_succeed(orrery_game_play(session->game, backwards[--plies], 0, NULL));
    free(backwards);
    orrery_position_free(position);
}

static bool is_unfinished(const PlaySession *session, size_t number) {
    const char *result = orrery_record_tag(session->resumed, "Result");
    if (session_state(session).ending != ORRERY_ONGOING)
        complain("game %zu is over (%s), so it cannot be resumed", number, session_state(session).sentence);
    else if (strcmp(result, "*") != 0)
        complain("game %zu ended %s; to play on, change its result to * in the tag and after the moves",
                 number, result);
    else
        return true;
    return false;
}

// A guess: a game runs until tags follow something that follows its own tags.
static const char *end_of_game(const char *line) {
    bool seen_tags = false;
    bool seen_moves = false;
    for (; *line; line += strspn(line, "\r\n")) {
        const char *first = line + strspn(line, " \t");
        bool is_tag = first[0] == '[' && isalpha((unsigned char)first[1]);
        if (is_tag && seen_moves)
            break;
        seen_tags |= is_tag;
        seen_moves |= seen_tags && !is_tag && *first != '\r' && *first != '\n';
        line += strcspn(line, "\r\n");
    }
    return line;
}

static size_t feed(char *buffer, size_t size, void *context) {
    Span *left = context;
    size_t count = left->length < size ? left->length : size;
    memcpy(buffer, left->bytes, count);
    *left = (Span){left->bytes + count, left->length - count};
    return count;
}

static bool same_game(const orrery_record *one, const orrery_record *other) {
    char *texts[] = {record_pgn(one), record_pgn(other)};
    bool same = strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

// Text after the game, which the reader leaves out with a note, counts as something else.
static bool holds_only(Span text, const orrery_record *game, const orrery_rules *rules) {
    orrery_pgn_reader *reader = NULL;
    orrery_report *report = NULL;
    must_succeed(orrery_pgn_reader_new(
        &reader, &(orrery_pgn_reader_options){sizeof(orrery_pgn_reader_options), feed, &text, rules, NULL}));
    must_succeed(orrery_report_new(&report));
    orrery_record *first = NULL;
    orrery_record *second = NULL;
    bool only = orrery_pgn_read(&first, reader, NULL) == ORRERY_OK && first && same_game(first, game) &&
                orrery_pgn_read(&second, reader, report) == ORRERY_OK && !second &&
                !orrery_report_note(report, 0);
    orrery_record_free(first);
    orrery_record_free(second);
    orrery_report_free(report);
    orrery_pgn_reader_free(reader);
    return only;
}

// Finds the text from which `game` was read as that number of the file, so that a save can replace it and
// leave the rest byte for byte. The caller frees it. NULL unless it is certain to hold this game and nothing
// else.
static char *text_of_game(const char *path, size_t number, const orrery_record *game,
                          const orrery_rules *rules) {
    size_t length = 0;
    char *contents = read_file(&length, path);
    if (!contents)
        return NULL;
    const char *start = past_byte_order_mark(contents);
    while (--number > 0)
        start = end_of_game(start);
    Span span = {start, (size_t)(end_of_game(start) - start)};
    char *text = allocated(strndup(span.bytes, span.length));
    // A save replaces the last match, which must not be the beginning of a later game.
    if (!holds_only(span, game, rules) || strstr(start + 1, text)) {
        free(text);
        text = NULL;
    }
    free(contents);
    return text;
}

// A save to the file that the game came from then replaces it there.
static void remember_origin(PlaySession *session, const char *path, size_t number,
                            const orrery_rules *rules) {
    struct stat about;
    if (strcmp(path, "-") == 0 || stat(path, &about) != 0 || !S_ISREG(about.st_mode))
        return;
    SaveFile *origin = find_save_file(&session->save_files, path);
    if (origin && origin->path) {
        origin->is_pgn = true;
        origin->written = text_of_game(origin->path, number, session->resumed, rules);
        session->last_save = origin;
    }
}

int resume_game(PlaySession *session, const char *path, size_t number, const PositionFlags *flags,
                const PgnFlags *format) {
    if (flags->fen) {
        complain("--fen does not go with --resume: the file gives the position");
        return EXIT_BAD_USAGE;
    }
    PositionFlags untagged = *flags;
    const orrery_setting *given = first_given_setting(flags);
    if (!untagged.variant && given)
        untagged.variant = (char *)variant_with_option(given->name);
    orrery_rules *rules = NULL;
    int status = check_pgn_flags(format) ? open_file_rules(&rules, untagged) : EXIT_BAD_USAGE;
    if (status == EXIT_DONE)
        status = read_chosen_game(&session->resumed, &number, path, rules, format);
    if (status == EXIT_DONE &&
        !flags_agree(flags, rules, orrery_position_rules(orrery_record_position(session->resumed))))
        status = EXIT_BAD_USAGE;
    if (status == EXIT_DONE) {
        replay_main_line(session);
        status = is_unfinished(session, number) ? EXIT_DONE : EXIT_BAD_INPUT;
    }
    // Games are saved in English and UTF-8, which would leave such a file with two ways to be read.
    if (status == EXIT_DONE && !format->letters && !format->encoding)
        remember_origin(session, path, number, rules);
    orrery_rules_free(rules);
    return status;
}
