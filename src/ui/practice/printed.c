#include "ui/practice/printed.h"

/* It lies at the right, between the HUD and the notices, and grows upwards. */
enum { TEXT_SIZE = 20, ROW = 32, MARGIN = 16, PADDING = 10, WIDTH_MAX = 600, BOTTOM = 140, FADE_TICKS = 20 };

void printed_draw(const Frame *frame, const Console *console) {
    float y = frame->size.y - BOTTOM;
    for (int i = CONSOLE_LINES - 1; i >= 0 && console->printed[i].ticks; i--) {
        const ConsoleText *line = &console->printed[i];
        float shown = minf((float)line->ticks / FADE_TICKS, 1);
        float width = minf(canvas_text_width(frame->gfx, line->text, -1, TEXT_SIZE), WIDTH_MAX);
        float left = frame->size.x - MARGIN - PADDING - width;
        canvas_box(frame->gfx, (Rect){left - PADDING, y - ROW / 2.0F + 1, width + 2 * PADDING, ROW - 2},
                   (BoxStyle){.fill = color_fade(COLOR_INK, 0.85F * shown), .radius = 8});
        draw_fitted(frame, line->text, (Point){left, y}, WIDTH_MAX,
                    (TextStyle){.size = TEXT_SIZE, .color = color_fade(COLOR_WHITE, shown)});
        y -= ROW;
    }
}
