/* A room's solids as triangles: textured in room space, with shade at each foot. */
#include "app/stage/parts.h"

#define FOOT_DEPTH 7.0F /* a side is darkest this far below its top */

typedef struct Cover {
    int32_t object;
    bool open;
} Cover;

const Solid *solid_of(const Stage *stage, uint32_t index) {
    if (stage->terrain.arena) {
        return &ARENA_SOLIDS[index];
    }
    return &GAME_ARRAY(stage->game, Solid, game_room(stage->game, stage->terrain.room)->solids)[index];
}

const char *texture_name(const Stage *stage, const Solid *solid, bool top) {
    const Theme *theme = stage->terrain.theme;
    Text own = top ? solid->decor.top : solid->decor.side;
    own = own ? own : solid->decor.texture;
    if (!own && top && solid->surface == SURFACE_NO_DIG) {
        return "no_dig";
    }
    return own ? game_text(stage->game, own) : THEME_AT(theme, char, top ? theme->top : theme->side);
}

/* What a mesh says of one of its vertices. */
static void paint_vertex(const Game *game, const SolidDecor *decor, uint32_t index, Vertex *vertex) {
    if (decor->uvs.count) {
        vertex->u = GAME_ARRAY(game, Uv, decor->uvs)[index].u;
        vertex->v = GAME_ARRAY(game, Uv, decor->uvs)[index].v;
    }
    if (decor->colors.count) {
        vertex->color = color_multiply(vertex->color, color_opaque(GAME_ARRAY(game, uint32_t, decor->colors)[index]));
    }
}

/* `indices` are those of a mesh's corners, and NULL for a box. */
static void add_polygon(Stage *stage, const Solid *solid, const Vec3 *corners, const uint32_t *indices, Vec3 normal) {
    int count = indices ? 3 : 4;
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
        if (indices) {
            paint_vertex(stage->game, &solid->decor, indices[i], &vertices[i]);
        }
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
        add_polygon(stage, solid, corners, NULL, vunit(vcross(face->right, face->down), vec3(0, 1, 0)));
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
            add_polygon(stage, solid, facet.corners, (uint32_t[]){corner[0], corner[1 + side], corner[2 - side]},
                        normal);
            if (normal.y >= stage->game->floor_cosine) {
                g_array_append_val(facets, facet);
            }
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
        g_array_unref(terrain->strokes);
        g_array_unref(terrain->covers);
    }
    *terrain = (Terrain){.room = NONE};
}

bool terrain_is_stale(const Stage *stage) {
    bool stale = stage->terrain.room != stage->world->room || stage->terrain.arena != arena_shows(stage);
    for (guint i = 0; !stale && i < stage->terrain.covers->len; i++) {
        Cover cover = g_array_index(stage->terrain.covers, Cover, i);
        stale = cover.open != cover_is_open(stage, cover.object);
    }
    return stale;
}

void terrain_build(Stage *stage, int32_t index) {
    const Room *room = game_room(stage->game, index);
    const char *usual = room->ice ? "frost" : "meadow";
    Terrain *terrain = &stage->terrain;
    bool arena = arena_shows(stage);
    terrain_clear(terrain);
    *terrain = (Terrain){
        .room = index,
        .arena = arena,
        .theme = art_theme(stage->gfx, room->decor.theme ? game_text(stage->game, room->decor.theme) : usual),
        .solids = mesh_new(),
        .patches = mesh_new(),
        .lips = mesh_new(),
        .shade = mesh_new(),
        .scatter = g_array_new(false, false, sizeof(Cutout)),
        .strokes = g_array_new(false, false, sizeof(Stroke)),
        .covers = g_array_new(false, false, sizeof(Cover)),
        .level = arena ? 0 : room->spawn.y,
    };
    GArray *facets = g_array_new(false, false, sizeof(Facet));
    for (uint32_t i = 0; i < (arena ? ARENA_SOLID_COUNT : room->solids.count); i++) {
        const SolidDecor *decor = &solid_of(stage, i)->decor;
        Cover cover = {decor->covers, cover_is_open(stage, decor->covers)};
        if (cover.object != NONE) {
            g_array_append_val(terrain->covers, cover);
        }
        if (!decor->hidden && !cover.open) {
            guint before = facets->len;
            (solid_of(stage, i)->triangles.count ? add_triangles : add_box)(stage, i, facets);
            /* Shadows and paths fall only on what can be stood on. */
            g_array_set_size(facets, arena || solid_of(stage, i)->solid ? facets->len : before);
        }
    }
    patches_build(stage, arena ? (Span){0} : room->decor.patches);
    terrain->ground = ground_new(facets);
    for (guint i = 0; i < facets->len; i++) {
        const Facet *facet = &g_array_index(facets, Facet, i);
        if (!solid_of(stage, facet->solid)->decor.texture) {
            edges_build(stage, facet);
        }
        if (facet->count == 4 && facet->bounds.max.y - facet->bounds.min.y > 0.1F) {
            box_shade(stage, facet->bounds, terrain->shade);
        }
    }
}
