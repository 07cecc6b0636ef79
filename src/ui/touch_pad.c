#include "ui/touch_pad.h"

#include "ui/widgets.h"

#include <math.h>

/* A box this large shows its 32 sides, so a second is turned by half of one. */
static void draw_disc(Gfx *gfx, Point middle, float radius, Color fill) {
    canvas_box(gfx, square_around(middle, 2 * radius), (BoxStyle){.fill = fill, .radius = radius});
    canvas_box(gfx, square_around(middle, 2 * radius), (BoxStyle){.fill = fill, .radius = radius, .angle = 5.625F});
}

static void draw_stick(Gfx *gfx, const Touch *touch, Point middle, float radius) {
    draw_disc(gfx, middle, radius, COLOR_SLATE);
    draw_disc(gfx, middle, radius * 0.95F, color_mix(COLOR_INK, COLOR_SLATE, 0.4F));
    for (int quarter = 0; quarter < 4; quarter++) {
        float turn = (float)G_PI_2 * (float)quarter;
        Point at = {middle.x + cosf(turn) * radius * 0.72F, middle.y + sinf(turn) * radius * 0.72F};
        canvas_picture(gfx, "ui/arrow", square_around(at, radius * 0.32F),
                       (PictureStyle){.tint = COLOR_CREAM, .angle = 90 * (float)quarter});
    }
    Point knob = {middle.x + touch->stick_x * radius * 0.55F, middle.y - touch->stick_y * radius * 0.55F};
    draw_disc(gfx, knob, radius * 0.45F, COLOR_INK);
    draw_disc(gfx, knob, radius * 0.41F, touch_holds(touch, TOUCH_STICK) ? COLOR_TEAL : COLOR_PAPER);
}

static void draw_button(const Frame *frame, TouchPart part, Point middle, float radius, bool held) {
    Color fill = held ? COLOR_TEAL : part == TOUCH_JUMP ? COLOR_GOLD : COLOR_PAPER;
    if (part < TOUCH_STICK) {
        glyph_draw(frame, touch_key(part), middle, 2 * radius, fill);
        return;
    }
    draw_disc(frame->gfx, middle, radius * 0.88F, held ? fill : COLOR_STONE);
    canvas_text(frame->gfx, part == TOUCH_REWIND ? "«" : "»", -1, (Point){middle.x, middle.y - radius * 0.12F},
                (TextStyle){.size = radius * 1.7F, .align = ALIGN_CENTER});
}

void touch_pad_draw(Gfx *gfx, const Touch *touch, int pixels) {
    if (!touch->shown || touch->width <= 0) {
        return;
    }
    Frame frame = {.gfx = gfx, .labels = &(Labels){.touch = true}};
    float scale = canvas_size(gfx).x / touch->width;
    canvas_begin(gfx);
    for (TouchPart part = 0; part < touch_part_count(touch); part++) {
        TouchSpot spot = touch->spots[part];
        Point middle = {spot.x * scale, spot.y * scale};
        if (part == TOUCH_STICK) {
            draw_stick(gfx, touch, middle, spot.radius * scale);
        } else {
            draw_button(&frame, part, middle, spot.radius * scale, touch_holds(touch, part));
        }
    }
    canvas_end(gfx);
    float density = (float)pixels / touch->width;
    gfx_narrow_frame(gfx, (int)(touch->view.x * density), (int)(touch->view.y * density),
                     (int)(touch->view.width * density), (int)lroundf(touch->view.height * density));
}
