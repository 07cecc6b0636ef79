/* Pen lines along the edges of solids. They match the cut-outs' outlines, and hide the steps of the pixels. */
#include "stage/terrain/ink.h"

#include "gfx/mesh.h"
#include "stage/draw_lists.h"
#include "stage/terrain/terrain.h"

#define INK_WIDTH 0.045F
#define INK_CLEARANCE 0.12F /* towards the eye, so that the faces beside a line do not cut it */

static Vec3 lifted(const Camera *camera, Vec3 point) {
    return vmad(point, vunit(vsub(camera->eye, point), camera->up), INK_CLEARANCE);
}

/* Its sides fade over one pixel. */
static void stroke_draw(Stage *stage, const Stroke *stroke) {
    const Camera *camera = &stage->camera;
    Vec3 sight = vsub(stroke->from, camera->eye);
    if ((!vzero(stroke->faces[0]) && vdot(sight, stroke->faces[0]) * vdot(sight, stroke->faces[1]) > 0) ||
        !camera_sees(camera, stroke->from, vdistance(stroke->from, stroke->to) + 1)) {
        return;
    }
    Vec3 across = vunit(vcross(vsub(stroke->to, stroke->from), sight), camera->up);
    Vec3 from = lifted(camera, stroke->from);
    Vec3 to = lifted(camera, stroke->to);
    Vertex before[2];
    for (int i = 0; i < 4; i++) {
        bool outer = i == 0 || i == 3;
        Color color = color_fade(stroke->color, outer ? 0 : 1);
        Vertex row[2];
        for (int end = 0; end < 2; end++) {
            Vec3 at = end ? to : from;
            float pixel =
                2 * camera->spread.y * maxf(camera_local(camera, at).z, 0) / (float)gfx_frame_height(stage->gfx);
            float offset = maxf(INK_WIDTH - pixel, 0) / 2 + (outer ? pixel : 0);
            row[end] = (Vertex){.pos = vmad(at, across, i < 2 ? -offset : offset), .color = color};
        }
        if (i > 0) {
            mesh_add(stage->lists->shade, NO_TEXTURE, (Vertex[]){before[0], before[1], row[1], row[0]}, 4);
        }
        memcpy(before, row, sizeof row);
    }
}

void stroke_add(Stage *stage, Vec3 from, Vec3 to, Vec3 face, Vec3 other) {
    Stroke stroke = {from, to, {face, other}, color_fade(COLOR_INK, 0.8F)};
    g_array_append_val(stage->terrain->strokes, stroke);
}

void ink_lay(Stage *stage) {
    const GArray *lists[] = {stage->terrain->strokes, stage->lists->strokes};
    for (size_t list = 0; list < COUNT(lists); list++) {
        for (guint i = 0; i < lists[list]->len; i++) {
            stroke_draw(stage, &g_array_index(lists[list], Stroke, i));
        }
    }
}
