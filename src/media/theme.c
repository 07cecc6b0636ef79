#include "media/theme.h"

#include "document/reader.h"

static const Field LAYER_FIELDS[] = {
    {PROP(Layer, look, TEXT), .asset = ASSET_LOOK, .required = true, .doc = "The look that repeats across the sky."},
    {PROP(Layer, base, FLOAT), .initial = "0.5", .min = -2, .max = 2,
     .doc = "Its base, as a part of the frame's height."},
    {PROP(Layer, height, FLOAT), .initial = "0.4", .min = 0.02F, .max = 4, .doc = "Its height, likewise."},
    {PROP(Layer, gap, FLOAT), .max = 100, .doc = "The space between its pictures, likewise."},
    {PROP(Layer, parallax, FLOAT), .initial = "0.01", .max = 1,
     .doc = "How far it moves for each unit that the camera does."},
    {PROP(Layer, drift, FLOAT), .min = -1, .max = 1, .doc = "How far it moves in a second by itself."},
    {PROP(Layer, color, COLOR), .initial = "'#ffffff'", .doc = "A tint."},
};
static const Record LAYER_RECORD = {RECORD(Layer, LAYER_FIELDS)};

static const Field MOTES_FIELDS[] = {
    {PROP(Motes, picture, TEXT), .asset = ASSET_PICTURE, .required = true, .doc = "One of `ui/`, such as `leaf`."},
    {PROP(Motes, color, COLOR), .initial = "'#ffffff'", .doc = "A tint."},
    {PROP(Motes, count, INT), .initial = "60", .max = 1000, .doc = "How many are about the camera."},
    {PROP(Motes, size, FLOAT), .initial = "0.2", .min = 0.01F, .max = 10, .unit = "units", .doc = "The height of one."},
    {PROP(Motes, drift, VEC3), .doc = "How far one moves in a second."},
    {PROP(Motes, wander, FLOAT), .initial = "0.5", .max = 10, .unit = "units", .doc = "How far it strays."},
    {PROP(Motes, spin, FLOAT), .max = 3600, .unit = "degrees", .doc = "How far it turns in a second."},
    {PROP(Motes, twinkle, BOOL), .doc = "It comes and goes."},
};
static const Record MOTES_RECORD = {RECORD(Motes, MOTES_FIELDS)};

static const Field THEME_FIELDS[] = {
    {PROP(Theme, top, TEXT), .asset = ASSET_TEXTURE, .initial = "grass",
     .doc = "The texture of faces that can be stood on."},
    {PROP(Theme, side, TEXT), .asset = ASSET_TEXTURE, .initial = "earth", .doc = "The texture of the other faces."},
    {PROP(Theme, sky, COLOR), .initial = "'#6fc3f0'", .doc = "The top of the sky."},
    {PROP(Theme, horizon, COLOR), .initial = "'#e4f6f4'", .doc = "The sky at the horizon."},
    {PROP(Theme, below, COLOR), .initial = "'#97d071'", .doc = "What lies below the horizon."},
    {PROP(Theme, light, COLOR), .initial = "'#ffffff'", .doc = "The colour of the light."},
    {PROP(Theme, shade, COLOR), .initial = "'#8c80a8'", .doc = "The colour of the shade."},
    {PROP(Theme, backdrop, RECORD), .list = true, .record = &LAYER_RECORD,
     .doc = "Layers across the sky, farthest first."},
    {PROP(Theme, scatter, TEXT), .asset = ASSET_LOOK, .list = true,
     .doc = "Looks that grow along the edges of the ground."},
    {PROP(Theme, props, TEXT), .asset = ASSET_LOOK, .list = true, .doc = "Looks that stand behind a battle."},
    {PROP(Theme, motes, RECORD), .list = true, .record = &MOTES_RECORD, .doc = "What drifts through the air."},
};
const Record THEME_RECORD = {RECORD(Theme, THEME_FIELDS)};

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
