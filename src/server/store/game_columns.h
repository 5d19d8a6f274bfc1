// The columns of a game, and the field of a GameRow that each holds.
#ifndef ORRERY_SERVER_STORE_GAME_COLUMNS_H
#define ORRERY_SERVER_STORE_GAME_COLUMNS_H

// Each column is X(name, field, least, most). Text has no range.
// clang-format off
#define TEXT_RANGE 0, 0
#define TIME_RANGE 0, INT64_MAX / 4
#define COLOUR_RANGE 0, ORRERY_BLACK
#define COLOUR_OR_NONE_RANGE ORRERY_NOBODY, ORRERY_BLACK

#define FIXED_COLUMNS(X)                                                                                     \
    X("id", id, TEXT_RANGE)                                                                                  \
    X("created", created, TIME_RANGE)                                                                        \
    X("variant", terms.ruleset.variant, TEXT_RANGE)                                                          \
    X("stars", terms.ruleset.options[0], TEXT_RANGE)                                                         \
    X("king_squares", terms.ruleset.options[1], TEXT_RANGE)                                                  \
    X("en_passant", terms.ruleset.options[2], TEXT_RANGE)                                                    \
    X("start_fen", terms.fen, TEXT_RANGE)                                                                    \
    X("initial_ms", terms.initial_ms, TIME_RANGE)                                                            \
    X("increment_ms", terms.increment_ms, TIME_RANGE)                                                        \
    X("days", terms.days, 0, 366)                                                                            \
    X("rated", terms.rated, 0, 1)                                                                            \
    X("shown", terms.shown, 0, 1)                                                                            \
    X("first_move_ms", terms.first_move_ms, TIME_RANGE)                                                      \
    X("event", event, TEXT_RANGE)                                                                            \
    X("round", round, 0, INT16_MAX)                                                                          \
    X("listed", listed, 0, 1)                                                                                \
    X("creator", creator, COLOUR_RANGE)                                                                      \
    X("asked_colour", asked_colour, COLOUR_OR_NONE_RANGE)                                                    \
    X("invitation_hash", invitation_hash, TEXT_RANGE)

// A move leaves these out, since SQLite rewrites the indexes of every column that an update names.
#define STATUS_COLUMNS(X)                                                                                    \
    X("status", status, 0, GAME_OVER)                                                                        \
    X("client_hash", client_hash, TEXT_RANGE)                                                                \
    X("white_hash", players[ORRERY_WHITE].secret_hash, TEXT_RANGE)                                           \
    X("white_name", players[ORRERY_WHITE].name, TEXT_RANGE)                                                  \
    X("black_hash", players[ORRERY_BLACK].secret_hash, TEXT_RANGE)                                           \
    X("black_name", players[ORRERY_BLACK].name, TEXT_RANGE)                                                  \
    X("white_holder", players[ORRERY_WHITE].holder, TEXT_RANGE)                                              \
    X("white_kind", players[ORRERY_WHITE].kind, 0, PERSON_BOT)                                               \
    X("white_rating", players[ORRERY_WHITE].rating, 0, INT16_MAX)                                            \
    X("white_provisional", players[ORRERY_WHITE].is_provisional, 0, 1)                                       \
    X("white_change", players[ORRERY_WHITE].rating_change, INT16_MIN, INT16_MAX)                             \
    X("black_holder", players[ORRERY_BLACK].holder, TEXT_RANGE)                                              \
    X("black_kind", players[ORRERY_BLACK].kind, 0, PERSON_BOT)                                               \
    X("black_rating", players[ORRERY_BLACK].rating, 0, INT16_MAX)                                            \
    X("black_provisional", players[ORRERY_BLACK].is_provisional, 0, 1)                                       \
    X("black_change", players[ORRERY_BLACK].rating_change, INT16_MIN, INT16_MAX)                             \
    X("rated_at", rated_at, TIME_RANGE)                                                                      \
    X("ending", ending, TEXT_RANGE)                                                                          \
    X("result", result, TEXT_RANGE)                                                                          \
    X("sentence", sentence, TEXT_RANGE)                                                                      \
    X("winner", winner, COLOUR_OR_NONE_RANGE)

#define PLAY_COLUMNS(X)                                                                                      \
    X("revision", revision, 1, INT64_MAX / 4)                                                                \
    X("white_offers", players[ORRERY_WHITE].offers, 0, INT16_MAX)                                            \
    X("black_offers", players[ORRERY_BLACK].offers, 0, INT16_MAX)                                            \
    X("ply", ply, 0, MAX_GAME_PLIES)                                                                         \
    X("fen", fen, TEXT_RANGE)                                                                                \
    X("turn", turn, COLOUR_RANGE)                                                                            \
    X("ticking", ticking, COLOUR_OR_NONE_RANGE)                                                              \
    X("white_ms", clock_ms[ORRERY_WHITE], TIME_RANGE)                                                        \
    X("black_ms", clock_ms[ORRERY_BLACK], TIME_RANGE)                                                        \
    X("since", since, TIME_RANGE)                                                                            \
    X("turn_began", turn_began, TIME_RANGE)                                                                  \
    X("due", due, TIME_RANGE)                                                                                \
    X("claimable", claimable, TEXT_RANGE)                                                                    \
    X("draw_offer", draw_offer, COLOUR_OR_NONE_RANGE)                                                        \
    X("takeback", takeback, COLOUR_OR_NONE_RANGE)                                                            \
    X("rematch", rematch, COLOUR_OR_NONE_RANGE)                                                              \
    X("next", next, TEXT_RANGE)

// The moves follow these.
#define ALL_COLUMNS(X) FIXED_COLUMNS(X) STATUS_COLUMNS(X) PLAY_COLUMNS(X)

#define AS_NAME(name, ...) name ", "
#define SELECT_COLUMNS "SELECT " ALL_COLUMNS(AS_NAME)
// clang-format on

#endif
