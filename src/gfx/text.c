/* Text on the canvas, from glyphs in the atlas. */
#include "gfx/state.h"

enum {
    EXACT_PIXELS = 64, /* larger glyphs are drawn from a few sizes */
    GLYPH_PIXELS_MAX = 256,
};

#define OUTLINE_PART 0.11F /* of the font's size */

Font *canvas_font(const Gfx *gfx) {
    return gfx->font;
}

float canvas_text_width(Gfx *gfx, const char *text, gssize length, float size) {
    return font_text_width(gfx->font, text, length, size);
}

/* Its `part` is measured in pixels from the pen, on the baseline. */
static const Picture *glyph(Gfx *gfx, gunichar letter, int pixels, int outline) {
    char key[48];
    g_snprintf(key, sizeof key, "glyph %u %d %d", letter, pixels, outline);
    const Picture *found = atlas_find(gfx->atlas, key);
    if (found) {
        return found;
    }
    PixelPoint origin;
    g_autoptr(Image) image = font_glyph(gfx->font, letter, pixels, outline, &origin);
    Point pen = {(float)origin.x, (float)origin.y};
    Picture *picture = atlas_add(gfx, key, image);
    Rect part = picture->part;
    Point size = picture->size;
    picture->part = (Rect){part.x * size.x - pen.x, part.y * size.y - pen.y, part.width * size.x, part.height * size.y};
    return picture;
}

static void draw_line(Gfx *gfx, GlyphCursor pen, Point start, float size, bool outline, Color color) {
    int pixels = (int)lroundf(clampf(size * gfx->scale, 4, GLYPH_PIXELS_MAX));
    if (pixels > EXACT_PIXELS) {
        pixels = (pixels + EXACT_PIXELS / 2 - 1) / (EXACT_PIXELS / 2) * (EXACT_PIXELS / 2);
    }
    int rim = outline ? MAX((int)lroundf((float)pixels * OUTLINE_PART), 1) : 0;
    float unit = size / (float)pixels;
    float baseline = roundf(start.y * gfx->scale) / gfx->scale;
    while (glyph_next(gfx->font, &pen)) {
        gfx_picture(gfx, glyph(gfx, pen.letter, pixels, rim), vec3(start.x + pen.x * size, baseline, 0),
                    vec3(unit, 0, 0), vec3(0, unit, 0), color);
    }
}

float canvas_text(Gfx *gfx, const char *text, gssize length, Point at, TextStyle style) {
    float width = canvas_text_width(gfx, text, length, style.size);
    float before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTER ? width / 2 : width;
    Point start = {at.x - before, at.y + style.size * font_capital_height(gfx->font) / 2};
    if (style.outline) {
        draw_line(gfx, glyph_cursor(text, length), start, style.size, true, style.outline);
    }
    draw_line(gfx, glyph_cursor(text, length), start, style.size, false, style.color ? style.color : COLOR_INK);
    return width;
}
