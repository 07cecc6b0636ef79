#include "stage/interiors.h"

#include "sim/objects/object.h"
#include "stage/objects/objects.h"

#define DIM_OPACITY 0.55F

bool cover_is_open(const Stage *stage, int32_t covers) {
    return covers != NONE && object_read(stage->world, object_def(stage->game, stage->world, covers))->active;
}

/* A corner has a bit for each axis on which it is at the box's max. */
static Vec3 corner_of(Box box, unsigned corner) {
    return vec3(corner & 1U ? box.max.x : box.min.x, corner & 2U ? box.max.y : box.min.y,
                corner & 4U ? box.max.z : box.min.z);
}

static bool faces_eye(const Stage *stage, Box box, unsigned corner, unsigned axis) {
    float eye = stage->camera.eye.axis[axis];
    return corner & 1U << axis ? eye > box.max.axis[axis] : eye < box.min.axis[axis];
}

/* Shades the canvas beyond an edge, as seen from `middle`: softly at first, and then to far outside the frame. */
static void dim_beyond(Stage *stage, Point middle, Point from, Point to, Color color) {
    static const float REACH[] = {1, 1.15F, 100};
    for (int band = 0; band < 2; band++) {
        Vertex corners[4];
        for (int i = 0; i < 4; i++) {
            Point end = QUAD_CORNERS[i].x > 0 ? to : from;
            int ring = QUAD_CORNERS[i].y > 0 ? band + 1 : band;
            Vec3 at = vlerp(vec3(middle.x, middle.y, 0), vec3(end.x, end.y, 0), REACH[ring]);
            corners[i] = (Vertex){.pos = at, .color = color_fade(color, ring > 0 ? 1 : 0)};
        }
        gfx_fill(stage->gfx, corners, 4);
    }
}

/* The box's outline is made of the edges that lie between a face that is seen and one that is not. */
static void dim_around(Stage *stage, Box box, Color color) {
    Point middle;
    Point corners[8];
    for (unsigned i = 0; i < COUNT(corners); i++) {
        if (!stage_project(stage, corner_of(box, i), &corners[i])) {
            return; /* it reaches behind the camera, so little else is in view */
        }
    }
    stage_project(stage, box_middle(box), &middle);
    Lens lens = gfx_canvas_lens(stage->gfx);
    gfx_pass(stage->gfx, PASS_OVER, &lens);
    for (unsigned i = 0; i < COUNT(corners); i++) {
        for (unsigned axis = 0; axis < 3; axis++) {
            if (!(i & 1U << axis) &&
                faces_eye(stage, box, i, (axis + 1) % 3) != faces_eye(stage, box, i, (axis + 2) % 3)) {
                dim_beyond(stage, middle, corners[i], corners[i | 1U << axis], color);
            }
        }
    }
    gfx_flush(stage->gfx);
}

void interiors_draw(Stage *stage) {
    for (int32_t i = 0; i < (int32_t)world_room(stage->game, stage->world)->objects.count; i++) {
        const ObjectDef *def = object_def(stage->game, stage->world, i);
        float inside = eased(stage, stage->objects->actors[i].active);
        if (inside > 0 && def_type(stage->game, def)->traits & TRAIT_INTERIOR) {
            dim_around(stage, object_box(stage->world, def), color_fade(COLOR_INK, DIM_OPACITY * inside));
        }
    }
}
