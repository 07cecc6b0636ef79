/* Objects that are one cut-out. */
#include "stage/objects/style.h"

#include "sim/objects/npc.h"
#include "sim/script/show.h"

void draw_cutout(Stage *stage, const Shown *shown) {
    cutout_add(stage, actor_cutout(stage, shown->actor, shown->art, shown->at));
    shadow_add(stage, shown->at, minf(look_extent(stage, shown->art).x * 0.45F, 0.8F), SHADOW_REACH);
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
    {.type = "npc", .art = "npc", .draw = draw_cutout, .tick = tick_character},
    {.type = "goal", .art = "goal", .draw = draw_cutout},
    {.type = "dig_spot", .art = "dig_spot", .draw = draw_cutout},
    {.type = "save_point", .art = "save_point", .draw = draw_cutout},
    {0},
};
