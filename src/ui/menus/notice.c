#include "ui/menus/notice.h"

enum { GOOD_TICKS = 150, BAD_TICKS = 480, TEXT_SIZE = 28, HEIGHT = 68 };

void notice_show(Notice *notice, bool good, const char *text) {
    *notice = (Notice){.good = good, .ticks = good ? GOOD_TICKS : BAD_TICKS, .slide = notice->slide};
    g_strlcpy(notice->text, text, sizeof notice->text);
}

void notice_tick(Notice *notice) {
    count_down(&notice->ticks);
    slide_tick(&notice->slide, notice->ticks > 0, 12);
}

void notice_draw(const Notice *notice, const Frame *frame, bool high) {
    float shown = slide_at(notice->slide, frame->blend);
    if (shown <= 0) {
        return;
    }
    float width = canvas_text_width(frame->gfx, notice->text, -1, TEXT_SIZE) + 104;
    Point left = {frame->size.x - overshoot(shown) * (width + 30), high ? 50 : frame->size.y - 70};
    draw_card(frame, (Rect){left.x, left.y - HEIGHT / 2.0F, width, HEIGHT}, COLOR_PAPER, HEIGHT / 2.0F);
    canvas_picture(frame->gfx, notice->good ? "ui/tick" : "ui/cross", square_around((Point){left.x + 42, left.y}, 48),
                   (PictureStyle){0});
    canvas_text(frame->gfx, notice->text, -1, (Point){left.x + 76, left.y},
                (TextStyle){.size = TEXT_SIZE, .color = notice->good ? COLOR_INK : COLOR_RED});
}
