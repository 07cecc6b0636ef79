/* The trim of solids: a lip and plants along each open top, and shade where a wall meets the ground. */
#include "stage/terrain/edges.h"

#include "base/random.h"
#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"
#include "stage/terrain/rims.h"
#include "stage/terrain/scrap.h"
#include "stage/terrain/terrain.h"

#define LIP_ON_TOP 0.25F /* a lip's texture is one unit high: this much lies on the ground, and the rest hangs */
#define EDGE_PROBE 0.03F
#define SCATTER_GAP 1.9F
#define FOOT_LIFT 0.06F /* a wall that rises less than this over the ground has no foot */
#define FOOT_WIDTH 1.1F
#define FOOT_HEIGHT 2.0F

enum { SCATTER_MAX = 20000 };

/* A plant may grow at each multiple of SCATTER_GAP along the line. */
static void add_scatter(Stage *stage, const Rim *rim) {
    const Theme *theme = stage->terrain->theme;
    GArray *scatter = stage->terrain->scatter;
    Vec3 from = rim->ends[0];
    uint32_t random = (uint32_t)(int32_t)(from.x * 7 + from.y * 53 + from.z * 131);
    float length = vdistance(from, rim->ends[1]);
    float first = ceilf(rim->run / SCATTER_GAP) * SCATTER_GAP - rim->run;
    for (int i = 0; first + (float)i * SCATTER_GAP < length && scatter->len < SCATTER_MAX; i++) {
        int32_t kind = random_int(&random, 0, (int32_t)theme->scatter.count - 1);
        float part = clampf((first + ((float)i + random_float(&random, -0.4F, 0.4F)) * SCATTER_GAP) / length, 0, 1);
        Strip inward = strip_lying(rim, -random_float(&random, 0.25F, 0.7F));
        Cutout plant = {.look = THEME_AT(theme, char, THEME_AT(theme, Text, theme->scatter.offset)[kind])};
        Vec3 edge = vlerp(from, rim->ends[1], part);
        plant.at = vadd(edge, vlerp(inward.reach[0], inward.reach[1], part));
        plant.scale = random_float(&random, 0.5F, 0.8F);
        plant.turn = (float)random_int(&random, 0, 1) * 180;
        /* Nothing grows along a mere step, where it would hide what stands below. */
        Vec3 below = vraise(vmad(edge, rim_outward(rim), 0.5F), -0.2F);
        if (random_int(&random, 0, 3) > 0 && !ground_at(stage->terrain->ground, below, 0.15F) &&
            ground_at(stage->terrain->ground, plant.at, 0.15F) &&
            !ground_at(stage->terrain->ground, vraise(plant.at, 0.3F), 0.05F)) {
            g_array_append_val(scatter, plant);
        }
    }
}

static void add_lip(Stage *stage, const Rim *rim) {
    const Solid *solid = solid_of(stage, rim->solid);
    const Theme *theme = stage->terrain->theme;
    const char *top = texture_name(stage, solid, true);
    g_autofree char *own = lip_of(top);
    bool plain = !art_has_texture(stage->gfx, own);
    Texture texture = art_texture(stage->gfx, plain ? STOCK[STOCK_LIP] : own);
    Vec3 outward = rim_outward(rim);
    stroke_add(stage, rim->ends[0], rim->ends[1], plain ? vec3(0, 0, 0) : outward, rim->normal);

    Color tint = color_opaque(solid->decor.color);
    float room = vdot(vabs(outward), vsub(solid->max, solid->min));
    float width = minf(LIP_ON_TOP - 0.02F, room);
    Strip strip = strip_lying(rim, -width);
    strip.color = strip.far_color = lit(stage, tint, rim->normal);
    strip.v = LIP_ON_TOP;
    strip.far_v = LIP_ON_TOP - width;
    strip.length = TILE_UNITS;
    mesh_add(stage->terrain->lips, texture, rim_strip(rim, strip).corners, 4);

    Scrap hanging = rim_strip(rim, strip);
    for (int end = 0; end < 2; end++) {
        float length = minf(0.98F - LIP_ON_TOP, vlength(rim->wall[end]));
        Vertex *near = &hanging.corners[end ? 3 : 0];
        Vertex *far = &hanging.corners[end ? 2 : 1];
        Vec3 facing = vlength(rim->mitres[end]) < 1.1F ? vunit(rim->mitres[end], outward) : outward;
        near->color = lit(stage, tint, facing);
        *far = (Vertex){vmad(near->pos, vunit(rim->wall[end], outward), length), near->u, LIP_ON_TOP + length,
                        near->color};
    }
    mesh_add(stage->terrain->lips, texture, hanging.corners, 4);
    if (theme->scatter.count && room >= 1 && strcmp(top, THEME_AT(theme, char, theme->top)) == 0) {
        add_scatter(stage, rim);
    }
}

void lips_build(Stage *stage, const GArray *edges) {
    g_autoptr(GArray) rims = g_array_new(false, false, sizeof(Rim));
    for (guint i = 0; i < edges->len; i++) {
        const Rim *edge = &g_array_index(edges, Rim, i);
        rims_add_open(rims, stage->terrain->ground, *edge, vscale(rim_outward(edge), EDGE_PROBE));
    }
    rims_join(rims);
    for (guint i = 0; i < rims->len; i++) {
        add_lip(stage, &g_array_index(rims, Rim, i));
    }
}

/* The part of the wall's foot that is on this facet. */
static void add_foot(GArray *feet, const Ground *ground, const Wall *wall, const Facet *facet) {
    Rim rim;
    if (!wall_slice(wall, vraise(facet->corners[0], FOOT_LIFT), facet->normal, &rim)) {
        return;
    }
    float from = 0;
    float to = 1;
    for (int i = 0; i < facet->count; i++) {
        float first = facet_beyond(facet, i, vmad(rim.ends[0], wall->outward, 0.001F));
        float last = facet_beyond(facet, i, vmad(rim.ends[1], wall->outward, 0.001F));
        if (first > 0) {
            from = last < 0 ? maxf(from, first / (first - last)) : 1;
        } else if (last > 0) {
            to = minf(to, first / (first - last));
        }
    }
    if (from < to) {
        rims_add_open(feet, ground, rim_part(rim, from, to), vraise(vscale(wall->outward, EDGE_PROBE), FOOT_LIFT));
    }
}

/* It lies on the ground, and climbs the wall. A low wall has less. */
static void shade_foot(Stage *stage, Rim rim) {
    Color dark = color_mix(color_opaque(stage->terrain->theme->shade), COLOR_INK, 0.75F);
    Strip lying = strip_lying(&rim, FOOT_WIDTH);
    Strip climbing = {.color = color_fade(dark, 0.3F), .far_color = color_fade(dark, 0)};
    for (int end = 0; end < 2; end++) {
        float height = vzero(rim.wall[end]) ? 1 : rim.wall[end].y + FOOT_LIFT;
        rim.ends[end].y -= FOOT_LIFT;
        lying.reach[end] = vscale(lying.reach[end], clampf(0.2F + height / 3, 0, 1));
        climbing.reach[end].y = vzero(rim.wall[end]) ? 0 : minf(height * 0.8F, FOOT_HEIGHT);
    }
    lying.color = color_fade(dark, 0.36F);
    lying.far_color = climbing.far_color;
    Scrap strip = rim_strip(&rim, lying);
    ground_drape(stage->terrain->ground, &strip, stage->terrain->shade);
    mesh_add(stage->terrain->shade, NO_TEXTURE, rim_strip(&rim, climbing).corners, 4);
}

void feet_build(Stage *stage) {
    const Terrain *terrain = stage->terrain;
    g_autoptr(GArray) feet = g_array_new(false, false, sizeof(Rim));
    for (guint i = 0; i < terrain->walls->len; i++) {
        const Wall *wall = &g_array_index(terrain->walls, Wall, i);
        const GPtrArray *near = ground_near(terrain->ground, box_grow(bounds_of(wall->corners, wall->count), 0.1F));
        for (guint k = 0; k < near->len; k++) {
            add_foot(feet, terrain->ground, wall, near->pdata[k]);
        }
    }
    rims_join(feet);
    for (guint i = 0; i < feet->len; i++) {
        shade_foot(stage, g_array_index(feet, Rim, i));
    }
}
