#include "media/diagram.h"

#include "media/surface.h"
#include "os/data.h"

#include <SDL_image.h>
#include <SDL_ttf.h>

enum { FIRST_SIZE = 15 };

static const SDL_Color TEXT_COLOR = {0x2B, 0x26, 0x22, 0xFF};

typedef struct Caption {
    SDL_Surface *pixels;
    PixelPoint at;
} Caption;

struct Diagram {
    TTF_Font *font;
    GArray *captions;
    GBytes *file; /* of the font */
};

static void fail(GError **error) {
    fail_with_sdl_error(error);
    g_prefix_error(error, "cannot draw: ");
}

Diagram *diagram_new(GError **error) {
    g_autoptr(GBytes) file = data_font_bytes(error);
    if (!file) {
        return NULL;
    }
    gsize size = 0;
    const void *bytes = g_bytes_get_data(file, &size);
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, FIRST_SIZE) : NULL;
    if (!font) {
        fail(error);
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    Diagram *diagram = g_new(Diagram, 1);
    *diagram = (Diagram){font, g_array_new(false, false, sizeof(Caption)), g_steal_pointer(&file)};
    return diagram;
}

void diagram_free(Diagram *diagram) {
    for (guint i = 0; i < diagram->captions->len; i++) {
        SDL_FreeSurface(g_array_index(diagram->captions, Caption, i).pixels);
    }
    g_array_unref(diagram->captions);
    TTF_CloseFont(diagram->font);
    g_bytes_unref(diagram->file);
    TTF_Quit();
    g_free(diagram);
}

PixelRect diagram_measure(const Diagram *diagram, int size, const char *text) {
    PixelRect rect = {0};
    TTF_SetFontSize(diagram->font, size);
    TTF_SizeUTF8(diagram->font, text, &rect.width, &rect.height);
    return rect;
}

bool diagram_write(Diagram *diagram, PixelPoint at, int size, const char *text) {
    TTF_SetFontSize(diagram->font, size);
    Caption caption = {TTF_RenderUTF8_Blended(diagram->font, text, TEXT_COLOR), at};
    if (caption.pixels) {
        g_array_append_val(diagram->captions, caption);
    }
    return caption.pixels != NULL;
}

bool diagram_save(const Diagram *diagram, const char *svg, const char *path, GError **error) {
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    g_autoptr(SDL_Surface) picture = IMG_LoadSVG_RW(stream);
    SDL_RWclose(stream);
    if (!picture) {
        fail(error);
        return false;
    }
    for (guint i = 0; i < diagram->captions->len; i++) {
        Caption caption = g_array_index(diagram->captions, Caption, i);
        SDL_BlitSurface(caption.pixels, NULL, picture, &(SDL_Rect){.x = caption.at.x, .y = caption.at.y});
    }
    return surface_save(picture, path, error);
}
