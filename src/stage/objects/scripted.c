/* Objects that a script's type draws as a box, and what an Appearance changes of any. */
#include "sim/objects/appearance.h"
#include "sim/objects/npc.h"
#include "sim/script/show.h"
#include "stage/block.h"
#include "stage/objects/style.h"
#include "stage/terrain/terrain.h"

static float between(const Stage *stage, float before, float now) {
    return eased(stage, (Eased){.before = now - remainderf(now - before, 360), .now = now});
}

void draw_textured(Stage *stage, const Shown *shown) {
    const ObjectType *type = def_type(stage->game, shown->def);
    const Appearance *appearance = appearance_read(stage->world, shown->def);
    float yaw = between(stage, appearance_read(stage->previous, shown->def)->facing, appearance->facing);
    block_add(stage, (Block){.box = shown->box,
                             .top = shown->art,
                             .side = type->side ? type->side : shown->art,
                             .tile = 3,
                             .color = color_opaque(appearance->tint),
                             .yaw = yaw});
}

void tick_appearance(Stage *stage, const World *world, int32_t index, Actor before, Actor *actor) {
    const Appearance *appearance = appearance_read(world, object_def(stage->game, world, index));
    if (appearance->clip && !actor_clip(stage->game, world, index)) {
        actor->clip = before.clip;
        actor->clip_ticks = before.clip_ticks;
        actor_play(actor, game_text(stage->game, appearance->clip));
    }
    if (appearance->has_facing && !npc_pose(stage->game, world, index)) {
        float side = vdot(yaw_direction(appearance->facing), vright(yaw_direction(world_shown_view(world).yaw)));
        actor->turn = before.turn;
        actor_turn(actor, fabsf(side) > 0.1F ? side < 0 : before.turn.now > 90);
    }
}

Cutout with_appearance(const Stage *stage, const ObjectDef *def, Cutout cutout) {
    const Appearance *appearance = appearance_read(stage->world, def);
    cutout.scale *= appearance->scale;
    if (appearance->tint != USUAL_APPEARANCE.tint || appearance->opacity < 1) {
        Color light = color_opaque(stage->terrain->theme->light);
        cutout.color = color_fade(color_multiply(color_opaque(appearance->tint), light), appearance->opacity);
        cutout.scale *= (float)(cutout.color != 0);
    }
    if (appearance->roll != 0) {
        /* About the middle of its box. A flipped picture leans the other way. */
        float roll = between(stage, appearance_read(stage->previous, def)->roll, appearance->roll);
        float half = def->size.y / 2;
        cutout.lean = cutout.turn > 90 ? -roll : roll;
        cutout.at =
            vmad(vraise(cutout.at, half * (1 - cosf(radians(roll)))), stage->camera.right, -half * sinf(radians(roll)));
    }
    return cutout;
}
