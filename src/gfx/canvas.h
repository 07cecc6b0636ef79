/* Batched 2D drawing. The origin is the top left. The canvas is at least 1280 by 720 units whatever the window's
 * pixels, and grows along one axis to fill a window of another shape. */
#ifndef GFX_CANVAS_H
#define GFX_CANVAS_H

#include "gfx/gfx.h"
#include "media/font.h"

#include <stdbool.h>

enum { CANVAS_WIDTH = 1280, CANVAS_HEIGHT = 720 };

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

/* Zero means the default in each style. */
typedef struct PictureStyle {
    Color tint;  /* multiplies the picture; 0 for none */
    float angle; /* degrees clockwise about the middle */
    bool flip;   /* mirrors left and right */
    bool cover;  /* as small as covers the rectangle, which it may overflow */
} PictureStyle;

typedef struct BoxStyle {
    Color fill, outline;
    float radius;    /* of the corners; half the side makes a circle */
    float thickness; /* of the outline, which lies inside the rectangle */
    float angle;     /* degrees clockwise about the middle */
} BoxStyle;

typedef enum Align { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    float size;    /* of the font, in canvas units */
    Color color;   /* 0 for ink */
    Color outline; /* 0 for none */
    Align align;
} TextStyle;

/* The canvas of the current frame, in its own units. */
Point canvas_size(const Gfx *gfx);

/* Everything below is drawn between these two, later things on top. */
void canvas_begin(Gfx *gfx);
void canvas_end(Gfx *gfx);

void canvas_box(Gfx *gfx, Rect rect, BoxStyle style);

/* `name` has no suffix, as in "ui/heart". The picture keeps its shape, and is as large as fits in the rectangle. */
void canvas_picture(Gfx *gfx, const char *name, Rect rect, PictureStyle style);
bool canvas_has_picture(Gfx *gfx, const char *name);

/* The frame that a look's clip shows `ticks` after it starts, fitted likewise. */
void canvas_look(Gfx *gfx, const char *look, const char *clip, uint32_t ticks, Rect rect, PictureStyle style);

/* One line of UTF-8: `length` bytes, or all for -1. `at.y` is the middle of the line. Returns its width. */
float canvas_text(Gfx *gfx, const char *text, gssize length, Point at, TextStyle style);

/* The width that canvas_text would return. It does not depend on the window. */
float canvas_text_width(Gfx *gfx, const char *text, gssize length, float size);

Font *canvas_font(const Gfx *gfx);

#endif
