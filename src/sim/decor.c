#include "sim/decor.h"

#define COVERS_DOC "An interior, or any other object. While that is active, this is not drawn."

static const Field SOLID_FIELDS[] = {
    {PROP(SolidDecor, top, TEXT), .asset = ASSET_TEXTURE,
     .doc = "The texture of faces that can be stood on; by default the theme's."},
    {PROP(SolidDecor, side, TEXT), .asset = ASSET_TEXTURE,
     .doc = "The texture of the other faces; by default the theme's."},
    {PROP(SolidDecor, texture, TEXT), .asset = ASSET_TEXTURE,
     .doc = "One texture for every face, with no trim at the edges. `plain` is white."},
    {PROP(SolidDecor, uvs, OTHER), .doc = "For each vertex, its [u, v] in the texture, from 0 at the top left to 1."},
    {PROP(SolidDecor, colors, COLOR), .list = true, .doc = "For each vertex, a tint."},
    {PROP(SolidDecor, color, COLOR), .initial = "'#ffffff'", .doc = "A tint."},
    {PROP(SolidDecor, hidden, BOOL), .doc = "Solid, but not drawn."},
    {PROP(SolidDecor, covers, OBJECT), .doc = COVERS_DOC},
};
const Record SOLID_DECOR_RECORD = {RECORD(SolidDecor, SOLID_FIELDS)};

static const char *const STANCE_NAMES[] = {"standing", "flat", "hanging", NULL};

static const Field SCENERY_FIELDS[] = {
    {PROP(Scenery, look, TEXT), .asset = ASSET_LOOK, .required = true, .doc = "The name of a look."},
    {PROP(Scenery, at, VEC3), .required = true, .doc = "Where it stands."},
    {PROP(Scenery, scale, FLOAT), .initial = "1", .min = 0.01F, .max = 100, .doc = "Its size, against the look's."},
    {PROP(Scenery, flip, BOOL), .doc = "Mirrors it."},
    {KEY("pose", Scenery, stance, CHOICE), .choices = STANCE_NAMES, .initial = "standing",
     .doc = "A `flat` one lies level with its middle on `at`, and a `hanging` one has its top there."},
    {PROP(Scenery, covers, OBJECT), .doc = COVERS_DOC},
};
static const Record SCENERY_RECORD = {RECORD(Scenery, SCENERY_FIELDS)};

static const Field PATCH_FIELDS[] = {
    {PROP(Patch, texture, TEXT), .asset = ASSET_TEXTURE, .initial = "path", .doc = "The name of a texture."},
    {PROP(Patch, from, VEC3), .required = true, .doc = "The middle of one round end, on the ground."},
    {PROP(Patch, to, VEC3), .required = true, .doc = "The middle of the other."},
    {PROP(Patch, width, FLOAT), .initial = "2", .min = 0.1F, .max = 1000, .unit = "units", .doc = "How wide it is."},
};
static const Record PATCH_RECORD = {RECORD(Patch, PATCH_FIELDS)};

static const Field ROOM_FIELDS[] = {
    {PROP(RoomDecor, theme, TEXT), .asset = ASSET_THEME, .doc = "The sky, light and default textures."},
    {PROP(RoomDecor, music, TEXT), .asset = ASSET_MUSIC, .doc = "The track that loops in it; by default silence."},
    {PROP(RoomDecor, scenery, RECORD), .list = true, .record = &SCENERY_RECORD, .doc = "Cut-outs that are only drawn."},
    {PROP(RoomDecor, patches, RECORD), .list = true, .record = &PATCH_RECORD, .doc = "Paths painted on the ground."},
    {PROP(RoomDecor, camera_min, VEC3), GIVEN(RoomDecor, has_camera_min),
     .doc = "The lowest corner of the box that the camera's sides keep within; by default that of the drawn solids."},
    {PROP(RoomDecor, camera_max, VEC3), GIVEN(RoomDecor, has_camera_max), .doc = "That box's highest corner."},
};
const Record ROOM_DECOR_RECORD = {RECORD(RoomDecor, ROOM_FIELDS)};
