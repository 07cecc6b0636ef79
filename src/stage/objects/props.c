/* Objects that are one cut-out. */
#include "sim/objects/npc.h"
#include "sim/script/show.h"
#include "stage/actor.h"
#include "stage/cutout.h"
#include "stage/objects/minds.h"
#include "stage/shadows.h"

void draw_cutout(Stage *stage, const Shown *shown) {
    Cutout cutout = with_appearance(stage, shown->def, actor_cutout(stage, shown->actor, shown->art, shown->at));
    cutout_add(stage, cutout);
    shadow_add(stage, shown->at, minf(look_extent(stage, shown->art).x * 0.45F, 0.8F) * cutout.scale, SHADOW_REACH);
}

void tick_prop(Stage *stage, const World *world, int32_t index, Actor *actor) {
    actor_play(actor, object_read(world, object_def(stage->game, world, index))->active ? "active" : "idle");
}

void tick_character(Stage *stage, const World *world, int32_t index, Actor *actor) {
    const Pose *pose = npc_pose(stage->game, world, index);
    const char *played = actor_clip(stage->game, world, index);
    const char *standing = actor_speaks(world, index) ? "talk" : pose->away ? "idle_back" : "idle";
    actor_turn(actor, pose->left);
    actor_play(actor, played ? played : !pose->walking ? standing : pose->away ? "walk_back" : "walk");
}

const Style PROP_STYLES[] = {
    {.type = &NPC, .art = "npc", .draw = draw_creature, .tick = tick_character, .takes_look = true},
    {.type = &GOAL, .art = "goal", .draw = draw_cutout},
    {.type = &DIG_SPOT, .art = "dig_spot", .draw = draw_cutout},
    {.type = &SAVE_POINT, .art = "save_point", .draw = draw_cutout},
    /* These are not seen. */
    {.type = &ROCK_LIMIT},
    {.type = &ROCK_ZONE},
    {.type = &TRIGGER},
    {.type = &PUSHER},
    {.type = &RESPAWN},
    {.type = &CAMERA_ZONE},
    {.type = &INTERIOR},
    {.type = &LOGIC},
    {.type = &MIND},
    {0},
};
