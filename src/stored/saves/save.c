/* From the text of a save to a World, in a game that may have been edited since. */
#include "stored/saves/save.h"

#include "document/folder.h"
#include "sim/bodies.h"
#include "sim/game_state.h"
#include "sim/music.h"
#include "sim/objects/appearance.h"
#include "sim/script/staging.h"
#include "stored/saves/loading.h"
#include "stored/saves/save_objects.h"
#include "stored/saves/save_once.h"

#include <string.h>

#define NUDGE 1.0F /* how far solids may push the party from its saved place before that counts as lost */

static const char CHANGED[] = "The object '%s' has changed, and starts afresh.";

typedef struct Header {
    int32_t ticks;
    Vec3 position, heading;
    Bool submarine, pausing;
    uint32_t abilities;
    int32_t level, xp, spent, choices;
} Header;

#define OTHER(key) .name = (key), .type = FIELD_OTHER, .required = true

static const Field HEADER_FIELDS[] = {
    {OTHER("format")},
    {OTHER("game")},
    {PROP(Header, ticks, INT), .required = true, .max = (float)INT32_MAX},
    {OTHER("room")},
    {PROP(Header, position, VEC3), .required = true},
    {PROP(Header, heading, VEC3), .required = true, .min = -2, .max = 2},
    {PROP(Header, submarine, BOOL), .required = true},
    {.name = "music", .type = FIELD_OTHER},
    {.name = "theme", .type = FIELD_OTHER},
    {PROP(Header, pausing, BOOL), .initial = "true"},
    {OTHER("party")},
    {OTHER("guests")},
    {.name = "bench", .type = FIELD_OTHER},
    {PROP(Header, abilities, SET), .required = true, ABILITY_CHOICES},
    {.name = "own_abilities", .type = FIELD_OTHER},
    {OTHER("variables")},
    {.name = "state", .type = FIELD_OTHER},
    {.name = "once", .type = FIELD_OTHER},
    {OTHER("items")},
    {PROP(Header, level, INT), .initial = "1", .min = 1, .max = (float)INT32_MAX},
    {PROP(Header, xp, INT), .max = (float)INT32_MAX},
    {PROP(Header, spent, INT), .max = STAT_MAX},
    {.name = "wounds", .type = FIELD_OTHER},
    {PROP(Header, choices, INT), .max = 999},
    {.name = "gains", .type = FIELD_OTHER},
    {.name = "worn", .type = FIELD_OTHER},
    {OTHER("objects")},
    {OTHER("end")},
};
static const Record HEADER = {RECORD(Header, HEADER_FIELDS)};

static const Field ENTRY_FIELDS[] = {
    {OTHER("room")}, {OTHER("name")},  {OTHER("type")},
    {OTHER("is")},   {OTHER("state")}, {.name = "at", .type = FIELD_VEC3, .size = sizeof(Vec3), .required = true},
};
static const Record ENTRY = {RECORD(Vec3, ENTRY_FIELDS)};

static void read_counts(Loading *loading, const char *key, FieldType kind, uint32_t offset) {
    bool items = kind == FIELD_ITEM;
    Field number = {
        .name = key, .type = FIELD_INT, .min = kind == FIELD_VARIABLE ? (float)INT32_MIN : 0, .max = (float)INT32_MAX};
    Node list = list_at(loading, key);
    for (uint32_t i = 0; i < list.count; i++) {
        const Node *pair = &list.items[i];
        int32_t value = 0;
        if (pair->kind != NODE_LIST || pair->count != 2 || pair->items[0].kind != NODE_SCALAR) {
            reader_expected(loading->reader, pair, key, "a list of [name, number]");
            continue;
        }
        read_value(loading->reader, &number, &pair->items[1], &value);
        int32_t index = save_find(loading->save, kind, pair->items[0].text);
        if (index != NONE && !(kind == FIELD_VARIABLE && variable_field(loading->game, index))) {
            WORLD_AT(loading->world, int32_t, offset)[index] = value;
        } else if (value && (items || (kind == FIELD_VARIABLE && !is_once_name(pair->items[0].text)))) {
            note(loading, items ? "The item '%s' is no longer in the game." : "The game no longer keeps track of '%s'.",
                 pair->items[0].text);
        }
    }
}

static void read_game_state(Loading *loading) {
    const Game *game = loading->game;
    const Node *map = node_given(loading->root, "state");
    if (map && map->kind != NODE_MAP) {
        reader_expected(loading->reader, map, "state", "a mapping");
        return;
    }
    int32_t *words = WORLD_AT(loading->world, int32_t, game->layout.variables) + VARIABLE_FIRST_STATE;
    for (uint32_t i = 0; map && i < map->count; i++) {
        const char *name = node_key(map, i)->text;
        const Field *field = record_field(scripts_state(game_script_rows(game)), name);
        if (!field) {
            note(loading, "The game no longer keeps track of '%s'.", name);
        } else if (!read_edited_state(loading->save, map, &(Record){.fields = field, .count = 1}, words)) {
            note(loading, "The saved value of '%s' no longer fits the game, so it starts afresh.", name);
        }
    }
}

static void read_variables(Loading *loading) {
    read_counts(loading, "variables", FIELD_VARIABLE, loading->game->layout.variables);
    read_game_state(loading);
    g_autoptr(GPtrArray) unsure = read_onces(loading->save, loading->root, loading->world);
    for (guint i = 0; i < unsure->len; i++) {
        note(loading, "The scene '%s' has changed, so what happens once in it may repeat or be missed.",
             unsure->pdata[i]);
    }
}

static void read_growth(Loading *loading, const Header *header) {
    int32_t level = MIN(header->level, loading->game->tuning.max_level);
    loading->world->growth = (Growth){.levels = level - 1, .xp = header->xp, .spent = header->spent};
    if (level < header->level) {
        note(loading, "The party was above the game's last level, and is now at it.", "");
    }
    read_counts(loading, "wounds", FIELD_MEMBER, offsetof(World, growth.wounds));
    loading->world->growth.choices = loading->game->level_options.count ? header->choices : 0;
    read_gains_and_worn(loading);
}

/* Returns why it has to start afresh, or NULL. `at` is where the game had it when it was saved. */
static const char *restore_object(Loading *loading, const Node *entry, int32_t index, Vec3 at) {
    const Game *game = loading->game;
    Scope scope = loading->save->scope;
    const ObjectDef *def = room_object(game, game_room(game, scope.room), index);
    const ObjectType *type = def_type(game, def);
    if (!def->persistent || strcmp(type->name, name_at(loading, entry, "type")) != 0) {
        return CHANGED;
    }
    if (!object_read(loading->fresh, def)->seen) {
        Sim sim = sim_begin(game, loading->fresh, &(TfInput){0}, NULL);
        room_enter(&sim, scope.room, game_room(game, scope.room)->spawn);
    }
    Object *is = WORLD_AT(loading->world, Object, def->state);
    memcpy(is, object_read(loading->fresh, def), object_size(game, def));
    if (!read_object_state(loading->save, entry, loading->world, index)) {
        return CHANGED;
    }
    /* A key that was taken stays taken wherever it now lies, and so does an enemy that was beaten. */
    if (!vzero(vsub(at, def->at)) && type->traits & TRAIT_MOVES) {
        if (!is->gone || (type->traits & TRAIT_SOLID && def->owner == NONE)) {
            return "The object '%s' has been moved, and starts afresh.";
        }
        is->body = body_at(def->at);
    }
    return object_is_buried(scope, loading->bare, def, is)
               ? "There is no longer room for '%s' where it was left, so it starts afresh."
               : NULL;
}

static void read_object(Loading *loading, const Node *entry) {
    Vec3 at = vec3(0, 0, 0);
    if (!read_record(loading->reader, entry, "an object", &ENTRY, &at)) {
        return;
    }
    const Game *game = loading->game;
    const char *name = name_at(loading, entry, "name");
    int32_t room = loading->save->scope.room = save_find(loading->save, FIELD_ROOM, name_at(loading, entry, "room"));
    int32_t index = room == NONE ? NONE : save_find(loading->save, FIELD_OBJECT, name);
    const ObjectDef *def = index == NONE ? NULL : room_object(game, game_room(game, room), index);
    if (!def) {
        note(loading, "The object '%s' is no longer in the game.", name);
        return;
    }
    /* Parts come after their owner, and start afresh with it. */
    if (def->owner != NONE &&
        !object_read(loading->world, room_object(game, game_room(game, room), def->owner))->seen) {
        return;
    }
    const char *why = restore_object(loading, entry, index, at);
    if (why) {
        object_forget(game, loading->world, def);
        note(loading, why, name);
    }
}

static void read_objects(Loading *loading) {
    const Game *game = loading->game;
    /* Making the World entered the first room, under a new game's flags. */
    for (int32_t i = 0; i < (int32_t)world_room(game, loading->world)->objects.count; i++) {
        object_forget(game, loading->world, object_def(game, loading->world, i));
    }
    loading->fresh = world_copy(game, loading->world);
    loading->bare = world_bare(game);
    Node list = list_at(loading, "objects");
    for (uint32_t i = 0; i < list.count; i++) {
        read_object(loading, &list.items[i]);
    }
    g_clear_pointer(&loading->fresh, g_free);
    g_clear_pointer(&loading->bare, g_free);
}

static void enter(Loading *loading, const Header *header, const char *room_name, const char *music, const char *theme) {
    const Game *game = loading->game;
    World *world = loading->world;
    Player *player = &world->player;
    int32_t room = save_find(loading->save, FIELD_ROOM, room_name);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    if (room == NONE) {
        note(loading, "The room '%s' is no longer in the game, so the party is back at the start.", room_name);
        room_enter(&sim, game->start, game_room(game, game->start)->spawn);
    } else {
        Vec3 level = vflat(header->heading);
        float length = vlength(level);
        if (length > 0.5F) {
            player->heading = fabsf(length - 1) < 0.001F ? level : vscale(level, 1 / length);
        }
        player_enter(&sim, header->submarine ? STATE_SUBMARINE : STATE_FREE);
        room_enter(&sim, room, header->position);
        if (vdistance(player->body.pos, header->position) > NUDGE ||
            solid_within(&sim, member_form(game), player->body.pos, NONE)) {
            player->respawn = player->entrance = sim.room->spawn;
        }
        player_respawn(&sim); /* which passes over places above a void or a hazard */
        if (vdistance(player->body.pos, header->position) > NUDGE) {
            room_enter(&sim, room, player->body.pos);
            note(loading, "The place where you saved is no longer safe, so the party has moved.", "");
        }
        world->music = find_step_music(game, music);
        if (*music && !world->music) {
            note(loading, "The music '%s' is no longer played here.", music);
        }
        world->theme = find_step_theme(game, theme);
        if (*theme && !world->theme) {
            note(loading, "The theme '%s' is no longer shown here.", theme);
        }
    }
    script_clear(&world->script);
    script_queue(&world->script, sim.room->on_enter, NONE, SCRIPT_EVENT);
}

/* Whether it is a whole save, of a format that is known. */
static bool check_frame(Reader *reader, const Node *root, bool *newer) {
    const Node *format = node_get(root, "format");
    const Node *end = node_get(root, "end");
    double number = 0;
    bool whole = false;
    if (!format || !node_number(format, &number) || number < 1 || number != floor(number)) {
        reader_problem(reader, format ? format : root, "a save starts with 'format: %d'", SAVE_FORMAT);
    } else if (number > SAVE_FORMAT) {
        *newer = true;
        reader_problem(reader, format, "format %s is from a newer Trefoil; this one reads up to %d", format->text,
                       SAVE_FORMAT);
    } else if (!end || !node_bool(end, &whole) || !whole) {
        reader_problem(reader, end, "the save is cut short: it does not close with 'end: true'");
    }
    return whole;
}

/* A lone room's id is its file's name, and is matched as one. */
static bool is_own_id(const Game *game, const char *id) {
    g_autofree char *saved = name_folded(id);
    g_autofree char *own = name_folded(game_text(game, game->id));
    return game->lone ? g_str_equal(saved, own) : g_str_equal(id, game_text(game, game->id));
}

Loaded save_parse(const Game *game, const char *name, const char *text, uint32_t seed, Problems *problems) {
    Loaded loaded = {0};
    unsigned before = problems->count;
    g_autoptr(Document) document = document_parse(name, text, strlen(text), problems);
    g_auto(SaveReader) save = save_reader_new(game, name, problems);
    Header header = {0};
    if (!document || !check_frame(&save.reader, &document->root, &loaded.newer) ||
        !read_record(&save.reader, &document->root, "a save", &HEADER, &header)) {
        return loaded;
    }
    g_autofree World *world = world_new(game, seed);
    g_autoptr(GStrvBuilder) notes = g_strv_builder_new();
    Loading loading = {&save, &save.reader, game, &document->root, .world = world, .notes = notes};
    const char *id = name_at(&loading, loading.root, "game");
    if (!is_own_id(game, id)) {
        loaded.foreign = true;
        reader_problem(&save.reader, node_get(loading.root, "game"), "this is a save of the game '%s', not of '%s'", id,
                       game_text(game, game->id));
    }
    world->tick = (uint32_t)header.ticks;
    world->party.abilities = header.abilities;
    read_saved_party(&loading);
    world->player.no_pause = !header.pausing;
    read_variables(&loading);
    read_counts(&loading, "items", FIELD_ITEM, game->layout.items);
    read_growth(&loading, &header);
    world->hud.berries = world_variable(game, world, VARIABLE_BERRIES);
    read_objects(&loading);
    const char *room = name_at(&loading, loading.root, "room");
    const char *music = node_get(loading.root, "music") ? name_at(&loading, loading.root, "music") : "";
    const char *theme = node_get(loading.root, "theme") ? name_at(&loading, loading.root, "theme") : "";
    if (problems->count == before) {
        enter(&loading, &header, room, music, theme);
        loaded.world = g_steal_pointer(&world);
        loaded.notes = g_strv_builder_end(notes);
    }
    return loaded;
}

void loaded_clear(Loaded *loaded) {
    g_clear_pointer(&loaded->world, g_free);
    g_clear_pointer(&loaded->notes, g_strfreev);
}
