#include "compile/geometry/polygon.h"

#define SHORTEST_SIDE 0.01F /* that rounding leaves between two curves */

static Vec3 point_of(const GArray *points, guint index) {
    return g_array_index(points, Vec3, index % points->len);
}

/* Positive if the way from a through b to c turns anticlockwise. */
static double turn(Vec3 a, Vec3 b, Vec3 c) {
    return ((double)b.x - a.x) * ((double)c.z - a.z) - ((double)b.z - a.z) * ((double)c.x - a.x);
}

static bool lies_on(Vec3 point, Vec3 from, Vec3 to) {
    return turn(from, to, point) == 0 &&
           box_contains((Box){vflat(vmin(from, to)), vflat(vmax(from, to))}, vflat(point));
}

bool polygon_crosses(const GArray *points, guint sides[2]) {
    for (guint i = 0; i < points->len; i++) {
        Vec3 a = point_of(points, i);
        Vec3 b = point_of(points, i + 1);
        for (guint k = i + 1; k < points->len; k++) {
            Vec3 c = point_of(points, k);
            Vec3 d = point_of(points, k + 1);
            bool through = turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
            bool first_touches = k != i + 1 && (lies_on(b, c, d) || lies_on(c, a, b));
            bool last_touches = (k + 1) % points->len != i && (lies_on(a, c, d) || lies_on(d, a, b));
            if (through || first_touches || last_touches) {
                sides[0] = i;
                sides[1] = k;
                return true;
            }
        }
    }
    return false;
}

static void add_apart(GArray *points, Vec3 point) {
    if (!points->len || (vdistance(point, point_of(points, points->len - 1)) > SHORTEST_SIDE &&
                         vdistance(point, point_of(points, 0)) > SHORTEST_SIDE)) {
        g_array_append_val(points, point);
    }
}

GArray *polygon_round(const GArray *points, float reach) {
    GArray *rounded = g_array_new(false, false, sizeof(Vec3));
    for (guint i = 0; i < points->len; i++) {
        Vec3 corner = point_of(points, i);
        Vec3 back = vsub(point_of(points, i + points->len - 1), corner);
        Vec3 on = vsub(point_of(points, i + 1), corner);
        Vec3 from = vmad(corner, back, minf(reach / vlength(back), 0.5F));
        Vec3 to = vmad(corner, on, minf(reach / vlength(on), 0.5F));
        /* From 0 where it goes straight on, to 2 where it turns back. */
        float bend = vlength(vadd(vunit(back, back), vunit(on, on)));
        int sides = MIN(2 + (int)(bend * 2), CURVE_SIDES_MAX);
        for (int k = 0; k <= sides; k++) {
            float part = (float)k / (float)sides;
            add_apart(rounded, bend < 0.05F ? corner : vlerp(vlerp(from, corner, part), vlerp(corner, to, part), part));
        }
    }
    return rounded;
}

/* A corner of what is still to be covered. */
typedef struct Tip {
    guint before, after;
    float cut; /* the length of the cut that takes it off, or infinity if none can */
} Tip;

static float cut_of(const GArray *points, const Tip *tips, guint index) {
    Vec3 a = point_of(points, tips[index].before);
    Vec3 b = point_of(points, index);
    Vec3 c = point_of(points, tips[index].after);
    bool clear = turn(a, b, c) > 0;
    for (guint i = tips[tips[index].after].after; clear && i != tips[index].before; i = tips[i].after) {
        Vec3 other = point_of(points, i);
        clear = turn(a, b, other) < 0 || turn(b, c, other) < 0 || turn(c, a, other) < 0;
    }
    return clear ? vdistance(a, c) : INFINITY;
}

static void wind_anticlockwise(GArray *points) {
    double area = 0;
    for (guint i = 2; i < points->len; i++) {
        area += turn(point_of(points, 0), point_of(points, i - 1), point_of(points, i));
    }
    for (guint i = 0; area < 0 && i < points->len / 2; i++) {
        Vec3 first = point_of(points, i);
        g_array_index(points, Vec3, i) = point_of(points, points->len - 1 - i);
        g_array_index(points, Vec3, points->len - 1 - i) = first;
    }
}

/* The shortest cut goes first, which keeps triangles compact. */
GArray *polygon_triangulate(GArray *points) {
    wind_anticlockwise(points);
    guint count = points->len;
    Tip *tips = g_new0(Tip, count);
    for (guint i = 0; i < count; i++) {
        tips[i] = (Tip){.before = (i + count - 1) % count, .after = (i + 1) % count};
    }
    for (guint i = 0; i < count; i++) {
        tips[i].cut = cut_of(points, tips, i);
    }
    GArray *triangles = g_array_new(false, false, sizeof(Corners));
    for (guint start = 0; triangles->len + 2 < count;) {
        guint best = start;
        for (guint i = tips[start].after; i != start; i = tips[i].after) {
            best = tips[i].cut < tips[best].cut ? i : best;
        }
        Tip tip = tips[best];
        Corners corners = {{tip.before, best, tip.after}};
        g_array_append_val(triangles, corners);
        tips[tip.before].after = tip.after;
        tips[tip.after].before = tip.before;
        tips[tip.before].cut = cut_of(points, tips, tip.before);
        tips[tip.after].cut = cut_of(points, tips, tip.after);
        start = tip.after;
    }
    g_free(tips);
    return triangles;
}
