/* A drawing that needs no display: SVG shapes with text over them, saved as a PNG. Positions are in pixels. */
#ifndef CLI_SHEET_H
#define CLI_SHEET_H

#include <SDL_rect.h>
#include <glib.h>
#include <stdbool.h>

typedef SDL_FPoint Dot;
typedef struct Sheet Sheet;

/* NULL if there is no font. */
Sheet *sheet_new(int width, int height, GError **error);
void sheet_free(Sheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sheet, sheet_free)

/* `style` is SVG attributes. Without them a shape has neither fill nor stroke. */
void sheet_line(Sheet *sheet, const Dot *dots, size_t count, const char *style);
void sheet_polygon(Sheet *sheet, const Dot *dots, size_t count, const char *style);
void sheet_rect(Sheet *sheet, SDL_FRect rect, const char *style);
void sheet_circle(Sheet *sheet, Dot middle, float radius, const char *style);

/* `at` is the middle of its left end. Text that would run off the sheet is made smaller. */
void sheet_text(Sheet *sheet, Dot at, int size, const char *text);

/* Keeps tags off a mark. */
void sheet_reserve(Sheet *sheet, Dot middle, int radius);

/* A name on a tag, as near to `at` as earlier text allows. It is left out if there is no room for it. */
void sheet_tag(Sheet *sheet, Dot at, const char *text);

bool sheet_save(Sheet *sheet, const char *path, GError **error);

#endif
