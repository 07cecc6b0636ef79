#include "solve/route.h"

#include "solve/counters/repeats.h"

#include <string.h>

/* How many of the moves that should lead to the next region are played, before giving up on it. */
enum { CANDIDATES = 12 };

/* How often the party goes on after someone who has walked off in the meantime. */
enum { CHASES = 40 };

Route route_new(const Inputs *start) {
    return (Route){inputs_new_like(start), ARRAY_OF(Vec3), g_ptr_array_new_with_free_func(g_free), start->ticks, 0};
}

void route_clear(Route *route) {
    g_clear_pointer(&route->inputs, inputs_free);
    g_clear_pointer(&route->trail, g_array_unref);
    g_clear_pointer(&route->moves, g_ptr_array_unref);
}

typedef struct PathCost {
    uint32_t cost;
    int32_t step; /* the index of the last step on the path, or NONE */
} PathCost;

/* Walking is preferred to moves that merely get there a little sooner. */
static uint32_t cost_of(const Transition *tried) {
    bool plain = tried->move.kind == MOVE_WALK || tried->move.kind == MOVE_WAIT;
    uint32_t cost = tried->result.slices * (plain ? 2U : 4U);
    cost += tried->move.kind == MOVE_WAIT ? 0U : 1U;
    cost += tried->move.ability == NONE ? 0U : 20U;
    cost += tried->result.scripted ? 20U : 0U;
    return cost + (tried->move.outcomes ? 1000U : 0U);
}

static PathCost *cheapest_ways(const Worker *worker) {
    PathCost *ways = g_new0(PathCost, worker->nodes->len + 1);
    for (guint i = 0; i < worker->nodes->len; i++) {
        ways[i] = (PathCost){i ? UINT32_MAX : 0, NONE};
    }
    /* Finds each node's cheapest path. The steps are in the flood's order, so a few passes are enough. */
    for (bool better = true; better;) {
        better = false;
        for (guint i = 0; i < worker->steps->len; i++) {
            const Transition *step = AT(worker->steps, Transition, i);
            if (ways[step->from].cost + cost_of(step) < ways[step->to].cost) {
                ways[step->to] = (PathCost){ways[step->from].cost + cost_of(step), (int32_t)i};
                better = true;
            }
        }
    }
    return ways;
}

typedef struct Candidate {
    float drift; /* how far it leaves objects from where the search had them */
    uint32_t cost;
    const Transition *last;
} Candidate;

static int compare_candidates(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->drift != b->drift) {
        return a->drift < b->drift ? -1 : 1;
    }
    if (a->cost != b->cost) {
        return a->cost < b->cost ? -1 : 1;
    }
    return a->last < b->last ? -1 : a->last > b->last ? 1 : 0;
}

/* Each object is measured to the nearest of its type, since identical objects may have swapped places. */
static float drift(const Game *game, const World *world, const World *wanted) {
    int32_t count = (int32_t)world_room(game, world)->objects.count;
    float sum = 0;
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (!object_read(world, def)->present || !(def_type(game, def)->traits & TRAIT_LOOSE || def->owner != NONE)) {
            continue;
        }
        float least = INFINITY;
        for (int32_t j = 0; j < count; j++) {
            const ObjectDef *other = object_def(game, world, j);
            if (other->type == def->type) {
                least = minf(least, vdistance(object_read(world, def)->body.pos, object_read(wanted, other)->body.pos));
            }
        }
        sum += least;
    }
    return floorf(sum * 50);
}

typedef struct Lookahead {
    bool leads_on; /* to the next region's state, or to the target */
    float drift;
    Spot moved; /* where the leader was taken after the move itself was over, or 0 */
    bool menu;  /* it ends at a menu, where the leader's position makes no difference */
} Lookahead;

static Lookahead look_ahead(Search *search, Worker *worker, const Transition *effect, const Region *next) {
    const Game *game = search->shared.rules.game;
    Pilot pilot = play_effect(worker, effect);
    if (!next || pilot.reached || pilot.lost || worker->after.key != search_state(search, next->state)->key) {
        return (Lookahead){.leads_on = !next && pilot.reached};
    }
    g_autofree World *wanted = g_malloc(game->layout.size);
    world_unpack(game, search->base, search_state(search, next->state)->world, wanted);
    Spot spot = pilot_spot(&pilot);
    return (Lookahead){true, drift(game, pilot.world, wanted), spot == effect->result.to ? 0 : spot,
                       world_mode(pilot.world) != MODE_FIELD};
}

/* The moves that lead to the next region, or with NULL to the target, the best first. */
static GArray *candidates_for(Search *search, Worker *worker, const PathCost *ways, const Region *next) {
    GArray *candidates = ARRAY_OF(Candidate);
    g_autoptr(GArray) lookaheads = ARRAY_OF(Lookahead);
    Map looked = {0};
    for (guint i = 0; i < worker->effects->len; i++) {
        const Transition *effect = AT(worker->effects, Transition, i);
        Lookahead lookahead = {.leads_on = !next};
        if (!effect->result.reached) {
            uint32_t index =
                map_add(&looked, mix(mix(0, effect->result.effect), moment_of(worker, effect)), lookaheads->len);
            if (index == lookaheads->len) {
                lookahead = look_ahead(search, worker, effect, next);
                g_array_append_val(lookaheads, lookahead);
            }
            lookahead = *AT(lookaheads, Lookahead, index);
        }
        if (lookahead.leads_on && (!next || lookahead.menu ||
                                   region_has(search, next, lookahead.moved ? lookahead.moved : effect->result.to))) {
            g_array_append_vals(candidates,
                                &(Candidate){lookahead.drift, ways[effect->from].cost + cost_of(effect), effect}, 1);
        }
    }
    map_clear(&looked);
    for (guint i = 0; next && search_state(search, next->state)->key == worker->line.key && i < worker->steps->len;
         i++) {
        const Transition *step = AT(worker->steps, Transition, i);
        if (region_has(search, next, step->result.to) && !timeline_loops(&worker->line, step->result.ground)) {
            g_array_append_vals(candidates, &(Candidate){0, ways[step->from].cost + cost_of(step), step}, 1);
        }
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static void play_transition(const Worker *worker, Pilot *pilot, const Transition *tried, uint32_t *due) {
    bool dynamic = worker->line.activity != ACTIVITY_STATIC;
    Vec3 from = spot_pos(AT(worker->nodes, FloodNode, tried->from)->spot);
    int32_t ability = (int32_t)tried->move.ability;
    pilot->interrupted = pilot->reached;
    pilot_switch(pilot, switches_for(pilot->rules, pilot->world, ability));
    if (!dynamic && tried->move.kind != MOVE_WALK && tried->move.kind != MOVE_PRESS) {
        pilot_centre(pilot, from);
    }
    if (!pilot->reached) {
        pilot_do(pilot, tried->move, from);
    }
    pilot->route->abilities |= ability == NONE ? 0 : ABILITY_BIT(ability);
    *due += tried->result.slices * pilot->rules->slice_ticks;
    if (dynamic && pilot->field_ticks < *due && world_mode(pilot->world) == MODE_FIELD) {
        pilot_stay(pilot, *due - pilot->field_ticks);
    }
}

void route_append(Route *route, const Inputs *inputs) {
    for (guint i = 0; i < inputs->runs->len; i++) {
        const InputRun *run = AT(inputs->runs, InputRun, i);
        inputs_append(route->inputs, &run->input, run->ticks);
    }
}

void route_wait_for_respawn(const Rules *rules, World *world, Route *route) {
    if (probe_respawn_zone(rules->game, world, world->player.body.pos) != NONE) {
        g_autofree Events *events = events_new(rules->game);
        Pilot pilot = pilot_new(rules, world, events);
        pilot.route = route;
        pilot_wait(&pilot, TICKS_PER_SECOND / 2);
    }
}

void route_extend(Route *route, const Route *leg) {
    route_append(route, leg->inputs);
    g_array_append_vals(route->trail, leg->trail->data, leg->trail->len);
    for (guint i = 0; i < leg->moves->len; i++) {
        g_ptr_array_add(route->moves, g_strdup(leg->moves->pdata[i]));
    }
    route->abilities |= leg->abilities;
}

/* Returns whether it led to the state with that key, or with NULL to the target, and only then changes `world` and
 * `route`. */
static bool play_leg(Search *search, const Rules *real, World *world, const PathCost *ways, const Transition *last,
                     const uint64_t *key, Route *route, bool *reached) {
    Worker *worker = search->workers->pdata[0];
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_assert(last);
    for (const Transition *tried = last; tried;
         tried = ways[tried->from].step == NONE ? NULL : AT(worker->steps, Transition, ways[tried->from].step)) {
        g_ptr_array_add(path, (void *)tried);
    }
    Route leg = route_new(route->inputs);
    g_autofree World *trial = world_copy(real->game, world);
    g_autofree World *before = world_copy(real->game, world);
    Pilot pilot = pilot_new(real, trial, worker->events);
    pilot.route = &leg;
    uint32_t due = 0;
    for (guint i = path->len; i-- > 0 && !pilot.reached && !pilot.lost;) {
        memcpy(before, trial, real->game->layout.size);
        play_transition(worker, &pilot, path->pdata[i], &due);
    }
    pilot_settle(&pilot);
    *reached = pilot.reached;
    bool led = pilot.reached;
    if (key && !pilot.reached && !pilot.lost) {
        timeline_start(&worker->after, trial);
        led = worker->after.key == *key;
    }
    if (led) {
        char *words = move_in_words(real->game, before, trial, last->move);
        words = with_choices(real->game, words, last->move, leg.inputs);
        if (words) {
            g_ptr_array_add(leg.moves, words);
        }
        route_extend(route, &leg);
        memcpy(world, trial, real->game->layout.size);
    }
    route_clear(&leg);
    return led;
}

typedef enum Leg { LEG_FAILED, LEG_PLAYED, LEG_CHASED } Leg;

/* Each leg is planned afresh from the real World, so small differences from the search's never add up. */
static Leg plan_leg(Search *search, const Rules *real, World *world, const Region *next, Route *route, bool *reached) {
    Worker *worker = search->workers->pdata[0];
    worker_start(worker, world);
    worker->planning = true;
    worker->skip_retries = false;
    worker->stop_at_target = !next;
    bool flooded = worker_flood(worker, &(Spot){spot_of(world->player.body.pos)}, 1);
    worker->planning = false;
    if (!flooded) {
        return LEG_FAILED;
    }
    PathCost *ways = cheapest_ways(worker);
    g_autoptr(GArray) candidates = candidates_for(search, worker, ways, next);
    const uint64_t *key = next ? &search_state(search, next->state)->key : NULL;
    Leg leg = LEG_FAILED;
    for (guint i = 0; leg == LEG_FAILED && i < MIN(candidates->len, CANDIDATES); i++) {
        const Transition *last = AT(candidates, Candidate, i)->last;
        int32_t before = ways[last->from].step;
        if (play_leg(search, real, world, ways, last, key, route, reached)) {
            leg = LEG_PLAYED;
        } else if (worker->line.walkers && before != NONE &&
                   play_leg(search, real, world, ways, AT(worker->steps, Transition, before), &worker->line.key, route,
                            reached)) {
            leg = *reached ? LEG_PLAYED : LEG_CHASED;
        }
    }
    g_free(ways);
    return leg;
}

bool route_play_to_region(Search *search, const Rules *real, World *world, const Region *next, Route *route,
                          bool *reached) {
    Leg leg = LEG_CHASED;
    for (int i = 0; i < CHASES && leg == LEG_CHASED; i++) {
        leg = plan_leg(search, real, world, next, route, reached);
    }
    return leg == LEG_PLAYED;
}

bool route_play(Search *search, const Game *game, World *world, int32_t region, bool wins, Route *route) {
    Rules real = search->shared.rules;
    real.game = game;
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    for (; search_region(search, region)->parent != NONE; region = search_region(search, region)->parent) {
        g_ptr_array_add(chain, search_region(search, region));
    }
    bool reached = false;
    for (guint i = chain->len; i-- > 0 && !reached;) {
        if (!play_laps(search, &real, world, chain->pdata[i], route, &reached) ||
            (!reached && !route_play_to_region(search, &real, world, chain->pdata[i], route, &reached))) {
            return false;
        }
    }
    return wins ? reached || route_play_to_region(search, &real, world, NULL, route, &reached) : !reached;
}
