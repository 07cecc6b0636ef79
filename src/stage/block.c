/* Boxes, and the light that falls on faces. */
#include "stage/block.h"

#include "gfx/art.h"
#include "gfx/mesh.h"
#include "stage/draw_lists.h"
#include "stage/stock.h"
#include "stage/terrain/gloss.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"
#include "stage/terrain/terrain.h"

#define SHADE_REACH 12.0F /* how far below a box in the air the ground is still shaded by it */

void box_faces(Box box, Face faces[BOX_FACES]) {
    Vec3 min = box.min;
    Vec3 max = box.max;
    Vec3 size = vsub(max, min);
    Vec3 down = vec3(0, -size.y, 0);
    faces[0] = (Face){vec3(min.x, max.y, max.z), vec3(size.x, 0, 0), vec3(0, 0, -size.z)};
    faces[1] = (Face){vec3(min.x, max.y, min.z), vec3(size.x, 0, 0), down};
    faces[2] = (Face){vec3(max.x, max.y, min.z), vec3(0, 0, size.z), down};
    faces[3] = (Face){max, vec3(-size.x, 0, 0), down};
    faces[4] = (Face){vec3(min.x, max.y, max.z), vec3(0, 0, -size.z), down};
    faces[5] = (Face){min, vec3(size.x, 0, 0), vec3(0, 0, size.z)};
}

Vec3 face_point(Face face, Point part) {
    return vmad(vmad(face.origin, face.right, part.x), face.down, part.y);
}

/* The sun is high, to the right and in front, as it is in the cut-outs. */
Color lit(const Stage *stage, Color color, Vec3 normal) {
    const Theme *theme = stage->terrain->theme;
    float light = 0.6F + vdot(normal, vec3(0.12F, 0.4F, -0.28F));
    return color_multiply(color, color_mix(color_opaque(theme->shade), color_opaque(theme->light), light));
}

void box_shade(const Stage *stage, Box box, Mesh *mesh) {
    float height = minf(box.max.y - box.min.y, 3);
    float soft = 0.25F + height * 0.2F;
    Vec3 under = vraise(box_middle(box), (box.min.y - box.max.y) / 2);
    float reach = ground_at(stage->terrain->ground, vraise(under, -0.1F), 0.02F) ? 0.5F : SHADE_REACH;
    Decal decal = {
        .region = {vsub(box.min, vec3(height * 0.22F, reach, 0)), vraise(box.max, -0.1F)},
        .texture = art_texture(stage->gfx, STOCK[STOCK_SHADE]),
        .color = color_fade(color_mix(color_opaque(stage->terrain->theme->shade), COLOR_INK, 0.75F), 0.34F),
    };
    ground_lay_soft(stage->terrain->ground, decal, soft, mesh);
}

static Vec3 rolled(const Block *block, Vec3 offset) {
    Vec3 forward = yaw_direction(block->yaw);
    offset = vraise(vmad(vscale(forward, offset.z), vright(forward), offset.x), offset.y);
    float angle = radians(block->roll);
    float ahead = vdot(offset, block->toward);
    Vec3 across = vmad(vflat(offset), block->toward, -ahead);
    return vraise(vmad(across, block->toward, ahead * cosf(angle) + offset.y * sinf(angle)),
                  offset.y * cosf(angle) - ahead * sinf(angle));
}

static void face_add(Stage *stage, const Block *block, Face face, bool top) {
    Vec3 middle = box_middle(block->box);
    Point copies = {1, 1};
    if (block->tile > 0) {
        float width = vlength(face.right);
        copies = (Point){maxf(roundf(4 * width / block->tile), 1) / 4, vlength(face.down) / block->tile};
    }
    Vec3 normal = rolled(block, vunit(vcross(face.right, face.down), vec3(0, 1, 0)));
    Color color = lit(stage, block->color ? block->color : COLOR_WHITE, normal);
    Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        Point at = QUAD_CORNERS[i];
        Vec3 offset = vsub(face_point(face, at), middle);
        corners[i] = (Vertex){vadd(middle, rolled(block, offset)), at.x * copies.x, at.y * copies.y, color};
    }
    for (int i = 0; i < 4 && !block->pierced && vdot(normal, vsub(stage->camera.eye, corners[0].pos)) > 0; i++) {
        Stroke stroke = {.from = corners[i].pos, .to = corners[(i + 1) % 4].pos, .color = COLOR_INK};
        g_array_append_val(stage->lists->strokes, stroke);
    }
    mesh_add(block->pierced ? stage->lists->pierced : stage->lists->blocks,
             art_texture(stage->gfx, top ? block->top : block->side), corners, 4);
}

void block_add(Stage *stage, Block block) {
    Face faces[BOX_FACES];
    box_faces(block.box, faces);
    bool upright = block.roll == 0;
    for (int i = 0; i < BOX_FACES - upright; i++) {
        face_add(stage, &block, faces[i], i == 0);
    }
    if (upright) {
        Facet top = facet_of_box(block.box);
        g_array_append_val(stage->lists->tops, top);
        if (art_finish(stage->gfx, art_texture(stage->gfx, block.top)) == FINISH_ICE) {
            mirror_add(stage, &top, block.box);
        }
    }
    box_shade(stage, block.box, stage->lists->shade);
}
