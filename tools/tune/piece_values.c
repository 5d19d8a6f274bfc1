// Usage: piece_values GAME < POSITIONS
// Prints what each piece is worth in pawns, where it really stands: what the shipped evaluation loses, on
// average, when it is lifted off the board in the positions that self_play printed.
#include "self_play_line.h"

#include "common.h"
#include "engine/eval/evaluator.h"
#include "engine/eval/network.h"
#include "rules/names.h"

#include <stdio.h>
#include <stdlib.h>

// In a decided game, or among few pieces, a piece's loss says more of that position than of the piece.
enum { MOST_LEAD = 200, LEAST_PIECES = 16 };

const char TOOL_NAME[] = "piece_values";

static int evaluation_of(const Position *position, const Network *network) {
    static Accumulator sums;
    const Evaluator *evaluator = evaluator_of(position->rules);
    return network ? evaluator->evaluate_nnue(position, network, &sums, &sums)
                   : evaluator->evaluate(position);
}

int main(int argc, char **argv) {
    require(argc == 2, "usage: piece_values GAME < POSITIONS");
    Rules *rules = rules_named(argv[1]);
    NetworkCache cache = {0};
    const Network *network = NULL;
    require(find_network(&network, &cache, rules), "out of memory");

    double sums[ROLES] = {0};
    double counts[ROLES] = {0};
    for (char line[SELF_PLAY_LINE_SIZE]; fgets(line, sizeof line, stdin);) {
        SelfPlayLine parsed;
        require(read_self_play_line(&parsed, line, rules), BAD_SELF_PLAY_LINE);
        if (abs(parsed.score) > MOST_LEAD || count_pieces(&parsed.position) < LEAST_PIECES)
            continue;
        int whole = evaluation_of(&parsed.position, network);
        for (Cell cell = 0; cell < MAX_CELLS; cell++) {
            Piece piece = parsed.position.piece_on[cell];
            if (!piece || role_of(piece) == KING)
                continue;
            Position without = parsed.position;
            toggle_piece(&without, piece, cell);
            int loss = whole - evaluation_of(&without, network);
            sums[role_of(piece)] += colour_of(piece) == without.turn ? loss : -loss;
            counts[role_of(piece)]++;
        }
    }
    require(counts[QUEEN] > 0, "too few positions");
    double pawn = sums[PAWN] / counts[PAWN];
    for (Role role = KNIGHT; role <= QUEEN; role++)
        printf("%s\t%.1f\n", role_name(role), sums[role] / counts[role] / pawn);
    free_networks(&cache);
    orrery_rules_free(rules);
    return fflush(stdout) != 0;
}
