/* A room's solids as triangles: textured in room space, with a lip on each open edge and shade at each foot. */
#include "app/stage/parts.h"

#include "sim/random.h"

#define LIP_ON_TOP 0.25F /* a lip's texture is one unit high: this much lies on the ground, and the rest hangs */
#define EDGE_STEP 0.25F  /* how finely an edge is searched for open stretches */
#define EDGE_PROBE 0.03F
#define EDGE_SLACK 0.05F
#define FOOT_DEPTH 7.0F /* a side is darkest this far below its top */
#define SCATTER_GAP 1.9F

enum { EDGE_STEPS_MAX = 2048, SCATTER_MAX = 20000 };

static const Solid *solid_of(const Stage *stage, uint32_t index) {
    return &GAME_ARRAY(stage->game, Solid, game_room(stage->game, stage->terrain.room)->solids)[index];
}

static const char *texture_name(const Stage *stage, const Solid *solid, bool top) {
    const Theme *theme = stage->terrain.theme;
    Text own = top ? solid->decor.top : solid->decor.side;
    return own ? game_text(stage->game, own) : THEME_AT(theme, char, top ? theme->top : theme->side);
}

static void add_polygon(Stage *stage, const Solid *solid, const Vec3 *corners, int count, Vec3 normal) {
    bool top = normal.y >= stage->game->floor_cosine;
    bool level = fabsf(normal.y) >= 0.7F;
    bool along_x = level || fabsf(normal.z) >= fabsf(normal.x);
    Color color = lit(stage, color_opaque(solid->decor.color), normal);
    Color foot = color_multiply(color, color_opaque(stage->terrain.theme->shade));
    Vertex vertices[4];
    for (int i = 0; i < count; i++) {
        Vec3 at = corners[i];
        float depth = top || solid->triangles.count ? 0 : (solid->max.y - at.y) / FOOT_DEPTH;
        vertices[i] = (Vertex){at, (along_x ? at.x : at.z) / TILE_UNITS, -(level ? at.z : at.y) / TILE_UNITS,
                               color_mix(color, foot, depth)};
    }
    mesh_add(stage->terrain.solids, art_texture(stage->gfx, texture_name(stage, solid, top)), vertices, count);
}

static void add_box(Stage *stage, uint32_t index, GArray *facets) {
    const Solid *solid = solid_of(stage, index);
    Face faces[BOX_FACES];
    box_faces((Box){solid->min, solid->max}, faces);
    for (const Face *face = faces; face < faces + BOX_FACES; face++) {
        Vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            corners[i] = vmad(vmad(face->origin, face->right, QUAD_CORNERS[i].x), face->down, QUAD_CORNERS[i].y);
        }
        add_polygon(stage, solid, corners, 4, vunit(vcross(face->right, face->down), vec3(0, 1, 0)));
    }
    Facet top = facet_of_box((Box){solid->min, solid->max});
    top.solid = index;
    g_array_append_val(facets, top);
}

/* Triangles have two sides, whichever way they wind. */
static void add_triangles(Stage *stage, uint32_t index, GArray *facets) {
    const Solid *solid = solid_of(stage, index);
    const Vec3 *vertices = GAME_ARRAY(stage->game, Vec3, solid->vertices);
    for (uint32_t i = 0; i < solid->triangles.count; i++) {
        const uint32_t *corner = GAME_ARRAY(stage->game, Corners, solid->triangles)[i].index;
        for (int side = 0; side < 2; side++) {
            Vec3 a = vertices[corner[0]];
            Vec3 b = vertices[corner[1 + side]];
            Vec3 c = vertices[corner[2 - side]];
            Vec3 normal = vunit(vcross(vsub(c, a), vsub(b, a)), vec3(0, 0, 0));
            Facet facet = {{a, b, c}, 3, normal, {vmin(a, vmin(b, c)), vmax(a, vmax(b, c))}, index};
            add_polygon(stage, solid, facet.corners, 3, normal);
            if (normal.y >= stage->game->floor_cosine) {
                g_array_append_val(facets, facet);
            }
        }
    }
}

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
    uint32_t random = scatter->len + (uint32_t)(int32_t)(from.x * 7 + from.z * 131);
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
    GLuint texture = art_texture(stage->gfx, art_has_texture(stage->gfx, own) ? own : "lip");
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

/* An edge is open where no ground carries on from it and no box stands against it. */
static void add_lips(Stage *stage, const Facet *facet, Vec3 from, Vec3 to) {
    Vec3 outward = vunit(vright(vsub(to, from)), vec3(1, 0, 0));
    int steps = (int)clampf(ceilf(vdistance(from, to) / EDGE_STEP), 1, EDGE_STEPS_MAX);
    int start = 0;
    for (int i = 0; i <= steps; i++) {
        Vec3 beyond = vmad(vlerp(from, to, ((float)i + 0.5F) / (float)steps), outward, EDGE_PROBE);
        if (i == steps || ground_at(stage->terrain.ground, beyond, EDGE_SLACK)) {
            if (i > start) {
                add_lip(stage, facet, vlerp(from, to, (float)start / (float)steps),
                        vlerp(from, to, (float)i / (float)steps), outward);
            }
            start = i + 1;
        }
    }
}

void terrain_clear(Terrain *terrain) {
    if (terrain->room != NONE) {
        theme_free(terrain->theme);
        ground_free(terrain->ground);
        mesh_free(terrain->solids);
        mesh_free(terrain->patches);
        mesh_free(terrain->lips);
        mesh_free(terrain->shade);
        g_array_unref(terrain->scatter);
    }
    *terrain = (Terrain){.room = NONE};
}

void terrain_build(Stage *stage, int32_t index) {
    const Room *room = game_room(stage->game, index);
    const char *usual = room->ice ? "frost" : "meadow";
    Terrain *terrain = &stage->terrain;
    terrain_clear(terrain);
    *terrain = (Terrain){
        .room = index,
        .theme = art_theme(stage->gfx, room->decor.theme ? game_text(stage->game, room->decor.theme) : usual),
        .solids = mesh_new(),
        .patches = mesh_new(),
        .lips = mesh_new(),
        .shade = mesh_new(),
        .scatter = g_array_new(false, false, sizeof(Cutout)),
        .level = room->spawn.y,
    };
    GArray *facets = g_array_new(false, false, sizeof(Facet));
    for (uint32_t i = 0; i < room->solids.count; i++) {
        if (!solid_of(stage, i)->decor.hidden) {
            (solid_of(stage, i)->triangles.count ? add_triangles : add_box)(stage, i, facets);
        }
    }
    patches_build(stage, room->decor.patches);
    terrain->ground = ground_new(facets);
    for (guint i = 0; i < facets->len; i++) {
        const Facet *facet = &g_array_index(facets, Facet, i);
        for (int corner = 0; corner < facet->count; corner++) {
            add_lips(stage, facet, facet->corners[corner], facet->corners[(corner + 1) % facet->count]);
        }
        if (facet->count == 4 && facet->bounds.max.y - facet->bounds.min.y > 0.1F) {
            box_shade(stage, facet->bounds, terrain->shade);
        }
    }
}
