/* Cut-outs that only dress the room. */
#include "app/stage/parts.h"

#define HIDING_OPACITY 0.3F

/* It fades as it comes between the camera and the leader. */
static float opacity(const Stage *stage, Vec3 at, Point extent) {
    Vec3 feet = stage_position(stage, stage->previous->player.body.pos, stage->world->player.body.pos);
    Vec3 leader = camera_local(&stage->camera, vraise(feet, 1));
    Vec3 base = camera_local(&stage->camera, at);
    Vec3 sight = vscale(leader, base.z / maxf(leader.z, 1));
    float across = extent.x / 2 + 0.5F - fabsf(sight.x - base.x);
    float over = minf(base.y + extent.y - sight.y, sight.y - base.y + 1);
    float cover = minf(minf(across, over), leader.z - base.z + extent.y * 0.2F - 0.5F);
    return lerp(1, HIDING_OPACITY, clampf(cover, 0, 1));
}

void scenery_draw(Stage *stage) {
    const Game *game = stage->game;
    Span list = game_room(game, stage->room)->decor.scenery;
    for (uint32_t i = 0; i < list.count; i++) {
        const Scenery *scenery = &GAME_ARRAY(game, Scenery, list)[i];
        const char *look = game_text(game, scenery->look);
        if (!cover_is_open(stage, scenery->covers) &&
            camera_sees(&stage->camera, scenery->at, 2 * art_look(stage->gfx, look)->height * scenery->scale)) {
            Point extent = look_extent(stage, look);
            extent = (Point){extent.x * scenery->scale, extent.y * scenery->scale};
            Color color = color_fade(color_opaque(stage->terrain.theme->light), opacity(stage, scenery->at, extent));
            cutout_add(stage, (Cutout){.look = look,
                                       .ticks = stage->ticks + i * 13,
                                       .at = scenery->at,
                                       .scale = scenery->scale,
                                       .turn = scenery->flip ? 180 : 0,
                                       .color = color});
            shadow_add(stage, scenery->at, extent.x * 0.4F, 0.3F);
        }
    }
    scatter_draw(stage);
}

void scatter_draw(Stage *stage) {
    for (guint i = 0; i < stage->terrain.scatter->len; i++) {
        Cutout plant = g_array_index(stage->terrain.scatter, Cutout, i);
        plant.lean = 2.5F * stage_wave(stage, 170, plant.at.x / 9);
        cutout_add(stage, plant);
    }
}
