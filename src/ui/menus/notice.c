#include "ui/menus/notice.h"

enum { GOOD_TICKS = 150, BAD_TICKS = 480, TEXT_SIZE = 28, HEIGHT = 68, DETAIL_SIZE = 26, DETAIL_WIDTH = 1000 };

void notice_show(Notice *notice, bool good, const char *text) {
    *notice = (Notice){.good = good, .ticks = good ? GOOD_TICKS : BAD_TICKS, .slide = notice->slide};
    g_strlcpy(notice->text, text, sizeof notice->text);
}

void notice_explain(Notice *notice, bool good, const char *text, const char *format, ...) {
    notice_show(notice, good, text);
    notice->ticks = BAD_TICKS;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(notice->detail, sizeof notice->detail, format, arguments);
    va_end(arguments);
    const char *end = NULL;
    g_utf8_validate(notice->detail, -1, &end); /* it may have been cut within a letter */
    notice->detail[end - notice->detail] = '\0';
}

void notice_ask(Notice *notice, const char *text, const char *advice) {
    notice_explain(notice, true, text, "%s", advice);
    notice->asks = true;
}

void notice_hide(Notice *notice) {
    notice->ticks = 0;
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
    float detail_width = minf(canvas_text_width(frame->gfx, notice->detail, -1, DETAIL_SIZE) + 8, DETAIL_WIDTH);
    float extra = *notice->detail ? wrapped_height(frame, notice->detail, detail_width, DETAIL_SIZE, 4) + 4 : 0;
    float width = maxf(canvas_text_width(frame->gfx, notice->text, -1, TEXT_SIZE), detail_width) + 104;
    Point left = {frame->size.x - overshoot(shown) * (width + 30), high ? 50 : frame->size.y - 70 - extra};
    draw_card(frame, (Rect){left.x, left.y - HEIGHT / 2.0F, width, HEIGHT + extra}, COLOR_PAPER, HEIGHT / 2.0F);
    if (*notice->detail) {
        draw_wrapped(frame, notice->detail, (Rect){left.x + 76, left.y + 18, detail_width, extra},
                     (TextStyle){.size = DETAIL_SIZE});
    }
    Point mark = {left.x + 42, left.y};
    if (notice->asks) {
        canvas_text(frame->gfx, "?", -1, mark,
                    (TextStyle){.size = 44, .color = COLOR_GOLD, .outline = COLOR_INK, .align = ALIGN_CENTER});
    } else {
        canvas_picture(frame->gfx, notice->good ? "ui/tick" : "ui/cross", square_around(mark, 48), (PictureStyle){0});
    }
    canvas_text(frame->gfx, notice->text, -1, (Point){left.x + 76, left.y},
                (TextStyle){.size = TEXT_SIZE, .color = notice->good ? COLOR_INK : COLOR_RED});
}
