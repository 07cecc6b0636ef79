#include "gfx/draw.h"

#include "os/data.h"

#include <SDL_ttf.h>

enum {
    MEASURE_PIXELS = 512, /* text is laid out at this size, so that lines break alike in every window */
    EXACT_PIXELS = 64,    /* larger glyphs are drawn from a few sizes */
    GLYPH_PIXELS_MAX = 256,
    REPLACEMENT = 0xFFFD,
};

#define OUTLINE_PART 0.11F /* of the font's size */

typedef struct FontFace {
    TTF_Font *measure, *render;
    GBytes *file; /* of a game's own */
} FontFace;

struct Font {
    FontFace standard, own;
};

/* A place in a line of text. `x` is in font sizes. */
typedef struct GlyphCursor {
    const char *next, *end;
    gunichar letter;
    float x, advance;
} GlyphCursor;

Font *font_new(GError **error) {
    if (TTF_Init() != 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "no fonts: %s", TTF_GetError());
        return NULL;
    }
    g_autofree char *path = data_font();
    Font *font = g_new(Font, 1);
    *font = (Font){.standard = {TTF_OpenFont(path, MEASURE_PIXELS), TTF_OpenFont(path, MEASURE_PIXELS), NULL}};
    if (!font->standard.measure || !font->standard.render) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "%s: %s", path, TTF_GetError());
        font_free(font);
        return NULL;
    }
    TTF_SetFontHinting(font->standard.render, TTF_HINTING_LIGHT);
    return font;
}

static void face_close(FontFace *face) {
    g_clear_pointer(&face->measure, TTF_CloseFont);
    g_clear_pointer(&face->render, TTF_CloseFont);
    g_clear_pointer(&face->file, g_bytes_unref);
}

static TTF_Font *open_bytes(GBytes *file) {
    gsize size = 0;
    const void *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    return size ? TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, MEASURE_PIXELS) : NULL;
}

bool font_use_own(Font *font, Assets *assets) {
    g_autofree char *path = assets_find(assets, FILE_FONT, NULL);
    if (!path) {
        bool had_one = font->own.file != NULL;
        face_close(&font->own);
        return had_one;
    }
    GBytes *file = assets_bytes(path);
    if (!file) {
        assets_complain(assets, path, SDL_GetError());
        return false;
    }
    if (font->own.file && g_bytes_equal(file, font->own.file)) {
        g_bytes_unref(file);
        return false;
    }
    FontFace face = {open_bytes(file), open_bytes(file), file};
    if (!face.measure || !face.render) {
        assets_complain(assets, path, "not a TrueType or OpenType font");
        face_close(&face);
        return false;
    }
    TTF_SetFontHinting(face.render, TTF_HINTING_LIGHT);
    face_close(&font->own);
    font->own = face;
    return true;
}

static const FontFace *face_of(const Font *font, gunichar letter) {
    return font->own.measure && TTF_GlyphIsProvided32(font->own.measure, letter) ? &font->own : &font->standard;
}

bool font_has(const Font *font, gunichar letter) {
    return TTF_GlyphIsProvided32(face_of(font, letter)->measure, letter);
}

void font_free(Font *font) {
    if (font) {
        face_close(&font->standard);
        face_close(&font->own);
        TTF_Quit();
        g_free(font);
    }
}

static GlyphCursor pen_start(const char *text, gssize length) {
    return (GlyphCursor){.next = text, .end = text + (length < 0 ? strlen(text) : (size_t)length)};
}

/* Moves to the next letter, or to the end of the line and returns false. */
static bool pen_step(const Font *font, GlyphCursor *pen) {
    pen->x += pen->advance;
    if (pen->next >= pen->end) {
        return false;
    }
    gunichar before = pen->letter;
    gunichar letter = g_utf8_get_char_validated(pen->next, pen->end - pen->next);
    bool valid = g_unichar_validate(letter);
    pen->next = valid ? g_utf8_next_char(pen->next) : pen->next + 1;
    pen->letter = !valid ? REPLACEMENT : g_unichar_iscntrl(letter) ? ' ' : letter;
    int advance = 0;
    const FontFace *face = face_of(font, pen->letter);
    TTF_GlyphMetrics32(face->measure, pen->letter, NULL, NULL, NULL, NULL, &advance);
    pen->advance = (float)advance / MEASURE_PIXELS;
    if (face == face_of(font, before)) {
        pen->x += (float)TTF_GetFontKerningSizeGlyphs32(face->measure, before, pen->letter) / MEASURE_PIXELS;
    }
    return true;
}

float font_text_width(Font *font, const char *text, gssize length, float size) {
    GlyphCursor pen = pen_start(text, length);
    while (pen_step(font, &pen)) {
    }
    return pen.x * size;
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
    TTF_Font *font = face_of(gfx->font, letter)->render;
    TTF_SetFontOutline(font, 0);
    TTF_SetFontSize(font, pixels);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(font, letter, &left, NULL, NULL, &top, NULL);
    Point pen = {(float)(outline - MIN(left, 0)), (float)(outline + MAX(TTF_FontAscent(font), top))};
    TTF_SetFontOutline(font, outline);
    g_autoptr(Image) image = image_from(TTF_RenderGlyph32_Blended(font, letter, (SDL_Color){255, 255, 255, 255}));
    if (!image) {
        image = image_new(1, 1);
    }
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
    while (pen_step(gfx->font, &pen)) {
        gfx_picture(gfx, glyph(gfx, pen.letter, pixels, rim), vec3(start.x + pen.x * size, baseline, 0),
                    vec3(unit, 0, 0), vec3(0, unit, 0), color);
    }
}

float canvas_text(Gfx *gfx, const char *text, gssize length, Point at, TextStyle style) {
    float width = canvas_text_width(gfx, text, length, style.size);
    float before = style.align == ALIGN_LEFT ? 0 : style.align == ALIGN_CENTER ? width / 2 : width;
    int capital = 0;
    TTF_GlyphMetrics32(face_of(gfx->font, 'H')->measure, 'H', NULL, NULL, NULL, &capital, NULL);
    Point start = {at.x - before, at.y + style.size * (float)capital / MEASURE_PIXELS / 2};
    if (style.outline) {
        draw_line(gfx, pen_start(text, length), start, style.size, true, style.outline);
    }
    draw_line(gfx, pen_start(text, length), start, style.size, false, style.color ? style.color : COLOR_INK);
    return width;
}
