#include "solve/steering/arcs.h"

#define DEEPEST 48.0F /* the fall after which an arc is watched no further */
#define FAR_OFF 1000.0F
#define SAME_HEIGHT 0.1F

Arcs arcs_new(const Rules *rules) {
    return (Arcs){.rules = rules, .known = g_ptr_array_new_with_free_func(g_free)};
}

void arcs_clear(Arcs *arcs) {
    map_clear(&arcs->index);
    map_clear(&arcs->thrown);
    g_ptr_array_unref(arcs->known);
}

/* What happens in a trial is not part of any answer. */
static Rules trial_rules(const Arcs *arcs) {
    Rules rules = *arcs->rules;
    rules.assumed = NULL;
    rules.error = NULL;
    return rules;
}

static Arc *watch_arc(const Arcs *arcs, PlayerMove move, float rise) {
    Rules rules = trial_rules(arcs);
    g_autofree World *world = world_copy(rules.game, arcs->world);
    g_autofree Events *events = events_new(rules.game);
    probe_switch_leader(world, switches_for(&rules, world, move.ability));
    probe_place_aloft(world, arcs->open_air, rise);
    Pilot pilot = pilot_new(&rules, world, events);
    Waypoint end = waypoint_at(vadd(arcs->open_air, vec3(FAR_OFF, 0, 0)));
    Flight flight = flight_begin(&pilot, move, &end, 1);
    g_autoptr(GArray) heights = ARRAY_OF(float);
    g_array_set_size(heights, 1);
    for (Vec3 gone = vec3(0, 0, 0); gone.y > -DEEPEST && flight_advance(&flight);) {
        gone = vsub(world->player.body.pos, arcs->open_air);
        while ((float)heights->len < minf(gone.x, FAR_OFF) * ARC_STEPS_IN_A_UNIT) {
            g_array_append_val(heights, gone.y);
        }
    }
    Arc *arc = g_malloc(sizeof(Arc) + heights->len * sizeof(ArcStep));
    arc->count = (int32_t)heights->len;
    float highest = -INFINITY;
    for (guint i = heights->len; i-- > 0;) {
        highest = maxf(highest, *AT(heights, float, i));
        arc->steps[i] = (ArcStep){*AT(heights, float, i), highest};
    }
    return arc;
}

const Arc *arc_of(Arcs *arcs, PlayerMove move, float rise) {
    uint64_t key = mix(mix(mix(mix(arcs->key, (uint8_t)move.ability), move.amount), (uint8_t)move.bend),
                       (uint64_t)(int64_t)(rise * 1000));
    uint32_t index = map_add(&arcs->index, key, arcs->known->len);
    if (index == arcs->known->len) {
        g_ptr_array_add(arcs->known, watch_arc(arcs, move, rise));
    }
    return arcs->known->pdata[index];
}

bool arc_beats(const Arc *arc, const Arc *other) {
    for (int32_t i = 0; i < arc->count; i++) {
        if (i >= other->count || arc->steps[i].height > other->steps[i].highest + SAME_HEIGHT) {
            return true;
        }
    }
    return false;
}

float throw_speed(Arcs *arcs, int32_t object) {
    uint64_t key = mix(arcs->key, (uint64_t)object);
    if (map_get(&arcs->thrown, key) == NONE) {
        Rules rules = trial_rules(arcs);
        g_autofree World *world = world_copy(rules.game, arcs->world);
        g_autofree Events *events = events_new(rules.game);
        const ObjectDef *def = object_def(rules.game, world, object);
        probe_place_aloft(world, vraise(object_read(world, def)->body.pos, 0.9F * def->size.y), -1);
        Pilot pilot = pilot_new(&rules, world, events);
        pilot_wait(&pilot, 1);
        float rise = pilot.interrupted ? 0 : clampf(world->player.body.rise, 0, FAR_OFF);
        map_add(&arcs->thrown, key, (uint32_t)(rise * 1000));
    }
    return (float)map_get(&arcs->thrown, key) / 1000;
}
