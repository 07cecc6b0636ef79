/* How objects are drawn. Each family of types is a file with a table of styles, and a row in STYLE_FAMILIES. */
#ifndef STAGE_OBJECTS_STYLE_H
#define STAGE_OBJECTS_STYLE_H

#include "gfx/mesh.h"
#include "sim/objects/types.h"
#include "stage/actor.h"
#include "stage/context.h"
#include "stage/terrain/ground.h"

/* One object, at the moment being drawn. */
typedef struct Shown {
    const ObjectDef *def;
    const Actor *actor;
    const char *art;
    Vec3 at;
    Box box;
    float active; /* eased from 0 to 1 */
} Shown;

/* Every built-in type has one, as a test checks. With no `draw` an object is not drawn, unless it names a look. */
typedef struct Style {
    const ObjectType *type;
    const char *art; /* a look or a texture, as `draw` needs */
    void (*draw)(Stage *stage, const Shown *shown);
    void (*draw_part)(Stage *stage, const Shown *shown); /* optional: draws its parts, in place of their own style */
    void (*tick)(Stage *stage, const World *world, int32_t index, Actor *actor); /* NULL for tick_prop */
    bool takes_look; /* an object's own look becomes `art`; otherwise it replaces `draw` with draw_cutout too */
} Style;

/* Each table ends with an empty row. */
#define STYLE_FAMILIES(FAMILY) \
    FAMILY(PROP_STYLES) \
    FAMILY(ROCK_STYLES) \
    FAMILY(CREATURE_STYLES) \
    FAMILY(LOCK_STYLES) \
    FAMILY(MECHANISM_STYLES) \
    FAMILY(OBSTACLE_STYLES) \
    FAMILY(WATER_STYLES) \
    FAMILY(SURFACE_STYLES)

#define DECLARE_STYLE_FAMILY(family) extern const Style family[];
STYLE_FAMILIES(DECLARE_STYLE_FAMILY)

/* NULL for a type that a game's own program adds. */
const Style *style_of_type(const ObjectType *type);

/* The look `art`, with a shadow. */
void draw_cutout(Stage *stage, const Shown *shown);

/* The texture `art` over the ground at the base of the volume, with a pale edge. */
void draw_film(Stage *stage, const Shown *shown);

/* The box with the texture `art` on it, and likewise as water. */
void draw_textured(Stage *stage, const Shown *shown);
void draw_water(Stage *stage, const Shown *shown);

/* What a script has set wins over what the style's `tick` has done since `before`. */
void tick_appearance(Stage *stage, const World *world, int32_t index, Actor before, Actor *actor);
Cutout with_appearance(const Stage *stage, const ObjectDef *def, Cutout cutout);

/* A texture that repeats over the ground inside the box. */
Decal tiled_decal(const Stage *stage, Box box, const char *texture);

/* A level picture. Its coordinates at a point are that point's offset from `origin`, dotted with `u` and `v`. */
typedef struct LevelPicture {
    Texture texture;
    Vec3 origin, u, v;
    Color color;
} LevelPicture;

/* Over the top of the box. */
void sheet_add(Mesh *mesh, Box box, const LevelPicture *sheet);

/* Over a push rock, the way that the horn would send it. */
void draw_rock_arrow(Stage *stage, const Shown *shown);

/* Plays `idle` or `active`. */
void tick_prop(Stage *stage, const World *world, int32_t index, Actor *actor);

/* Plays `idle`, `walk` or `talk`, facing the way that it walks or else a leader who is near. */
void tick_character(Stage *stage, const World *world, int32_t index, Actor *actor);

#endif
