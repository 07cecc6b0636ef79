#include "ui/menus/sheet.h"

void sheet_draw(const Frame *frame, Rect sheet, const char *heading, const char *footing) {
    Point top = {sheet.x + sheet.width / 2, sheet.y};
    draw_card(frame, sheet, COLOR_PAPER, 36);
    draw_card(frame, rect_around(top, 560, 76), COLOR_TEAL, 38);
    draw_fitted(frame, heading, top, 500,
                (TextStyle){.size = 40, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    draw_fitted(frame, footing, (Point){top.x, sheet.y + sheet.height - 40}, sheet.width - 80,
                (TextStyle){.size = 22, .color = COLOR_SLATE, .align = ALIGN_CENTER});
}

void question_draw(const Frame *frame, Point middle, bool yes, const Question *question) {
    Rect sheet = rect_around(middle, 760, *question->footing ? 290 : 250);
    sheet_draw(frame, sheet, question->heading, question->footing);
    draw_fitted(frame, question->text, (Point){middle.x, sheet.y + 89}, 680,
                (TextStyle){.size = 28, .align = ALIGN_CENTER});
    for (int answer = 0; answer < 2; answer++) {
        Point at = {middle.x + (answer ? 150.0F : -150.0F), sheet.y + 171};
        bool chosen = answer == yes;
        draw_card(frame, rect_around(at, chosen ? 250 : 210, chosen ? 70 : 54), chosen ? COLOR_GOLD : COLOR_WHITE,
                  chosen ? 35 : 27);
        canvas_text(frame->gfx, answer ? question->yes : question->no, -1, at,
                    (TextStyle){.size = chosen ? 32 : 24, .color = chosen ? 0 : COLOR_SLATE, .align = ALIGN_CENTER});
    }
}
