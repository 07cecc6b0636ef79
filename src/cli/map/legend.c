#include "cli/map/plan.h"

#include "sim/objects/object.h"

enum { HEIGHT_ROWS = 6 };

/* Writes a row's words, and returns the place for its sample. */
static SDL_FRect legend_row(Plan *plan, const char *words) {
    float x = plan->frame.x + plan->frame.w + MARGIN;
    float y = plan->legend_y;
    plan->legend_y += ROW;
    sheet_text(plan->sheet, (Dot){x + 58, y + 11}, 16, words);
    return (SDL_FRect){x, y, 40, 22};
}

static Dot legend_dot(Plan *plan, const char *words) {
    SDL_FRect rect = legend_row(plan, words);
    return (Dot){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static void legend_pen(Plan *plan, const char *words, Pen pen) {
    Dot at = legend_dot(plan, words);
    sheet_line(plan->sheet, (Dot[]){{at.x - 20, at.y}, {at.x + 10, at.y}}, 2, pen.line);
    mark_arrow(plan->sheet, at, (Dot){at.x + 22, at.y}, pen);
}

static void legend_heights(Plan *plan) {
    guint rows = MIN(plan->heights->len, HEIGHT_ROWS);
    for (guint row = rows; row-- > 0;) {
        guint rank = row * (plan->heights->len - 1) / MAX(rows - 1, 1);
        g_autofree char *words =
            g_strdup_printf("solid up to height %.4g", (double)g_array_index(plan->heights, float, rank));
        g_autofree char *fill = plan_shade(plan, rank, false);
        SDL_FRect rect = legend_row(plan, words);
        sheet_rect(plan->sheet, rect, "stroke-width='3' " INK);
        sheet_rect(plan->sheet, rect, fill);
    }
}

static bool has_blocks(const Plan *plan) {
    for (int32_t i = 0; i < (int32_t)world_room(plan->game, plan->world)->objects.count; i++) {
        if (def_type(plan->game, object_def(plan->game, plan->world, i))->traits & TRAIT_LOOSE) {
            return true;
        }
    }
    return false;
}

void plan_draw_legend(Plan *plan) {
    Sheet *sheet = plan->sheet;
    plan->legend_y = TOP;
    mark_start(sheet, legend_dot(plan, "the start"));
    sheet_circle(sheet, legend_dot(plan, "can be reached"), 3.2F, REACHED);
    if (plan->report->route == ANSWER_YES) {
        legend_pen(plan, "the route", PEN_WAY);
    }
    if (plan->report->route == ANSWER_YES && has_blocks(plan)) {
        legend_pen(plan, "where it sends blocks", PEN_SLIDE);
    }
    if (plan->report->soft_lock == ANSWER_YES) {
        legend_pen(plan, "the way into a soft lock", PEN_RUIN);
        mark_cross(sheet, legend_dot(plan, "no way left"));
    }
    if (plan->report->dead_ends->len) {
        SDL_FRect r = legend_row(plan, "a dead end for a block");
        mark_dead_end(sheet, (Dot[]){{r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}});
    }

    if (has_blocks(plan)) {
        sheet_rect(sheet, legend_row(plan, "a block"), LOOSE);
    }
    sheet_rect(sheet, legend_row(plan, "a solid object"), FIXED);
    sheet_rect(sheet, legend_row(plan, "an object to walk into"), VOLUME);
    legend_heights(plan);
    mark_void(sheet, legend_row(plan, "no floor"));
    float units = powf(10, floorf(log10f(UNIT_MOST / plan->unit) + 0.001F));
    g_autofree char *length = g_strdup_printf("%g unit%s", (double)units, units == 1 ? "" : "s");
    Dot at = legend_dot(plan, length);
    float half = units * plan->unit / 2;
    sheet_line(
        sheet,
        (Dot[]){{at.x - half, at.y - 5}, {at.x - half, at.y + 3}, {at.x + half, at.y + 3}, {at.x + half, at.y - 5}}, 4,
        "stroke-width='2' " INK);
}
