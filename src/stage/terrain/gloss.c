#include "stage/terrain/gloss.h"

#include "base/random.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/scrap.h"
#include "stage/terrain/terrain.h"

#define MIRROR_DEPTH 2.4F /* a reflection fades out over this height */
#define MIRROR_OPACITY 0.42F
#define GLINT_GAP 1.7F

enum { GLINT_TICKS = 210, GLINT_SHOWN_TICKS = 36, GLINT_CELLS = 9 };

void mirror_add(Stage *stage, const Facet *facet, Box within) {
    float height = facet->bounds.max.y;
    Mirror mirror = {*facet, {vmax(facet->bounds.min, within.min), vmin(facet->bounds.max, within.max)}};
    mirror.bounds.min.y = height - 0.01F;
    mirror.bounds.max.y = height + 0.01F;
    if (facet->normal.y > 0.999F && height < stage->camera.eye.y && height >= within.min.y && height <= within.max.y) {
        g_array_append_val(stage->lists->mirrors, mirror);
    }
}

void mirrors_gather(Stage *stage) {
    Box region = box_grow((Box){stage->camera.shot.focus, stage->camera.shot.focus}, stage->camera.shot.view.distance);
    const GPtrArray *near = ground_near(stage->terrain->ground, region);
    for (guint i = 0; i < near->len; i++) {
        const Facet *facet = near->pdata[i];
        if (facet->glossy) {
            mirror_add(stage, facet, box_grow(facet->bounds, 1));
        }
    }
}

/* Where the picture's image under a level mirror is seen on it. */
static Scrap mirrored(Vec3 eye, const Vertex corners[4], float height) {
    Scrap scrap = {.count = 4};
    memcpy(scrap.corners, corners, 4 * sizeof *corners);
    scrap_cut(&scrap, vec3(0, height, 0), vec3(0, 1, 0));
    scrap_cut(&scrap, vec3(0, height + MIRROR_DEPTH, 0), vec3(0, -1, 0));
    for (Vertex *corner = scrap.corners; corner < scrap.corners + scrap.count; corner++) {
        float depth = corner->pos.y - height;
        corner->pos = vlerp(eye, vraise(corner->pos, -2 * depth), (eye.y - height) / (eye.y - height + depth));
        corner->color = color_fade(corner->color, MIRROR_OPACITY * (1 - depth / MIRROR_DEPTH));
    }
    return scrap;
}

void reflect(Stage *stage, const Vertex corners[4]) {
    Scrap image = {0};
    Box bounds = EMPTY_BOX;
    float height = INFINITY;
    for (guint i = 0; i < stage->lists->mirrors->len; i++) {
        const Mirror *mirror = &g_array_index(stage->lists->mirrors, Mirror, i);
        if (mirror->facet.bounds.max.y != height) {
            height = mirror->facet.bounds.max.y;
            /* What stands on lower ground is hidden from it. */
            image = corners[1].pos.y > height - 0.8F ? mirrored(stage->camera.eye, corners, height) : (Scrap){0};
            bounds = scrap_bounds(&image);
        }
        if (box_overlaps(bounds, mirror->bounds)) {
            Scrap part = image;
            scrap_fit(&part, mirror->bounds);
            facet_cut(&mirror->facet, &part);
            gfx_polygon(stage->gfx, part.corners, part.count);
        }
    }
}

static void glint_add(Stage *stage, Vec3 at, float size) {
    for (guint i = 0; i < stage->lists->mirrors->len; i++) {
        const Mirror *mirror = &g_array_index(stage->lists->mirrors, Mirror, i);
        at.y = mirror->facet.bounds.max.y;
        if (box_contains(mirror->bounds, at) && facet_outside(&mirror->facet, at) <= 0 &&
            !ground_at(stage->terrain->ground, vraise(at, 0.1F), 0.02F)) {
            cutout_add(stage, (Cutout){.picture = "ui/spark", .at = vraise(at, 0.05F), .scale = size});
            return;
        }
    }
}

/* Each cell of a grid has its own moment, and a new spot each time. */
void glints_draw(Stage *stage) {
    Vec3 focus = stage->camera.shot.focus;
    for (int i = 0; stage->lists->mirrors->len && i < 4 * GLINT_CELLS * GLINT_CELLS; i++) {
        int32_t x = (int32_t)(focus.x / GLINT_GAP) + i % (2 * GLINT_CELLS) - GLINT_CELLS;
        int32_t z = (int32_t)(focus.z / GLINT_GAP) + i / (2 * GLINT_CELLS) - GLINT_CELLS;
        uint32_t random = (uint32_t)x * 73856093U ^ (uint32_t)z * 19349663U;
        uint32_t time = stage->ticks + (uint32_t)random_int(&random, 0, GLINT_TICKS);
        float part = ((float)(time % GLINT_TICKS) + stage->blend) / GLINT_SHOWN_TICKS;
        if (part < 1) {
            random += time / GLINT_TICKS * 83492791U;
            Vec3 at = vec3((float)x + random_float(&random, 0, 1), 0, 0);
            at.z = (float)z + random_float(&random, 0, 1);
            glint_add(stage, vscale(at, GLINT_GAP), random_float(&random, 0.25F, 0.5F) * sinf(radians(180) * part));
        }
    }
}
