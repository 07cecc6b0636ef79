#include "app/stage/ground.h"

enum { GRID_SIDE_MAX = 128, CLIPPED_CORNERS_MAX = 10 /* a quad, and one more for each side of a box */ };

/* A grid over x and z. Each cell lists the facets whose bounds reach it. */
struct Ground {
    GArray *facets;
    Box bounds;
    int side;
    GArray **cells;
};

typedef struct Cells {
    int x0, z0, x1, z1;
} Cells;

Facet facet_of_box(Box box) {
    Facet facet = {.count = 4, .normal = vec3(0, 1, 0), .bounds = box};
    for (int i = 0; i < 4; i++) {
        Point at = QUAD_CORNERS[i];
        facet.corners[i] = vec3(lerp(box.min.x, box.max.x, at.x), box.max.y, lerp(box.max.z, box.min.z, at.y));
    }
    return facet;
}

static int cell_along(const Ground *ground, Vec3 point, int axis) {
    float min = ground->bounds.min.axis[axis];
    float part = (point.axis[axis] - min) / maxf(ground->bounds.max.axis[axis] - min, 1);
    return (int)clampf(part * (float)ground->side, 0, (float)ground->side - 1);
}

static Cells cells_of(const Ground *ground, Box box) {
    return (Cells){cell_along(ground, box.min, 0), cell_along(ground, box.min, 2), cell_along(ground, box.max, 0),
                   cell_along(ground, box.max, 2)};
}

Ground *ground_new(GArray *facets) {
    Ground *ground = g_new0(Ground, 1);
    ground->facets = facets;
    ground->side = MIN((int)sqrtf((float)facets->len) + 1, GRID_SIDE_MAX);
    ground->cells = g_new(GArray *, (size_t)ground->side * (size_t)ground->side);
    for (int i = 0; i < ground->side * ground->side; i++) {
        ground->cells[i] = g_array_new(false, false, sizeof(guint));
    }
    for (guint i = 0; i < facets->len; i++) {
        Box bounds = g_array_index(facets, Facet, i).bounds;
        ground->bounds = i ? box_union(ground->bounds, bounds) : bounds;
    }
    for (guint i = 0; i < facets->len; i++) {
        Cells cells = cells_of(ground, g_array_index(facets, Facet, i).bounds);
        for (int z = cells.z0; z <= cells.z1; z++) {
            for (int x = cells.x0; x <= cells.x1; x++) {
                g_array_append_val(ground->cells[z * ground->side + x], i);
            }
        }
    }
    return ground;
}

void ground_free(Ground *ground) {
    if (ground) {
        for (int i = 0; i < ground->side * ground->side; i++) {
            g_array_unref(ground->cells[i]);
        }
        g_free(ground->cells);
        g_array_unref(ground->facets);
        g_free(ground);
    }
}

static const Facet *facet_in(const Ground *ground, const GArray *cell, guint index) {
    return &g_array_index(ground->facets, Facet, g_array_index(cell, guint, index));
}

static bool facet_at(const Facet *facet, Vec3 point, float slack) {
    float above = vdot(vsub(point, facet->corners[0]), facet->normal) / facet->normal.y;
    if (above > slack || point.y < facet->bounds.min.y - slack || (facet->count == 3 && above < -slack)) {
        return false;
    }
    for (int i = 0; i < facet->count; i++) {
        Vec3 edge = vsub(facet->corners[(i + 1) % facet->count], facet->corners[i]);
        if (vdot(vsub(point, facet->corners[i]), vright(edge)) > 0) {
            return false;
        }
    }
    return true;
}

bool ground_at(const Ground *ground, Vec3 point, float slack) {
    const GArray *cell = ground->cells[cell_along(ground, point, 2) * ground->side + cell_along(ground, point, 0)];
    for (guint i = 0; i < cell->len; i++) {
        if (facet_at(facet_in(ground, cell, i), point, slack)) {
            return true;
        }
    }
    return false;
}

/* Keeps the part of a convex polygon that is on the side `sign` of a plane. Returns how many corners are left. */
static int clip(Vec3 *corners, int count, int axis, float limit, float sign) {
    Vec3 kept[CLIPPED_CORNERS_MAX + 1];
    int left = 0;
    for (int i = 0; i < count && left < CLIPPED_CORNERS_MAX; i++) {
        Vec3 next = corners[(i + 1) % count];
        float here = (corners[i].axis[axis] - limit) * sign;
        float there = (next.axis[axis] - limit) * sign;
        if (here >= 0) {
            kept[left++] = corners[i];
        }
        if (here * there < 0) {
            kept[left++] = vlerp(corners[i], next, here / (here - there));
        }
    }
    left = MIN(left, CLIPPED_CORNERS_MAX);
    memcpy(corners, kept, (size_t)left * sizeof *kept);
    return left;
}

void facet_catch(const Facet *facet, Decal *decal) {
    const float slack = 0.1F;
    Box *region = &decal->region;
    Box box = facet->bounds;
    Vec3 middle = vlerp(region->min, region->max, 0.5F);
    float radius = region->max.x - middle.x;
    float drop = region->max.y - radius - box.max.y;
    float overhang = drop < slack ? radius : 0; /* feet can stand on the very edge */
    float outside =
        maxf(maxf(box.min.x - middle.x, middle.x - box.max.x), maxf(box.min.z - middle.z, middle.z - box.max.z));
    if (facet->count == 4 && drop > -slack && outside <= overhang) {
        region->min.y = maxf(region->min.y, box.min.y - slack);
    }
}

void ground_catch(const Ground *ground, Decal *decal) {
    Vec3 middle = vlerp(decal->region.min, decal->region.max, 0.5F);
    Cells cells = cells_of(ground, (Box){middle, middle});
    const GArray *cell = ground->cells[cells.z0 * ground->side + cells.x0];
    for (guint i = 0; i < cell->len; i++) {
        facet_catch(facet_in(ground, cell, i), decal);
    }
}

void facet_lay(const Facet *facet, const Decal *decal, Mesh *mesh) {
    Box region = decal->region;
    Vec3 size = vsub(region.max, region.min);
    if (!box_overlaps(facet->bounds, region) || size.x <= 0 || size.z <= 0) {
        return;
    }
    Vec3 corners[CLIPPED_CORNERS_MAX];
    memcpy(corners, facet->corners, sizeof facet->corners);
    int count = facet->count;
    for (int axis = 0; axis < 3; axis++) {
        count = clip(corners, count, axis, region.min.axis[axis], 1);
        count = clip(corners, count, axis, region.max.axis[axis], -1);
    }
    Vertex vertices[CLIPPED_CORNERS_MAX];
    for (int i = 0; i < count; i++) {
        Vec3 offset = vsub(corners[i], region.min);
        vertices[i] = (Vertex){corners[i], decal->place.x + decal->place.width * offset.x / size.x,
                               decal->place.y + decal->place.height * offset.z / size.z, decal->color};
    }
    mesh_add(mesh, decal->texture, vertices, count);
}

void ground_lay(const Ground *ground, const Decal *decal, Mesh *mesh) {
    Cells cells = cells_of(ground, decal->region);
    for (int z = cells.z0; z <= cells.z1; z++) {
        for (int x = cells.x0; x <= cells.x1; x++) {
            const GArray *cell = ground->cells[z * ground->side + x];
            for (guint i = 0; i < cell->len; i++) {
                /* A facet in several cells is taken in the first that it shares with the decal. */
                const Facet *facet = facet_in(ground, cell, i);
                Cells own = cells_of(ground, facet->bounds);
                if (x == MAX(own.x0, cells.x0) && z == MAX(own.z0, cells.z0)) {
                    facet_lay(facet, decal, mesh);
                }
            }
        }
    }
}

void ground_lay_soft(const Ground *ground, Decal decal, float soft, Mesh *mesh) {
    Box inner = decal.region;
    const float xs[] = {inner.min.x - soft, inner.min.x, inner.max.x, inner.max.x + soft};
    const float zs[] = {inner.min.z - soft, inner.min.z, inner.max.z, inner.max.z + soft};
    const float places[] = {0, 0.5F, 0.5F, 1};
    for (int z = 0; z < 3; z++) {
        for (int x = 0; x < 3; x++) {
            decal.region = (Box){vec3(xs[x], inner.min.y, zs[z]), vec3(xs[x + 1], inner.max.y, zs[z + 1])};
            decal.place = (Rect){places[x], places[z], places[x + 1] - places[x], places[z + 1] - places[z]};
            ground_lay(ground, &decal, mesh);
        }
    }
}
