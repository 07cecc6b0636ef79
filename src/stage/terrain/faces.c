/* The faces of one solid: textured in room space, and noted as ground, walls and edges. */
#include "stage/terrain/faces.h"

#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/block.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"
#include "stage/terrain/rims.h"
#include "stage/terrain/terrain.h"

#define FOOT_DEPTH 9.0F     /* a side is darkest this far below its top */
#define SMOOTH_COSINE 0.75F /* faces that agree more than this are one curve */

static Vertex vertex_of(const Stage *stage, const Solid *solid, Vec3 at, Vec3 normal) {
    bool level = fabsf(normal.y) >= 0.7F;
    bool along_x = level || fabsf(normal.z) >= fabsf(normal.x);
    Color color = lit(stage, color_opaque(solid->decor.color), normal);
    bool shaded = !level && !(solid->triangles.count && solid->decor.texture);
    float depth = shaded ? (solid->max.y - at.y) / FOOT_DEPTH : 0;
    return (Vertex){at, (along_x ? at.x : at.z) / TILE_UNITS, -(level ? at.z : at.y) / TILE_UNITS,
                    color_mix(color, color_multiply(color, color_opaque(stage->terrain->theme->shade)), depth)};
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

static void solid_add(Stage *stage, Texture texture, const Vertex *corners, int count) {
    mesh_add(stage->terrain->solids, texture, corners, count);
    mesh_add(stage->terrain->shapes, NO_TEXTURE, corners, count);
}

static Vec3 normal_of(Vec3 a, Vec3 b, Vec3 c) {
    return vunit(vcross(vsub(c, a), vsub(b, a)), vec3(0, 0, 0));
}

static bool is_floor(const SolidFaces *survey, Vec3 normal) {
    return normal.y >= survey->stage->game->floor_cosine;
}

/* `indices` are those of a triangle's corners, and NULL for the top or bottom of a box. Returns its normal. */
static Vec3 add_face(SolidFaces *survey, const Vec3 *corners, const uint32_t *indices, bool filled) {
    Stage *stage = survey->stage;
    const Solid *solid = survey->solid;
    int count = indices ? 3 : 4;
    Facet facet = {.count = count, .normal = normal_of(corners[0], corners[1], corners[2]), .filled = filled};
    Vertex vertices[4];
    for (int i = 0; i < count; i++) {
        facet.corners[i] = corners[i];
        vertices[i] = vertex_of(stage, solid, corners[i], facet.normal);
        if (indices) {
            paint_vertex(stage->game, &solid->decor, indices[i], &vertices[i]);
        }
    }
    bool floor = is_floor(survey, facet.normal);
    Texture texture = art_texture(stage->gfx, texture_name(stage, solid, floor));
    solid_add(stage, texture, vertices, count);
    if (floor) {
        facet.bounds = bounds_of(corners, count);
        facet.bounds.min.y = filled ? solid->min.y : facet.bounds.min.y;
        facet.only_drawn = !solid->solid && !stage->terrain->arena;
        facet.glossy = art_finish(stage->gfx, texture) == FINISH_ICE;
        g_array_append_val(survey->facets, facet);
    }
    return facet.normal;
}

/* One side of a box or a prism. A prism's texture runs on round it, and its light turns smoothly with its curves. */
static void add_side(SolidFaces *survey, const Vec3 top[2], const Vec3 facing[2], float run) {
    Stage *stage = survey->stage;
    const Solid *solid = survey->solid;
    const float lines[] = {solid->max.y, maxf(solid->max.y - FOOT_DEPTH, solid->min.y), solid->min.y};
    for (int row = 0; row < 2 && lines[row] > lines[row + 1]; row++) {
        Vertex vertices[4];
        for (int i = 0; i < 4; i++) {
            int end = QUAD_CORNERS[i].x > 0;
            Vec3 at = vec3(top[end].x, minf(top[end].y, lines[row + (QUAD_CORNERS[i].y > 0)]), top[end].z);
            vertices[i] = vertex_of(stage, solid, at, facing[end]);
            if (solid->prism.sides) {
                vertices[i].u = (run + vlength(vflat(vsub(at, top[0])))) / TILE_UNITS;
            }
        }
        solid_add(stage, art_texture(stage->gfx, texture_name(stage, solid, false)), vertices, 4);
    }
}

static Vec3 side_normal(const Vec3 *ring, uint32_t count, uint32_t side) {
    return rim_outward(&(Rim){.ends = {ring[side % count], ring[(side + 1) % count]}});
}

static Vec3 blended(Vec3 own, Vec3 other) {
    return vdot(own, other) > SMOOTH_COSINE ? vunit(vadd(own, other), own) : own;
}

static void add_crease(SolidFaces *survey, Vec3 from, Vec3 to, Vec3 one, Vec3 other) {
    Stroke crease = {from, to, .faces = {one, other}};
    if (vdot(one, other) < 0.9999F) {
        g_array_append_val(survey->creases, crease);
    }
}

/* `ring` is the corners of its top, anticlockwise. It starts at the back, where the texture's seam is not seen. */
static void add_sides(SolidFaces *survey, const Vec3 *ring, uint32_t count, Vec3 top_normal) {
    const Solid *solid = survey->solid;
    uint32_t first = 0;
    for (uint32_t i = 0; i < count; i++) {
        first = ring[i].z > ring[first].z ? i : first;
    }
    float run = 0;
    for (uint32_t i = first; i < first + count; i++) {
        const Vec3 top[] = {ring[i % count], ring[(i + 1) % count]};
        const Vec3 drop[] = {vec3(0, solid->min.y - top[0].y, 0), vec3(0, solid->min.y - top[1].y, 0)};
        Vec3 before = side_normal(ring, count, i + count - 1);
        Vec3 outward = side_normal(ring, count, i);
        add_side(survey, top, (Vec3[]){blended(outward, before), blended(outward, side_normal(ring, count, i + 1))},
                 run);
        run += vlength(vflat(vsub(top[1], top[0])));
        Wall wall = {{top[0], vadd(top[0], drop[0]), vadd(top[1], drop[1]), top[1]}, 4, outward};
        g_array_append_val(survey->stage->terrain->walls, wall);
        if (!solid->decor.texture) {
            Rim edge = {{top[0], top[1]}, {drop[0], drop[1]}, top_normal, .solid = survey->index};
            g_array_append_vals(survey->edges, &edge, is_floor(survey, top_normal));
            add_crease(survey, top[0], wall.corners[1], before, outward);
        }
    }
}

static void add_box(SolidFaces *survey) {
    Facet top = facet_of_box((Box){survey->solid->min, survey->solid->max});
    Vec3 bottom[4];
    for (int i = 0; i < 4; i++) {
        bottom[3 - i] = vec3(top.corners[i].x, top.bounds.min.y, top.corners[i].z);
    }
    add_face(survey, bottom, NULL, true);
    add_sides(survey, top.corners, 4, add_face(survey, top.corners, NULL, true));
}

static void add_prism(SolidFaces *survey, const Vec3 *at, const Corners *triangles) {
    uint32_t sides = survey->solid->prism.sides;
    Vec3 top = vec3(0, 1, 0);
    for (uint32_t i = 0; i < 2 * (sides - 2); i++) {
        const uint32_t *index = triangles[i].index;
        Vec3 normal = add_face(survey, (Vec3[]){at[index[0]], at[index[1]], at[index[2]]}, index, true);
        top = normal.y > 0 ? normal : top;
    }
    add_sides(survey, at, sides, top);
}

/* An edge of a mesh's triangle, with its ends in a fixed order, so that sorting brings a triangle's neighbours to it.
 */
typedef struct Seam {
    Vec3 ends[2], third;
} Seam;

static int vec_order(Vec3 a, Vec3 b) {
    int axis = a.x != b.x ? 0 : a.y != b.y ? 1 : 2;
    return (a.axis[axis] > b.axis[axis]) - (a.axis[axis] < b.axis[axis]);
}

static int seam_order(const void *first, const void *second) {
    const Seam *a = first;
    const Seam *b = second;
    int order = vec_order(a->ends[0], b->ends[0]);
    return order ? order : vec_order(a->ends[1], b->ends[1]);
}

/* A floor's edge has a lip if nothing joins it, or a wall that falls away. `other` may be NULL. */
static void add_mesh_edge(SolidFaces *survey, const Seam *own, const Seam *other) {
    bool turned = normal_of(own->ends[0], own->ends[1], own->third).y < 0;
    Rim edge = {{own->ends[turned], own->ends[!turned]}, .solid = survey->index};
    edge.normal = normal_of(edge.ends[0], edge.ends[1], own->third);
    Vec3 along = vunit(vsub(edge.ends[1], edge.ends[0]), vec3(1, 0, 0));
    Vec3 reach = other ? vsub(other->third, edge.ends[0]) : vec3(0, 0, 0);
    edge.wall[0] = edge.wall[1] = vmad(reach, along, -vdot(reach, along));
    Vec3 beyond = other ? vabs(normal_of(edge.ends[0], edge.ends[1], other->third)) : vec3(0, 0, 0);
    if (is_floor(survey, edge.normal) && edge.wall[0].y <= 0 && !is_floor(survey, beyond)) {
        g_array_append_val(survey->edges, edge);
    }
}

static void add_seams(SolidFaces *survey, GArray *seams) {
    g_array_sort(seams, seam_order);
    for (guint i = 0; i < seams->len; i++) {
        const Seam *seam = &g_array_index(seams, Seam, i);
        const Seam *before = i > 0 && seam_order(seam - 1, seam) == 0 ? seam - 1 : NULL;
        const Seam *after = i + 1 < seams->len && seam_order(seam, seam + 1) == 0 ? seam + 1 : NULL;
        add_mesh_edge(survey, seam, before ? before : after);
        Vec3 one = normal_of(seam->ends[0], seam->ends[1], seam->third);
        Vec3 other = after ? normal_of(seam->ends[1], seam->ends[0], after->third) : one;
        if (is_floor(survey, vabs(one)) == is_floor(survey, vabs(other))) {
            add_crease(survey, seam->ends[0], seam->ends[1], one, other);
        }
    }
}

/* Triangles have two sides, whichever way they wind. */
static void add_mesh(SolidFaces *survey, const Vec3 *at, const Corners *triangles) {
    g_autoptr(GArray) seams = g_array_new(false, false, sizeof(Seam));
    for (uint32_t i = 0; i < survey->solid->triangles.count; i++) {
        const uint32_t *index = triangles[i].index;
        for (int side = 0; side < 2; side++) {
            const uint32_t turned[] = {index[0], index[1 + side], index[2 - side]};
            Wall wall = {{at[turned[0]], at[turned[1]], at[turned[2]]}, .count = 3};
            Vec3 normal = add_face(survey, wall.corners, turned, false);
            wall.outward = vunit(vflat(normal), vec3(0, 0, 0));
            g_array_append_vals(survey->stage->terrain->walls, &wall, !vzero(wall.outward));
        }
        for (int k = 0; k < 3 && !survey->solid->decor.texture; k++) {
            const Vec3 ends[] = {at[index[k]], at[index[(k + 1) % 3]]};
            bool turned = vec_order(ends[0], ends[1]) > 0;
            Seam seam = {{ends[turned], ends[!turned]}, at[index[(k + 2) % 3]]};
            g_array_append_val(seams, seam);
        }
    }
    add_seams(survey, seams);
}

void survey_solid(SolidFaces *survey, uint32_t index) {
    const Game *game = survey->stage->game;
    const Solid *solid = survey->solid = solid_of(survey->stage, index);
    survey->index = index;
    if (solid->triangles.count) {
        (solid->prism.sides ? add_prism : add_mesh)(survey, GAME_ARRAY(game, Vec3, solid->vertices),
                                                    GAME_ARRAY(game, Corners, solid->triangles));
    } else {
        add_box(survey);
    }
}

void creases_build(Stage *stage, const GArray *creases) {
    g_autoptr(GArray) open = g_array_new(false, false, sizeof(Rim));
    g_autoptr(GArray) clear = g_array_new(false, false, sizeof(Rim));
    for (guint i = 0; i < creases->len; i++) {
        const Stroke *crease = &g_array_index(creases, Stroke, i);
        bool sharp = vdot(crease->faces[0], crease->faces[1]) < SMOOTH_COSINE;
        /* Another solid may carry on from either face. */
        Vec3 beside = vscale(vsub(crease->faces[0], crease->faces[1]), sharp ? 0.03F : 0);
        g_array_set_size(open, 0);
        g_array_set_size(clear, 0);
        Rim whole = {.ends = {crease->from, crease->to}};
        if (sharp && crease->from.x == crease->to.x && crease->from.z == crease->to.z) {
            rims_add_open(open, stage->terrain->ground, whole, beside);
        } else {
            g_array_append_val(clear, whole);
        }
        for (guint k = 0; k < open->len; k++) {
            rims_add_open(clear, stage->terrain->ground, g_array_index(open, Rim, k), vscale(beside, -1));
        }
        for (guint k = 0; k < clear->len; k++) {
            const Vec3 *ends = g_array_index(clear, Rim, k).ends;
            stroke_add(stage, ends[0], ends[1], sharp ? vec3(0, 0, 0) : crease->faces[0], crease->faces[1]);
        }
    }
}
