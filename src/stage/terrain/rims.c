#include "stage/terrain/rims.h"

#define OPEN_STEP 0.25F /* how finely a rim is searched for open stretches */
#define OPEN_SLACK 0.05F
#define JOINT_GRID 0.013F /* ends in one such cell are joined; round numbers do not lie between two */
#define SHORTEST 0.02F

enum { OPEN_STEPS_MAX = 2048 };

Vec3 rim_outward(const Rim *rim) {
    return vright(vunit(vflat(vsub(rim->ends[1], rim->ends[0])), vec3(1, 0, 0)));
}

Rim rim_part(Rim rim, float from, float to) {
    Rim part = rim;
    for (int end = 0; end < 2; end++) {
        part.ends[end] = vlerp(rim.ends[0], rim.ends[1], end ? to : from);
        part.wall[end] = vlerp(rim.wall[0], rim.wall[1], end ? to : from);
    }
    return part;
}

void rims_add_open(GArray *rims, const Ground *ground, Rim rim, Vec3 beside) {
    float length = vdistance(rim.ends[0], rim.ends[1]);
    int steps = length < SHORTEST ? 0 : (int)clampf(ceilf(length / OPEN_STEP), 1, OPEN_STEPS_MAX);
    int start = 0;
    for (int i = 0; i <= steps; i++) {
        if (i == steps ||
            ground_at(ground, vadd(vlerp(rim.ends[0], rim.ends[1], ((float)i + 0.5F) / (float)steps), beside),
                      OPEN_SLACK)) {
            if (i > start) {
                Rim part = rim_part(rim, (float)start / (float)steps, (float)i / (float)steps);
                g_array_append_val(rims, part);
            }
            start = i + 1;
        }
    }
}

bool wall_slice(const Wall *wall, Vec3 point, Vec3 normal, Rim *rim) {
    int found = 0;
    *rim = (Rim){.normal = normal};
    for (int i = 0; i < wall->count; i++) {
        Vec3 a = wall->corners[i];
        Vec3 b = wall->corners[(i + 1) % wall->count];
        float here = vdot(vsub(a, point), normal);
        float there = vdot(vsub(b, point), normal);
        if ((here > 0) != (there > 0)) {
            rim->ends[there > 0] = vlerp(a, b, here / (here - there));
            found++;
        }
    }
    Vec3 top = vsub(wall->corners[wall->count - 1], wall->corners[0]);
    for (int end = 0; found == 2 && wall->count == 4 && end < 2; end++) {
        float along = vdot(vsub(rim->ends[end], wall->corners[0]), vflat(top)) / vdot(top, vflat(top));
        rim->wall[end].y = wall->corners[0].y + top.y * along - rim->ends[end].y;
    }
    return found == 2;
}

static void *joint_of(Vec3 point) {
    guint hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        hash = (hash ^ (guint)lroundf(point.axis[axis] / JOINT_GRID)) * 0x9E3779B1U;
        hash ^= hash >> 15U;
    }
    return GUINT_TO_POINTER(hash);
}

typedef struct RimLink {
    Rim *also; /* another that starts where this one does */
    Rim *next;
    bool follows, measured;
} RimLink;

static void measure_line(Rim *all, RimLink *links, Rim *rim) {
    for (float run = rim->ends[0].x; rim && !links[rim - all].measured; rim = links[rim - all].next) {
        links[rim - all].measured = true;
        rim->run = run;
        run += vdistance(rim->ends[0], rim->ends[1]);
    }
}

void rims_join(GArray *rims) {
    Rim *all = (Rim *)(void *)rims->data;
    RimLink *links = g_new0(RimLink, rims->len);
    g_autoptr(GHashTable) starts = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < rims->len; i++) {
        all[i].mitres[0] = all[i].mitres[1] = rim_outward(&all[i]);
        links[i].also = g_hash_table_lookup(starts, joint_of(all[i].ends[0]));
        g_hash_table_insert(starts, joint_of(all[i].ends[0]), &all[i]);
    }
    for (guint i = 0; i < rims->len; i++) {
        Vec3 own = all[i].mitres[1];
        Rim *next = g_hash_table_lookup(starts, joint_of(all[i].ends[1]));
        for (int tries = 0; next && !links[i].next && tries < 8; next = links[next - all].also, tries++) {
            float agreement = vdot(own, next->mitres[0]);
            if (!links[next - all].follows && agreement > -0.7F && vdistance(all[i].ends[1], next->ends[0]) < 0.1F) {
                all[i].mitres[1] = next->mitres[0] = vscale(vadd(own, next->mitres[0]), 1 / maxf(1 + agreement, 0.8F));
                links[i].next = next;
                links[next - all].follows = true;
            }
        }
    }
    /* Lines with a start, and then the loops that are left. */
    for (guint i = 0; i < 2 * rims->len; i++) {
        if (i >= rims->len || !links[i].follows) {
            measure_line(all, links, &all[i % rims->len]);
        }
    }
    g_free(links);
}

Scrap rim_strip(const Rim *rim, Strip strip) {
    Vec3 along = vunit(vsub(rim->ends[1], rim->ends[0]), vec3(1, 0, 0));
    Scrap scrap = {.count = 4};
    for (int i = 0; i < 4; i++) {
        int end = QUAD_CORNERS[i].x > 0;
        bool far = QUAD_CORNERS[i].y > 0;
        Vec3 at = vmad(rim->ends[end], strip.reach[end], far);
        float u = (rim->run + vdot(vsub(rim->ends[end], rim->ends[0]), along) - strip.slide) / maxf(strip.length, 1);
        scrap.corners[i] = (Vertex){at, u, far ? strip.far_v : strip.v, far ? strip.far_color : strip.color};
    }
    return scrap;
}

Strip strip_lying(const Rim *rim, float width) {
    Strip strip = {0};
    for (int end = 0; end < 2; end++) {
        Vec3 level = vscale(rim->mitres[end], width);
        strip.reach[end] = vraise(level, -vdot(level, rim->normal) / rim->normal.y);
    }
    return strip;
}
