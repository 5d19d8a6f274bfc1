// Usage: opening_tree GAME POSITIONS NODES
// Grows a tree of a game's sound openings, and prints it as docs/program/formats.md describes.
// docs/contribute/tools.md has the method.
#include "common.h"
#include "engine/score.h"
#include "notation/fen.h"
#include "rules/history.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char TOOL_NAME[] = "opening_tree";

enum { PLIES = 8, LINES = 4, MOST_CHOICES = 64, HASH_MB = 64, MOST_POSITIONS = 100000 };

// In centipawns. A line costs what its moves give away, and a little for its length. The cheapest grows next.
enum { MOST_SOUND_LOSS = 50, COST_OF_A_PLY = 2, UNREACHED = INT_MAX };

typedef struct Node Node;

typedef struct {
    Move move;
    int score;    // for the mover
    uint64_t key; // of the position that it leads to
    Node *next;   // NULL while the move has not been followed
    bool is_end;  // it cannot be: it ends the game, or returns to a position of another ply
} Choice;

struct Node {
    Position position;
    Choice choices[MOST_CHOICES]; // the best first
    int count;
    int cost;
};

typedef struct {
    Node *nodes;
    size_t count;
    orrery_engine *engine;
    uint64_t nodes_per_search;
} Tree;

static Position after(const Node *node, Move move) {
    Position position = node->position;
    Undo undo;
    position.rules->kernel->make(&position, move, &undo);
    return position;
}

static void add_choice(Node *node, Move move, int score) {
    Position next = after(node, move);
    node->choices[node->count++] = (Choice){move, score, next.state.key, NULL, !has_legal_move(&next)};
}

static void search(Node *node, const Tree *tree) {
    orrery_position *position = start_history(&node->position);
    require(position, "out of memory");
    run_search(tree->engine, position,
               (orrery_search_options){.nodes = tree->nodes_per_search, .lines = LINES});
    const orrery_search_info *line;
    for (int rank = 0; (line = orrery_engine_line(tree->engine, rank)); rank++)
        add_choice(node, line->move, line->score);
    orrery_position_free(position);
}

static void link_if_reached(Node *from, Node *to) {
    for (Choice *choice = from->choices; choice < from->choices + from->count; choice++) {
        if (choice->key == to->position.state.key) {
            choice->is_end = to->position.ply != from->position.ply + 1;
            choice->next = choice->is_end ? NULL : to;
        }
    }
}

// Other orders of moves may lead to the new position, or from it into the tree.
static void follow(Tree *tree, const Node *from, const Choice *choice) {
    Node *node = &tree->nodes[tree->count++];
    node->position = after(from, choice->move);
    search(node, tree);
    for (Node *other = tree->nodes; other < node; other++) {
        link_if_reached(other, node);
        link_if_reached(node, other);
    }
}

static int by_falling_score(const void *a, const void *b) {
    const Choice *first = a;
    const Choice *second = b;
    return first->score != second->score ? second->score - first->score
                                         : (int)first->move - (int)second->move;
}

// Minimax: a move that has been followed is worth what the best answer leaves.
static void back_up_scores(Tree *tree) {
    for (int ply = PLIES - 1; ply >= 0; ply--) {
        for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
            if (node->position.ply != ply)
                continue;
            for (Choice *choice = node->choices; choice < node->choices + node->count; choice++)
                if (choice->next)
                    choice->score = -choice->next->choices[0].score;
            qsort(node->choices, (size_t)node->count, sizeof(Choice), by_falling_score);
        }
    }
}

static int cost_through(const Node *node, const Choice *choice) {
    int loss = node->choices[0].score - choice->score;
    return node->cost == UNREACHED || loss > MOST_SOUND_LOSS ? UNREACHED : node->cost + loss + COST_OF_A_PLY;
}

// False once every sound line is as long as it may be.
static bool grow(Tree *tree) {
    for (size_t i = 1; i < tree->count; i++)
        tree->nodes[i].cost = UNREACHED;
    Node *from = NULL;
    Choice *cheapest = NULL;
    int least = UNREACHED;
    for (int ply = 0; ply < PLIES - 1; ply++) {
        for (Node *node = tree->nodes; node < tree->nodes + tree->count; node++) {
            for (int i = 0; node->position.ply == ply && i < node->count; i++) {
                Choice *choice = &node->choices[i];
                int cost = cost_through(node, choice);
                if (choice->next) {
                    choice->next->cost = min(choice->next->cost, cost);
                } else if (!choice->is_end && cost < least) {
                    least = cost;
                    from = node;
                    cheapest = choice;
                }
            }
        }
    }
    if (cheapest)
        follow(tree, from, cheapest);
    return cheapest != NULL;
}

// A newcomer may begin with any move, so each has a score and its answers.
static void add_first_moves(Tree *tree, const Rules *rules) {
    Node *root = &tree->nodes[tree->count++];
    root->position = start_position(rules);
    Move moves[MAX_MOVES];
    size_t count = legal_moves(moves, &root->position);
    require(count <= MOST_CHOICES, "the game has too many first moves");
    for (size_t i = 0; i < count; i++) {
        add_choice(root, moves[i], 0);
        follow(tree, root, &root->choices[i]);
    }
}

static void print_node(const Node *node) {
    char fen[FEN_SIZE];
    Text text = text_into(fen, sizeof fen);
    write_fen(&text, &node->position);
    for (int counter = 0; counter < 2; counter++)
        *strrchr(fen, ' ') = '\0';
    printf("%s", fen);
    for (const Choice *choice = node->choices; choice < node->choices + node->count; choice++) {
        char uci[ORRERY_MOVE_TEXT_SIZE];
        orrery_move_uci(uci, sizeof uci, node->position.rules, choice->move);
        // The format has no mates, and a sound opening needs none.
        if (!is_mate_score(choice->score))
            printf("\t%s %d", uci, node->position.turn == WHITE ? choice->score : -choice->score);
    }
    printf("\n");
}

int main(int argc, char **argv) {
    require(argc == 4, "usage: opening_tree GAME POSITIONS NODES");
    size_t positions = strtoul(argv[2], NULL, 10);
    Tree tree = {.nodes_per_search = strtoull(argv[3], NULL, 10)};
    require(positions > 0 && positions <= MOST_POSITIONS && tree.nodes_per_search > 0,
            "POSITIONS must be from 1 to %d, and NODES a positive number", MOST_POSITIONS);
    Rules *rules = rules_named(argv[1]);
    tree.engine = engine_with_hash(HASH_MB);
    tree.nodes = calloc(positions + MOST_CHOICES, sizeof(Node));
    require(tree.nodes, "out of memory");
    add_first_moves(&tree, rules);
    do
        back_up_scores(&tree);
    while (tree.count < positions && grow(&tree));

    printf("orrery-openings 1\n");
    for (int ply = 0; ply < PLIES; ply++)
        for (const Node *node = tree.nodes; node < tree.nodes + tree.count; node++)
            if (node->position.ply == ply && !is_mate_score(node->choices[0].score))
                print_node(node);
    free(tree.nodes);
    orrery_engine_free(tree.engine);
    orrery_rules_free(rules);
    require(fflush(stdout) == 0 && !ferror(stdout), "the tree could not be written");
    return 0;
}
