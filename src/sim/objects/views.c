/* Camera zones and interiors: volumes that change the view while the leader is inside. */
#include "sim/objects/views.h"

#include "sim/objects/nearby.h"
#include "sim/objects/types.h"

enum { YAW, PITCH, DISTANCE, VIEW_KEYS };
enum { INTERIOR_PAUSE_COOLDOWN = 7 };

typedef struct ViewZone {
    float value[VIEW_KEYS];
    Bool given[VIEW_KEYS];
} ViewZone;

#define VIEW_KEY(key, which) KEY(key, ViewZone, value[which], FLOAT), GIVEN(ViewZone, given[which])

static const Field PROPS[] = {
    {VIEW_KEY("yaw", YAW), .min = -360, .max = 360, .unit = "degrees",
     .doc = "Which way the camera looks, clockwise from +z. A direction that is held as it turns keeps its course."},
    {VIEW_KEY("pitch", PITCH), .min = -89, .max = 89, .unit = "degrees", .doc = "How far it looks down."},
    {VIEW_KEY("distance", DISTANCE), .min = 1, .max = 1000, .unit = "units", .doc = "How far it is from the leader."},
};

/* What the smallest zone that has this key says. Of two that are equal, it is the later in the file. */
static float choose(const Game *game, const World *world, const IdList *around, int key, float value) {
    float least = INFINITY;
    int32_t chosen = NONE;
    for (uint32_t i = 0; i < around->count; i++) {
        int32_t index = around->ids[i];
        const ObjectDef *def = object_def(game, world, index);
        const ViewZone *zone = GAME_AT(game, ViewZone, def->props);
        float volume = def->size.x * def->size.y * def->size.z;
        if (def_type(game, def)->props.fields == PROPS && zone->given[key] &&
            (volume < least || (volume == least && index > chosen))) {
            least = volume;
            chosen = index;
            value = zone->value[key];
        }
    }
    return value;
}

View view_here(const Game *game, const World *world) {
    Vec3 point = standing_point(world->player.body.pos);
    IdList around;
    objects_near(game, world, (Box){point, point}, &around);
    View view = world_room(game, world)->view;
    return (View){choose(game, world, &around, YAW, view.yaw), choose(game, world, &around, PITCH, view.pitch),
                  choose(game, world, &around, DISTANCE, view.distance)};
}

bool zone_is_only_seen(const Game *game, const ObjectDef *def) {
    return def_type(game, def) == &CAMERA_ZONE && !def->mentioned && def->on_active == NONE &&
           !GAME_AT(game, ViewZone, def->props)->given[YAW];
}

static void sense(Sim *sim, Obj obj) {
    World *world = sim->world;
    Vec3 point = standing_point(world->player.body.pos);
    bool inside = obj.is->present && box_overlaps(obj_box(obj), (Box){point, point});
    bool changed = object_set_active(sim, obj, inside);
    if (changed || sim->quiet) {
        world->view = view_here(sim->game, world);
    }
    if (changed && inside && obj.type == &INTERIOR && !sim->quiet) {
        world->player.pause_cooldown = INTERIOR_PAUSE_COOLDOWN;
    }
    /* The leader's middle crosses its bounds without any change in whether the leader touches it. */
    if (object_touched(sim, obj.index)) {
        object_wake(sim, obj.index);
    }
}

static bool update(Sim *sim, Obj obj) {
    if (obj.is->present) {
        object_stir(sim, obj.index);
    } else {
        sense(sim, obj);
    }
    return false;
}

#define VIEW_ZONE \
    .active = "the leader is inside", .size = {{8, 6, 8}}, .props = {RECORD(ViewZone, PROPS)}, .update = update, \
    .sense = sense

const ObjectType CAMERA_ZONE = {
    .name = "camera_zone",
    .doc = "Changes the view while the leader is inside. Each key comes from the smallest zone or interior around the "
           "leader that has it, or else from the room.",
    VIEW_ZONE,
};

const ObjectType INTERIOR = {
    .name = "interior",
    .doc = "The inside of a house. While the leader is in it, the solids and scenery that name it in `covers` are not "
           "drawn, and the outside dims. Talk and enemies do not cross its bounds. It changes the view as a "
           "camera_zone does.",
    .traits = TRAIT_INTERIOR,
    VIEW_ZONE,
};
