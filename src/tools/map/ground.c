/* The part of the room that the map shows, and its solids. */
#include "tools/map/plan.h"

#include "sim/motion/shape.h"
#include "sim/objects/object.h"

/* In units: how much is shown around all that happens, and the clearance of a roof. */
#define SURROUND 6.0F
#define HEADROOM 2.0F

Dot plan_dot(const RoomMap *plan, Vec3 pos) {
    Vec3 from = vsub(pos, box_middle(plan->shown));
    return (Dot){clampf(plan->frame.x + plan->frame.width / 2 + vdot(from, plan->right) * plan->unit, -FAR, FAR),
                 clampf(plan->frame.y + plan->frame.height / 2 - vdot(from, plan->up) * plan->unit, -FAR, FAR)};
}

void plan_corners(const RoomMap *plan, Box box, Dot corners[4]) {
    for (int i = 0; i < 4; i++) {
        corners[i] = plan_dot(plan, vec3(i == 1 || i == 2 ? box.max.x : box.min.x, 0, i < 2 ? box.min.z : box.max.z));
    }
}

static Box with_points(Box box, const GArray *points) {
    for (guint i = 0; points && i < points->len; i++) {
        box = box_union(box, (Box){g_array_index(points, Vec3, i), g_array_index(points, Vec3, i)});
    }
    return box;
}

void plan_lay_out(RoomMap *plan) {
    const Room *room = world_room(plan->game, plan->world);
    Vec3 start = plan->world->player.body.pos;
    Box busy = with_points(with_points((Box){start, start}, plan->report->reached), plan->report->way.trail);
    plan->roofs = busy.max.y + HEADROOM;
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        Vec3 at = room_object(plan->game, room, i)->at;
        busy = box_union(busy, (Box){at, at});
    }
    Box all = busy;
    for (uint32_t i = 0; i < room->shapes.count; i++) {
        all = box_union(all, GAME_ARRAY(plan->game, Shape, room->shapes)[i].bounds);
    }
    busy = box_grow(busy, SURROUND);
    plan->shown = box_grow((Box){vmax(all.min, busy.min), vmin(all.max, busy.max)}, 1);
    plan->up = yaw_direction(room->view.yaw);
    plan->right = vright(plan->up);
    Vec3 size = vsub(plan->shown.max, plan->shown.min);
    float across = vdot(size, vabs(plan->right));
    float down = vdot(size, vabs(plan->up));
    plan->unit = minf(clampf(SIDE / maxf(across, down), UNIT_LEAST, UNIT_MOST), SIDE_MOST / maxf(across, down));
    plan->frame = (MapRect){MARGIN, TOP, ceilf(maxf(across * plan->unit, SIDE / 2.0F)),
                            ceilf(maxf(down * plan->unit, ROW * ROWS))};
}

char *plan_shade(const RoomMap *plan, guint rank, bool roof) {
    float part = (float)rank / maxf((float)plan->heights->len - 1, 1);
    Vec3 colour = vlerp(vec3(246, 238, 218), vec3(128, 112, 94), part);
    g_autofree char *name = g_strdup_printf("#%02x%02x%02x", (int)colour.x, (int)colour.y, (int)colour.z);
    /* The stroke hides the seams between neighbours. */
    return g_strdup_printf("fill='%s' stroke='%s' stroke-width='1.6' opacity='%s'", name, name, roof ? ".3" : "1");
}

static int by_top(const void *a, const void *b) {
    float apart = ((const Shape *)a)->bounds.max.y - ((const Shape *)b)->bounds.max.y;
    return (apart > 0) - (apart < 0);
}

void plan_list_shapes(RoomMap *plan) {
    Span span = world_room(plan->game, plan->world)->shapes;
    Vec3 size = vsub(plan->shown.max, plan->shown.min);
    Box seen = box_grow(plan->shown, maxf(size.x, size.z));
    for (uint32_t i = 0; i < span.count; i++) {
        const Shape *shape = &GAME_ARRAY(plan->game, Shape, span)[i];
        g_array_append_vals(plan->shapes, shape, box_overlaps(shape->bounds, seen));
    }
    g_array_sort(plan->shapes, by_top);
    for (guint i = 0; i < plan->shapes->len; i++) {
        const Shape *shape = &g_array_index(plan->shapes, Shape, i);
        g_array_append_vals(plan->heights, &shape->bounds.max.y, i == 0 || by_top(shape - 1, shape));
    }
}

static void draw_shape(const RoomMap *plan, const Shape *shape, guint rank, bool outline) {
    bool roof = shape->bounds.min.y > plan->roofs;
    bool box = vzero(shape->normal);
    Dot dots[4];
    plan_corners(plan, shape->bounds, dots);
    for (int i = 0; i < 3 && !box; i++) {
        dots[i] = plan_dot(plan, shape->corner[i]);
    }
    g_autofree char *fill = plan_shade(plan, rank, roof);
    if (!outline || (box && !roof)) {
        drawing_polygon(plan->drawing, dots, box ? 4 : 3, outline ? "stroke='#4a4036' stroke-width='4'" : fill);
    }
}

/* A height at a time, with the outlines under the fills, so that boxes which touch read as one. */
void plan_draw_solids(const RoomMap *plan) {
    const Shape *shapes = (const Shape *)(void *)plan->shapes->data;
    for (guint rank = 0, first = 0, end = 0; first < plan->shapes->len; rank++, first = end) {
        while (end < plan->shapes->len && by_top(&shapes[first], &shapes[end]) == 0) {
            draw_shape(plan, &shapes[end++], rank, true);
        }
        for (guint i = first; i < end; i++) {
            draw_shape(plan, &shapes[i], rank, false);
        }
    }
}
