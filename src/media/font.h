/* The default font with a game's own ahead of it: measures text and draws glyphs, with no display. */
#ifndef MEDIA_FONT_H
#define MEDIA_FONT_H

#include "media/assets.h"
#include "media/image.h"

typedef struct Font Font;

/* The default is the font.ttf of `defaults`, which may be NULL, or else that of os/data.h. */
Font *font_new(Folder *defaults, GError **error);
void font_free(Font *font);

/* Puts the game's font.ttf or font.otf, as it is now, ahead of the default. Returns whether the font changed, which
 * it does not for a broken file. */
bool font_use_own(Font *font, Assets *assets);

bool font_has(const Font *font, gunichar letter);
float font_text_width(Font *font, const char *text, gssize length, float size);

/* A place in a line of text. `x` is in font sizes. */
typedef struct GlyphCursor {
    const char *next, *end;
    gunichar letter;
    float x, advance;
} GlyphCursor;

/* Before the first letter of `length` bytes of UTF-8, or of all for -1. */
GlyphCursor glyph_cursor(const char *text, gssize length);

/* Moves to the next letter, or to the end of the line and returns false. */
bool glyph_next(const Font *font, GlyphCursor *pen);

/* In font sizes. */
float font_capital_height(const Font *font);

/* A white letter, thickened by `outline` pixels. `origin` is set to where the pen is in it, on the baseline. */
Image *font_glyph(Font *font, gunichar letter, int pixels, int outline, PixelPoint *origin);

#endif
