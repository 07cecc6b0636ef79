/* The part of the probe that is about the open space of a room. */
#include "sim/probe.h"

#include "sim/bodies.h"

#define SLIM 0.9F        /* of a member's radius, so that touching a wall is not being in it */
#define DESCENT 0.25F    /* the step in which a way out of the bottom of a solid is sought */
#define HAZARD_STEP 0.5F /* between the points of a line at which hazards are looked for */

static const TfInput NO_INPUT;

static Form slim_form(const Game *game) {
    return capsule_form(SLIM * game->tuning.member_radius, SLIM * game->tuning.member_height);
}

void probe_place_aloft(World *world, Vec3 pos, float rise) {
    Player *player = &world->player;
    player->body = body_at(pos);
    player->body.restless = false;
    player->body.grounded = rise == 0;
    player->body.rise = rise;
    player->fly_window = NONE;
    player->air_ticks = rise == 0 ? 0 : TICKS_PER_SECOND;
    player->jump_cooldown = player->action_cooldown = 0;
    player->walk_keys = 0;
    world->input.held &= ~DIRECTION_BITS;
}

Box probe_room_bounds(const Game *game, const World *world) {
    const Room *room = world_room(game, world);
    Box bounds = {room->spawn, room->spawn};
    for (uint32_t i = 0; i < room->solids.count; i++) {
        const Solid *solid = &GAME_ARRAY(game, Solid, room->solids)[i];
        bounds = box_union(bounds, (Box){solid->min, solid->max});
    }
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        const ObjectDef *def = room_object(game, room, i);
        bounds = box_union(bounds, box_at(def->at, def->size));
    }
    return bounds;
}

uint32_t probe_clearances(const Game *game, const World *world, Vec3 top, Clearance *found, uint32_t most) {
    /* A query does not write to its World. */
    Sim sim = sim_begin(game, (World *)world, &NO_INPUT, NULL);
    Room bare = *sim.room;
    bare.objects.count = 0;
    sim.room = &bare;
    Form form = slim_form(game);
    uint32_t count = 0;
    for (Vec3 at = top; at.y > bare.fall_limit && count < most;) {
        float depth = at.y - bare.fall_limit;
        Hit hit;
        if (!solid_ahead(&sim, form, at, vec3(0, -depth, 0), NONE, &hit)) {
            found[count++] = (Clearance){bare.fall_limit, at.y, false};
            break;
        }
        float floor = at.y - depth * hit.contact.time;
        found[count++] = (Clearance){floor, at.y, hit.contact.normal.y >= game->floor_cosine};
        at.y = (vzero(hit.face) ? minf(hit.bounds.min.y, floor) : floor) - form.size.y - 0.01F;
        while (at.y > bare.fall_limit && solid_within(&sim, form, at, NONE)) {
            at.y -= maxf(DESCENT, fabsf(at.y) / 1024);
        }
    }
    return count;
}

bool probe_line_is_clear(const Game *game, const World *world, Vec3 from, Vec3 by) {
    Sim sim = sim_begin(game, (World *)world, &NO_INPUT, NULL);
    Form form = slim_form(game);
    from = vraise(from, (game->tuning.member_height - form.size.y) / 2);
    Hit hit;
    if (solid_ahead(&sim, form, from, by, NONE, &hit)) {
        return false;
    }
    int steps = (int)ceilf(vlength(by) / HAZARD_STEP);
    for (int step = 1; step <= steps; step++) {
        if (trait_within(&sim, TRAIT_HAZARD, box_at(vmad(from, by, (float)step / (float)steps), form.size))) {
            return false;
        }
    }
    return true;
}

bool probe_throw_is_clear(const Game *game, const World *world, Vec3 from, Vec3 by) {
    Sim sim = sim_begin(game, (World *)world, &NO_INPUT, NULL);
    float radius = game->tuning.boomerang_radius;
    Hit hit;
    return !solid_ahead(&sim, capsule_form(radius, 2 * radius), vraise(from, game->tuning.reach_height - radius), by,
                        NONE, &hit);
}
