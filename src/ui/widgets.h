/* What the parts of the interface are drawn with. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "media/text_boxes.h"
#include "platform/controls.h"
#include "stage/stage.h"

#define COLOR_PAPER 0xFFFAF0FFU
#define COLOR_CREAM 0xFFEDC7FFU
#define COLOR_GOLD 0xFFCB3DFFU
#define COLOR_RED 0xE8493FFFU
#define COLOR_LEAF 0x86C750FFU
#define COLOR_TEAL 0x2CB1A3FFU
#define COLOR_ICE 0x96E0F5FFU
#define COLOR_STONE 0xBDB3A8FFU
#define COLOR_SLATE 0x7D7890FFU

/* One frame being drawn. */
typedef struct Frame {
    Gfx *gfx;
    const Stage *stage;
    const Game *game;
    const World *world;
    const Labels *labels;
    TfDevice device;
    Point size;
    uint32_t ticks; /* the interface's own, which go on in a pause */
    float blend;
} Frame;

/* Something on its way in or out. Starts zeroed, which is out. */
typedef struct Slide {
    float before, now;
} Slide;

void slide_tick(Slide *slide, bool in, int ticks);
float slide_at(Slide slide, float blend);

/* From 0 to 1, going a little past 1 on the way. */
float overshoot(float part);

/* Swings between -1 and 1, once in `period` ticks. */
float wave(const Frame *frame, uint32_t period);

static inline Rect rect_around(Point middle, float width, float height) {
    return (Rect){middle.x - width / 2, middle.y - height / 2, width, height};
}

static inline Rect square_around(Point middle, float side) {
    return rect_around(middle, side, side);
}

/* A piece of card with an inked edge, a white rim and a shadow. */
void draw_card(const Frame *frame, Rect rect, Color fill, float radius);

/* Darkens everything drawn so far. */
void draw_veil(const Frame *frame, float dark);

/* A look's portrait on a round card. */
void draw_portrait(const Frame *frame, const char *look, Point middle, float side, Color fill);

/* A line of text. One wider than `width` is made smaller while it stays readable, and then ends in an ellipsis. */
void draw_fitted(const Frame *frame, const char *text, Point at, float width, TextStyle style);
void draw_textf(const Frame *frame, Point at, float width, TextStyle style, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* Likewise in as many rows as the box holds, as far from its top as from its bottom. Only the second keeps the text's
 * own line breaks. */
void draw_wrapped(const Frame *frame, const char *text, Rect box, TextStyle style);
void draw_paragraphs(const Frame *frame, const char *text, Rect box, TextStyle style);

/* Draws in one of TEXT_BOXES, at its size. `at` is the box's top left, or for a single row, as for draw_fitted. */
void draw_boxed(const Frame *frame, const char *text, BoxKind kind, Point at, Color color);

/* The height in which draw_wrapped need not make the text smaller, or that of `most` rows. */
float wrapped_height(const Frame *frame, const char *text, float width, float size, int most);

/* A rounded bar, filled from the left to a part between 0 and 1. */
void draw_gauge(const Frame *frame, Rect rect, float part, Color fill, Color empty);

#define HINT_SPACING 1.2F /* between hints in a row, in sizes of their type */

/* A button and what it does, aligned as text is. Returns how far along a row the next hint goes. */
float draw_hint(const Frame *frame, TfKey key, const char *text, Point at, TextStyle style);
float hint_width(const Frame *frame, TfKey key, const char *text, float size);

/* The icon of the game's money, turned by some degrees. */
void draw_money(const Frame *frame, Rect rect, float angle);

const char *item_look(const Game *game, int32_t item);
void draw_item_look(const Frame *frame, int32_t item, Rect rect);

/* A member's title, or the name of a member or object without one, as in "Old snail". Free with g_free. */
char *display_name(const Game *game, int32_t title, Text name);

/* The key or button that gives an input on the device in use. */
float glyph_width(const Frame *frame, TfKey key, float height);
void glyph_draw(const Frame *frame, TfKey key, Point middle, float height, Color fill);

#endif
