#include "compile/geometry/solids.h"

#include "compile/geometry/polygon.h"
#include "compile/geometry/prisms.h"
#include "compile/geometry/tree_build.h"
#include "compile/records.h"
#include "sim/motion/shape.h"

static const char *const SURFACE_NAMES[] = {"ground", "no_dig", NULL};

static const Field FIELDS[] = {
    {.name = "name", .type = FIELD_OTHER, .doc = "What `trefoil import` knows it by."},
    {PROP(Solid, min, VEC3), .doc = "A box's lowest corner."},
    {PROP(Solid, max, VEC3), .doc = "Its highest corner."},
    {PROP(Solid, vertices, VEC3), .list = true, .doc = "A mesh's points."},
    {PROP(Solid, triangles, OTHER), .doc = "Its triangles, each three indices into `vertices`, counted from 0."},
    {PROP(Solid, prism, INLINE), .record = &PRISM_RECORD},
    {PROP(Solid, surface, CHOICE), .choices = SURFACE_NAMES, .initial = "ground", .doc = "Whether it can be dug."},
    {PROP(Solid, solid, BOOL), .initial = "true", .doc = "With `false`, it is only drawn."},
    {PROP(Solid, decor, INLINE), .record = &SOLID_DECOR_RECORD},
};
const Record SOLID_RECORD = {RECORD(Solid, FIELDS)};

static Corners read_corners(Reader *reader, const Node *node, uint32_t vertices) {
    const Field index = {.name = "triangles", .type = FIELD_INT, .min = 0, .max = YAML_MAX_VALUES};
    Corners corners = {0};
    if (node->kind != NODE_LIST || node->count != 3) {
        reader_expected(reader, node, "triangles", "lists of three indices");
        return corners;
    }
    for (int i = 0; i < 3; i++) {
        if (read_value(reader, &index, &node->items[i], &corners.index[i]) && corners.index[i] >= vertices) {
            reader_problem(reader, &node->items[i], "'triangles' uses vertex %u, but there are %u, counted from 0",
                           corners.index[i], vertices);
        }
    }
    return corners;
}

static void read_mesh(Reader *reader, const Node *map, Solid *solid) {
    Node list = node_as_list(node_get(map, "triangles"));
    g_autoptr(GArray) triangles = g_array_new(false, false, sizeof(Corners));
    for (uint32_t i = 0; i < list.count; i++) {
        Corners corners = read_corners(reader, &list.items[i], solid->vertices.count);
        g_array_append_val(triangles, corners);
    }
    solid->triangles = reader_add_array(reader, triangles);
}

static void bound_vertices(const Reader *reader, Solid *solid) {
    const Vec3 *vertices = reader_at(reader, solid->vertices.offset);
    for (uint32_t i = 0; i < solid->vertices.count; i++) {
        solid->min = i ? vmin(solid->min, vertices[i]) : vertices[i];
        solid->max = i ? vmax(solid->max, vertices[i]) : vertices[i];
    }
}

static Span read_uvs(Reader *reader, const Node *node) {
    Node list = node_as_list(node);
    g_autoptr(GArray) uvs = g_array_new(false, false, sizeof(Uv));
    for (uint32_t i = 0; i < list.count; i++) {
        Uv uv = {0};
        read_pair(reader, &list.items[i], "uvs", "lists of two numbers", &uv.u, &uv.v);
        g_array_append_val(uvs, uv);
    }
    return reader_add_array(reader, uvs);
}

static void check_per_vertex(Reader *reader, const Node *map, const char *key, Span values, const Solid *solid) {
    if (values.count && values.count != solid->vertices.count) {
        reader_problem(reader, node_get(map, key), "'%s' needs an entry for each of the %u vertices, but has %u", key,
                       solid->vertices.count, values.count);
    }
}

static void check_box(Reader *reader, const Node *map, Solid *solid) {
    for (int axis = 0; axis < 3; axis++) {
        if (solid->max.axis[axis] <= solid->min.axis[axis]) {
            reader_problem(reader, map, "a box's size must be positive, but its 'max' is not above its 'min' in %c",
                           "xyz"[axis]);
        }
    }
}

typedef struct SolidKind {
    const char *needs[2], *takes[2];
    void (*read)(Reader *reader, const Node *map, Solid *solid);
} SolidKind;

static const SolidKind KINDS[] = {
    {{"min", "max"}, {NULL}, check_box},
    {{"vertices", "triangles"}, {NULL}, read_mesh},
    {{"outline", "heights"}, {"round"}, read_outline},
    {{"ramp", "ramp"}, {"width", "base"}, read_ramp},
};

/* The one kind whose keys it has, or NULL. */
static const SolidKind *kind_of(Reader *reader, const Node *map) {
    const SolidKind *found = NULL;
    int keys = 0;
    for (const SolidKind *kind = KINDS; kind < KINDS + COUNT(KINDS); kind++) {
        int own = !!node_given(map, kind->needs[0]) + !!node_given(map, kind->needs[1]);
        found = own == 2 ? kind : found;
        keys += own;
        for (size_t i = 0; !own && i < COUNT(kind->takes); i++) {
            if (kind->takes[i] && node_given(map, kind->takes[i])) {
                reader_problem(reader, map, "'%s' needs '%s'", kind->takes[i], kind->needs[0]);
            }
        }
    }
    return keys == 2 ? found : NULL;
}

/* Whether it is fine and has any faces. */
static bool read_solid(Reader *reader, const Node *map, Solid *solid) {
    unsigned before = reader->problems->count;
    read_record(reader, map, "a solid", &SOLID_RECORD, solid);
    const SolidKind *kind = kind_of(reader, map);
    bool fine = reader->problems->count == before;
    solid->decor.uvs = read_uvs(reader, node_get(map, "uvs"));
    check_per_vertex(reader, map, "uvs", solid->decor.uvs, solid);
    check_per_vertex(reader, map, "colors", solid->decor.colors, solid);
    if (kind && (fine || kind->read == read_mesh)) {
        kind->read(reader, map, solid);
        bound_vertices(reader, solid);
    } else if (fine) {
        reader_problem(reader, map,
                       "a solid needs either 'min' and 'max', 'outline' and 'heights', 'ramp', or 'vertices' and "
                       "'triangles'");
    }
    return reader->problems->count == before && (node_given(map, "min") || solid->triangles.count);
}

/* Doubles keep a long sliver's normal square to its edges. */
Vec3 triangle_normal(const Vec3 corner[3]) {
    double u[3];
    double v[3];
    for (int axis = 0; axis < 3; axis++) {
        u[axis] = (double)corner[1].axis[axis] - corner[0].axis[axis];
        v[axis] = (double)corner[2].axis[axis] - corner[0].axis[axis];
    }
    double x = u[1] * v[2] - u[2] * v[1];
    double y = u[2] * v[0] - u[0] * v[2];
    double z = u[0] * v[1] - u[1] * v[0];
    double length = sqrt(x * x + y * y + z * z);
    float longest =
        maxf(vdistance(corner[0], corner[1]), maxf(vdistance(corner[1], corner[2]), vdistance(corner[2], corner[0])));
    if (length <= longest * 1e-6) {
        return vec3(0, 0, 0);
    }
    return vec3((float)(x / length), (float)(y / length), (float)(z / length));
}

static void add_shapes(const Reader *reader, const Solid *solid, GArray *shapes) {
    Shape shape = {.bounds = {solid->min, solid->max}, .surface = solid->surface};
    if (!solid->triangles.count) {
        g_array_append_val(shapes, shape);
    }
    const Vec3 *vertices = reader_at(reader, solid->vertices.offset);
    const Corners *triangles = reader_at(reader, solid->triangles.offset);
    for (uint32_t i = 0; i < solid->triangles.count; i++) {
        Vec3 *corner = shape.corner;
        for (int k = 0; k < 3; k++) {
            corner[k] = vertices[triangles[i].index[k]];
        }
        shape.bounds = (Box){vmin(corner[0], vmin(corner[1], corner[2])), vmax(corner[0], vmax(corner[1], corner[2]))};
        shape.normal = triangle_normal(corner);
        if (!vzero(shape.normal)) {
            g_array_append_val(shapes, shape);
        }
    }
}

static Span add_shape_tree(Reader *reader, const GArray *shapes) {
    g_autoptr(GArray) leaves = g_array_sized_new(false, false, sizeof(Leaf), shapes->len);
    for (guint i = 0; i < shapes->len; i++) {
        Leaf leaf = {g_array_index(shapes, Shape, i).bounds, (int32_t)i};
        g_array_append_val(leaves, leaf);
    }
    g_autoptr(GArray) nodes = tree_build(leaves);
    return reader_add_array(reader, nodes);
}

/* Judged before any is made. A side of an outline brings four triangles. */
static size_t most_shapes(const Node *map) {
    size_t sides = node_given(map, "ramp") ? 4 : node_as_list(node_get(map, "outline")).count;
    sides *= node_given(map, "round") ? CURVE_SIDES_MAX + 1 : 1;
    return MAX(node_as_list(node_get(map, "triangles")).count + 4 * sides, 1);
}

float read_solids(Reader *reader, const Node *node, Room *room, GArray *sources) {
    Node list = node_as_list(node);
    float lowest = room->spawn.y;
    size_t count = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        count += most_shapes(&list.items[i]);
    }
    if (count > ROOM_SHAPES_MAX) {
        reader_problem(reader, node, "the room has %zu triangles and boxes; the most is %d", count, ROOM_SHAPES_MAX);
        return lowest;
    }
    g_autoptr(GArray) solids = g_array_new(false, false, sizeof(Solid));
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(Shape));
    for (uint32_t i = 0; i < list.count; i++) {
        Solid solid = {0};
        if (read_solid(reader, &list.items[i], &solid)) {
            g_array_append_val(solids, solid);
            g_array_append_val(sources, list.items[i]);
            if (solid.solid) {
                add_shapes(reader, &solid, shapes);
                lowest = minf(lowest, solid.min.y);
            }
        }
    }
    room->solids = reader_add_array(reader, solids);
    room->shapes = reader_add_array(reader, shapes);
    room->shape_tree = add_shape_tree(reader, shapes);
    return lowest;
}
