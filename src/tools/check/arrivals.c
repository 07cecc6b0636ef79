/* Spawns, and the places that doors and warps lead to. No World is made, so that a draft will do. */
#include "compile/records.h"
#include "sim/objects/object.h"
#include "sim/objects/types.h"
#include "sim/origin.h"
#include "sim/player/player.h"
#include "sim/script/steps.h"
#include "tools/check/checks.h"

#include <string.h>

#define LEEWAY 0.25F /* a member that is sunk no deeper than this just steps clear */

typedef struct ArrivalCheck {
    const Game *game;
    Problems *mistakes;
    bool *sure;  /* for each room: whether all of its solids and objects are where they were meant to be */
    bool floats; /* the game has a submarine, so the party may well arrive in water */
} ArrivalCheck;

static bool is_position(const Mention *mention, const Record *record) {
    return mention->field->type == FIELD_VEC3 && mention_is_of(mention, record);
}

static bool *sure_rooms(const Mentions *mentions) {
    const Game *game = mentions->draft;
    uint32_t *placed = g_new0(uint32_t, game->rooms.count);
    EACH_MENTION (at, mentions) {
        if (at->room != NONE && (is_position(at, &ROOM_RECORD) || is_position(at, &OBJECT_DEF_RECORD))) {
            placed[at->room]++;
        }
    }
    bool *sure = g_new0(bool, game->rooms.count);
    for (int32_t index = 0; index < (int32_t)game->rooms.count; index++) {
        const Room *room = game_room(game, index);
        uint32_t expected = 1;
        sure[index] = !g_hash_table_contains(mentions->unsure, GINT_TO_POINTER(index));
        for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
            expected += room_object(game, room, i)->owner == NONE;
            sure[index] &= room_object(game, room, i)->type != NONE;
        }
        sure[index] &= placed[index] >= expected;
    }
    g_free(placed);
    return sure;
}

/* The highest object that a member meets when falling from `at` to `floor`: a hazard that is always there, or anything
 * that may be stood on or floated in. */
static const ObjectDef *object_below(const ArrivalCheck *survey, const Room *room, Vec3 at, float floor) {
    Form form = member_form(survey->game);
    Box fall = box_at(at, vec3(form.size.x / 2, form.size.y, form.size.z / 2));
    fall.min.y = floor;
    const ObjectDef *highest = NULL;
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        const ObjectDef *def = room_object(survey->game, room, i);
        uint32_t traits = def_type(survey->game, def)->traits;
        bool counts = traits & TRAIT_HAZARD ? !def->when.count : traits & TRAIT_SOLID;
        float top = def->at.y + def->size.y;
        if (counts && def->owner == NONE && top > floor + 0.01F && box_overlaps(fall, box_at(def->at, def->size)) &&
            (!highest || top > highest->at.y + highest->size.y)) {
            highest = def;
        }
    }
    return highest;
}

static bool has_bounds(Vec3 min, Vec3 max, Box bounds) {
    return vzero(vsub(min, bounds.min)) && vzero(vsub(max, bounds.max));
}

/* Whether the solid is a box with these bounds, or has a triangle with them. */
static bool has_shape(const Game *game, const Solid *solid, Box bounds) {
    const Vec3 *vertices = GAME_ARRAY(game, Vec3, solid->vertices);
    for (uint32_t i = 0; i < solid->triangles.count; i++) {
        const uint32_t *index = GAME_ARRAY(game, Corners, solid->triangles)[i].index;
        Vec3 a = vertices[index[0]];
        Vec3 b = vertices[index[1]];
        Vec3 c = vertices[index[2]];
        if (has_bounds(vmin(a, vmin(b, c)), vmax(a, vmax(b, c)), bounds)) {
            return true;
        }
    }
    return !solid->triangles.count && has_bounds(solid->min, solid->max, bounds);
}

static const Solid *solid_with_shape(const Game *game, const Room *room, Box bounds) {
    for (uint32_t i = 0; i < room->solids.count; i++) {
        const Solid *solid = &GAME_ARRAY(game, Solid, room->solids)[i];
        if (solid->solid && has_shape(game, solid, bounds)) {
            return solid;
        }
    }
    return NULL;
}

/* Such as " (rooms/yard.yaml:9, from a prefab at game.yaml:4)", or "" for NULL. Free with g_free. */
static char *where_written(const Game *game, const void *thing) {
    const Origin *origin = thing ? game_origin(game, thing) : NULL;
    if (!origin) {
        return g_strdup("");
    }
    const char *file = game_text(game, origin->file);
    return origin->prefab_line ? g_strdup_printf(" (%s:%u, from a prefab at %s:%u)", file, origin->line,
                                                 game_text(game, origin->prefab_file), origin->prefab_line)
                               : g_strdup_printf(" (%s:%u)", file, origin->line);
}

static void check_place(const ArrivalCheck *survey, int32_t index, Vec3 at, const Mention *where, const char *what,
                        const char *remedy) {
    const Game *game = survey->game;
    const Room *room = game_room(game, index);
    Form form = member_form(game);
    Scene scene;
    scene_init(&scene, &(SceneDesc){.form = form,
                                    .nodes = GAME_ARRAY(game, TreeNode, room->shape_tree),
                                    .shapes = GAME_ARRAY(game, Shape, room->shapes)});
    Hit hit;
    g_autofree char *fault = NULL;
    const void *culprit = NULL;
    if (at.y < room->fall_limit) {
        fault = g_strdup("is below the room's 'fall_limit'");
    } else if (scene_overlap(&scene, form, at, LEEWAY, &hit)) {
        culprit = solid_with_shape(game, room, hit.bounds);
        fault =
            g_strdup_printf("is inside a solid that spans [%g, %g, %g] to [%g, %g, %g]", hit.bounds.min.x,
                            hit.bounds.min.y, hit.bounds.min.z, hit.bounds.max.x, hit.bounds.max.y, hit.bounds.max.z);
    } else {
        float drop = at.y + LEEWAY - room->fall_limit;
        bool lands = scene_sweep(&scene, form, vraise(at, LEEWAY), vec3(0, -drop, 0), &hit);
        const ObjectDef *met = object_below(survey, room, at, at.y + LEEWAY - drop * (lands ? hit.contact.time : 1));
        uint32_t traits = met ? def_type(game, met)->traits : 0;
        if (traits & TRAIT_HAZARD && !(traits & TRAIT_WATER && survey->floats)) {
            culprit = met;
            fault = g_strdup_printf("is in or over the hazard '%s'", game_text(game, met->name));
        } else if (!met && !lands) {
            fault = g_strdup("is over nothing");
        }
    }
    if (fault) {
        g_autofree char *written = where_written(game, culprit);
        REPORT(survey->mistakes, where, "%s, at [%g, %g, %g], %s%s; %s", what, at.x, at.y, at.z, fault, written,
               remedy);
    }
}

static bool has_submarine(const Game *game) {
    for (int32_t i = 0; i < (int32_t)game->steps.count; i++) {
        if (game_step(game, i)->type != NONE && step_type(game, game_step(game, i)->type) == &SUBMARINE_STEP) {
            return true;
        }
    }
    return false;
}

/* Each entrance that is used is judged once, at the line that names the object itself. */
static void check_entrances(const ArrivalCheck *survey, const Mentions *mentions) {
    const Game *game = survey->game;
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL); /* the object's index, by the Text of its name */
    int32_t room = NONE;
    EACH_MENTION (way, mentions) {
        room = way->field->type == FIELD_ROOM ? way->index : room;
        if (way->field->type == FIELD_ENTRANCE && way->index != NONE && survey->sure[room]) {
            Text name = room_object(game, game_room(game, room), way->index)->name;
            g_hash_table_insert(used, GUINT_TO_POINTER(name), GINT_TO_POINTER(way->index));
        }
    }
    EACH_MENTION (name, mentions) {
        void *object = NULL;
        if (name->field->type == FIELD_TEXT &&
            g_hash_table_lookup_extended(used, GUINT_TO_POINTER(name->name), NULL, &object)) {
            Destination to = {name->room, GPOINTER_TO_INT(object)};
            bool door = def_type(game, room_object(game, game_room(game, to.room), to.entrance)) == &DOOR;
            g_autofree char *what = g_strdup_printf("the arrival by '%s'", name->text);
            check_place(survey, to.room, destination_point(game, to), name, what,
                        door ? "give the door an 'arrival' on open ground" : "move it to open ground");
        }
    }
}

void check_arrivals(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    if (game->tuning.member_radius <= 0 || game->tuning.member_height <= 0) {
        return;
    }
    bool *sure = sure_rooms(mentions);
    ArrivalCheck survey = {game, verdict->mistakes, sure, has_submarine(game)};
    const Mention *last = NULL;
    EACH_MENTION (at, mentions) {
        if (at->room != NONE && is_position(at, &ROOM_RECORD) && sure[at->room]) {
            check_place(&survey, at->room, at->at, at, "the spawn", "move it to open ground");
        }
        if (is_position(at, &WARP_STEP.args) && last && last->field == WARP_STEP.args.fields && sure[last->index]) {
            check_place(&survey, last->index, at->at, at, "the warp's arrival", "move it to open ground");
        }
        last = at;
    }
    check_entrances(&survey, mentions);
    g_free(sure);
}
