#include "solve/shortcuts/promise.h"

#include "solve/relevance.h"

/* How far the loose objects that may be pushed anywhere are from the plates that wait for them. */
static float distance_to_plates(const Game *game, const World *world) {
    int32_t count = (int32_t)world_room(game, world)->objects.count;
    float sum = 0;
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *plate = object_def(game, world, i);
        if (probe_purpose(game, plate) != PURPOSE_PLATE || object_read(world, plate)->active) {
            continue;
        }
        float least = INFINITY;
        for (int32_t j = 0; j < count; j++) {
            const ObjectDef *def = object_def(game, world, j);
            const Object *is = object_read(world, def);
            if (is->present && def_type(game, def)->traits & TRAIT_HEAVY && !probe_presses_plate(game, world, j)) {
                least = minf(least, vdistance(is->body.pos, plate->at));
            }
        }
        sum += minf(least, 1000);
    }
    return sum;
}

/* A state is novel if a flag or an object in it is as no earlier state had it. Each new set of flags, plates and
 * switches makes every position of a loose object new again, so that the search builds on its progress. */
void rate_novelty(Search *search, State *state) {
    const Game *game = search->shared.rules.game;
    World *world = ((Worker *)search->workers->pdata[0])->world;
    world_unpack(game, search->base, state->world, world);
    uint32_t before = search->seen.count;
    int32_t count = (int32_t)world_room(game, world)->objects.count;
    uint64_t progress = globals_hash(search->shared.hasher, world);
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        bool fixed = !(def_type(game, def)->traits & TRAIT_MOVES) && def->owner == NONE;
        bool achieved = fixed && object_read(world, def)->active;
        if (achieved) {
            progress += mix(2, (uint64_t)i);
            state->achieved++;
        }
    }
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (variable_matters(&search->shared.rules, i) && world_variable(game, world, i)) {
            state->achieved++;
        }
    }
    map_add(&search->seen, mix(0, progress), 0);
    for (int32_t i = 0; i < count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        bool loose = def_type(game, def)->traits & TRAIT_LOOSE;
        /* Floes can be almost anywhere, so they count only by the new spots that they lead to. */
        if (def->owner == NONE || loose) {
            map_add(&search->seen, mix(loose ? progress : 0, object_grid_hash(search->shared.hasher, world, def)), 0);
        }
    }
    state->novel = search->seen.count > before;
    state->distance = distance_to_plates(game, world);
}

bool is_familiar(Search *search, const uint32_t *packed) {
    const Game *game = search->shared.rules.game;
    const Hasher *hasher = search->shared.hasher;
    World *world = ((Worker *)search->workers->pdata[0])->world;
    world_unpack(game, search->base, packed, world);
    bool familiar = true;
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (def_type(game, def)->traits & TRAIT_LOOSE && object_read(world, def)->present) {
            uint32_t exact = (uint32_t)object_hash(hasher, world, def).state;
            familiar &= map_add(&search->places, object_grid_hash(hasher, world, def), exact) == exact;
        }
    }
    return familiar;
}
