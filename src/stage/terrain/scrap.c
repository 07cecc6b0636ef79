#include "stage/terrain/scrap.h"

void scrap_cut(Scrap *scrap, Vec3 point, Vec3 normal) {
    Vertex kept[SCRAP_CORNERS_MAX + 1];
    int left = 0;
    for (int i = 0; i < scrap->count && left < SCRAP_CORNERS_MAX; i++) {
        const Vertex *a = &scrap->corners[i];
        const Vertex *b = &scrap->corners[i + 1 < scrap->count ? i + 1 : 0];
        float here = vdot(vsub(a->pos, point), normal);
        float there = vdot(vsub(b->pos, point), normal);
        if (here >= 0) {
            kept[left++] = *a;
        }
        if (here * there < 0) {
            float part = here / (here - there);
            kept[left++] = (Vertex){vlerp(a->pos, b->pos, part), lerp(a->u, b->u, part), lerp(a->v, b->v, part),
                                    color_mix(a->color, b->color, part)};
        }
    }
    scrap->count = left < 3 ? 0 : MIN(left, SCRAP_CORNERS_MAX);
    memcpy(scrap->corners, kept, (size_t)scrap->count * sizeof *kept);
}

void scrap_fit(Scrap *scrap, Box box) {
    for (int axis = 0; axis < 3; axis++) {
        Vec3 normal = {0};
        normal.axis[axis] = 1;
        scrap_cut(scrap, box.min, normal);
        scrap_cut(scrap, box.max, vscale(normal, -1));
    }
}

Box scrap_bounds(const Scrap *scrap) {
    Box bounds = EMPTY_BOX;
    for (int i = 0; i < scrap->count; i++) {
        bounds = box_union(bounds, (Box){scrap->corners[i].pos, scrap->corners[i].pos});
    }
    return bounds;
}
