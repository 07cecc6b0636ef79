/* The banner for reaching a goal. */
#include "ui/parts.h"

void banner_draw(const Frame *frame, float shown) {
    if (shown <= 0) {
        return;
    }
    Point middle = {frame->size.x / 2, 130 - (1 - overshoot(shown)) * 230};
    draw_card(frame, rect_around(middle, 500, 108), COLOR_TEAL, 54);
    canvas_box(frame->gfx, rect_around(middle, 476, 84),
               (BoxStyle){.outline = color_fade(COLOR_WHITE, 0.45F), .radius = 42, .thickness = 3});
    canvas_text(frame->gfx, "You made it!", -1, middle,
                (TextStyle){.size = 54, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_CENTER});
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        canvas_picture(frame->gfx, "ui/star", square_around((Point){middle.x + side * 246, middle.y - 4}, 124),
                       (PictureStyle){.angle = side * (12 + 7 * wave(frame, 70))});
        canvas_picture(frame->gfx, "ui/spark",
                       square_around((Point){middle.x + side * 326, middle.y - 44}, 36 + side * 9 * wave(frame, 50)),
                       (PictureStyle){0});
    }
}
