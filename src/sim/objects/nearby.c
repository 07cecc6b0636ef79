#include "sim/objects/nearby.h"

#include "sim/bodies.h"
#include "sim/objects/types.h"

static float distance_to(const Game *game, const World *world, int32_t index) {
    return vdistance(object_read(world, object_def(game, world, index))->body.pos, world->player.body.pos);
}

/* What a line meets inside the thing's own box is what the thing is set in, as a door is in its wall. */
static bool line_is_open(const Game *game, const World *world, Vec3 from, Vec3 to, Box thing) {
    Hit hit;
    return !wall_between(game, world, from, to, &hit) || box_contains(thing, hit.contact.point);
}

/* A voice goes straight, or across at the height of the head or the chest and then down, as over a counter. */
static bool in_earshot(const Game *game, const World *world, const ObjectDef *def) {
    static const float HEIGHTS[] = {0.95F, 0.75F, 0.5F};
    Box thing = object_box(world, def);
    Vec3 middle = box_middle(thing);
    Vec3 feet = world->player.body.pos;
    Hit hit;
    /* From the thing's end, so that a plaque inside a statue answers. */
    bool heard = !wall_between(game, world, middle, vraise(feet, 0.5F * game->tuning.member_height), &hit);
    for (size_t i = 0; i < COUNT(HEIGHTS) && !heard; i++) {
        Vec3 from = vraise(feet, HEIGHTS[i] * game->tuning.member_height);
        Vec3 over = vec3(middle.x, maxf(from.y, thing.min.y + HEIGHTS[i] * def->size.y), middle.z);
        heard = line_is_open(game, world, from, over, thing) && line_is_open(game, world, over, middle, thing);
    }
    return heard;
}

uint32_t npcs_in_reach(const Game *game, const World *world, int32_t *npcs, uint32_t most) {
    uint32_t count = 0;
    for (int32_t index = 0; index < (int32_t)world_room(game, world)->objects.count; index++) {
        const ObjectDef *def = object_def(game, world, index);
        const ObjectType *type = def_type(game, def);
        if (!type->talk_radius || !object_read(world, def)->present) {
            continue;
        }
        float distance = distance_to(game, world, index);
        if (distance > type->talk_radius(GAME_AT(game, char, def->props)) || !in_earshot(game, world, def)) {
            continue;
        }
        uint32_t place = count;
        for (; place > 0 && distance < distance_to(game, world, npcs[place - 1]); place--) {
            if (place < most) {
                npcs[place] = npcs[place - 1];
            }
        }
        if (place < most) {
            npcs[place] = index;
            if (count < most) {
                count++;
            }
        }
    }
    return count;
}

int32_t nearest_npc(const Game *game, const World *world) {
    int32_t nearest = NONE;
    npcs_in_reach(game, world, &nearest, 1);
    return nearest;
}

int32_t interior_at(const Game *game, const World *world, Vec3 pos) {
    Vec3 point = standing_point(pos);
    IdList near;
    objects_near(game, world, (Box){point, point}, &near);
    int32_t found = NONE;
    float least = INFINITY;
    for (uint32_t i = 0; i < near.count; i++) {
        const ObjectDef *def = object_def(game, world, near.ids[i]);
        float volume = def->size.x * def->size.y * def->size.z;
        if (def_type(game, def)->traits & TRAIT_INTERIOR && volume < least) {
            found = near.ids[i];
            least = volume;
        }
    }
    return found;
}

bool npc_answers(const Game *game, const World *world, int32_t npc) {
    const ObjectDef *def = object_def(game, world, npc);
    const ObjectType *type = def_type(game, def);
    return !(type->is_mute && type->is_mute(GAME_AT(game, char, def->props))) &&
           interior_at(game, world, object_read(world, def)->body.pos) ==
               interior_at(game, world, world->player.body.pos);
}

static bool near_leader(const Game *game, const World *world, float distance, const ObjectType *only) {
    IdList near;
    objects_near(game, world, box_grow((Box){world->player.body.pos, world->player.body.pos}, distance), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const ObjectDef *def = object_def(game, world, near.ids[i]);
        const ObjectType *type = def_type(game, def);
        bool wanted = only ? type == only
                           : type->traits & TRAIT_HORNABLE && object_read(world, def)->solid &&
                                 object_tags(game, def) & tap_tags(game, world->party.abilities);
        if (wanted && distance_to(game, world, near.ids[i]) < distance) {
            return true;
        }
    }
    return false;
}

bool horn_hint(const Game *game, const World *world) {
    return world_mode(world) == MODE_FIELD && !leader_is(world, IS_HOLD | IS_SUBMARINE) &&
           near_leader(game, world, game->tuning.hint_distance, NULL);
}

bool push_rock_near(const Game *game, const World *world) {
    return near_leader(game, world, game->tuning.rock_near_distance, &PUSH_ROCK);
}
