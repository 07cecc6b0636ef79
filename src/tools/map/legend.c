#include "tools/map/plan.h"

#include "sim/objects/object.h"

enum { HEIGHT_ROWS = 6 };

/* Writes a row's words, and returns the place for its sample. */
static MapRect legend_row(RoomMap *plan, const char *words) {
    float x = plan->frame.x + plan->frame.width + MARGIN;
    float y = plan->legend_y;
    plan->legend_y += ROW;
    drawing_text(plan->drawing, (Dot){x + 58, y + 11}, 16, words);
    return (MapRect){x, y, 40, 22};
}

static Dot legend_dot(RoomMap *plan, const char *words) {
    MapRect rect = legend_row(plan, words);
    return (Dot){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static void legend_pen(RoomMap *plan, const char *words, LineStyle pen) {
    Dot at = legend_dot(plan, words);
    drawing_line(plan->drawing, (Dot[]){{at.x - 20, at.y}, {at.x + 10, at.y}}, 2, pen.line);
    mark_arrow(plan->drawing, at, (Dot){at.x + 22, at.y}, pen);
}

static void legend_heights(RoomMap *plan) {
    guint rows = MIN(plan->heights->len, HEIGHT_ROWS);
    for (guint row = rows; row-- > 0;) {
        guint rank = row * (plan->heights->len - 1) / MAX(rows - 1, 1);
        g_autofree char *words =
            g_strdup_printf("solid up to height %.4g", (double)g_array_index(plan->heights, float, rank));
        g_autofree char *fill = plan_shade(plan, rank, false);
        MapRect rect = legend_row(plan, words);
        drawing_rect(plan->drawing, rect, "stroke-width='3' " INK);
        drawing_rect(plan->drawing, rect, fill);
    }
}

static bool has_blocks(const RoomMap *plan) {
    for (int32_t i = 0; i < (int32_t)world_room(plan->game, plan->world)->objects.count; i++) {
        if (def_type(plan->game, object_def(plan->game, plan->world, i))->traits & TRAIT_LOOSE) {
            return true;
        }
    }
    return false;
}

void plan_draw_legend(RoomMap *plan) {
    Drawing *drawing = plan->drawing;
    plan->legend_y = TOP;
    mark_start(drawing, legend_dot(plan, "the start"));
    drawing_circle(drawing, legend_dot(plan, "can be reached"), 3.2F, REACHED);
    if (plan->report->route == ANSWER_YES) {
        legend_pen(plan, "the route", PEN_WAY);
    }
    if (plan->report->route == ANSWER_YES && has_blocks(plan)) {
        legend_pen(plan, "where it sends blocks", PEN_SLIDE);
    }
    if (plan->report->soft_lock == ANSWER_YES) {
        legend_pen(plan, "the way into a soft lock", PEN_SOFT_LOCK);
        mark_cross(drawing, legend_dot(plan, "no way left"));
    }
    if (plan->report->dead_ends->len) {
        MapRect r = legend_row(plan, "a dead end for a block");
        mark_dead_end(
            drawing, (Dot[]){{r.x, r.y}, {r.x + r.width, r.y}, {r.x + r.width, r.y + r.height}, {r.x, r.y + r.height}});
    }

    if (has_blocks(plan)) {
        drawing_rect(drawing, legend_row(plan, "a block"), LOOSE);
    }
    drawing_rect(drawing, legend_row(plan, "a solid object"), FIXED);
    drawing_rect(drawing, legend_row(plan, "an object to walk into"), VOLUME);
    legend_heights(plan);
    mark_void(drawing, legend_row(plan, "no floor"));
    float units = powf(10, floorf(log10f(UNIT_MOST / plan->unit) + 0.001F));
    g_autofree char *length = g_strdup_printf("%g unit%s", (double)units, units == 1 ? "" : "s");
    Dot at = legend_dot(plan, length);
    float half = units * plan->unit / 2;
    drawing_line(
        drawing,
        (Dot[]){{at.x - half, at.y - 5}, {at.x - half, at.y + 3}, {at.x + half, at.y + 3}, {at.x + half, at.y - 5}}, 4,
        "stroke-width='2' " INK);
}
