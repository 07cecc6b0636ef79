/* The room from above, turned as its camera is, with what the solver found in it. */
#include "sim/objects/object.h"
#include "stored/recordings/start.h"
#include "tools/map/plan.h"

enum { ARROWS_APART = 110, DOTS_APART = 7 }; /* in pixels */

static void draw_reached(const RoomMap *plan) {
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < plan->report->reached->len; i++) {
        Dot dot = plan_dot(plan, g_array_index(plan->report->reached, Vec3, i));
        int cell = (int)(dot.y / DOTS_APART) * SIDE_MOST + (int)(dot.x / DOTS_APART);
        if (g_hash_table_add(drawn, GINT_TO_POINTER(cell))) {
            drawing_circle(plan->drawing, dot, clampf(plan->unit / 8, 2, 3.5F), REACHED);
        }
    }
}

static void draw_objects(const RoomMap *plan, bool tags) {
    for (int32_t i = 0; i < (int32_t)world_room(plan->game, plan->world)->objects.count; i++) {
        const ObjectDef *def = object_def(plan->game, plan->world, i);
        uint32_t traits = def_type(plan->game, def)->traits;
        if (def->owner != NONE) {
            continue;
        }
        Dot corners[4];
        plan_corners(plan, object_box(plan->world, def), corners);
        if (!tags) {
            drawing_polygon(plan->drawing, corners, 4,
                            traits & TRAIT_LOOSE   ? LOOSE
                            : traits & TRAIT_SOLID ? FIXED
                                                   : VOLUME);
            continue;
        }
        float top = minf(minf(corners[0].y, corners[1].y), minf(corners[2].y, corners[3].y));
        Dot at = {(corners[0].x + corners[2].x) / 2, maxf(top - HATCH, TOP + HATCH)};
        drawing_tag(plan->drawing, at, game_text(plan->game, def->name));
    }
}

/* Returns where it ends. `shift` keeps one trail from hiding another. */
static Dot draw_trail(const RoomMap *plan, const GArray *trail, LineStyle pen, float shift) {
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(Dot));
    Dot last = {-FAR, -FAR};
    for (guint i = 0; i < trail->len; i++) {
        Dot dot = plan_dot(plan, g_array_index(trail, Vec3, i));
        dot = (Dot){dot.x + shift, dot.y + shift};
        if (dots_apart(last, dot) > 3) {
            last = dot;
            g_array_append_val(line, dot);
        }
    }
    const Dot *dots = (const Dot *)(void *)line->data;
    if (line->len > 1) {
        drawing_line(plan->drawing, dots, line->len, "stroke='#fff' stroke-opacity='.6' stroke-width='7'");
        drawing_line(plan->drawing, dots, line->len, pen.line);
    }
    float gone = 0;
    for (guint i = 1; i < line->len; i++) {
        gone += dots_apart(dots[i - 1], dots[i]);
        if (gone > ARROWS_APART || i + 1 == line->len) {
            mark_arrow(plan->drawing, dots[i - 1], dots[i], pen);
            gone = 0;
        }
    }
    return last;
}

/* Where the route sends each loose object, until it leaves the room. */
static void draw_slides(const RoomMap *plan) {
    const Game *game = plan->game;
    const Inputs *inputs = plan->report->way.inputs;
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    g_autoptr(GPtrArray) trails = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    while (trails->len < world_room(game, world)->objects.count) {
        g_ptr_array_add(trails, g_array_new(false, false, sizeof(Vec3)));
    }
    InputCursor cursor = {0};
    for (const TfInput *input; world->visits == plan->world->visits && (input = inputs_next(inputs, &cursor));) {
        for (guint i = 0; i < trails->len; i++) {
            const ObjectDef *def = object_def(game, world, (int32_t)i);
            const Object *object = object_read(world, def);
            g_array_append_vals(trails->pdata[i], &object->body.pos,
                                def_type(game, def)->traits & TRAIT_LOOSE && object->present);
        }
        world_step(game, world, input, events);
    }
    for (guint i = 0; i < trails->len; i++) {
        draw_trail(plan, trails->pdata[i], PEN_SLIDE, 0);
    }
}

static void draw_room(const RoomMap *plan) {
    const Report *report = plan->report;
    mark_void(plan->drawing, plan->frame);
    plan_draw_solids(plan);
    draw_reached(plan);
    for (guint i = 0; i < report->dead_ends->len; i++) {
        Dot corners[4];
        plan_corners(plan, g_array_index(report->dead_ends, Box, i), corners);
        mark_dead_end(plan->drawing, corners);
    }
    draw_objects(plan, false);
    if (report->route == ANSWER_YES) {
        draw_slides(plan);
        draw_trail(plan, report->way.trail, PEN_WAY, 0);
    }
    if (report->soft_lock == ANSWER_YES) {
        mark_cross(plan->drawing, draw_trail(plan, report->way_to_lock.trail, PEN_SOFT_LOCK, 4));
    }
    mark_start(plan->drawing, plan_dot(plan, plan->world->player.body.pos));
}

bool findings_draw(const Findings *found, const Inputs *start, const char *path, GError **error) {
    g_autofree World *world = start_world(found->game, start);
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(Shape));
    g_autoptr(GArray) heights = g_array_new(false, false, sizeof(float));
    RoomMap plan = {
        .game = found->game, .report = &found->report, .world = world, .shapes = shapes, .heights = heights};
    plan_lay_out(&plan);
    plan_list_shapes(&plan);
    MapRect frame = plan.frame;
    MapRect page = {0, 0, frame.width + 2 * MARGIN + LEGEND, TOP + frame.height + MARGIN};
    g_autoptr(Drawing) drawing = plan.drawing = drawing_new((int)page.width, (int)page.height, error);
    if (!drawing) {
        return false;
    }
    draw_room(&plan);
    /* The margins cover whatever runs out of the frame. */
    drawing_rect(drawing, (MapRect){0, 0, page.width, TOP}, PAPER);
    drawing_rect(drawing, (MapRect){0, 0, MARGIN, page.height}, PAPER);
    drawing_rect(drawing, (MapRect){0, TOP + frame.height, page.width, MARGIN}, PAPER);
    drawing_rect(drawing, (MapRect){MARGIN + frame.width, 0, MARGIN + LEGEND, page.height}, PAPER);
    drawing_rect(drawing, frame, "stroke-width='1.5' " INK);
    g_autofree char *headline = findings_headline(found);
    g_autofree char *caption = g_strconcat(
        headline, found->report.effort.waiting ? " The search ended early, so there may be more." : "", NULL);
    drawing_text(drawing, (Dot){MARGIN, 36}, 28, game_text(found->game, world_room(found->game, world)->name));
    drawing_text(drawing, (Dot){MARGIN, 72}, 18, caption);
    plan_draw_legend(&plan);
    draw_objects(&plan, true);
    return drawing_save(drawing, path, error);
}
