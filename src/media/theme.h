/* A theme: the sky, light and default textures of a room. Colours are 0xRRGGBB. */
#ifndef MEDIA_THEME_H
#define MEDIA_THEME_H

#include "base/field.h"
#include "base/vec.h"
#include "document/yaml.h"

/* A look that repeats across the sky. Lengths are parts of the frame's height. */
typedef struct Layer {
    Text look;
    float base, height; /* of its pictures; `base` is measured from the bottom of the frame */
    float gap;          /* between them */
    float parallax;     /* how far it moves for each unit that the camera does */
    float drift;        /* how far it moves in a second by itself */
    uint32_t color;
} Layer;

/* Small pictures that drift through the air. */
typedef struct Motes {
    Text picture;
    uint32_t color;
    int32_t count;
    float size, wander, spin;
    Vec3 drift;
    Bool twinkle;
} Motes;

typedef struct Theme {
    Text top, side; /* textures */
    uint32_t sky, horizon, below;
    uint32_t light, shade;
    Span backdrop; /* Layer, farthest first */
    Span scatter;  /* Text: looks that grow along the edges of the theme's ground */
    Span props;    /* Text: looks that stand behind a battle */
    Span motes;    /* Motes */
    GByteArray *block;
} Theme;

extern const Record THEME_RECORD;

#define THEME_AT(theme, Type, offset) ((const Type *)(const void *)((theme)->block->data + (offset)))

/* All the defaults if the document is NULL, or if it added any problem. */
Theme *theme_read(const Document *document, Problems *problems);
void theme_free(Theme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Theme, theme_free)

#endif
