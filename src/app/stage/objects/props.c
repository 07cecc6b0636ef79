/* Objects that are one cut-out. */
#include "app/stage/objects/style.h"

#define NOTICE_DISTANCE 4.0F /* a character turns to a leader who is nearer */

void draw_cutout(Stage *stage, const Shown *shown) {
    cutout_add(stage, actor_cutout(stage, shown->actor, shown->art, shown->at));
    shadow_add(stage, shown->at, minf(look_extent(stage, shown->art).x * 0.45F, 0.8F), SHADOW_REACH);
}

void tick_prop(Stage *stage, const World *world, int32_t index, Actor *actor) {
    actor_play(actor, object_read(world, object_def(stage->game, world, index))->active ? "active" : "idle");
}

void tick_character(Stage *stage, const World *world, int32_t index, Actor *actor) {
    Vec3 pos = object_read(world, object_def(stage->game, world, index))->body.pos;
    Vec3 step = vflat(vsub(pos, actor->pos));
    bool walking = actor->clip && !vzero(step);
    Vec3 facing = walking ? step : vsub(world->player.body.pos, pos);
    float side = vdot(vunit(facing, facing), vright(yaw_direction(world->view.yaw)));
    bool turns = (walking || !actor->clip || vlength(facing) < NOTICE_DISTANCE) && fabsf(side) > 0.1F;
    actor_turn(actor, turns ? side < 0 : actor->turn.now > actor->turn.before || actor->turn.now == 180);
    actor_play(actor, walking ? "walk" : actor_speaks(world, index) ? "talk" : "idle");
}

const Style PROP_STYLES[] = {
    {.type = "npc", .art = "npc", .draw = draw_cutout, .tick = tick_character},
    {.type = "goal", .art = "goal", .draw = draw_cutout},
    {.type = "dig_spot", .art = "dig_spot", .draw = draw_cutout},
    {.type = "save_point", .art = "save_point", .draw = draw_cutout},
    {0},
};
