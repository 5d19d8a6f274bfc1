// What a player may have meant by a line that is neither a move nor a command.
#include "commands.h"

#include "terminal/display/paragraph.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static bool same_text(const char *left, const char *right) {
    return strcasecmp(left, right) == 0;
}

// A letter added, dropped or changed, or two swapped. `word` is in lower case.
static bool is_one_typo_from(const char *typed, const char *word) {
    while (*word && tolower((unsigned char)*typed) == *word) {
        typed++;
        word++;
    }
    if (!*typed || !*word)
        return strlen(typed) + strlen(word) <= 1;
    bool swapped = tolower((unsigned char)typed[0]) == word[1] && tolower((unsigned char)typed[1]) == word[0];
    return same_text(typed + 1, word) || same_text(typed, word + 1) || same_text(typed + 1, word + 1) ||
           (swapped && same_text(typed + 2, word + 2));
}

static bool can_be_played(const PlaySession *session, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    orrery_status status = orrery_move_read(&move, session_position(session), text, NULL);
    return status == ORRERY_OK || status == ORRERY_AMBIGUOUS;
}

bool suggest_near_match(const PlaySession *session, const char *line) {
    size_t length = strcspn(line, " ");
    const char *argument = line + length + strspn(line + length, " ");
    Name word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, line);

    if (is_one_typo_from(word.text, "castle") || same_text(word.text, "castling")) {
        refuse("To castle, type O-O to end on file g, or O-O-O to end on file c.");
        return true;
    }
    if ((same_text(word.text, "move") || same_text(word.text, "play")) && can_be_played(session, argument)) {
        refuse("To play %s, type it on its own.", argument);
        return true;
    }
    for (size_t index = 0; command_name(index); index++) {
        if (is_one_typo_from(word.text, command_name(index))) {
            refuse("Did you mean \"%s%s\"?", command_name(index), line + length);
            return true;
        }
    }
    return false;
}
