#include "content/theme.h"

#include "content/reader.h"

static const Field LAYER_FIELDS[] = {
    {PROP(Layer, look, TEXT), .required = true},
    {PROP(Layer, base, FLOAT), .initial = "0.5", .min = -2, .max = 2},
    {PROP(Layer, height, FLOAT), .initial = "0.4", .min = 0.02F, .max = 4},
    {PROP(Layer, gap, FLOAT), .max = 100},
    {PROP(Layer, parallax, FLOAT), .initial = "0.01", .max = 1},
    {PROP(Layer, drift, FLOAT), .min = -1, .max = 1},
    {PROP(Layer, color, COLOR), .initial = "'#ffffff'"},
};
static const Record LAYER_RECORD = {RECORD(Layer, LAYER_FIELDS)};

static const Field THEME_FIELDS[] = {
    {PROP(Theme, top, TEXT), .initial = "grass"},
    {PROP(Theme, side, TEXT), .initial = "earth"},
    {PROP(Theme, sky, COLOR), .initial = "'#6fc3f0'"},
    {PROP(Theme, horizon, COLOR), .initial = "'#e4f6f4'"},
    {PROP(Theme, below, COLOR), .initial = "'#97d071'"},
    {PROP(Theme, light, COLOR), .initial = "'#ffffff'"},
    {PROP(Theme, shade, COLOR), .initial = "'#8c80a8'"},
    {PROP(Theme, backdrop, RECORD), .list = true, .record = &LAYER_RECORD},
    {PROP(Theme, scatter, TEXT), .list = true},
    {PROP(Theme, props, TEXT), .list = true},
};
static const Record THEME_RECORD = {RECORD(Theme, THEME_FIELDS)};

Theme *theme_read(const Document *document, Problems *problems) {
    g_auto(Reader) reader = reader_new(document ? document->name : "", problems);
    Theme *theme = g_new0(Theme, 1);
    if (!read_record(&reader, document ? &document->root : NULL, "a theme", &THEME_RECORD, theme)) {
        read_record(&reader, NULL, "a theme", &THEME_RECORD, theme);
    }
    theme->block = g_byte_array_ref(reader.block);
    return theme;
}

void theme_free(Theme *theme) {
    if (theme) {
        g_byte_array_unref(theme->block);
        g_free(theme);
    }
}
