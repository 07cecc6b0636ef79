/* A drawing that needs no display: SVG shapes with text over them, saved as a PNG. Positions are in pixels. */
#ifndef TOOLS_MAP_DRAWING_H
#define TOOLS_MAP_DRAWING_H

#include <glib.h>
#include <stdbool.h>

typedef struct Dot {
    float x, y;
} Dot;

typedef struct MapRect {
    float x, y, width, height;
} MapRect;

typedef struct Drawing Drawing;

/* NULL if there is no font. */
Drawing *drawing_new(int width, int height, GError **error);
void drawing_free(Drawing *drawing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Drawing, drawing_free)

/* `style` is SVG attributes. Without them a shape has neither fill nor stroke. */
void drawing_line(Drawing *drawing, const Dot *dots, size_t count, const char *style);
void drawing_polygon(Drawing *drawing, const Dot *dots, size_t count, const char *style);
void drawing_rect(Drawing *drawing, MapRect rect, const char *style);
void drawing_circle(Drawing *drawing, Dot middle, float radius, const char *style);

/* `at` is the middle of its left end. Text that would run off the sheet is made smaller. */
void drawing_text(Drawing *drawing, Dot at, int size, const char *text);

/* Keeps tags off a mark. */
void drawing_reserve(Drawing *drawing, Dot middle, int radius);

/* A name on a tag, as near to `at` as earlier text allows. It is left out if there is no room for it. */
void drawing_tag(Drawing *drawing, Dot at, const char *text);

bool drawing_save(Drawing *drawing, const char *path, GError **error);

#endif
