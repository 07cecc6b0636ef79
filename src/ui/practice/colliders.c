#include "gfx/draw.h"
#include "sim/objects/object.h"
#include "ui/practice/overlay.h"

enum { OUTLINES_MAX = 4000, ROUND_SIDES = 16, CLIP_STEPS = 10 };

#define REACH 20.0F /* from the leader */

/* Moves `hidden`, which is behind the camera, towards `seen` until it is in front. */
static Point clip(const Frame *frame, Vec3 seen, Vec3 hidden, Point at) {
    for (int i = 0; i < CLIP_STEPS; i++) {
        Vec3 middle = vlerp(seen, hidden, 0.5F);
        *(stage_project(frame->stage, middle, &at) ? &seen : &hidden) = middle;
    }
    return at;
}

static void draw_edge(const Frame *frame, Vec3 from, Vec3 to, Color color) {
    Point a = {0};
    Point b = {0};
    bool sees_from = stage_project(frame->stage, from, &a);
    bool sees_to = stage_project(frame->stage, to, &b);
    if (sees_from != sees_to) {
        a = sees_from ? a : clip(frame, to, from, b);
        b = sees_to ? b : clip(frame, from, to, a);
    }
    float length = hypotf(b.x - a.x, b.y - a.y);
    if (length > 0) {
        Point side = {(b.y - a.y) / length * 1.1F, (a.x - b.x) / length * 1.1F};
        Vertex corners[] = {{.pos = vec3(a.x + side.x, a.y + side.y, 0), .color = color},
                            {.pos = vec3(a.x - side.x, a.y - side.y, 0), .color = color},
                            {.pos = vec3(b.x - side.x, b.y - side.y, 0), .color = color},
                            {.pos = vec3(b.x + side.x, b.y + side.y, 0), .color = color}};
        gfx_fill(frame->gfx, corners, COUNT(corners));
    }
}

static Vec3 box_corner(Box box, unsigned bits) {
    return vec3(bits & 1U ? box.max.x : box.min.x, bits & 2U ? box.max.y : box.min.y,
                bits & 4U ? box.max.z : box.min.z);
}

static void draw_box(const Frame *frame, Box box, Color color) {
    for (unsigned corner = 0; corner < 8; corner++) {
        for (unsigned axis = 1; axis < 8; axis *= 2) {
            if (!(corner & axis)) {
                draw_edge(frame, box_corner(box, corner), box_corner(box, corner | axis), color);
            }
        }
    }
}

static Vec3 round_point(Vec3 middle, Vec3 across, Vec3 up, int side) {
    float angle = radians(360) * (float)side / ROUND_SIDES;
    return vmad(vmad(middle, across, cosf(angle)), up, sinf(angle));
}

static void draw_arc(const Frame *frame, Vec3 middle, Vec3 across, Vec3 up, int sides) {
    for (int i = 0; i < sides; i++) {
        draw_edge(frame, round_point(middle, across, up, i), round_point(middle, across, up, i + 1), COLOR_LEAF);
    }
}

static void draw_leader(const Frame *frame) {
    float radius = frame->game->tuning.member_radius;
    Vec3 low = vraise(frame->world->player.body.pos, radius);
    Vec3 high = vraise(low, maxf(frame->game->tuning.member_height - 2 * radius, 0));
    Vec3 axes[] = {vec3(radius, 0, 0), vec3(0, 0, radius)};
    for (size_t i = 0; i < COUNT(axes); i++) {
        draw_arc(frame, i ? high : low, axes[0], axes[1], ROUND_SIDES);
        draw_arc(frame, high, axes[i], vec3(0, radius, 0), ROUND_SIDES / 2);
        draw_arc(frame, low, axes[i], vec3(0, -radius, 0), ROUND_SIDES / 2);
        draw_edge(frame, vadd(low, axes[i]), vadd(high, axes[i]), COLOR_LEAF);
        draw_edge(frame, vsub(low, axes[i]), vsub(high, axes[i]), COLOR_LEAF);
    }
}

/* The reach shrinks until a fine mesh has few enough shapes in it. */
static void draw_shapes(const Frame *frame, const Room *room, Vec3 around) {
    const Shape *shapes = GAME_ARRAY(frame->game, Shape, room->shapes);
    Box near = box_grow((Box){around, around}, REACH);
    uint32_t count = 0;
    for (uint32_t i = 0; i < room->shapes.count; i++) {
        count += box_overlaps(shapes[i].bounds, near);
    }
    near = box_grow((Box){around, around}, REACH * sqrtf(OUTLINES_MAX / (float)MAX(count, OUTLINES_MAX)));
    Color color = color_fade(COLOR_WHITE, 0.75F);
    for (const Shape *shape = shapes; shape < shapes + room->shapes.count; shape++) {
        if (!box_overlaps(shape->bounds, near)) {
            continue;
        }
        if (shape_is_box(shape)) {
            draw_box(frame, shape->bounds, color);
        }
        for (int i = 0; i < 3 && !shape_is_box(shape); i++) {
            draw_edge(frame, shape->corner[i], shape->corner[(i + 1) % 3], color);
        }
    }
}

static void draw_object(const Frame *frame, const ObjectDef *def) {
    const Object *is = object_read(frame->world, def);
    Color color = is->solid ? COLOR_GOLD : COLOR_ICE;
    draw_box(frame, object_box(frame->world, def), color);
    Point at;
    if (stage_project(frame->stage, vraise(is->body.pos, def->size.y), &at)) {
        canvas_text(frame->gfx, game_text(frame->game, def->name), -1, at,
                    (TextStyle){.size = 18, .color = color, .outline = COLOR_INK, .align = ALIGN_CENTER});
    }
}

void colliders_draw(const Frame *frame, const Session *session) {
    const World *world = frame->world;
    Vec3 leader = world->player.body.pos;
    draw_shapes(frame, world_room(frame->game, world), leader);
    IdList near;
    objects_near(frame->game, world, box_grow((Box){leader, leader}, REACH), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        draw_object(frame, object_def(frame->game, world, near.ids[i]));
    }
    draw_leader(frame);
    Box struck = session->events->struck;
    if (struck.min.x < struck.max.x) {
        draw_box(frame, struck, COLOR_RED);
    }
}
