#include "tools/map/drawing.h"

#include "media/image.h"
#include "os/data.h"

#include <SDL_image.h>
#include <SDL_ttf.h>

enum { TAG_SIZE = 15, TAG_PADDING = 5, TAG_LETTERS = 32, EDGE = 8 };

typedef struct Label {
    Image *image;
    SDL_Rect rect;
} Label;

struct Drawing {
    int width, height;
    GString *svg;
    TTF_Font *font;
    GArray *texts;
};

static bool fail(GError **error) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot draw: %s", SDL_GetError());
    return false;
}

Drawing *drawing_new(int width, int height, GError **error) {
    g_autofree char *path = data_font();
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFont(path, TAG_SIZE) : NULL;
    if (!font) {
        fail(error);
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){width, height, g_string_new(NULL), font, g_array_new(false, false, sizeof(Label))};
    g_string_printf(drawing->svg, "<svg width='%d' height='%d'><g fill='none' stroke-linejoin='round'>", width, height);
    return drawing;
}

void drawing_free(Drawing *drawing) {
    for (guint i = 0; i < drawing->texts->len; i++) {
        SDL_FreeSurface(g_array_index(drawing->texts, Label, i).image);
    }
    g_array_unref(drawing->texts);
    g_string_free(drawing->svg, true);
    TTF_CloseFont(drawing->font);
    TTF_Quit();
    g_free(drawing);
}

static void add_dots(Drawing *drawing, const char *element, const Dot *dots, size_t count, const char *style) {
    g_string_append_printf(drawing->svg, "<%s %s points='", element, style);
    for (const Dot *dot = dots; dot < dots + count; dot++) {
        g_string_append_printf(drawing->svg, "%.1f,%.1f ", (double)dot->x, (double)dot->y);
    }
    g_string_append(drawing->svg, "'/>");
}

void drawing_line(Drawing *drawing, const Dot *dots, size_t count, const char *style) {
    add_dots(drawing, "polyline", dots, count, style);
}

void drawing_polygon(Drawing *drawing, const Dot *dots, size_t count, const char *style) {
    add_dots(drawing, "polygon", dots, count, style);
}

void drawing_rect(Drawing *drawing, SDL_FRect rect, const char *style) {
    g_string_append_printf(drawing->svg, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s/>", (double)rect.x,
                           (double)rect.y, (double)rect.w, (double)rect.h, style);
}

void drawing_circle(Drawing *drawing, Dot middle, float radius, const char *style) {
    g_string_append_printf(drawing->svg, "<circle cx='%.1f' cy='%.1f' r='%.1f' %s/>", (double)middle.x,
                           (double)middle.y, (double)radius, style);
}

static SDL_Rect measure(const Drawing *drawing, int size, const char *text) {
    SDL_Rect rect = {0};
    TTF_SetFontSize(drawing->font, size);
    TTF_SizeUTF8(drawing->font, text, &rect.w, &rect.h);
    return rect;
}

void drawing_text(Drawing *drawing, Dot at, int size, const char *text) {
    SDL_Rect rect = measure(drawing, size, text);
    while (size > TAG_SIZE / 2 && (int)at.x + rect.w > drawing->width - EDGE) {
        rect = measure(drawing, --size, text);
    }
    rect.x = (int)at.x;
    rect.y = (int)at.y - rect.h / 2;
    Label added = {TTF_RenderUTF8_Blended(drawing->font, text, (SDL_Color){0x2B, 0x26, 0x22, 0xFF}), rect};
    g_array_append_vals(drawing->texts, &added, added.image != NULL);
}

static bool is_free(const Drawing *drawing, SDL_Rect rect) {
    for (guint i = 0; i < drawing->texts->len; i++) {
        if (SDL_HasIntersection(&rect, &g_array_index(drawing->texts, Label, i).rect)) {
            return false;
        }
    }
    return true;
}

void drawing_reserve(Drawing *drawing, Dot middle, int radius) {
    Label blank = {NULL, {(int)middle.x - radius, (int)middle.y - radius, 2 * radius, 2 * radius}};
    g_array_append_val(drawing->texts, blank);
}

void drawing_tag(Drawing *drawing, Dot at, const char *text) {
    static const int ROWS[] = {0, 1, -1, 2, -2, 3, -3};
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), TAG_LETTERS));
    SDL_Rect rect = measure(drawing, TAG_SIZE, start);
    rect.w += 2 * TAG_PADDING;
    rect.x = CLAMP((int)at.x - rect.w / 2, EDGE, drawing->width - EDGE - rect.w);
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        int y = (int)at.y + ROWS[i] * (rect.h + 2);
        rect.y = y - rect.h / 2;
        if (is_free(drawing, (SDL_Rect){rect.x - TAG_PADDING, rect.y, rect.w + 2 * TAG_PADDING, rect.h})) {
            drawing_rect(drawing, (SDL_FRect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h + 1},
                         "rx='5' fill='#fff' fill-opacity='.9' stroke='#2b2622' stroke-width='.6'");
            drawing_text(drawing, (Dot){(float)(rect.x + TAG_PADDING), (float)y}, TAG_SIZE, start);
            return;
        }
    }
}

bool drawing_save(Drawing *drawing, const char *path, GError **error) {
    g_autofree char *svg = g_strconcat(drawing->svg->str, "</g></svg>", NULL);
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    g_autoptr(Image) picture = IMG_LoadSVG_RW(stream);
    SDL_RWclose(stream);
    if (!picture) {
        return fail(error);
    }
    for (guint i = 0; i < drawing->texts->len; i++) {
        Label text = g_array_index(drawing->texts, Label, i);
        if (text.image) {
            SDL_BlitSurface(text.image, NULL, picture, &text.rect);
        }
    }
    return image_save(picture, path, error);
}
