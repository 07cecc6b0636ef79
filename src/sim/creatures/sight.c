/* What a creature can see. */
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/creatures/overworld.h"
#include "sim/objects/nearby.h"

#define EYE_FORM capsule_form(0.05F, 0.1F)

bool creature_can_reach(const Sim *sim, Obj obj) {
    return !leader_is(sim->world, IS_DIGGING | IS_LEAPING | IS_UNSEEN) &&
           interior_at(sim->game, sim->world, obj.is->body.pos) ==
               interior_at(sim->game, sim->world, sim->world->player.body.pos);
}

float creature_sight(Sim *sim, Obj obj, float sight) {
    int32_t percent = sight > 0 ? overworld_ask(sim, OVERWORLD_SIGHT, obj.index, 100) : 100;
    sight = percent == 100 ? sight : sight * (float)percent / 100;
    Mind *mind = mind_of(sim, obj);
    if (mind) {
        mind->sight = sight;
    }
    return sight;
}

bool creature_has_line(Sim *sim, Obj obj) {
    Vec3 eye = box_middle(obj_box(obj));
    Vec3 chest = vraise(sim->world->player.body.pos, sim->tuning->member_height / 2);
    Hit hit;
    return !solid_ahead(sim, EYE_FORM, eye, vsub(chest, eye), obj.index, &hit);
}

bool creature_spots(Sim *sim, Obj obj, float sight) {
    const Creature *creature = obj.props;
    Vec3 leader = sim->world->player.body.pos;
    if (creature->cone > 0) {
        Vec3 heading = mind_of(sim, obj)->heading;
        float along = vdot(vunit(vflat(vsub(leader, obj.is->body.pos)), heading), heading);
        bool in_cone = creature->cone >= 360 || along >= yaw_direction(creature->cone / 2).z;
        sight = maxf(in_cone ? sight : 0, creature->hearing);
    }
    return vdistance(leader, obj.is->body.pos) < sight && creature_has_line(sim, obj);
}

float creature_view(const Game *game, const World *world, int32_t index, Vec3 way, float most) {
    /* The cast is safe, because a query writes nothing to the World. */
    Sim sim = sim_begin(game, (World *)world, NULL, NULL);
    Vec3 eye = box_middle(object_box(world, object_def(game, world, index)));
    Hit hit;
    bool blocked = most > 0 && solid_ahead(&sim, EYE_FORM, eye, vscale(way, most), index, &hit);
    return blocked ? minf(maxf(vdot(vsub(hit.contact.point, eye), way), 0), most) : most;
}
