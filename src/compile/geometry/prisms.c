#include "compile/geometry/prisms.h"

#include "compile/geometry/polygon.h"

enum { OUTLINE_POINTS_MAX = 200 };

static const Field FIELDS[] = {
    {.name = "outline", .type = FIELD_OTHER, .doc = "Its corners as seen from above, in order, each [x, z]."},
    {.name = "heights", .type = FIELD_OTHER, .doc = "An outline's bottom and top."},
    {PROP(Prism, round, FLOAT), .min = 0, .max = 1000, .unit = "units",
     .doc = "How far from each corner of an outline its curve starts."},
    {.name = "ramp", .type = FIELD_OTHER, .doc = "The middles of a slope's two ends, each [x, y, z]."},
    {PROP(Prism, width, FLOAT), .initial = "3", .min = 0.1F, .max = 1000, .unit = "units", .doc = "A ramp's width."},
    {PROP(Prism, base, FLOAT), .unit = "units", .doc = "The height of a ramp's bottom; by default its lower end's."},
};
const Record PRISM_RECORD = {RECORD(Prism, FIELDS)};

bool read_pair(Reader *reader, const Node *node, const char *key, const char *expected, float *first, float *second) {
    const Field number = {.name = key, .type = FIELD_FLOAT};
    if (node->kind != NODE_LIST || node->count != 2) {
        reader_expected(reader, node, key, expected);
        return false;
    }
    return read_value(reader, &number, &node->items[0], first) && read_value(reader, &number, &node->items[1], second);
}

/* `points` are the corners of its top. */
static void make_mesh(Reader *reader, GArray *points, float base, Solid *solid) {
    g_autoptr(GArray) triangles = polygon_triangulate(points);
    uint32_t sides = solid->prism.sides = points->len;
    for (uint32_t i = 0; i + 2 < sides; i++) {
        const uint32_t *top = g_array_index(triangles, Corners, i).index;
        Corners bottom = {{sides + top[0], sides + top[2], sides + top[1]}};
        g_array_append_val(triangles, bottom);
    }
    for (uint32_t i = 0; i < sides; i++) {
        uint32_t next = (i + 1) % sides;
        Vec3 foot = g_array_index(points, Vec3, i);
        foot.y = base;
        g_array_append_val(points, foot);
        g_array_append_vals(triangles, (Corners[]){{{i, sides + i, sides + next}}, {{i, sides + next, next}}}, 2);
    }
    solid->vertices = reader_add_array(reader, points);
    solid->triangles = reader_add_array(reader, triangles);
}

/* A point that repeats the one before is dropped, and so is a last one that repeats the first. */
static bool read_points(Reader *reader, const Node *list, float height, GArray *points) {
    if (list->kind != NODE_LIST || list->count > OUTLINE_POINTS_MAX) {
        reader_problem(reader, list, "'outline' must be a list of at most %d points", OUTLINE_POINTS_MAX);
        return false;
    }
    Vec3 last = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        Vec3 point = {.y = height};
        if (!read_pair(reader, &list->items[i], "outline", "a list of [x, z] points", &point.x, &point.z)) {
            return false;
        }
        g_array_append_vals(points, &point, i == 0 || vdistance(point, last) > 0);
        last = point;
    }
    if (points->len && vdistance(last, g_array_index(points, Vec3, 0)) == 0) {
        g_array_set_size(points, points->len - 1);
    }
    if (points->len < 3) {
        reader_problem(reader, list, "'outline' needs at least 3 different points, but has %u", points->len);
    }
    return points->len >= 3;
}

void read_outline(Reader *reader, const Node *map, Solid *solid) {
    const Node *list = node_get(map, "outline");
    float base = 0;
    float top = 0;
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec3));
    if (!read_pair(reader, node_get(map, "heights"), "heights", "[bottom, top]", &base, &top) ||
        !read_points(reader, list, top, points)) {
        return;
    }
    g_autoptr(GArray) shape = solid->prism.round > 0 ? polygon_round(points, solid->prism.round) : g_array_ref(points);
    guint sides[2];
    if (top <= base) {
        reader_problem(reader, node_get(map, "heights"), "'heights' must be the bottom and then a higher top");
    } else if (polygon_crosses(points, sides)) {
        reader_problem(reader, list,
                       "the outline crosses or touches itself: the side after point %u meets the side after point %u, "
                       "counted from 1",
                       sides[0] + 1, sides[1] + 1);
    } else if (shape->len < 3 || polygon_crosses(shape, sides)) {
        reader_problem(reader, list, "the outline meets itself once its corners are rounded; make 'round' smaller");
    } else {
        make_mesh(reader, shape, base, solid);
    }
}

void read_ramp(Reader *reader, const Node *map, Solid *solid) {
    static const Field point = {.name = "ramp", .type = FIELD_VEC3}; /* mentions keep a pointer to it */
    const Node *ends = node_get(map, "ramp");
    Vec3 from = {0};
    Vec3 to = {0};
    if (ends->kind != NODE_LIST || ends->count != 2) {
        reader_expected(reader, ends, "ramp", "two points, such as [[0, 0, 0], [4, 2, 0]]");
        return;
    }
    if (!read_value(reader, &point, &ends->items[0], &from) || !read_value(reader, &point, &ends->items[1], &to)) {
        return;
    }
    Vec3 half = vscale(vright(vunit(vflat(vsub(to, from)), vec3(0, 0, 0))), solid->prism.width / 2);
    float base = node_given(map, "base") ? solid->prism.base : minf(from.y, to.y);
    if (vzero(half)) {
        reader_problem(reader, ends, "a ramp's ends must differ in x or z");
    } else if (base > minf(from.y, to.y) || base == maxf(from.y, to.y)) {
        reader_problem(reader, map, "a ramp needs a 'base' that is below one end and not above the other");
    } else {
        g_autoptr(GArray) points = g_array_new(false, false, sizeof(Vec3));
        g_array_append_vals(points, (Vec3[]){vadd(from, half), vadd(to, half), vsub(to, half), vsub(from, half)}, 4);
        make_mesh(reader, points, base, solid);
    }
}
