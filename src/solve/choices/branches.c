/* The other ways in which a move can turn out. */
#include "solve/worker.h"

typedef struct Branch {
    uint32_t outcomes;
    MoveResult result;
} Branch;

typedef struct Branching {
    Worker *worker;
    FloodNode node;
    PlayerMove move;
} Branching;

void choices_clear(Choices *choices) {
    g_clear_pointer(&choices->menu, g_array_unref);
    g_clear_pointer(&choices->branches, g_array_unref);
    map_clear(&choices->idle);
    map_clear(&choices->forked);
}

static NextFork play_branch(void *context, uint32_t outcomes, uint32_t decided, bool is_new) {
    Branching *branching = context;
    Worker *worker = branching->worker;
    if (out_of_time(worker->shared)) {
        assume(&worker->shared->rules, ASSUME_FORKS);
        return (NextFork){0};
    }
    branching->move.outcomes = outcomes;
    branching->move.decided = (uint8_t)decided;
    Branch branch = {outcomes, attempt(worker, branching->node, branching->move)};
    if (is_new) {
        g_array_append_val(worker->choices.branches, branch);
    }
    return branch.result.fork;
}

/* Many moves run into one enemy or trigger. Those that meet the same fork and end alike share their other ways too. */
void try_outcomes(Worker *worker, int32_t from, PlayerMove move, MoveResult usual) {
    Choices *choices = &worker->choices;
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    choices->branches = choices->branches ? choices->branches : ARRAY_OF(Branch);
    uint64_t when = worker->line.activity == ACTIVITY_STATIC ? 0 : mix(node.slice, usual.slices);
    uint64_t key = mix(mix(mix(usual.fork.key, usual.effect), usual.to), when);
    uint32_t first = map_add(&choices->forked, key, choices->branches->len);
    if (first == choices->branches->len) {
        walk_forks(&worker->shared->rules, usual.fork, play_branch, &(Branching){worker, node, move});
        g_array_append_vals(choices->branches, &(Branch){0}, 1);
    }
    for (const Branch *branch = AT(choices->branches, Branch, first); branch->outcomes; branch++) {
        move.outcomes = branch->outcomes;
        add_transition(worker, from, move, branch->result);
    }
}
