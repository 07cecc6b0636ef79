#include "stage/terrain/ground.h"

enum { GRID_SIDE_MAX = 128 };

#define DRAPE_REACH 0.45F

/* A grid over x and z. Each cell lists the facets whose bounds reach it. */
struct Ground {
    GArray *facets;
    Box bounds;
    int side;
    GArray **cells;
    GPtrArray *near;
};

typedef struct Cells {
    int x0, z0, x1, z1;
} Cells;

Facet facet_of_box(Box box) {
    Facet facet = {.count = 4, .normal = vec3(0, 1, 0), .bounds = box, .filled = true};
    for (int i = 0; i < 4; i++) {
        Point at = QUAD_CORNERS[i];
        facet.corners[i] = vec3(lerp(box.min.x, box.max.x, at.x), box.max.y, lerp(box.max.z, box.min.z, at.y));
    }
    return facet;
}

Box bounds_of(const Vec3 *points, int count) {
    Box bounds = EMPTY_BOX;
    for (int i = 0; i < count; i++) {
        bounds = box_union(bounds, (Box){points[i], points[i]});
    }
    return bounds;
}

static Vec3 side_outward(const Facet *facet, int side) {
    return vright(vsub(facet->corners[(side + 1) % facet->count], facet->corners[side]));
}

float facet_beyond(const Facet *facet, int side, Vec3 point) {
    return vdot(vsub(point, facet->corners[side]), vunit(side_outward(facet, side), vec3(0, 0, 0)));
}

float facet_outside(const Facet *facet, Vec3 point) {
    float outside = -INFINITY;
    for (int i = 0; i < facet->count; i++) {
        outside = maxf(outside, facet_beyond(facet, i, point));
    }
    return outside;
}

void facet_cut(const Facet *facet, Scrap *scrap) {
    for (int i = 0; i < facet->count; i++) {
        scrap_cut(scrap, facet->corners[i], vscale(side_outward(facet, i), -1));
    }
}

static float height_over(const Facet *facet, Vec3 point) {
    return vdot(vsub(point, facet->corners[0]), facet->normal) / facet->normal.y;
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
    ground->near = g_ptr_array_new();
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
        g_ptr_array_unref(ground->near);
        g_array_unref(ground->facets);
        g_free(ground);
    }
}

static const Facet *facet_in(const Ground *ground, const GArray *cell, guint index) {
    return &g_array_index(ground->facets, Facet, g_array_index(cell, guint, index));
}

const GPtrArray *ground_near(const Ground *ground, Box box) {
    Cells cells = cells_of(ground, box);
    g_ptr_array_set_size(ground->near, 0);
    for (int z = cells.z0; z <= cells.z1; z++) {
        for (int x = cells.x0; x <= cells.x1; x++) {
            const GArray *cell = ground->cells[z * ground->side + x];
            for (guint i = 0; i < cell->len; i++) {
                /* A facet in several cells is taken in the first that it shares with the box. */
                const Facet *facet = facet_in(ground, cell, i);
                Cells own = box_overlaps(facet->bounds, box) ? cells_of(ground, facet->bounds) : (Cells){.x0 = x + 1};
                if (x == MAX(own.x0, cells.x0) && z == MAX(own.z0, cells.z0)) {
                    g_ptr_array_add(ground->near, (void *)facet);
                }
            }
        }
    }
    return ground->near;
}

static bool facet_at(const Facet *facet, Vec3 point, float slack) {
    if (!box_contains(box_grow(facet->bounds, slack), point)) {
        return false;
    }
    float above = height_over(facet, point);
    return above <= slack && (facet->filled || above >= -slack) && facet_outside(facet, point) <= 0;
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

void facet_catch(const Facet *facet, Decal *decal) {
    const float slack = 0.1F;
    Box *region = &decal->region;
    float radius = (region->max.x - region->min.x) / 2;
    Vec3 caster = vsub(region->max, vec3(radius, radius, radius));
    float drop = height_over(facet, caster);
    float overhang = drop < slack ? radius : 0; /* feet can stand on the very edge */
    if (!facet->only_drawn && drop > -slack && facet_outside(facet, caster) <= overhang) {
        float slope = vlength(vflat(facet->normal)) / facet->normal.y;
        float lowest = minf(facet->bounds.min.y, caster.y - drop - 1.5F * radius * slope);
        region->min.y = maxf(region->min.y, lowest - (facet->filled ? slack : radius));
    }
}

void ground_catch(const Ground *ground, Decal *decal) {
    const GPtrArray *near = ground_near(ground, decal->region);
    for (guint i = 0; i < near->len; i++) {
        facet_catch(near->pdata[i], decal);
    }
}

void facet_lay(const Facet *facet, const Decal *decal, Mesh *mesh) {
    Box region = decal->region;
    Vec3 size = vsub(region.max, region.min);
    if (!box_overlaps(facet->bounds, region) || size.x <= 0 || size.z <= 0 || (decal->landing && facet->only_drawn)) {
        return;
    }
    Scrap scrap = {.count = facet->count};
    for (int i = 0; i < facet->count; i++) {
        scrap.corners[i].pos = facet->corners[i];
    }
    scrap_fit(&scrap, region);
    for (Vertex *corner = scrap.corners; corner < scrap.corners + scrap.count; corner++) {
        Vec3 offset = vsub(corner->pos, region.min);
        *corner = (Vertex){corner->pos, decal->place.x + decal->place.width * offset.x / size.x,
                           decal->place.y + decal->place.height * offset.z / size.z, decal->color};
    }
    mesh_add(mesh, decal->texture, scrap.corners, scrap.count);
}

void ground_lay(const Ground *ground, const Decal *decal, Mesh *mesh) {
    const GPtrArray *near = ground_near(ground, decal->region);
    for (guint i = 0; i < near->len; i++) {
        facet_lay(near->pdata[i], decal, mesh);
    }
}

void ground_drape(const Ground *ground, const Scrap *scrap, Mesh *mesh) {
    const GPtrArray *near = ground_near(ground, box_grow(scrap_bounds(scrap), DRAPE_REACH));
    for (guint i = 0; i < near->len; i++) {
        const Facet *facet = near->pdata[i];
        Scrap part = *scrap;
        facet_cut(facet, &part);
        scrap_cut(&part, vraise(facet->corners[0], -DRAPE_REACH), facet->normal);
        scrap_cut(&part, vraise(facet->corners[0], DRAPE_REACH), vscale(facet->normal, -1));
        for (Vertex *corner = part.corners; corner < part.corners + part.count; corner++) {
            corner->pos.y -= height_over(facet, corner->pos);
        }
        mesh_add(mesh, NO_TEXTURE, part.corners, part.count);
    }
}

void ground_lay_soft(const Ground *ground, Decal decal, float soft, Mesh *mesh) {
    ground_lay_border(ground, decal, soft, mesh);
    decal.texture = NO_TEXTURE;
    ground_lay(ground, &decal, mesh);
}

void ground_lay_border(const Ground *ground, Decal decal, float soft, Mesh *mesh) {
    Box inner = decal.region;
    const float xs[] = {inner.min.x - soft, inner.min.x, inner.max.x, inner.max.x + soft};
    const float zs[] = {inner.min.z - soft, inner.min.z, inner.max.z, inner.max.z + soft};
    const float places[] = {0, 0.5F, 0.5F, 1};
    for (int z = 0; z < 3; z++) {
        for (int x = 0; x < 3; x++) {
            decal.region = (Box){vec3(xs[x], inner.min.y, zs[z]), vec3(xs[x + 1], inner.max.y, zs[z + 1])};
            decal.place = (Rect){places[x], places[z], places[x + 1] - places[x], places[z + 1] - places[z]};
            if (x != 1 || z != 1) {
                ground_lay(ground, &decal, mesh);
            }
        }
    }
}
