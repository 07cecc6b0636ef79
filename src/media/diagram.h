/* A picture made of SVG shapes with lines of text over them, which the SVG reader cannot draw itself. */
#ifndef MEDIA_DIAGRAM_H
#define MEDIA_DIAGRAM_H

#include "media/image.h"

typedef struct Diagram Diagram;

/* NULL if there is no font. */
Diagram *diagram_new(GError **error);
void diagram_free(Diagram *diagram);

/* The width and height of a line of text, at (0, 0). */
PixelRect diagram_measure(const Diagram *diagram, int size, const char *text);

/* `at` is its top left. Returns false if there is nothing to draw. */
bool diagram_write(Diagram *diagram, PixelPoint at, int size, const char *text);

/* Draws the text over the shapes, and saves that as a PNG. */
bool diagram_save(const Diagram *diagram, const char *svg, const char *path, GError **error);

#endif
