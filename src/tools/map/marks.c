#include "tools/map/plan.h"

#define VOID "fill='#dfeaf0'"
#define VOID_LINES "stroke='#bdd0db' stroke-width='1'"
#define DEAD_END "fill='#b3261e' fill-opacity='.13' stroke='#b3261e' stroke-width='1.5'"

const LineStyle PEN_WAY = {"stroke='#14459c' stroke-width='4'", "fill='#14459c' stroke='#fff'"};
const LineStyle PEN_SOFT_LOCK = {"stroke='#d9480f' stroke-width='4' stroke-dasharray='9,6'",
                                 "fill='#d9480f' stroke='#fff'"};
const LineStyle PEN_SLIDE = {"stroke-width='1.5' " INK, "fill='#fff' stroke-width='1.5' " INK};

void mark_void(Drawing *drawing, MapRect rect) {
    drawing_rect(drawing, rect, VOID);
    for (int y = HATCH / 2; y < (int)rect.height; y += HATCH / 2) {
        drawing_line(drawing, (Dot[]){{rect.x, rect.y + (float)y}, {rect.x + rect.width, rect.y + (float)y}}, 2,
                     VOID_LINES);
    }
}

void mark_dead_end(Drawing *drawing, const Dot corners[4]) {
    drawing_polygon(drawing, corners, 4, DEAD_END);
    drawing_line(drawing, (Dot[]){corners[0], corners[2]}, 2, DEAD_END);
    drawing_line(drawing, (Dot[]){corners[1], corners[3]}, 2, DEAD_END);
}

void mark_arrow(Drawing *drawing, Dot from, Dot tip, LineStyle pen) {
    Dot way = {(tip.x - from.x) / dots_apart(from, tip) * 7, (tip.y - from.y) / dots_apart(from, tip) * 7};
    Dot base = {tip.x - 2 * way.x, tip.y - 2 * way.y};
    drawing_polygon(drawing, (Dot[]){tip, {base.x - way.y, base.y + way.x}, {base.x + way.y, base.y - way.x}}, 3,
                    pen.head);
}

void mark_cross(Drawing *drawing, Dot at) {
    drawing_reserve(drawing, at, 11);
    drawing_circle(drawing, at, 11, PEN_SOFT_LOCK.head);
    for (int side = -5; side <= 5; side += 10) {
        drawing_line(drawing, (Dot[]){{at.x - 5, at.y - (float)side}, {at.x + 5, at.y + (float)side}}, 2,
                     "stroke='#fff' stroke-width='3'");
    }
}

void mark_start(Drawing *drawing, Dot at) {
    drawing_reserve(drawing, at, 11);
    drawing_circle(drawing, at, 10, "fill='#fff' stroke-width='3' " INK);
    drawing_circle(drawing, at, 4, "fill='#2b2622'");
}
