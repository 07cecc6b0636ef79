#include "ui/widgets.h"
#include "stage/stock.h"

#include <math.h>

/* In sizes of a hint's type. */
#define HINT_GLYPH 1.5F
#define HINT_GAP 0.4F

void slide_tick(Slide *slide, bool in, int ticks) {
    slide->before = slide->now;
    slide->now = CLAMP(slide->now + (in ? 1.0F : -1.0F) / (float)ticks, 0, 1);
}

float slide_at(Slide slide, float blend) {
    return slide.before + (slide.now - slide.before) * blend;
}

float overshoot(float part) {
    float left = 1 - CLAMP(part, 0, 1);
    return 1 - left * left * (2.2F * left - 1.2F);
}

float wave(const Frame *frame, uint32_t period) {
    return sinf(((float)(frame->ticks % period) + frame->blend) * 2 * (float)G_PI / (float)period);
}

void draw_card(const Frame *frame, Rect rect, Color fill, float radius) {
    const float rim = 4;
    Rect outer = {rect.x - rim, rect.y - rim, rect.width + 2 * rim, rect.height + 2 * rim};
    Rect shadow = {outer.x + 2, outer.y + 6, outer.width, outer.height};
    canvas_box(frame->gfx, shadow, (BoxStyle){.fill = color_fade(COLOR_INK, 0.3F), .radius = radius + rim});
    canvas_box(frame->gfx, outer, (BoxStyle){.fill = COLOR_WHITE, .radius = radius + rim});
    canvas_box(frame->gfx, rect, (BoxStyle){.fill = fill, .outline = COLOR_INK, .radius = radius, .thickness = 4});
}

void draw_veil(const Frame *frame, float dark) {
    canvas_box(frame->gfx, (Rect){-2, -2, frame->size.x + 4, frame->size.y + 4},
               (BoxStyle){.fill = color_fade(COLOR_INK, dark)});
}

void draw_portrait(const Frame *frame, const char *look, Point middle, float side, Color fill) {
    draw_card(frame, square_around(middle, side), fill, side / 2);
    middle.y -= side * 0.06F;
    canvas_look(frame->gfx, look, "portrait", frame->ticks, square_around(middle, side * 1.08F), (PictureStyle){0});
}

void draw_gauge(const Frame *frame, Rect rect, float part, Color fill, Color empty) {
    float edge = clampf(rect.height / 7, 2.5F, 4);
    canvas_box(frame->gfx, rect,
               (BoxStyle){.fill = empty, .outline = COLOR_INK, .radius = rect.height / 2, .thickness = edge});
    if (part > 0) {
        Rect bar = {rect.x + edge, rect.y + edge, 0, rect.height - 2 * edge};
        bar.width = bar.height + (rect.width - rect.height) * minf(part, 1);
        canvas_box(frame->gfx, bar, (BoxStyle){.fill = fill, .radius = bar.height / 2});
    }
}

float hint_width(const Frame *frame, TfKey key, const char *text, float size) {
    return glyph_width(frame, key, size * HINT_GLYPH) + size * HINT_GAP + canvas_text_width(frame->gfx, text, -1, size);
}

float draw_hint(const Frame *frame, TfKey key, const char *text, Point at, TextStyle style) {
    float width = hint_width(frame, key, text, style.size);
    float glyph = glyph_width(frame, key, style.size * HINT_GLYPH);
    at.x -= width * (float)style.align / ALIGN_RIGHT;
    style.align = ALIGN_LEFT;
    glyph_draw(frame, key, (Point){at.x + glyph / 2, at.y}, style.size * HINT_GLYPH,
               key == TF_JUMP ? COLOR_GOLD : COLOR_WHITE);
    canvas_text(frame->gfx, text, -1, (Point){at.x + glyph + style.size * HINT_GAP, at.y}, style);
    return width + style.size * HINT_SPACING;
}

void draw_money(const Frame *frame, Rect rect, float angle) {
    Text look = frame->game->money.look;
    if (look) {
        canvas_look(frame->gfx, game_text(frame->game, look), "idle", frame->ticks, rect,
                    (PictureStyle){.angle = angle});
    } else {
        canvas_picture(frame->gfx, "ui/berry", rect, (PictureStyle){.angle = angle});
    }
}

const char *item_look(const Game *game, int32_t item) {
    Text look = game_item(game, item)->look;
    return look ? game_text(game, look) : STOCK[STOCK_ITEM];
}

void draw_item_look(const Frame *frame, int32_t item, Rect rect) {
    canvas_look(frame->gfx, item_look(frame->game, item), "idle", frame->ticks, rect, (PictureStyle){0});
}

char *display_name(const Game *game, int32_t title, Text name) {
    if (*game_line(game, title)) {
        return g_strdup(game_line(game, title));
    }
    char *text = g_strdelimit(g_strdup(game_text(game, name)), "_", ' ');
    text[0] = g_ascii_toupper(text[0]);
    return text;
}
