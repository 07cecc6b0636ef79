#include "stage/terrain/terrain.h"

#include "gfx/art.h"
#include "gfx/mesh.h"
#include "sim/objects/object.h"
#include "stage/arena/arena.h"
#include "stage/block.h"
#include "stage/cutout.h"
#include "stage/interiors.h"
#include "stage/stock.h"
#include "stage/terrain/edges.h"
#include "stage/terrain/faces.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/ink.h"
#include "stage/terrain/patches.h"
#include "stage/terrain/rims.h"

typedef struct Cover {
    int32_t object;
    bool open;
} Cover;

const Solid *solid_of(const Stage *stage, uint32_t index) {
    if (stage->terrain->arena) {
        return &ARENA_SOLIDS[index];
    }
    return &GAME_ARRAY(stage->game, Solid, game_room(stage->game, stage->terrain->room)->solids)[index];
}

const char *texture_name(const Stage *stage, const Solid *solid, bool top) {
    const Theme *theme = stage->terrain->theme;
    Text own = top ? solid->decor.top : solid->decor.side;
    own = own ? own : solid->decor.texture;
    if (!own && top && solid->surface == SURFACE_NO_DIG) {
        return STOCK[STOCK_NO_DIG];
    }
    return own ? game_text(stage->game, own) : THEME_AT(theme, char, top ? theme->top : theme->side);
}

static void shore_free(void *shore) {
    g_array_unref(((Shore *)shore)->rims);
    g_free(shore);
}

static Box camera_bounds(const Game *game, const Room *room) {
    Box bounds = {room->spawn, room->spawn};
    for (uint32_t i = 0; i < room->solids.count; i++) {
        const Solid *solid = &GAME_ARRAY(game, Solid, room->solids)[i];
        bounds = solid->decor.hidden ? bounds : box_union(bounds, (Box){solid->min, solid->max});
    }
    for (uint32_t i = 0; i < room->objects.count; i++) {
        const ObjectDef *def = &GAME_ARRAY(game, ObjectDef, room->objects)[i];
        bounds = def_type(game, def)->traits & TRAIT_WATER ? box_union(bounds, box_at(def->at, def->size)) : bounds;
    }
    const RoomDecor *decor = &room->decor;
    return (Box){decor->has_camera_min ? decor->camera_min : bounds.min,
                 decor->has_camera_max ? decor->camera_max : bounds.max};
}

/* One that stands on the ground has shade at its feet instead. */
static void shade_floating_boxes(Stage *stage, const GArray *facets) {
    for (guint i = 0; i < facets->len; i++) {
        const Facet *facet = &g_array_index(facets, Facet, i);
        Vec3 under = box_middle(facet->bounds);
        under.y = facet->bounds.min.y - 0.1F;
        if (facet->count == 4 && facet->bounds.max.y - facet->bounds.min.y > 0.1F &&
            !ground_at(stage->terrain->ground, under, 0.02F)) {
            box_shade(stage, facet->bounds, stage->terrain->shade);
        }
    }
}

void terrain_clear(Terrain *terrain) {
    if (terrain->room != NONE) {
        theme_free(terrain->theme);
        ground_free(terrain->ground);
        mesh_free(terrain->shapes);
        mesh_free(terrain->solids);
        mesh_free(terrain->patches);
        mesh_free(terrain->lips);
        mesh_free(terrain->shade);
        g_array_unref(terrain->scatter);
        g_array_unref(terrain->strokes);
        g_array_unref(terrain->covers);
        g_array_unref(terrain->walls);
        g_hash_table_unref(terrain->shores);
    }
    *terrain = (Terrain){.room = NONE};
}

bool terrain_is_stale(const Stage *stage) {
    bool stale = stage->terrain->room != stage->world->room || stage->terrain->arena != arena_shows(stage) ||
                 stage->terrain->changed_theme != stage->world->theme;
    for (guint i = 0; !stale && i < stage->terrain->covers->len; i++) {
        Cover cover = g_array_index(stage->terrain->covers, Cover, i);
        stale = cover.open != cover_is_open(stage, cover.object);
    }
    return stale;
}

void terrain_build(Stage *stage, int32_t index) {
    const Room *room = game_room(stage->game, index);
    Terrain *terrain = stage->terrain;
    bool arena = arena_shows(stage);
    Text changed = stage->world->theme;
    uint32_t choice = stage->game->layout.battle_theme;
    Text chosen = arena && choice ? *WORLD_READ(stage->world, Text, choice) : 0;
    chosen = chosen ? chosen : changed;
    if (terrain->room != NONE && terrain->room != index) {
        art_tidy(stage->gfx);
    }
    terrain_clear(terrain);
    *terrain = (Terrain){
        .room = index,
        .arena = arena,
        .changed_theme = changed,
        .theme = art_theme(stage->gfx, chosen ? game_text(stage->game, chosen) : room_theme(stage->game, room)),
        .shapes = mesh_new(),
        .solids = mesh_new(),
        .patches = mesh_new(),
        .lips = mesh_new(),
        .shade = mesh_new(),
        .scatter = g_array_new(false, false, sizeof(Cutout)),
        .strokes = g_array_new(false, false, sizeof(Stroke)),
        .covers = g_array_new(false, false, sizeof(Cover)),
        .walls = g_array_new(false, false, sizeof(Wall)),
        .shores = g_hash_table_new_full(NULL, NULL, NULL, shore_free),
        .bounds = camera_bounds(stage->game, room),
        .level = arena ? 0 : room->spawn.y,
    };
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(Rim));
    g_autoptr(GArray) creases = g_array_new(false, false, sizeof(Stroke));
    SolidFaces survey = {stage, g_array_new(false, false, sizeof(Facet)), edges, .creases = creases};
    for (uint32_t i = 0; i < (arena ? ARENA_SOLID_COUNT : room->solids.count); i++) {
        const SolidDecor *decor = &solid_of(stage, i)->decor;
        Cover cover = {decor->covers, cover_is_open(stage, decor->covers)};
        if (cover.object != NONE) {
            g_array_append_val(terrain->covers, cover);
        }
        if (!decor->hidden && !cover.open) {
            survey_solid(&survey, i);
        }
    }
    patches_build(stage, arena ? (Span){0} : room->decor.patches);
    terrain->ground = ground_new(survey.facets);
    lips_build(stage, edges);
    creases_build(stage, creases);
    feet_build(stage);
    shade_floating_boxes(stage, survey.facets);
}
