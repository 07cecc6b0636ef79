/* The room from above, turned as its camera is. Each kind of mark differs in shape as well as in colour. */
#include "cli/solve_report.h"

#include "cli/sheet.h"
#include "content/load.h"
#include "content/start.h"
#include "sim/motion/shape.h"
#include "sim/objects/object.h"

#define PAPER "fill='#fffdf7'"
#define INK "stroke='#2b2622'"
#define VOID "fill='#dfeaf0'"
#define VOID_LINES "stroke='#bdd0db' stroke-width='1'"
#define REACHED "fill='#23794a' stroke='#fff' stroke-width='.8'"
#define LOOSE "fill='#a9dcf5' stroke-width='2.5' " INK
#define FIXED "fill='#f2c14e' stroke-width='2.5' " INK
#define VOLUME "fill='#fff' fill-opacity='.25' stroke='#6b3fa0' stroke-width='2' stroke-dasharray='5,3'"
#define DEAD_END "fill='#b3261e' fill-opacity='.13' stroke='#b3261e' stroke-width='1.5'"

/* In pixels. */
enum { MARGIN = 30, TOP = 100, LEGEND = 260, ROW = 32, ROWS = 18 };
enum { SIDE = 1000, SIDE_MOST = 3000, UNIT_LEAST = 24, UNIT_MOST = 60 }; /* a large room gets a larger sheet */
enum { HEIGHT_ROWS = 6, ARROWS_APART = 110, DOTS_APART = 7, HATCH = 12, FAR = 100000 };

/* In units: how much is shown around all that happens, and the clearance of a roof. */
#define SURROUND 6.0F
#define HEADROOM 2.0F

typedef struct Pen {
    const char *line, *head;
} Pen;

static const Pen WAY = {"stroke='#14459c' stroke-width='4'", "fill='#14459c' stroke='#fff'"};
static const Pen RUIN = {"stroke='#d9480f' stroke-width='4' stroke-dasharray='9,6'", "fill='#d9480f' stroke='#fff'"};
static const Pen SLIDE = {"stroke-width='1.5' " INK, "fill='#fff' stroke-width='1.5' " INK};

typedef struct Plan {
    const Game *game;
    const Report *report;
    const World *world; /* at the start */
    Sheet *sheet;
    Box shown;
    Vec3 right, up;
    float unit; /* in pixels */
    SDL_FRect frame;
    GArray *shapes;  /* Shape: those that show, the lowest first */
    GArray *heights; /* float: their tops, in order, once each */
    float roofs;     /* solids above this are seen through */
    float legend_y;
} Plan;

static Dot dot_of(const Plan *plan, Vec3 pos) {
    Vec3 from = vsub(pos, box_middle(plan->shown));
    return (Dot){clampf(plan->frame.x + plan->frame.w / 2 + vdot(from, plan->right) * plan->unit, -FAR, FAR),
                 clampf(plan->frame.y + plan->frame.h / 2 - vdot(from, plan->up) * plan->unit, -FAR, FAR)};
}

static void corners_of(const Plan *plan, Box box, Dot corners[4]) {
    for (int i = 0; i < 4; i++) {
        corners[i] = dot_of(plan, vec3(i == 1 || i == 2 ? box.max.x : box.min.x, 0, i < 2 ? box.min.z : box.max.z));
    }
}

static Box with_points(Box box, const GArray *points) {
    for (guint i = 0; points && i < points->len; i++) {
        box = box_union(box, (Box){g_array_index(points, Vec3, i), g_array_index(points, Vec3, i)});
    }
    return box;
}

static void lay_out(Plan *plan) {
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
    plan->frame = (SDL_FRect){MARGIN, TOP, ceilf(maxf(across * plan->unit, SIDE / 2.0F)),
                              ceilf(maxf(down * plan->unit, ROW * ROWS))};
}

static void draw_void(Sheet *sheet, SDL_FRect rect) {
    sheet_rect(sheet, rect, VOID);
    for (int y = HATCH / 2; y < (int)rect.h; y += HATCH / 2) {
        sheet_line(sheet, (Dot[]){{rect.x, rect.y + (float)y}, {rect.x + rect.w, rect.y + (float)y}}, 2, VOID_LINES);
    }
}

/* Darker is higher. It goes by rank, so that one tall wall does not make all floors alike. Free with g_free. */
static char *shade(const Plan *plan, guint rank, bool roof) {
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

static void list_shapes(Plan *plan) {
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

static void draw_shape(const Plan *plan, const Shape *shape, guint rank, bool outline) {
    bool roof = shape->bounds.min.y > plan->roofs;
    bool box = vzero(shape->normal);
    Dot dots[4];
    corners_of(plan, shape->bounds, dots);
    for (int i = 0; i < 3 && !box; i++) {
        dots[i] = dot_of(plan, shape->corner[i]);
    }
    g_autofree char *fill = shade(plan, rank, roof);
    if (!outline || (box && !roof)) {
        sheet_polygon(plan->sheet, dots, box ? 4 : 3, outline ? "stroke='#4a4036' stroke-width='4'" : fill);
    }
}

/* A height at a time, with the outlines under the fills, so that boxes which touch read as one. */
static void draw_solids(const Plan *plan) {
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

static void draw_reached(const Plan *plan) {
    g_autoptr(GHashTable) drawn = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < plan->report->reached->len; i++) {
        Dot dot = dot_of(plan, g_array_index(plan->report->reached, Vec3, i));
        int cell = (int)(dot.y / DOTS_APART) * SIDE_MOST + (int)(dot.x / DOTS_APART);
        if (g_hash_table_add(drawn, GINT_TO_POINTER(cell))) {
            sheet_circle(plan->sheet, dot, clampf(plan->unit / 8, 2, 3.5F), REACHED);
        }
    }
}

static void draw_dead_end(Sheet *sheet, const Dot corners[4]) {
    sheet_polygon(sheet, corners, 4, DEAD_END);
    sheet_line(sheet, (Dot[]){corners[0], corners[2]}, 2, DEAD_END);
    sheet_line(sheet, (Dot[]){corners[1], corners[3]}, 2, DEAD_END);
}

static void draw_objects(const Plan *plan, bool tags) {
    for (int32_t i = 0; i < (int32_t)world_room(plan->game, plan->world)->objects.count; i++) {
        const ObjectDef *def = object_def(plan->game, plan->world, i);
        uint32_t traits = def_type(plan->game, def)->traits;
        if (def->owner != NONE) {
            continue;
        }
        Dot corners[4];
        corners_of(plan, object_box(plan->world, def), corners);
        if (!tags) {
            sheet_polygon(plan->sheet, corners, 4,
                          traits & TRAIT_LOOSE   ? LOOSE
                          : traits & TRAIT_SOLID ? FIXED
                                                 : VOLUME);
            continue;
        }
        float top = minf(minf(corners[0].y, corners[1].y), minf(corners[2].y, corners[3].y));
        Dot at = {(corners[0].x + corners[2].x) / 2, maxf(top - HATCH, TOP + HATCH)};
        sheet_tag(plan->sheet, at, game_text(plan->game, def->name));
    }
}

static float apart(Dot a, Dot b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

static void draw_head(Sheet *sheet, Dot from, Dot tip, Pen pen) {
    Dot way = {(tip.x - from.x) / apart(from, tip) * 7, (tip.y - from.y) / apart(from, tip) * 7};
    Dot base = {tip.x - 2 * way.x, tip.y - 2 * way.y};
    sheet_polygon(sheet, (Dot[]){tip, {base.x - way.y, base.y + way.x}, {base.x + way.y, base.y - way.x}}, 3, pen.head);
}

static void draw_cross(Sheet *sheet, Dot at) {
    sheet_reserve(sheet, at, 11);
    sheet_circle(sheet, at, 11, RUIN.head);
    for (int side = -5; side <= 5; side += 10) {
        sheet_line(sheet, (Dot[]){{at.x - 5, at.y - (float)side}, {at.x + 5, at.y + (float)side}}, 2,
                   "stroke='#fff' stroke-width='3'");
    }
}

static void draw_start(Sheet *sheet, Dot at) {
    sheet_reserve(sheet, at, 11);
    sheet_circle(sheet, at, 10, "fill='#fff' stroke-width='3' " INK);
    sheet_circle(sheet, at, 4, "fill='#2b2622'");
}

/* Returns where it ends. `shift` keeps one trail from hiding another. */
static Dot draw_trail(const Plan *plan, const GArray *trail, Pen pen, float shift) {
    g_autoptr(GArray) line = g_array_new(false, false, sizeof(Dot));
    Dot last = {-FAR, -FAR};
    for (guint i = 0; i < trail->len; i++) {
        Dot dot = dot_of(plan, g_array_index(trail, Vec3, i));
        dot = (Dot){dot.x + shift, dot.y + shift};
        if (apart(last, dot) > 3) {
            last = dot;
            g_array_append_val(line, dot);
        }
    }
    const Dot *dots = (const Dot *)(void *)line->data;
    if (line->len > 1) {
        sheet_line(plan->sheet, dots, line->len, "stroke='#fff' stroke-opacity='.6' stroke-width='7'");
        sheet_line(plan->sheet, dots, line->len, pen.line);
    }
    float gone = 0;
    for (guint i = 1; i < line->len; i++) {
        gone += apart(dots[i - 1], dots[i]);
        if (gone > ARROWS_APART || i + 1 == line->len) {
            draw_head(plan->sheet, dots[i - 1], dots[i], pen);
            gone = 0;
        }
    }
    return last;
}

/* Where the route sends each loose object, until it leaves the room. */
static void draw_slides(const Plan *plan) {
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
        draw_trail(plan, trails->pdata[i], SLIDE, 0);
    }
}

static void draw_room(const Plan *plan) {
    const Report *report = plan->report;
    draw_void(plan->sheet, plan->frame);
    draw_solids(plan);
    draw_reached(plan);
    for (guint i = 0; i < report->dead_ends->len; i++) {
        Dot corners[4];
        corners_of(plan, g_array_index(report->dead_ends, Box, i), corners);
        draw_dead_end(plan->sheet, corners);
    }
    draw_objects(plan, false);
    if (report->route == ANSWER_YES) {
        draw_slides(plan);
        draw_trail(plan, report->way.trail, WAY, 0);
    }
    if (report->soft_lock == ANSWER_YES) {
        draw_cross(plan->sheet, draw_trail(plan, report->ruin.trail, RUIN, 4));
    }
    draw_start(plan->sheet, dot_of(plan, plan->world->player.body.pos));
}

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
    draw_head(plan->sheet, at, (Dot){at.x + 22, at.y}, pen);
}

static void legend_heights(Plan *plan) {
    guint rows = MIN(plan->heights->len, HEIGHT_ROWS);
    for (guint row = rows; row-- > 0;) {
        guint rank = row * (plan->heights->len - 1) / MAX(rows - 1, 1);
        g_autofree char *words =
            g_strdup_printf("solid up to height %.4g", (double)g_array_index(plan->heights, float, rank));
        g_autofree char *fill = shade(plan, rank, false);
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

static void draw_legend(Plan *plan) {
    Sheet *sheet = plan->sheet;
    plan->legend_y = TOP;
    draw_start(sheet, legend_dot(plan, "the start"));
    sheet_circle(sheet, legend_dot(plan, "can be reached"), 3.2F, REACHED);
    if (plan->report->route == ANSWER_YES) {
        legend_pen(plan, "the route", WAY);
    }
    if (plan->report->route == ANSWER_YES && has_blocks(plan)) {
        legend_pen(plan, "where it sends blocks", SLIDE);
    }
    if (plan->report->soft_lock == ANSWER_YES) {
        legend_pen(plan, "the way into a soft lock", RUIN);
        draw_cross(sheet, legend_dot(plan, "no way left"));
    }
    if (plan->report->dead_ends->len) {
        SDL_FRect r = legend_row(plan, "a dead end for a block");
        draw_dead_end(sheet, (Dot[]){{r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}});
    }

    if (has_blocks(plan)) {
        sheet_rect(sheet, legend_row(plan, "a block"), LOOSE);
    }
    sheet_rect(sheet, legend_row(plan, "a solid object"), FIXED);
    sheet_rect(sheet, legend_row(plan, "an object to walk into"), VOLUME);
    legend_heights(plan);
    draw_void(sheet, legend_row(plan, "no floor"));
    float units = powf(10, floorf(log10f(UNIT_MOST / plan->unit) + 0.001F));
    g_autofree char *length = g_strdup_printf("%g unit%s", (double)units, units == 1 ? "" : "s");
    Dot at = legend_dot(plan, length);
    float half = units * plan->unit / 2;
    sheet_line(
        sheet,
        (Dot[]){{at.x - half, at.y - 5}, {at.x - half, at.y + 3}, {at.x + half, at.y + 3}, {at.x + half, at.y - 5}}, 4,
        "stroke-width='2' " INK);
}

bool findings_draw(const Findings *found, const Inputs *start, const char *path, GError **error) {
    g_autofree World *world = start_world(found->game, start);
    g_autoptr(GArray) shapes = g_array_new(false, false, sizeof(Shape));
    g_autoptr(GArray) heights = g_array_new(false, false, sizeof(float));
    Plan plan = {.game = found->game, .report = &found->report, .world = world, .shapes = shapes, .heights = heights};
    lay_out(&plan);
    list_shapes(&plan);
    SDL_FRect frame = plan.frame;
    SDL_FRect page = {0, 0, frame.w + 2 * MARGIN + LEGEND, TOP + frame.h + MARGIN};
    g_autoptr(Sheet) sheet = plan.sheet = sheet_new((int)page.w, (int)page.h, error);
    if (!sheet) {
        return false;
    }
    draw_room(&plan);
    /* The margins cover whatever runs out of the frame. */
    sheet_rect(sheet, (SDL_FRect){0, 0, page.w, TOP}, PAPER);
    sheet_rect(sheet, (SDL_FRect){0, 0, MARGIN, page.h}, PAPER);
    sheet_rect(sheet, (SDL_FRect){0, TOP + frame.h, page.w, MARGIN}, PAPER);
    sheet_rect(sheet, (SDL_FRect){MARGIN + frame.w, 0, MARGIN + LEGEND, page.h}, PAPER);
    sheet_rect(sheet, frame, "stroke-width='1.5' " INK);
    g_autofree char *headline = findings_headline(found);
    g_autofree char *caption = g_strconcat(
        headline, found->report.effort.waiting ? " The search ended early, so there may be more." : "", NULL);
    sheet_text(sheet, (Dot){MARGIN, 36}, 28, game_text(found->game, world_room(found->game, world)->name));
    sheet_text(sheet, (Dot){MARGIN, 72}, 18, caption);
    draw_legend(&plan);
    draw_objects(&plan, true);
    return sheet_save(sheet, path, error);
}
