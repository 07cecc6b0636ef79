#include "cli/map/plan.h"

#define VOID "fill='#dfeaf0'"
#define VOID_LINES "stroke='#bdd0db' stroke-width='1'"
#define DEAD_END "fill='#b3261e' fill-opacity='.13' stroke='#b3261e' stroke-width='1.5'"

const Pen PEN_WAY = {"stroke='#14459c' stroke-width='4'", "fill='#14459c' stroke='#fff'"};
const Pen PEN_RUIN = {"stroke='#d9480f' stroke-width='4' stroke-dasharray='9,6'", "fill='#d9480f' stroke='#fff'"};
const Pen PEN_SLIDE = {"stroke-width='1.5' " INK, "fill='#fff' stroke-width='1.5' " INK};

void mark_void(Sheet *sheet, SDL_FRect rect) {
    sheet_rect(sheet, rect, VOID);
    for (int y = HATCH / 2; y < (int)rect.h; y += HATCH / 2) {
        sheet_line(sheet, (Dot[]){{rect.x, rect.y + (float)y}, {rect.x + rect.w, rect.y + (float)y}}, 2, VOID_LINES);
    }
}

void mark_dead_end(Sheet *sheet, const Dot corners[4]) {
    sheet_polygon(sheet, corners, 4, DEAD_END);
    sheet_line(sheet, (Dot[]){corners[0], corners[2]}, 2, DEAD_END);
    sheet_line(sheet, (Dot[]){corners[1], corners[3]}, 2, DEAD_END);
}

void mark_arrow(Sheet *sheet, Dot from, Dot tip, Pen pen) {
    Dot way = {(tip.x - from.x) / dots_apart(from, tip) * 7, (tip.y - from.y) / dots_apart(from, tip) * 7};
    Dot base = {tip.x - 2 * way.x, tip.y - 2 * way.y};
    sheet_polygon(sheet, (Dot[]){tip, {base.x - way.y, base.y + way.x}, {base.x + way.y, base.y - way.x}}, 3, pen.head);
}

void mark_cross(Sheet *sheet, Dot at) {
    sheet_reserve(sheet, at, 11);
    sheet_circle(sheet, at, 11, PEN_RUIN.head);
    for (int side = -5; side <= 5; side += 10) {
        sheet_line(sheet, (Dot[]){{at.x - 5, at.y - (float)side}, {at.x + 5, at.y + (float)side}}, 2,
                   "stroke='#fff' stroke-width='3'");
    }
}

void mark_start(Sheet *sheet, Dot at) {
    sheet_reserve(sheet, at, 11);
    sheet_circle(sheet, at, 10, "fill='#fff' stroke-width='3' " INK);
    sheet_circle(sheet, at, 4, "fill='#2b2622'");
}
