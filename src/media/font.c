#include "media/font.h"

#include "media/surface.h"
#include "os/data.h"

#include <SDL_ttf.h>

enum {
    MEASURE_PIXELS = 512, /* text is laid out at this size, so that lines break alike in every window */
    REPLACEMENT = 0xFFFD,
};

typedef struct FontFace {
    TTF_Font *measure, *render;
    GBytes *file;
} FontFace;

struct Font {
    FontFace standard, own;
};

static TTF_Font *open_bytes(GBytes *file) {
    gsize size = 0;
    const void *bytes = file ? g_bytes_get_data(file, &size) : NULL;
    return size ? TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, MEASURE_PIXELS) : NULL;
}

static GBytes *default_bytes(Folder *defaults, GError **error) {
    g_autofree char *stored = defaults ? folder_match(defaults, "font.ttf") : NULL;
    return stored ? folder_read(defaults, stored, ASSET_MAX_MIB, error) : data_font_bytes(error);
}

Font *font_new(Folder *defaults, GError **error) {
    if (TTF_Init() != 0) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "no fonts: %s", TTF_GetError());
        return NULL;
    }
    GBytes *file = default_bytes(defaults, error);
    if (!file) {
        TTF_Quit();
        return NULL;
    }
    Font *font = g_new(Font, 1);
    *font = (Font){.standard = {open_bytes(file), open_bytes(file), file}};
    if (!font->standard.measure || !font->standard.render) {
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "the default font: %s", TTF_GetError());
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

bool font_use_own(Font *font, Assets *assets) {
    g_autofree AssetFile *found = assets_find(assets, FILE_FONT, NULL);
    if (!found || found->folder != assets_own(assets)) {
        bool had_one = font->own.file != NULL;
        face_close(&font->own);
        return had_one;
    }
    g_autoptr(GError) error = NULL;
    GBytes *file = asset_bytes(found, &error);
    if (!file) {
        assets_complain(assets, found->shown, error->message);
        return false;
    }
    if (font->own.file && g_bytes_equal(file, font->own.file)) {
        g_bytes_unref(file);
        return false;
    }
    FontFace face = {open_bytes(file), open_bytes(file), file};
    if (!face.measure || !face.render) {
        assets_complain(assets, found->shown, "not a TrueType or OpenType font");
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

GlyphCursor glyph_cursor(const char *text, gssize length) {
    return (GlyphCursor){.next = text, .end = text + (length < 0 ? strlen(text) : (size_t)length)};
}

bool glyph_next(const Font *font, GlyphCursor *pen) {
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
    GlyphCursor pen = glyph_cursor(text, length);
    while (glyph_next(font, &pen)) {
    }
    return pen.x * size;
}

float font_capital_height(const Font *font) {
    int top = 0;
    TTF_GlyphMetrics32(face_of(font, 'H')->measure, 'H', NULL, NULL, NULL, &top, NULL);
    return (float)top / MEASURE_PIXELS;
}

Image *font_glyph(Font *font, gunichar letter, int pixels, int outline, PixelPoint *origin) {
    TTF_Font *face = face_of(font, letter)->render;
    TTF_SetFontOutline(face, 0);
    TTF_SetFontSize(face, pixels);
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(face, letter, &left, NULL, NULL, &top, NULL);
    *origin = (PixelPoint){outline - MIN(left, 0), outline + MAX(TTF_FontAscent(face), top)};
    TTF_SetFontOutline(face, outline);
    Image *image = image_from_surface(TTF_RenderGlyph32_Blended(face, letter, (SDL_Color){255, 255, 255, 255}));
    return image ? image : image_new(1, 1);
}
