#include "stage/objects/ropes.h"

#include "sim/objects/ropes.h"
#include "stage/cutout.h"
#include "stage/stock.h"

#define STRIP_ASPECT 2.0F /* of the pictures */

enum { STRIPS_MAX = 200 };

static Vec3 first_end(const Game *game, const World *world, const Rope *rope) {
    Vec3 holder = {0};
    if (rope->holder != NONE) {
        actor_position(game, world, rope->holder, &holder);
    }
    return vadd(holder, rope->from);
}

/* It is a row of short strips, so that each is sorted among the cut-outs beside it. */
static void rope_draw(Stage *stage, const Rope *rope, Vec3 from, Vec3 to) {
    Vec3 along = vunit(vsub(to, from), stage->camera.right);
    float length = vdistance(from, to);
    int count = (int)minf(ceilf(length / (STRIP_ASPECT * rope->width)), STRIPS_MAX);
    for (int i = 0; i < count; i++) {
        float scale = (rope->width + length / (float)count / STRIP_ASPECT) / 2;
        cutout_add(stage, (Cutout){.picture = STOCK[rope->beam ? STOCK_BEAM : STOCK_ROPE],
                                   .at = vlerp(from, to, ((float)i + 0.5F) / (float)count),
                                   .scale = scale,
                                   .squash = 1 - rope->width / scale,
                                   .along = along,
                                   .color = color_opaque(rope->color)});
    }
    if (rope->tip) {
        cutout_add(stage, (Cutout){.look = game_text(stage->game, rope->tip),
                                   .ticks = stage->ticks,
                                   .at = vmad(to, stage->camera.forward, -0.1F),
                                   .scale = 1,
                                   .along = along});
    }
}

void ropes_draw(Stage *stage) {
    const Ropes *now = world_ropes(stage->game, stage->world);
    const Ropes *before = world_ropes(stage->game, stage->previous);
    for (int32_t i = 0; now && i < now->count; i++) {
        const Rope *rope = &now->items[i];
        Vec3 from = first_end(stage->game, stage->world, rope);
        Vec3 to = rope->to;
        if (before->count == now->count && before->items[i].holder == rope->holder) {
            from = stage_position(stage, first_end(stage->game, stage->previous, &before->items[i]), from);
            to = stage_position(stage, before->items[i].to, to);
        }
        rope_draw(stage, rope, from, to);
    }
}
