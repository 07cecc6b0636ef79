/* The open edges of solids: a lip and plants along each top, and a pen line down each corner. */
#include "app/stage/parts.h"

#include "sim/random.h"

#define LIP_ON_TOP 0.25F /* a lip's texture is one unit high: this much lies on the ground, and the rest hangs */
#define EDGE_STEP 0.25F  /* how finely an edge is searched for open stretches */
#define EDGE_PROBE 0.03F
#define EDGE_SLACK 0.05F
#define SCATTER_GAP 1.9F
#define EDGE_INK color_fade(COLOR_INK, 0.8F)

enum { EDGE_STEPS_MAX = 2048, SCATTER_MAX = 20000 };

typedef void AddStretch(Stage *stage, const Facet *facet, Vec3 from, Vec3 to, Vec3 outward);

static void add_strip(Stage *stage, GLuint texture, Vec3 from, Vec3 to, Vec3 width, float far_v, Color color) {
    int axis = fabsf(to.x - from.x) >= fabsf(to.z - from.z) ? 0 : 2;
    float start = from.axis[axis] / TILE_UNITS;
    float end = to.axis[axis] / TILE_UNITS;
    const Vertex corners[] = {{from, start, LIP_ON_TOP, color},
                              {vadd(from, width), start, far_v, color},
                              {vadd(to, width), end, far_v, color},
                              {to, end, LIP_ON_TOP, color}};
    mesh_add(stage->terrain.lips, texture, corners, 4);
}

static void add_scatter(Stage *stage, Vec3 from, Vec3 to, Vec3 inward, float room) {
    const Theme *theme = stage->terrain.theme;
    GArray *scatter = stage->terrain.scatter;
    uint32_t random = (uint32_t)(int32_t)(from.x * 7 + from.y * 53 + from.z * 131);
    int count = theme->scatter.count && room >= 1 ? (int)(vdistance(from, to) / SCATTER_GAP) : 0;
    for (int i = 0; i < count && scatter->len < SCATTER_MAX; i++) {
        int32_t kind = random_int(&random, 0, (int32_t)theme->scatter.count - 1);
        Vec3 at = vlerp(from, to, ((float)i + random_float(&random, 0.1F, 0.9F)) / (float)count);
        Cutout plant = {.look = THEME_AT(theme, char, THEME_AT(theme, Text, theme->scatter.offset)[kind])};
        plant.at = vmad(at, inward, random_float(&random, 0.25F, 0.7F));
        plant.scale = random_float(&random, 0.5F, 0.8F);
        plant.turn = (float)random_int(&random, 0, 1) * 180;
        if (random_int(&random, 0, 3) > 0) {
            g_array_append_val(scatter, plant);
        }
    }
}

static void add_lip(Stage *stage, const Facet *facet, Vec3 from, Vec3 to, Vec3 outward) {
    const Solid *solid = solid_of(stage, facet->solid);
    const char *top = texture_name(stage, solid, true);
    g_autofree char *own = g_strconcat("lip_", top, NULL);
    bool plain = !art_has_texture(stage->gfx, own);
    GLuint texture = art_texture(stage->gfx, plain ? "lip" : own);
    Stroke stroke = {from, to, plain ? vec3(0, 0, 0) : outward, EDGE_INK};
    g_array_append_val(stage->terrain.strokes, stroke);
    Color tint = color_opaque(solid->decor.color);
    Vec3 size = vsub(facet->bounds.max, facet->bounds.min);
    Vec3 inward = vraise(vscale(outward, -1), vdot(outward, facet->normal) / facet->normal.y);
    float room = vdot(vabs(outward), size);
    float lying = minf(LIP_ON_TOP - 0.02F, room);
    float hanging = minf(0.98F - LIP_ON_TOP, size.y);
    add_strip(stage, texture, from, to, vscale(inward, lying), LIP_ON_TOP - lying, lit(stage, tint, facet->normal));
    add_strip(stage, texture, from, to, vec3(0, -hanging, 0), LIP_ON_TOP + hanging, lit(stage, tint, outward));
    if (strcmp(top, THEME_AT(stage->terrain.theme, char, stage->terrain.theme->top)) == 0) {
        add_scatter(stage, from, to, inward, room);
    }
}

static void add_corner(Stage *stage, G_GNUC_UNUSED const Facet *facet, Vec3 from, Vec3 to, G_GNUC_UNUSED Vec3 outward) {
    Stroke stroke = {.from = from, .to = to, .color = EDGE_INK};
    g_array_append_val(stage->terrain.strokes, stroke);
}

/* An edge is open where there is no ground and no box on either of its `sides`. */
static void each_open(Stage *stage, const Facet *facet, Vec3 from, Vec3 to, const Vec3 sides[2], AddStretch *add) {
    const Ground *ground = stage->terrain.ground;
    int steps = (int)clampf(ceilf(vdistance(from, to) / EDGE_STEP), 1, EDGE_STEPS_MAX);
    int start = 0;
    for (int i = 0; i <= steps; i++) {
        Vec3 at = vlerp(from, to, ((float)i + 0.5F) / (float)steps);
        if (i == steps || ground_at(ground, vmad(at, sides[0], EDGE_PROBE), EDGE_SLACK) ||
            ground_at(ground, vmad(at, sides[1], EDGE_PROBE), EDGE_SLACK)) {
            if (i > start) {
                add(stage, facet, vlerp(from, to, (float)start / (float)steps),
                    vlerp(from, to, (float)i / (float)steps), sides[0]);
            }
            start = i + 1;
        }
    }
}

void edges_build(Stage *stage, const Facet *facet) {
    for (int i = 0; i < facet->count; i++) {
        Vec3 from = facet->corners[i];
        Vec3 to = facet->corners[(i + 1) % facet->count];
        Vec3 along = vunit(vflat(vsub(to, from)), vec3(1, 0, 0));
        Vec3 outward = vright(along);
        each_open(stage, facet, from, to, (Vec3[]){outward, outward}, add_lip);
        if (facet->count == 4) {
            Vec3 foot = vec3(from.x, facet->bounds.min.y, from.z);
            each_open(stage, facet, from, foot, (Vec3[]){vadd(outward, along), vscale(vadd(outward, along), -1)},
                      add_corner);
        }
    }
}
