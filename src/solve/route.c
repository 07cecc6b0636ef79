#include "solve/route.h"

#include <string.h>

/* How many of the moves that should lead to the next place are played, before giving up on it. */
enum { CANDIDATES = 12 };

Route route_new(const Inputs *start) {
    return (Route){inputs_new_like(start), ARRAY_OF(Vec3), g_ptr_array_new_with_free_func(g_free), start->ticks, 0};
}

void route_clear(Route *route) {
    g_clear_pointer(&route->inputs, inputs_free);
    g_clear_pointer(&route->trail, g_array_unref);
    g_clear_pointer(&route->moves, g_ptr_array_unref);
}

typedef struct Way {
    uint32_t cost;
    int32_t step; /* the last, or NONE */
} Way;

/* Walking is preferred to moves that merely get there a little sooner. */
static uint32_t cost_of(const Try *tried) {
    bool plain = tried->deed.kind == DEED_WALK || tried->deed.kind == DEED_WAIT;
    return tried->upshot.beats * (plain ? 2U : 4U) + (tried->deed.kind != DEED_WAIT) +
           (deed_ability(tried->deed) == NONE ? 0U : 20U) + tried->upshot.scripted * 20U;
}

static Way *cheapest_ways(const Explorer *explorer) {
    Way *ways = g_new0(Way, explorer->stands->len + 1);
    for (guint i = 0; i < explorer->stands->len; i++) {
        ways[i] = (Way){i ? UINT32_MAX : 0, NONE};
    }
    /* The steps are in the order of a flood, so a few passes settle it. */
    for (bool better = true; better;) {
        better = false;
        for (guint i = 0; i < explorer->steps->len; i++) {
            const Try *step = AT(explorer->steps, Try, i);
            if (ways[step->from].cost + cost_of(step) < ways[step->to].cost) {
                ways[step->to] = (Way){ways[step->from].cost + cost_of(step), (int32_t)i};
                better = true;
            }
        }
    }
    return ways;
}

typedef struct Candidate {
    float astray; /* how far it leaves objects from where the search had them */
    uint32_t cost;
    const Try *last;
} Candidate;

static int compare_candidates(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->astray != b->astray) {
        return a->astray < b->astray ? -1 : 1;
    }
    return a->cost != b->cost ? (a->cost < b->cost ? -1 : 1) : (a->last > b->last) - (a->last < b->last);
}

/* Each is measured to the nearest of its type, since objects that are alike may have changed places. */
static float astray(const Game *game, const World *world, const World *wanted) {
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
            least =
                other->type != def->type
                    ? least
                    : minf(least, vdistance(object_read(world, def)->body.pos, object_read(wanted, other)->body.pos));
        }
        sum += least;
    }
    return floorf(sum * 50);
}

typedef struct Finding {
    bool leads_on; /* to the next place's state, or to the target */
    float astray;
    Spot moved; /* where the leader was taken after the move itself was over, or 0 */
    bool menu;  /* at which it makes no difference where the leader is */
} Finding;

static Finding look_ahead(Search *search, Explorer *explorer, const Try *effect, const Place *next) {
    const Game *game = search->shared.rules.game;
    Pilot pilot = play_effect(explorer, effect);
    if (!next || pilot.reached || pilot.lost || explorer->after.key != search_state(search, next->state)->key) {
        return (Finding){.leads_on = !next && pilot.reached};
    }
    g_autofree World *wanted = g_malloc(game->layout.size);
    world_unpack(game, search->base, search_state(search, next->state)->world, wanted);
    Spot spot = pilot_spot(&pilot);
    return (Finding){true, astray(game, pilot.world, wanted), spot == effect->upshot.to ? 0 : spot,
                     world_mode(pilot.world) != MODE_FIELD};
}

/* The moves that lead to the next place, or with NULL to the target, the best first. */
static GArray *candidates_for(Search *search, Explorer *explorer, const Way *ways, const Place *next) {
    GArray *candidates = ARRAY_OF(Candidate);
    g_autoptr(GArray) findings = ARRAY_OF(Finding);
    Map looked = {0};
    for (guint i = 0; i < explorer->effects->len; i++) {
        const Try *effect = AT(explorer->effects, Try, i);
        Finding finding = {.leads_on = !next};
        if (!effect->upshot.reached) {
            uint32_t index =
                map_add(&looked, mix(mix(0, effect->upshot.effect), moment_of(explorer, effect)), findings->len);
            if (index == findings->len) {
                finding = look_ahead(search, explorer, effect, next);
                g_array_append_val(findings, finding);
            }
            finding = *AT(findings, Finding, index);
        }
        if (finding.leads_on &&
            (!next || finding.menu || place_has(search, next, finding.moved ? finding.moved : effect->upshot.to))) {
            g_array_append_vals(candidates,
                                &(Candidate){finding.astray, ways[effect->from].cost + cost_of(effect), effect}, 1);
        }
    }
    map_clear(&looked);
    for (guint i = 0; next && search_state(search, next->state)->key == explorer->line.key && i < explorer->steps->len;
         i++) {
        const Try *step = AT(explorer->steps, Try, i);
        if (place_has(search, next, step->upshot.to) && !timeline_goes_round(&explorer->line, step->upshot.ground)) {
            g_array_append_vals(candidates, &(Candidate){0, ways[step->from].cost + cost_of(step), step}, 1);
        }
    }
    g_array_sort(candidates, compare_candidates);
    return candidates;
}

static void play_try(const Explorer *explorer, Pilot *pilot, const Try *tried, uint32_t *due) {
    bool lively = explorer->line.tempo != TEMPO_CALM;
    Vec3 from = spot_pos(AT(explorer->stands, Stand, tried->from)->spot);
    int32_t ability = deed_ability(tried->deed);
    pilot->upset = pilot->reached;
    pilot_switch(pilot, switches_for(pilot->rules->game, pilot->world, ability));
    if (!lively && tried->deed.kind != DEED_WALK && tried->deed.kind != DEED_PRESS) {
        pilot_centre(pilot, from);
    }
    if (!pilot->reached) {
        pilot_do(pilot, tried->deed, from);
    }
    pilot->route->abilities |= ability == NONE ? 0 : ABILITY_BIT(ability);
    *due += tried->upshot.beats * pilot->rules->beat;
    if (lively && pilot->field_ticks < *due && world_mode(pilot->world) == MODE_FIELD) {
        pilot_stay(pilot, *due - pilot->field_ticks);
    }
}

void route_append(Route *route, const Inputs *inputs) {
    for (guint i = 0; i < inputs->runs->len; i++) {
        const InputRun *run = AT(inputs->runs, InputRun, i);
        inputs_append(route->inputs, &run->input, run->ticks);
    }
}

static void add_leg(Route *route, Route *leg) {
    route_append(route, leg->inputs);
    g_array_append_vals(route->trail, leg->trail->data, leg->trail->len);
    g_ptr_array_extend_and_steal(route->moves, g_steal_pointer(&leg->moves));
    route->abilities |= leg->abilities;
}

/* Returns whether it led where it should, and only then changes `world` and `route`. */
static bool play_leg(Search *search, const Rules *real, World *world, const Way *ways, const Try *last,
                     const Place *next, Route *route, bool *reached) {
    Explorer *explorer = search->explorers->pdata[0];
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    g_assert(last);
    for (const Try *tried = last; tried;
         tried = ways[tried->from].step == NONE ? NULL : AT(explorer->steps, Try, ways[tried->from].step)) {
        g_ptr_array_add(path, (void *)tried);
    }
    Route leg = route_new(route->inputs);
    g_autofree World *trial = world_copy(real->game, world);
    g_autofree World *before = world_copy(real->game, world);
    Pilot pilot = pilot_new(real, trial, explorer->events);
    pilot.route = &leg;
    uint32_t due = 0;
    for (guint i = path->len; i-- > 0 && !pilot.reached && !pilot.lost;) {
        memcpy(before, trial, real->game->layout.size);
        play_try(explorer, &pilot, path->pdata[i], &due);
    }
    pilot_settle(&pilot);
    bool led = *reached = pilot.reached;
    if (next && !pilot.reached && !pilot.lost) {
        timeline_start(&explorer->after, trial);
        led = explorer->after.key == search_state(search, next->state)->key;
    }
    if (led) {
        char *words = move_in_words(real->game, before, trial, last->deed);
        if (words) {
            g_ptr_array_add(leg.moves, words);
        }
        add_leg(route, &leg);
        memcpy(world, trial, real->game->layout.size);
    }
    route_clear(&leg);
    return led;
}

/* Each leg is planned afresh from the real World, so small differences from the search's never add up. */
static bool go_on(Search *search, const Rules *real, World *world, const Place *next, Route *route, bool *reached) {
    Explorer *explorer = search->explorers->pdata[0];
    explorer_start(explorer, world);
    explorer->planning = true;
    explorer->sparing = false;
    explorer->hasty = !next;
    bool flooded = explorer_flood(explorer, &(Spot){spot_of(world->player.body.pos)}, 1);
    explorer->planning = false;
    if (!flooded) {
        return false;
    }
    Way *ways = cheapest_ways(explorer);
    g_autoptr(GArray) candidates = candidates_for(search, explorer, ways, next);
    bool led = false;
    for (guint i = 0; !led && i < MIN(candidates->len, CANDIDATES); i++) {
        led = play_leg(search, real, world, ways, AT(candidates, Candidate, i)->last, next, route, reached);
    }
    g_free(ways);
    return led;
}

bool route_play(Search *search, const Game *game, World *world, int32_t place, bool wins, Route *route) {
    Rules real = search->shared.rules;
    real.game = game;
    g_autoptr(GPtrArray) chain = g_ptr_array_new();
    for (; search_place(search, place)->parent != NONE; place = search_place(search, place)->parent) {
        g_ptr_array_add(chain, search_place(search, place));
    }
    bool reached = false;
    for (guint i = chain->len; i-- > 0 && !reached;) {
        if (!go_on(search, &real, world, chain->pdata[i], route, &reached)) {
            return false;
        }
    }
    return wins ? reached || go_on(search, &real, world, NULL, route, &reached) : !reached;
}
