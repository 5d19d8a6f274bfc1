// From what the player typed to a move on the board.
#include "commands.h"

#include "command.h"
#include "terminal/display/paragraph.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// In the order in which they are asked.
typedef enum { WHICH_PIECE, WHICH_PROMOTION, WHICH_LEVEL, WHICH_MOVE } Question;

// The moves that still fit what the player has said.
typedef struct {
    const orrery_position *position;
    Name typed;
    orrery_move *moves;
    size_t count;
    Question question;
} Choice;

typedef struct {
    Name shown;
    Name other; // a second spelling that is accepted
} Answer;

static Answer answer_for(const Choice *choice, size_t index) {
    orrery_move_info info = {.size = sizeof info};
    orrery_move_describe(&info, choice->position, choice->moves[index]);
    Answer answer = {{""}, {""}};
    switch (choice->question) {
    case WHICH_PIECE:
        return (Answer){cell_name(choice->position, info.from), square_name(info.from)};
    case WHICH_PROMOTION:
        snprintf(answer.shown.text, sizeof answer.shown.text, "%s", piece_name(info.promotion));
        answer.other.text[0] = info.promotion;
        return answer;
    case WHICH_LEVEL:
        return (Answer){{{level_letter(info.to)}}, cell_name(choice->position, info.to)};
    default:
        answer.shown = san_name(choice->position, choice->moves[index]);
        return answer;
    }
}

static bool is_first_with_its_answer(const Choice *choice, size_t index) {
    for (size_t earlier = 0; earlier < index; earlier++)
        if (strcmp(answer_for(choice, earlier).shown.text, answer_for(choice, index).shown.text) == 0)
            return false;
    return true;
}

static size_t count_answers(const Choice *choice) {
    size_t count = 0;
    for (size_t index = 0; index < choice->count; index++)
        count += is_first_with_its_answer(choice, index);
    return count;
}

static void complete_answers(Completion *completion, const char *command, void *context) {
    const Choice *choice = context;
    for (size_t index = 0; !*command && index < choice->count; index++)
        if (is_first_with_its_answer(choice, index))
            add_completion(completion, answer_for(choice, index).shown.text);
}

// Asks about the first thing in which the moves differ.
static void ask(Choice *choice) {
    static const char *const openings[] = {"Which piece: the one on",
                                           "Promote to which piece:", "End on which level:", "Which move:"};
    choice->question = WHICH_PIECE;
    while (choice->question != WHICH_MOVE && count_answers(choice) == 1)
        choice->question++;

    Text text = {0};
    text_add(&text, "Finishing %s. %s", choice->typed.text, openings[choice->question]);
    size_t left = count_answers(choice);
    for (size_t index = 0; index < choice->count; index++) {
        if (!is_first_with_its_answer(choice, index))
            continue;
        text_add(&text, " %s", answer_for(choice, index).shown.text);
        if (--left > 0)
            text_add(&text, left == 1 ? " or" : ",");
    }
    text_add(&text, "? (Enter cancels)");
    print_paragraph(&text, stderr);
}

// Keeps the moves that the reply fits. If it fits none, all are kept and the result is false.
static bool narrow(Choice *choice, const char *reply) {
    if (reply[1] && (*reply == '/' || *reply == '='))
        reply++;
    size_t kept = 0;
    for (size_t index = 0; index < choice->count; index++) {
        Answer answer = answer_for(choice, index);
        if (strcasecmp(reply, answer.shown.text) == 0 || strcasecmp(reply, answer.other.text) == 0)
            choice->moves[kept++] = choice->moves[index];
    }
    if (kept > 0)
        choice->count = kept;
    return kept > 0;
}

// One wrong letter, or nonsense, is a typo. Another move, or a command, is a change of mind.
static bool changes_mind(const Choice *choice, const char *reply) {
    orrery_move move = ORRERY_NO_MOVE;
    return is_command(reply) || orrery_move_read(&move, choice->position, reply, NULL) != ORRERY_MALFORMED;
}

// False if the move is given up.
static bool read_reply(PlaySession *session, Choice *choice) {
    const char *reply = input_line(&session->input, "Which> ", complete_answers, choice);
    session->leaving = !reply;
    if (!reply || !*reply)
        return false;
    if (narrow(choice, reply))
        return true;
    if (is_read_only_command(reply)) {
        run_line(session, reply);
    } else if (changes_mind(choice, reply)) {
        input_put_back(&session->input);
        return false;
    }
    return true;
}

static orrery_move ask_which(PlaySession *session, const char *text, const orrery_note *note) {
    Choice choice = {.position = session_position(session), .count = note->candidate_count};
    snprintf(choice.typed.text, sizeof choice.typed.text, "%s", text);
    choice.moves = allocated(calloc(choice.count, sizeof *choice.moves));
    memcpy(choice.moves, note->candidates, choice.count * sizeof *choice.moves);
    do
        ask(&choice);
    while (read_reply(session, &choice) && choice.count > 1);

    orrery_move move = choice.count == 1 ? choice.moves[0] : ORRERY_NO_MOVE;
    if (move == ORRERY_NO_MOVE && !session->leaving)
        refuse("Cancelled %s.", choice.typed.text);
    free(choice.moves);
    return move;
}

void enter_move(PlaySession *session, const char *text) {
    orrery_move move = ORRERY_NO_MOVE;
    orrery_status status = orrery_move_read(&move, session_position(session), text, session->report);
    const orrery_note *note = orrery_report_note(session->report, 0);
    if (status == ORRERY_OK) {
        play_move(session, move);
    } else if (status == ORRERY_AMBIGUOUS) {
        move = ask_which(session, text, note);
        if (move != ORRERY_NO_MOVE)
            play_move(session, move);
    } else if (status == ORRERY_ILLEGAL) {
        refuse_with("Illegal move", session->report);
    } else if (!suggest_near_match(session, text)) {
        if (note)
            refuse("%s.", note->sentence);
        refuse("Type moves for the legal moves, or help for the commands.");
    }
}
