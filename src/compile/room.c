#include "compile/room.h"

#include "compile/creatures/behaviours.h"
#include "compile/expectations.h"
#include "compile/geometry/solids.h"
#include "compile/geometry/tree_build.h"
#include "compile/mentions.h"
#include "compile/objects/answers.h"
#include "compile/origins.h"
#include "compile/prefabs.h"
#include "compile/records.h"
#include "compile/speakers.h"
#include "compile/steps.h"
#include "document/folder.h"

#include <string.h>

enum { FALL_MARGIN = 20 };

static const Field ROOM_FIELDS[] = {
    {.name = "format", .type = FIELD_OTHER, .required = true, .doc = "The version of the file's format."},
    {.name = "$schema", .type = FIELD_OTHER, .doc = "Where editors find its JSON Schema. Trefoil ignores it."},
    {PROP(Room, title, LINE), .doc = "Its name, as players see it."},
    {PROP(Room, spawn, VEC3), .required = true, .doc = "Where the leader starts."},
    {PROP(Room, ice, BOOL), .doc = "All of its ground is ice."},
    {KEY("camera_yaw", Room, view.yaw, FLOAT), .initial = "0", .min = -360, .max = 360, .unit = "degrees",
     .doc = "Which way the camera looks, clockwise from +z."},
    {KEY("camera_pitch", Room, view.pitch, FLOAT), .initial = "20", .min = -89, .max = 89, .unit = "degrees",
     .doc = "How far it looks down."},
    {KEY("camera_distance", Room, view.distance, FLOAT), .initial = "16", .min = 1, .max = 1000, .unit = "units",
     .doc = "How far it is from the leader."},
    {PROP(Room, fall_limit, FLOAT), .unit = "units",
     .doc = "Below this height the leader respawns. By default 20 below the lowest of the spawn and the solids."},
    {PROP(Room, help, STEPS), .doc = "What the help input says here."},
    {PROP(Room, on_enter, STEPS), .doc = "What happens on entering."},
    {.name = "events", .type = FIELD_OTHER, .doc = "Named lists of steps that can name its objects."},
    {PROP(Room, solids, OTHER), .required = true, .list = true, .record = &SOLID_RECORD, .doc = "Boxes and meshes."},
    {PROP(Room, objects, OTHER), .list = true, .record = &OBJECT_DEF_RECORD, .doc = "The things in it."},
    {KEY("expect", Room, expectations, OTHER), .list = true, .record = &EXPECTATION_RECORD,
     .doc = "What `trefoil check --solve` tests."},
    {.name = "place",
     .type = FIELD_OTHER,
     .list = true,
     .record = &PLACEMENT_RECORD,
     .doc = "Copies of the game's prefabs."},
    {.name = "imported",
     .type = FIELD_OTHER,
     .doc = "Kept by `trefoil import`, to tell what it wrote from what you did."},
    {PROP(Room, decor, INLINE), .record = &ROOM_DECOR_RECORD},
};
const Record ROOM_RECORD = {RECORD(Room, ROOM_FIELDS)};

static const Field OBJECT_FIELDS[] = {
    {PROP(ObjectDef, type, OTHER), .doc = "What it is."},
    {PROP(ObjectDef, name, TEXT), .required = true, .doc = "Its own in the room."},
    {PROP(ObjectDef, at, VEC3), .required = true, .doc = "The middle of its base."},
    {PROP(ObjectDef, size, SIZE), .doc = "Its box; by default its type's."},
    {PROP(ObjectDef, look, TEXT), .asset = ASSET_LOOK, .doc = "The name of a look; by default its type's."},
    {PROP(ObjectDef, persistent, BOOL),
     .doc = "It keeps its state when the party leaves the room. By default only things that are collected do."},
    {PROP(ObjectDef, when, EXPRESSION), .doc = "It is there only while this holds."},
    {PROP(ObjectDef, on_active, STEPS), .doc = "What happens when it turns active."},
    {PROP(ObjectDef, help, STEPS), .doc = "What the help input says near it."},
};
const Record OBJECT_DEF_RECORD = {RECORD(ObjectDef, OBJECT_FIELDS)};

static ObjectDef read_object(Loader *loader, const Node *map) {
    ObjectDef def = {.type = read_type(loader, map, "an object", object_type_name), .owner = NONE};
    if (map->kind == NODE_MAP) {
        read_fields(&loader->reader, map, "an object", &OBJECT_DEF_RECORD, &def);
    }
    if (def.type != NONE) {
        const ObjectType *type = object_type(&loader->game, def.type);
        check_keys(&loader->reader, map, type->name,
                   (const Record *[]){&OBJECT_DEF_RECORD, &type->props, answers_record(type), NULL});
        def.answers = read_answers(loader, map, type);
        def.props = add_fields(loader, map, type->name, &type->props);
        def.persistent = node_given(map, "persistent") ? def.persistent : type->persistent;
        def.size = vzero(def.size) ? type->size : def.size;
        def.look = def.look || !type->look ? def.look : reader_add_text(&loader->reader, type->look);
    }
    return def;
}

static void add_numbered(Loader *loader, const char *stem, ObjectDef def, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *name = NULL;
        for (uint32_t number = i + 1; !name || table_find(&loader->scope.objects, name) != NONE; number += count) {
            g_free(name);
            name = g_strdup_printf("%s/%u", stem, number);
        }
        def.name = reader_add_text(&loader->reader, name);
        int32_t index = table_add(&loader->scope.objects, name);
        *TABLE_ROW(&loader->scope.objects, ObjectDef, index) = def;
    }
}

static void add_parts(Loader *loader, int32_t owner) {
    Reader *reader = &loader->reader;
    ObjectDef *def = TABLE_ROW(&loader->scope.objects, ObjectDef, owner);
    const ObjectType *type = def->type == NONE ? NULL : object_type(&loader->game, def->type);
    if (!type || !type->parts) {
        return;
    }
    Parts parts = type->parts(def, reader_at(reader, def->props));
    def->parts = (Span){loader->scope.objects.rows->len, parts.count};
    ObjectDef part = {.at = def->at, .size = parts.size, .on_active = NONE, .help = NONE, .owner = owner};
    part.persistent = def->persistent;
    part.answers = add_answers_of_parts(loader, def);
    while (object_type(&loader->game, part.type) != parts.type) {
        part.type++;
    }
    const char *text = parts.props ? parts.props : "{}";
    g_autoptr(Document) props = document_parse(type->name, text, strlen(text), reader->problems);
    part.props = add_fields(loader, &props->root, type->name, &parts.type->props);
    add_numbered(loader, loader->scope.objects.names->pdata[owner], part, parts.count);
}

static void add_pools(Loader *loader, Vec3 at) {
    const ObjectType *type = NULL;
    for (int32_t i = 0; (type = object_type(&loader->game, i)); i++) {
        uint32_t first = loader->scope.objects.rows->len;
        if (!type->pool || first > ROOM_OBJECTS_MAX) {
            continue;
        }
        ObjectDef def = {.type = i, .at = at, .size = type->size, .on_active = NONE, .help = NONE};
        def.look = type->look ? reader_add_text(&loader->reader, type->look) : 0;
        def.props = add_fields(loader, &(Node){.kind = NODE_MAP}, type->name, &type->props);
        add_numbered(loader, type->name, def, type->pool);
        for (uint32_t index = first; index < first + type->pool; index++) {
            TABLE_ROW(&loader->scope.objects, ObjectDef, index)->owner = (int32_t)index;
        }
    }
}

static bool has_expression(const Record *record) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_EXPRESSION || (field->record && has_expression(field->record))) {
            return true;
        }
    }
    return false;
}

/* Sorts the objects into those that move and those that never do, and finds those that watch an expression. */
static void index_objects(Loader *loader, Room *room) {
    g_autoptr(GArray) fixed = g_array_new(false, false, sizeof(Leaf));
    g_autoptr(GArray) watchers = g_array_new(false, false, sizeof(uint32_t));
    for (uint32_t i = 0; i < loader->scope.objects.rows->len; i++) {
        const ObjectDef *def = TABLE_ROW(&loader->scope.objects, ObjectDef, i);
        if (def->type == NONE) {
            continue;
        }
        const ObjectType *type = object_type(&loader->game, def->type);
        if (type->traits & TRAIT_MOVES) {
            room->movers++;
            room->mover_reach = maxf(room->mover_reach, maxf(def->size.x, def->size.z) / 2);
        } else {
            Leaf leaf = {box_at(def->at, def->size), (int32_t)i};
            g_array_append_val(fixed, leaf);
        }
        if (def->when.count || type->traits & TRAIT_WATCHES || has_expression(&type->props)) {
            g_array_append_val(watchers, i);
        }
    }
    g_autoptr(GArray) nodes = tree_build(fixed);
    room->fixed_tree = reader_add_array(&loader->reader, nodes);
    room->watchers = reader_add_array(&loader->reader, watchers);
}

/* `list` has the room's own objects, which come before their parts and the pools. */
static void note_object_origins(Loader *loader, Span objects, Node list, const Node *room) {
    g_autoptr(GArray) nodes = g_array_new(false, false, sizeof(Node));
    for (uint32_t i = 0; i < objects.count; i++) {
        int32_t owner = TABLE_ROW(&loader->scope.objects, ObjectDef, i)->owner;
        uint32_t own = owner == NONE ? i : (uint32_t)owner;
        g_array_append_vals(nodes, own < list.count ? &list.items[own] : room, 1);
    }
    note_origins(loader, objects, sizeof(ObjectDef), (const Node *)(const void *)nodes->data);
}

int32_t declare_room(Loader *loader, const char *name, const Node *map) {
    Table names = map ? table_new("entrance", 1) : (Table){0};
    Node objects = node_as_list(node_get(map, "objects"));
    for (uint32_t i = 0; i < objects.count && i <= ROOM_OBJECTS_MAX; i++) {
        const Node *own = node_given(&objects.items[i], "name");
        table_add(&names, own && own->kind == NODE_SCALAR ? own->text : "");
    }
    g_array_append_val(loader->entrances, names);
    g_autofree char *folded = name_folded(name);
    table_add(&loader->folded_rooms, folded);
    return table_add(&loader->rooms, name);
}

void check_room_of_game(Loader *loader, const Node *map) {
    check_keys(&loader->reader, map, "a room", (const Record *[]){&ROOM_RECORD, &SETUP_RECORD, NULL});
    EACH_FIELD (field, &SETUP_RECORD) {
        const Node *node = node_get(map, field->name);
        if (node) {
            reader_problem(&loader->reader, node, "'%s' is for the whole game, so it belongs in game.yaml",
                           field->name);
        }
    }
}

void read_room(Loader *loader, const Node *map, int32_t index) {
    Reader *reader = &loader->reader;
    Node objects = node_as_list(node_get(map, "objects"));
    if (objects.count > ROOM_OBJECTS_MAX) {
        reader_problem(reader, &objects, "the room has %u objects; the most is %d", objects.count, ROOM_OBJECTS_MAX);
        return;
    }
    RoomScope outer = loader->scope;
    loader->scope = scope_new(NULL);
    loader->scope.room = index;
    mention_room(reader, index);
    for (uint32_t i = 0; i < objects.count; i++) {
        table_declare(&loader->scope.objects, reader, node_given(&objects.items[i], "name"));
    }
    declare_speakers(&loader->scope.speakers, objects, false);
    read_events(loader, node_given(map, "events"), &loader->scope.events);

    Room room = {.name = reader_add_text(reader, loader->rooms.names->pdata[index])};
    read_fields(reader, map, "a room", &ROOM_RECORD, &room);
    unsigned before = reader->problems->count;
    g_autoptr(GArray) solids = g_array_new(false, false, sizeof(Node));
    float lowest = read_solids(reader, node_get(map, "solids"), &room, solids);
    if (reader->problems->count != before || !node_get(map, "solids")) {
        mention_unsure_room(reader);
    }
    if (!node_given(map, "fall_limit")) {
        room.fall_limit = lowest - FALL_MARGIN;
    }
    for (uint32_t i = 0; i < objects.count; i++) {
        ObjectDef def = read_object(loader, &objects.items[i]);
        def.mentioned = TABLE_ROW(&loader->scope.objects, ObjectDef, i)->mentioned;
        *TABLE_ROW(&loader->scope.objects, ObjectDef, i) = def;
    }
    for (int32_t i = 0; i < (int32_t)objects.count && loader->scope.objects.rows->len <= ROOM_OBJECTS_MAX; i++) {
        add_parts(loader, i);
        add_behaviours(loader, i, &objects.items[i]);
    }
    add_pools(loader, room.spawn);
    if (loader->scope.objects.rows->len > ROOM_OBJECTS_MAX) {
        reader_problem(reader, &objects, "with floes, blocks and pools, the room has over %d objects",
                       ROOM_OBJECTS_MAX);
    }
    room.objects = reader_add_array(reader, loader->scope.objects.rows);
    note_origin(loader, &loader->game.rooms, sizeof(Room), (uint32_t)index, map);
    note_origins(loader, room.solids, sizeof(Solid), (const Node *)(const void *)solids->data);
    note_origins(loader, room.decor.scenery, sizeof(Scenery), node_as_list(node_get(map, "scenery")).items);
    note_origins(loader, room.decor.patches, sizeof(Patch), node_as_list(node_get(map, "patches")).items);
    note_object_origins(loader, room.objects, objects, map);
    index_objects(loader, &room);
    room.expectations = read_expectations(loader, map, index);
    *TABLE_ROW(&loader->rooms, Room, index) = room;
    scope_clear(&loader->scope);
    loader->scope = outer;
    mention_room(reader, NONE);
}
