/* Paths: strips of paper with round ends and a wavy edge, glued on the ground. */
#include "stage/terrain/patches.h"

#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/block.h"
#include "stage/terrain/terrain.h"

#define POINT_GAP 0.7F
#define WAVE 0.07F
#define SOFT 0.05F /* the width over which an edge fades */
#define RIM 0.09F

enum { END_POINTS = 8, SIDE_POINTS_MAX = 400 };

typedef struct Outline {
    const Patch *patch;
    Vec3 along;
    int side_points;
} Outline;

/* It goes up one side, round that end, and back likewise. `part` is how far out from the middle line it is. */
static Vertex outline_point(const Outline *outline, int index, float part, float beyond, Color color) {
    const Patch *patch = outline->patch;
    int half = outline->side_points + END_POINTS;
    bool back = index / half % 2;
    int step = index % half;
    float way = minf((float)step / (float)outline->side_points, 1);
    float angle = radians(180 * ((float)back + (float)MAX(step - outline->side_points, 0) / END_POINTS));
    Vec3 out = vmad(vscale(vright(outline->along), cosf(angle)), outline->along, sinf(angle));
    Vec3 at = vmad(vlerp(patch->from, patch->to, back ? 1 - way : way), out, patch->width / 2 * part);
    float wave = WAVE * (sinf(at.x * 2.1F + at.z) + sinf(at.z * 2.7F - at.x * 0.8F));
    at = vmad(at, out, (wave + beyond) * part);
    return (Vertex){at, at.x / TILE_UNITS, -at.z / TILE_UNITS, color};
}

static void patch_add(Stage *stage, const Patch *patch, float beyond, Color color) {
    Texture texture = art_texture(stage->gfx, game_text(stage->game, patch->texture));
    Outline outline = {patch, vunit(vflat(vsub(patch->to, patch->from)), vec3(1, 0, 0)),
                       (int)clampf(vdistance(patch->from, patch->to) / POINT_GAP, 1, SIDE_POINTS_MAX)};
    for (int i = 0; i < 2 * (outline.side_points + END_POINTS); i++) {
        Vertex here = outline_point(&outline, i, 1, beyond, color);
        Vertex next = outline_point(&outline, i + 1, 1, beyond, color);
        const Vertex inside[] = {outline_point(&outline, i, 0, 0, color), here, next,
                                 outline_point(&outline, i + 1, 0, 0, color)};
        const Vertex ring[] = {outline_point(&outline, i, 1, -SOFT, color), here, next,
                               outline_point(&outline, i + 1, 1, -SOFT, color)};
        const Vertex edge[] = {here, outline_point(&outline, i, 1, beyond + SOFT, color_fade(color, 0)),
                               outline_point(&outline, i + 1, 1, beyond + SOFT, color_fade(color, 0)), next};
        mesh_add(stage->terrain->patches, texture, beyond > 0 ? ring : inside, 4);
        mesh_add(stage->terrain->patches, texture, edge, 4);
    }
}

/* Every rim comes before any middle, so that patches merge where they cross. */
void patches_build(Stage *stage, Span patches) {
    Color light = lit(stage, COLOR_WHITE, vec3(0, 1, 0));
    Color rim = color_mix(light, color_opaque(stage->terrain->theme->shade), 0.5F);
    const Patch *list = GAME_ARRAY(stage->game, Patch, patches);
    for (uint32_t i = 0; i < patches.count; i++) {
        patch_add(stage, &list[i], RIM, rim);
    }
    for (uint32_t i = 0; i < patches.count; i++) {
        patch_add(stage, &list[i], 0, light);
    }
}
