#include "tools/map/drawing.h"

#include "media/diagram.h"

enum { TAG_SIZE = 15, TAG_PADDING = 5, TAG_LETTERS = 32, EDGE = 8 };

struct Drawing {
    int width, height;
    GString *svg;
    Diagram *diagram;
    GArray *taken; /* PixelRect: where there is text or a mark */
};

Drawing *drawing_new(int width, int height, GError **error) {
    Diagram *diagram = diagram_new(error);
    if (!diagram) {
        return NULL;
    }
    Drawing *drawing = g_new(Drawing, 1);
    *drawing = (Drawing){width, height, g_string_new(NULL), diagram, g_array_new(false, false, sizeof(PixelRect))};
    g_string_printf(drawing->svg, "<svg width='%d' height='%d'><g fill='none' stroke-linejoin='round'>", width, height);
    return drawing;
}

void drawing_free(Drawing *drawing) {
    g_array_unref(drawing->taken);
    g_string_free(drawing->svg, true);
    diagram_free(drawing->diagram);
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

void drawing_rect(Drawing *drawing, MapRect rect, const char *style) {
    g_string_append_printf(drawing->svg, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s/>", (double)rect.x,
                           (double)rect.y, (double)rect.width, (double)rect.height, style);
}

void drawing_circle(Drawing *drawing, Dot middle, float radius, const char *style) {
    g_string_append_printf(drawing->svg, "<circle cx='%.1f' cy='%.1f' r='%.1f' %s/>", (double)middle.x,
                           (double)middle.y, (double)radius, style);
}

void drawing_text(Drawing *drawing, Dot at, int size, const char *text) {
    PixelRect rect = diagram_measure(drawing->diagram, size, text);
    while (size > TAG_SIZE / 2 && (int)at.x + rect.width > drawing->width - EDGE) {
        rect = diagram_measure(drawing->diagram, --size, text);
    }
    rect.x = (int)at.x;
    rect.y = (int)at.y - rect.height / 2;
    if (diagram_write(drawing->diagram, (PixelPoint){rect.x, rect.y}, size, text)) {
        g_array_append_val(drawing->taken, rect);
    }
}

static bool overlap(PixelRect a, PixelRect b) {
    return MAX(a.x, b.x) < MIN(a.x + a.width, b.x + b.width) && MAX(a.y, b.y) < MIN(a.y + a.height, b.y + b.height);
}

static bool is_free(const Drawing *drawing, PixelRect rect) {
    for (guint i = 0; i < drawing->taken->len; i++) {
        if (overlap(rect, g_array_index(drawing->taken, PixelRect, i))) {
            return false;
        }
    }
    return true;
}

void drawing_reserve(Drawing *drawing, Dot middle, int radius) {
    PixelRect blank = {(int)middle.x - radius, (int)middle.y - radius, 2 * radius, 2 * radius};
    g_array_append_val(drawing->taken, blank);
}

void drawing_tag(Drawing *drawing, Dot at, const char *text) {
    static const int ROWS[] = {0, 1, -1, 2, -2, 3, -3};
    g_autofree char *start = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), TAG_LETTERS));
    PixelRect rect = diagram_measure(drawing->diagram, TAG_SIZE, start);
    rect.width += 2 * TAG_PADDING;
    rect.x = CLAMP((int)at.x - rect.width / 2, EDGE, drawing->width - EDGE - rect.width);
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        int y = (int)at.y + ROWS[i] * (rect.height + 2);
        rect.y = y - rect.height / 2;
        if (is_free(drawing, (PixelRect){rect.x - TAG_PADDING, rect.y, rect.width + 2 * TAG_PADDING, rect.height})) {
            drawing_rect(drawing, (MapRect){(float)rect.x, (float)rect.y, (float)rect.width, (float)rect.height + 1},
                         "rx='5' fill='#fff' fill-opacity='.9' stroke='#2b2622' stroke-width='.6'");
            drawing_text(drawing, (Dot){(float)(rect.x + TAG_PADDING), (float)y}, TAG_SIZE, start);
            return;
        }
    }
}

bool drawing_save(Drawing *drawing, const char *path, GError **error) {
    g_autofree char *svg = g_strconcat(drawing->svg->str, "</g></svg>", NULL);
    return diagram_save(drawing->diagram, svg, path, error);
}
