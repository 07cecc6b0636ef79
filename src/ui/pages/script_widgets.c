/* The text, pictures, bars and timers that scripts draw. */
#include "ui/pages/screens.h"

enum { MARGIN = 30, CARD_HEIGHT = 56, CARD_GAP = 18, CARD_PAD = 20, CARD_TEXT_MAX = 420, ICON = 52 };
enum { PICTURE_SIDE = 96, BAR_WIDTH = 180, BAR_HEIGHT = 26, ROWS_MOST = 100 };

Point script_point(const Frame *frame, float x, float y) {
    return (Point){x + (frame->size.x - CANVAS_WIDTH) / 2, y + (frame->size.y - CANVAS_HEIGHT) / 2};
}

static float or_else(float given, float otherwise) {
    return given > 0 ? given : otherwise;
}

static Color color_of(const Widget *widget, Color otherwise, float opacity) {
    return color_fade(widget->color == NONE ? otherwise : color_opaque((uint32_t)widget->color), opacity);
}

/* Its text and then its timer, which is rounded up so that it shows 0:00 only at the end. */
static char *words_of(const Widget *widget) {
    GString *words = g_string_new(widget->text);
    if (widget->timer != NONE) {
        int32_t seconds = widget->timer / TICKS_PER_SECOND + (widget->timer % TICKS_PER_SECOND > 0);
        g_string_append_printf(words, "%s%d:%02d", words->len ? " " : "", seconds / 60, seconds % 60);
    }
    return g_string_free(words, false);
}

static void draw_art(const Frame *frame, const Widget *widget, Rect rect, Color tint) {
    PictureStyle style = {.tint = tint, .angle = widget->angle};
    if (widget->picture) {
        canvas_picture(frame->gfx, widget->picture, rect, style);
    } else if (widget->look) {
        canvas_look(frame->gfx, widget->look, "idle", frame->ticks, rect, style);
    }
}

static void draw_hud_card(const Frame *frame, const Widget *widget, Point corner) {
    g_autofree char *words = g_strdelimit(words_of(widget), "\n", ' ');
    float size = minf(widget->size, CARD_HEIGHT * 0.7F);
    float icon = widget->picture || widget->look ? ICON : 0;
    float text = minf(canvas_text_width(frame->gfx, words, -1, size), CARD_TEXT_MAX);
    /* In steps, so that the card keeps still while digits change. */
    text = ceilf(text / 24) * 24;
    float bar = widget->has_bar ? or_else(widget->width, BAR_WIDTH) : 0;
    float width = icon + text + bar + (text > 0 && bar > 0 ? 10 : 0) + 2 * CARD_PAD;
    Point at = {corner.x - width + CARD_PAD, corner.y + CARD_HEIGHT / 2.0F};
    draw_card(frame, (Rect){corner.x - width, corner.y, width, CARD_HEIGHT}, COLOR_PAPER, CARD_HEIGHT / 2.0F);
    draw_art(frame, widget, square_around((Point){at.x + ICON / 2.0F - 8, at.y - 2}, ICON), COLOR_WHITE);
    draw_fitted(frame, words, (Point){at.x + icon + text / 2, at.y}, text + 1,
                (TextStyle){.size = size,
                            .color = bar > 0 ? COLOR_INK : color_of(widget, COLOR_INK, 1),
                            .align = ALIGN_CENTER});
    if (bar > 0) {
        draw_gauge(frame, (Rect){corner.x - CARD_PAD - bar, at.y - BAR_HEIGHT / 2.0F, bar, BAR_HEIGHT}, widget->bar,
                   color_of(widget, COLOR_LEAF, 1), COLOR_WHITE);
    }
}

static void draw_words(const Frame *frame, const Widget *widget, Point at, float opacity) {
    g_autofree char *words = words_of(widget);
    bool on_something = widget->box || widget->has_bar;
    TextStyle style = {.size = widget->size, .align = (Align)widget->align};
    style.color = on_something ? color_fade(COLOR_INK, opacity) : color_of(widget, COLOR_WHITE, opacity);
    style.outline = !on_something && widget->color == NONE ? color_fade(COLOR_INK, opacity) : 0;
    float width = or_else(widget->width, CANVAS_WIDTH);
    float height = or_else(widget->height, widget->size * ROWS_MOST);
    float left = at.x - width * (on_something ? 0.5F : (float)widget->align / ALIGN_RIGHT);
    float pad = widget->box ? minf(CARD_PAD, width / 8) : 0;
    if (*words && fabsf(at.y - frame->size.y / 2) < (frame->size.y + height) / 2) {
        draw_paragraphs(frame, words, (Rect){left + pad, at.y - height / 2, width - 2 * pad, height}, style);
    }
}

static void draw_placed(const Frame *frame, const Widget *widget, float opacity) {
    Point at = script_point(frame, widget->x, widget->y);
    Rect rect = rect_around(at, or_else(widget->width, or_else(widget->height, PICTURE_SIDE)),
                            or_else(widget->height, or_else(widget->width, PICTURE_SIDE)));
    if (widget->box == WIDGET_CARD) {
        draw_card(frame, rect, color_of(widget, COLOR_PAPER, 1), minf(36, minf(rect.width, rect.height) / 2));
    } else if (widget->box) {
        canvas_box(frame->gfx, rect,
                   (BoxStyle){.fill = color_of(widget, COLOR_PAPER, opacity), .angle = widget->angle});
    }
    draw_art(frame, widget, rect,
             widget->box ? color_fade(COLOR_WHITE, opacity) : color_of(widget, COLOR_WHITE, opacity));
    if (widget->has_bar) {
        draw_gauge(frame, rect_around(at, or_else(widget->width, BAR_WIDTH), or_else(widget->height, BAR_HEIGHT)),
                   widget->bar, color_of(widget, COLOR_LEAF, 1), COLOR_WHITE);
    }
    draw_words(frame, widget, at, opacity);
}

void widgets_draw(const Frame *frame, const ScreenView *view, float opacity, float shown) {
    Point corner = {frame->size.x - MARGIN + (1 - overshoot(shown)) * 2 * CARD_TEXT_MAX, MARGIN};
    for (int32_t i = 0; i < view->widget_count; i++) {
        const Widget *widget = &view->widgets[i];
        float own = opacity * clampf(widget->opacity, 0, 1);
        if (own < 0.01F) {
            continue;
        }
        if (widget->placed) {
            draw_placed(frame, widget, own);
        } else if (widget->box) {
            canvas_box(frame->gfx, (Rect){-2, -2, frame->size.x + 4, frame->size.y + 4},
                       (BoxStyle){.fill = color_of(widget, COLOR_INK, own)});
        } else {
            draw_hud_card(frame, widget, corner);
            corner.y += CARD_HEIGHT + CARD_GAP;
        }
    }
}
