#include "cli/sheet.h"

#include "app/data.h"
#include "app/gfx/image.h"

#include <SDL_image.h>
#include <SDL_ttf.h>

enum { TAG_SIZE = 15, TAG_PADDING = 5, TAG_LETTERS = 32, EDGE = 8 };

typedef struct Text {
    Image *image;
    SDL_Rect rect;
} Text;

struct Sheet {
    int width, height;
    GString *svg;
    TTF_Font *font;
    GArray *texts;
};

static bool fail(GError **error) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, "cannot draw: %s", SDL_GetError());
    return false;
}

Sheet *sheet_new(int width, int height, GError **error) {
    g_autofree char *path = data_font();
    TTF_Font *font = TTF_Init() == 0 ? TTF_OpenFont(path, TAG_SIZE) : NULL;
    if (!font) {
        fail(error);
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
    Sheet *sheet = g_new(Sheet, 1);
    *sheet = (Sheet){width, height, g_string_new(NULL), font, g_array_new(false, false, sizeof(Text))};
    g_string_printf(sheet->svg, "<svg width='%d' height='%d'><g fill='none' stroke-linejoin='round'>", width, height);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    for (guint i = 0; i < sheet->texts->len; i++) {
        SDL_FreeSurface(g_array_index(sheet->texts, Text, i).image);
    }
    g_array_unref(sheet->texts);
    g_string_free(sheet->svg, true);
    TTF_CloseFont(sheet->font);
    TTF_Quit();
    g_free(sheet);
}

static void add_dots(Sheet *sheet, const char *element, const Dot *dots, size_t count, const char *style) {
    g_string_append_printf(sheet->svg, "<%s %s points='", element, style);
    for (const Dot *dot = dots; dot < dots + count; dot++) {
        g_string_append_printf(sheet->svg, "%.1f,%.1f ", (double)dot->x, (double)dot->y);
    }
    g_string_append(sheet->svg, "'/>");
}

void sheet_line(Sheet *sheet, const Dot *dots, size_t count, const char *style) {
    add_dots(sheet, "polyline", dots, count, style);
}

void sheet_polygon(Sheet *sheet, const Dot *dots, size_t count, const char *style) {
    add_dots(sheet, "polygon", dots, count, style);
}

void sheet_rect(Sheet *sheet, SDL_FRect rect, const char *style) {
    g_string_append_printf(sheet->svg, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s/>", (double)rect.x,
                           (double)rect.y, (double)rect.w, (double)rect.h, style);
}

void sheet_circle(Sheet *sheet, Dot middle, float radius, const char *style) {
    g_string_append_printf(sheet->svg, "<circle cx='%.1f' cy='%.1f' r='%.1f' %s/>", (double)middle.x, (double)middle.y,
                           (double)radius, style);
}

static SDL_Rect measure(const Sheet *sheet, int size, const char *text) {
    SDL_Rect rect = {0};
    TTF_SetFontSize(sheet->font, size);
    TTF_SizeUTF8(sheet->font, text, &rect.w, &rect.h);
    return rect;
}

void sheet_text(Sheet *sheet, Dot at, int size, const char *text) {
    SDL_Rect rect = measure(sheet, size, text);
    while (size > TAG_SIZE / 2 && (int)at.x + rect.w > sheet->width - EDGE) {
        rect = measure(sheet, --size, text);
    }
    rect.x = (int)at.x;
    rect.y = (int)at.y - rect.h / 2;
    Text added = {TTF_RenderUTF8_Blended(sheet->font, text, (SDL_Color){0x2B, 0x26, 0x22, 0xFF}), rect};
    g_array_append_vals(sheet->texts, &added, added.image != NULL);
}

static bool is_free(const Sheet *sheet, SDL_Rect rect) {
    for (guint i = 0; i < sheet->texts->len; i++) {
        if (SDL_HasIntersection(&rect, &g_array_index(sheet->texts, Text, i).rect)) {
            return false;
        }
    }
    return true;
}

void sheet_reserve(Sheet *sheet, Dot middle, int radius) {
    Text blank = {NULL, {(int)middle.x - radius, (int)middle.y - radius, 2 * radius, 2 * radius}};
    g_array_append_val(sheet->texts, blank);
}

void sheet_tag(Sheet *sheet, Dot at, const char *text) {
    static const int ROWS[] = {0, 1, -1, 2, -2, 3, -3};
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), TAG_LETTERS));
    SDL_Rect rect = measure(sheet, TAG_SIZE, start);
    rect.w += 2 * TAG_PADDING;
    rect.x = CLAMP((int)at.x - rect.w / 2, EDGE, sheet->width - EDGE - rect.w);
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        int y = (int)at.y + ROWS[i] * (rect.h + 2);
        rect.y = y - rect.h / 2;
        if (is_free(sheet, (SDL_Rect){rect.x - TAG_PADDING, rect.y, rect.w + 2 * TAG_PADDING, rect.h})) {
            sheet_rect(sheet, (SDL_FRect){(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h + 1},
                       "rx='5' fill='#fff' fill-opacity='.9' stroke='#2b2622' stroke-width='.6'");
            sheet_text(sheet, (Dot){(float)(rect.x + TAG_PADDING), (float)y}, TAG_SIZE, start);
            return;
        }
    }
}

bool sheet_save(Sheet *sheet, const char *path, GError **error) {
    g_autofree char *svg = g_strconcat(sheet->svg->str, "</g></svg>", NULL);
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    g_autoptr(Image) picture = IMG_LoadSVG_RW(stream);
    SDL_RWclose(stream);
    if (!picture) {
        return fail(error);
    }
    for (guint i = 0; i < sheet->texts->len; i++) {
        Text text = g_array_index(sheet->texts, Text, i);
        if (text.image) {
            SDL_BlitSurface(text.image, NULL, picture, &text.rect);
        }
    }
    return image_save(picture, path, error);
}
