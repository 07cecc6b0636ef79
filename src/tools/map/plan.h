/* What the parts of the solver's map share. Each kind of mark differs in shape as well as in colour. */
#ifndef TOOLS_MAP_PLAN_H
#define TOOLS_MAP_PLAN_H

#include "tools/map/drawing.h"
#include "tools/solver/report.h"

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

typedef struct LineStyle {
    const char *line, *head;
} LineStyle;

extern const LineStyle PEN_WAY, PEN_SOFT_LOCK, PEN_SLIDE;

typedef struct RoomMap {
    const Game *game;
    const Report *report;
    const World *world; /* at the start */
    Drawing *drawing;
    Box shown;
    Vec3 right, up;
    float unit; /* in pixels */
    MapRect frame;
    GArray *shapes;  /* Shape: those that show, the lowest first */
    GArray *heights; /* float: their tops, in order, once each */
    float roofs;     /* solids above this are seen through */
    float legend_y;
} RoomMap;

/* ground.c */

/* Chooses what is shown, and at what scale. */
void plan_lay_out(RoomMap *plan);
void plan_list_shapes(RoomMap *plan);

Dot plan_dot(const RoomMap *plan, Vec3 pos);
void plan_corners(const RoomMap *plan, Box box, Dot corners[4]);

/* Darker is higher. It goes by rank, so that one tall wall does not make all floors alike. Free with g_free. */
char *plan_shade(const RoomMap *plan, guint rank, bool roof);

void plan_draw_solids(const RoomMap *plan);

/* legend.c */

void plan_draw_legend(RoomMap *plan);

/* marks.c: those that both the room and the legend have. */

void mark_void(Drawing *drawing, MapRect rect);
void mark_dead_end(Drawing *drawing, const Dot corners[4]);
void mark_arrow(Drawing *drawing, Dot from, Dot tip, LineStyle pen);
void mark_cross(Drawing *drawing, Dot at);
void mark_start(Drawing *drawing, Dot at);

static inline float dots_apart(Dot a, Dot b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

#endif
