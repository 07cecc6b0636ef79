/* Cut-outs that only dress the room. */
#include "stage/scenery.h"

#include "gfx/art.h"
#include "stage/cutout.h"
#include "stage/interiors.h"
#include "stage/party.h"
#include "stage/shadows.h"
#include "stage/terrain/terrain.h"

#define HIDING_OPACITY 0.3F
#define FOREGROUND_PART 0.8F /* of the camera's distance: what is nearer may be in the way */

/* From 0 to 1 as a cut-out comes between the camera and a member. Both are in the camera's terms. */
static float hiding(Vec3 base, Point extent, Vec3 member) {
    Vec3 sight = vscale(member, base.z / maxf(member.z, 1));
    float across = extent.x / 2 + 0.5F - fabsf(sight.x - base.x);
    float over = minf(base.y + extent.y - sight.y, sight.y - base.y + 1);
    return minf(minf(across, over), member.z - base.z + extent.y * 0.2F - 0.5F);
}

/* Likewise as one that is close to the camera reaches into the middle of the frame. */
static float looming(const Camera *camera, Vec3 base, Point extent) {
    float depth = maxf(base.z, 1);
    float across = 0.7F - (fabsf(base.x) - extent.x / 2) / (depth * camera->spread.x);
    float over = minf(base.y + extent.y, -base.y) / (depth * camera->spread.y) + 0.25F;
    return minf(minf(4 * across, 4 * over), FOREGROUND_PART * camera->shot.view.distance - base.z);
}

static float opacity(const Stage *stage, Vec3 at, Point extent) {
    const World *world = stage->world;
    Vec3 base = camera_local(&stage->camera, at);
    float cover = looming(&stage->camera, base, extent);
    for (int32_t place = 0; !stage->party_hidden && place <= party_followers(&world->party); place++) {
        cover =
            maxf(cover, hiding(base, extent, camera_local(&stage->camera, vraise(party_position(stage, place), 1))));
    }
    return lerp(1, HIDING_OPACITY, clampf(cover, 0, 1));
}

static void scenery_add(Stage *stage, const Scenery *scenery, uint32_t index) {
    const char *look = game_text(stage->game, scenery->look);
    Point extent = look_extent(stage, look);
    extent = (Point){extent.x * scenery->scale, extent.y * scenery->scale};
    Cutout cutout = {.look = look,
                     .ticks = stage->ticks + index * 13,
                     .at = scenery->at,
                     .scale = scenery->scale,
                     .turn = scenery->flip ? 180 : 0,
                     .stance = (Stance)scenery->stance};
    if (cutout.stance != STANCE_FLAT) {
        Vec3 base = vraise(cutout.at, cutout.stance == STANCE_HANGING ? -extent.y : 0);
        cutout.color = color_fade(color_opaque(stage->terrain->theme->light), opacity(stage, base, extent));
        cutout.sway = look_sway(stage, look, cutout.at);
    }
    if (cutout.stance == STANCE_STANDING && art_look(stage->gfx, look)->shadow && !look_is_sheer(stage, look)) {
        shadow_add(stage, cutout.at, minf(extent.x * 0.4F, 2), 0.3F);
    }
    cutout_add(stage, cutout);
}

void scenery_draw(Stage *stage) {
    const Game *game = stage->game;
    Span list = game_room(game, stage->room)->decor.scenery;
    for (uint32_t i = 0; i < list.count; i++) {
        const Scenery *scenery = &GAME_ARRAY(game, Scenery, list)[i];
        float height = art_look(stage->gfx, game_text(game, scenery->look))->height * scenery->scale;
        if (!cover_is_open(stage, scenery->covers) && camera_sees(&stage->camera, scenery->at, 2 * height)) {
            scenery_add(stage, scenery, i);
        }
    }
    scatter_draw(stage);
}

void scatter_draw(Stage *stage) {
    for (guint i = 0; i < stage->terrain->scatter->len; i++) {
        Cutout plant = g_array_index(stage->terrain->scatter, Cutout, i);
        if (camera_sees(&stage->camera, plant.at, 4)) {
            plant.sway = look_sway(stage, plant.look, plant.at);
            cutout_add(stage, plant);
        }
    }
}
