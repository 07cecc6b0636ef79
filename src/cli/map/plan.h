/* What the parts of the solver's map share. Each kind of mark differs in shape as well as in colour. */
#ifndef CLI_MAP_PLAN_H
#define CLI_MAP_PLAN_H

#include "cli/sheet.h"
#include "cli/solve_report.h"

#define PAPER "fill='#fffdf7'"
#define INK "stroke='#2b2622'"
#define REACHED "fill='#23794a' stroke='#fff' stroke-width='.8'"
#define LOOSE "fill='#a9dcf5' stroke-width='2.5' " INK
#define FIXED "fill='#f2c14e' stroke-width='2.5' " INK
#define VOLUME "fill='#fff' fill-opacity='.25' stroke='#6b3fa0' stroke-width='2' stroke-dasharray='5,3'"

/* In pixels. */
enum { MARGIN = 30, TOP = 100, LEGEND = 260, ROW = 32, ROWS = 18 };
enum { SIDE = 1000, SIDE_MOST = 3000, UNIT_LEAST = 24, UNIT_MOST = 60 }; /* a large room gets a larger sheet */
enum { HATCH = 12, FAR = 100000 };

typedef struct Pen {
    const char *line, *head;
} Pen;

extern const Pen PEN_WAY, PEN_RUIN, PEN_SLIDE;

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

/* ground.c */

/* Chooses what is shown, and at what scale. */
void plan_lay_out(Plan *plan);
void plan_list_shapes(Plan *plan);

Dot plan_dot(const Plan *plan, Vec3 pos);
void plan_corners(const Plan *plan, Box box, Dot corners[4]);

/* Darker is higher. It goes by rank, so that one tall wall does not make all floors alike. Free with g_free. */
char *plan_shade(const Plan *plan, guint rank, bool roof);

void plan_draw_solids(const Plan *plan);

/* legend.c */

void plan_draw_legend(Plan *plan);

/* marks.c: those that both the room and the legend have. */

void mark_void(Sheet *sheet, SDL_FRect rect);
void mark_dead_end(Sheet *sheet, const Dot corners[4]);
void mark_arrow(Sheet *sheet, Dot from, Dot tip, Pen pen);
void mark_cross(Sheet *sheet, Dot at);
void mark_start(Sheet *sheet, Dot at);

static inline float dots_apart(Dot a, Dot b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

#endif
