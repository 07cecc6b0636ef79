/* A key is a square cap and a pad's button a round one. Each bears its label, or the sign that the label names. */
#include "ui/widgets.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *label;
    int strokes;  /* set evenly round the middle; 0 for an arrow, 1 for a ring */
    float angle;  /* of the arrow or the first stroke */
    float length; /* of each, in heights of the glyph */
    float offset; /* from the middle */
} SIGNS[] = {
    {"Right", 0, 0, 0.56F, 0},      {"Down", 0, 90, 0.56F, 0},        {"Left", 0, 180, 0.56F, 0},
    {"Up", 0, 270, 0.56F, 0},       {"Circle", 1, 0, 0.5F, 0},        {"Cross", 4, 45, 0.56F, 0},
    {"Square", 4, 0, 0.42F, 0.17F}, {"Triangle", 3, 0, 0.5F, 0.125F}, {"Bars", 2, 90, 0.42F, 0.1F},
};

static const char *label_of(const Frame *frame, TfKey key) {
    static const char *const TOUCH_LABELS[TF_KEY_COUNT] = {"Up", "Down", "Left", "Right", "A",
                                                           "B",  "X",    "Y",    "Bars",  "?"};
    return frame->labels->touch ? TOUCH_LABELS[key] : frame->labels->text[frame->device][key];
}

static int sign_of(const char *label) {
    for (int i = 0; i < (int)COUNT(SIGNS); i++) {
        if (strcmp(SIGNS[i].label, label) == 0) {
            return i;
        }
    }
    return NONE;
}

static void draw_sign(Gfx *gfx, int sign, Point middle, float height) {
    float length = SIGNS[sign].length * height;
    float offset = SIGNS[sign].offset * height;
    float thickness = 0.085F * height;
    if (SIGNS[sign].strokes == 0) {
        canvas_picture(gfx, "ui/arrow", square_around(middle, length),
                       (PictureStyle){.tint = COLOR_INK, .angle = SIGNS[sign].angle});
    } else if (SIGNS[sign].strokes == 1) {
        canvas_box(gfx, square_around(middle, length),
                   (BoxStyle){.outline = COLOR_INK, .thickness = thickness, .radius = length / 2});
    } else {
        for (int i = 0; i < SIGNS[sign].strokes; i++) {
            float angle = SIGNS[sign].angle + 360 * (float)i / (float)SIGNS[sign].strokes;
            float radians = angle * (float)G_PI / 180;
            Point at = {middle.x - sinf(radians) * offset, middle.y + cosf(radians) * offset};
            canvas_box(gfx, rect_around(at, length, thickness),
                       (BoxStyle){.fill = COLOR_INK, .radius = thickness / 2, .angle = angle});
        }
    }
}

static float label_size(const char *label, float height) {
    return height * (g_utf8_strlen(label, -1) > 1 ? 0.42F : 0.56F);
}

float glyph_width(const Frame *frame, TfKey key, float height) {
    const char *label = label_of(frame, key);
    float text = sign_of(label) == NONE ? canvas_text_width(frame->gfx, label, -1, label_size(label, height)) : 0;
    return maxf(height, text + height / 2);
}

void glyph_draw(const Frame *frame, TfKey key, Point middle, float height, Color fill) {
    const char *label = label_of(frame, key);
    float width = glyph_width(frame, key, height);
    float radius = height * (frame->device == TF_PAD || frame->labels->touch ? 0.5F : 0.2F);
    float edge = maxf(2.5F, height * 0.06F);
    float side = height * 0.1F;
    canvas_box(
        frame->gfx, rect_around(middle, width, height),
        (BoxStyle){
            .fill = color_mix(fill, COLOR_SLATE, 0.5F), .outline = COLOR_INK, .radius = radius, .thickness = edge});
    middle.y -= side / 2;
    canvas_box(frame->gfx, rect_around(middle, width - 2 * edge, height - 2 * edge - side),
               (BoxStyle){.fill = fill, .radius = radius - edge - side / 2});
    int sign = sign_of(label);
    if (sign == NONE) {
        canvas_text(frame->gfx, label, -1, middle,
                    (TextStyle){.size = label_size(label, height), .align = ALIGN_CENTER});
    } else {
        draw_sign(frame->gfx, sign, middle, height);
    }
}
