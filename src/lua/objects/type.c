/* From a `trefoil.object` to its row, and from its props to Lua's values. */
#include "document/spell.h"
#include "lua/calls.h"
#include "lua/handles.h"
#include "lua/objects/common.h"
#include "lua/replay.h"
#include "lua/rows.h"
#include "lua/values.h"

#include <string.h>

enum { POOL_MAX = 256 };

/* Each is named after its `kind`. A condition is an expression whose range ends at 1. */
static const Field KINDS[] = {
    {.name = "point", .type = FIELD_VEC3},
    {.name = "points", .type = FIELD_VEC3, .list = true},
    {.name = "numbers", .type = FIELD_FLOAT, .list = true},
    {.name = "object", .type = FIELD_OBJECT},
    {.name = "objects", .type = FIELD_OBJECT, .list = true},
    {.name = "item", .type = FIELD_ITEM},
    {.name = "items", .type = FIELD_ITEM, .list = true},
    {.name = "enemy", .type = FIELD_ENEMY},
    {.name = "enemies", .type = FIELD_ENEMY, .list = true},
    {.name = "steps", .type = FIELD_THREAD},
    {.name = "condition", .type = FIELD_EXPRESSION, .max = 1},
    {.name = "expression", .type = FIELD_EXPRESSION},
    {.name = "look", .type = FIELD_TEXT, .asset = ASSET_LOOK},
    {.name = "sound", .type = FIELD_TEXT, .asset = ASSET_SOUND},
    {.name = "theme", .type = FIELD_TEXT, .asset = ASSET_THEME},
};

static bool is_true(const Node *map, const char *key) {
    bool value = false;
    return node_get(map, key) && node_bool(node_get(map, key), &value) && value;
}

static void read_key(RowMaker *maker, const Node *map, Field field, void *value) {
    if (node_get(map, field.name)) {
        read_value(&maker->reader, &field, node_get(map, field.name), value);
    }
}

static Field read_kind(RowMaker *maker, const Node *key, const Node *map) {
    const char *names[COUNT(KINDS) + 1] = {0};
    for (size_t i = 0; i < COUNT(KINDS); i++) {
        names[i] = KINDS[i].name;
    }
    g_autoptr(GPtrArray) keys = names_of_class(ENTRY_PROP_CLASS);
    g_ptr_array_add(keys, NULL);
    for (uint32_t i = 0; i < map->count; i++) {
        read_choice(&maker->reader, node_key(map, i), "key", (const char *const *)keys->pdata);
    }
    int32_t kind = read_choice(&maker->reader, node_get(map, "kind"), "kind", names);
    Field field = KINDS[MAX(kind, 0)];
    field.name = keep_text(maker, key);
    field.doc = node_get(map, "doc") ? keep_text(maker, node_get(map, "doc")) : "";
    field.keep = KEEP_DROPPED;
    field.required = is_true(map, "required");
    field.size = field.list ? sizeof(Span) : field_value_size(&field);
    if (node_get(map, "initial")) {
        g_autoptr(GString) text = g_string_new(NULL);
        spell_value(text, node_get(map, "initial"), SYNTAX_JSON);
        field.initial = g_string_chunk_insert_const(maker->strings, text->str);
    }
    return field;
}

/* The registry sees a prop that has a kind as so many words. Its real Field goes to `kinds`. */
void read_props(RowMaker *maker, const Node *map, FieldList *list, GArray *kinds) {
    if (!map || map->kind != NODE_MAP) {
        read_own_fields(maker, map, false, list);
        return;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        if (!node_get(node_value(map, i), "kind")) {
            read_own_fields(maker, &(Node){.kind = NODE_MAP, .count = 1, .items = node_key(map, i)}, false, list);
            continue;
        }
        Field field = read_kind(maker, node_key(map, i), node_value(map, i));
        field.offset = list->initial->len * sizeof(uint32_t);
        TfField words = {.name = field.name, .offset = field.offset, .size = field.size};
        g_array_append_val(kinds, field);
        g_array_append_val(list->fields, words);
        g_array_set_size(list->initial, list->initial->len + field.size / sizeof(uint32_t));
    }
}

/* Returns whether any of them can change as flags and other objects do. */
bool give_kinds(RowMaker *maker, const Node *map, ObjectType *type, const GArray *kinds) {
    bool watches = false;
    for (guint i = 0; i < kinds->len; i++) {
        const Field *kind = &g_array_index(kinds, Field, i);
        Field *field = (Field *)record_field(&type->props, kind->name);
        if (field) {
            *field = *kind;
        }
        if (kind->required && type->pool) {
            reader_problem(&maker->reader, map, "prop '%s' cannot be required, since the type has a 'pool'",
                           kind->name);
        }
        watches |= kind->type == FIELD_EXPRESSION || kind->type == FIELD_OBJECT;
    }
    return watches;
}

void make_object(RowMaker *maker, const Node *map, uint32_t row) {
    g_auto(FieldList) props = field_list_new();
    g_auto(FieldList) state = field_list_new();
    g_autoptr(GArray) kinds = g_array_new(false, false, sizeof(Field));
    bool updates = node_get(map, "update");
    bool falls = is_true(map, "falls");
    if (updates) {
        append_field(&state, (TfField){.name = DORMANT_FIELD, .type = TF_BOOL, .doc = "Whether it sleeps."}, false);
    }
    read_props(maker, node_get(map, "props"), &props, kinds);
    read_own_fields(maker, node_get(map, "state"), true, &state);
    Vec3 size = vec3(0, 0, 0);
    uint32_t pool = 0;
    read_key(maker, map, (Field){.name = "size", .type = FIELD_SIZE}, &size);
    read_key(maker, map, (Field){.name = "pool", .type = FIELD_INT, .max = POOL_MAX}, &pool);
    TfObjectType own = {.name = keep_text(maker, node_get(map, "name")),
                        .doc = keep_text(maker, node_get(map, "doc")),
                        .active = "active",
                        .look = keep_text(maker, node_get(map, "look")),
                        .size = {size.x, size.y, size.z},
                        .solid = is_true(map, "solid"),
                        .moves = is_true(map, "moves") || falls || pool,
                        .props = struct_of(&props),
                        .state = struct_of(&state),
                        .start = node_get(map, "start") ? call_start : NULL,
                        /* The first tick reports what went wrong in `start`. */
                        .update = updates || falls || node_get(map, "start") ? call_update : NULL,
                        .touch = node_get(map, "touch") ? call_touch : NULL,
                        .strike = node_get(map, "strike") ? call_strike : NULL,
                        .interact = node_get(map, "interact") ? call_interact : NULL};
    OwnObject *object = registry_add_object(&maker->builder, &own);
    if (!object) {
        return;
    }
    ObjectType *type = &object->type;
    object->row = row;
    object->sleeps = updates;
    object->updates_in_events = true;
    read_key(maker, map, (Field){.name = "wakes_within", .type = FIELD_FLOAT, .max = 1000}, &object->wakes_within);
    keep_object_tags(maker, map, type);
    type->pool = pool;
    type->texture = keep_text(maker, node_get(map, "texture"));
    type->side = keep_text(maker, node_get(map, "side"));
    type->liquid = is_true(map, "liquid");
    type->initial = keep_initial(maker, &state);
    bool watches = give_kinds(maker, map, type, kinds) || is_true(map, "watches");
    type->sense = watches ? wake_watcher : NULL;
    type->traits |= (watches ? TRAIT_WATCHES : 0U) | (falls ? TRAIT_LOOSE : 0U) |
                    (is_true(map, "heavy") ? TRAIT_HEAVY : 0U) | (is_true(map, "hazard") ? TRAIT_HAZARD : 0U);
}

static void push_point(lua_State *lua, const Vec3 *point) {
    static const char *const AXES[] = {"x", "y", "z"};
    lua_createtable(lua, 0, 3);
    for (int axis = 0; axis < 3; axis++) {
        lua_pushnumber(lua, point->axis[axis]);
        lua_setfield(lua, -2, AXES[axis]);
    }
}

static void push_worked_out(lua_State *lua, Call *call, const Field *field, Expression expression) {
    if (!(call->where & API_IN_ACTION)) {
        refuse_call(lua, "'%s' is worked out, so it can be read %s", field->name, api_places(API_IN_ACTION));
    }
    int32_t value = (int32_t)answer(call, replaying(call) ? 0 : (uint32_t)sim_evaluate(call->sim, expression));
    field->max != 0 ? lua_pushboolean(lua, value != 0) : lua_pushinteger(lua, value);
}

static void push_one(lua_State *lua, Call *call, const Field *field, const void *value) {
    int32_t word = *(const int32_t *)value;
    if ((field_is_index(field) && word == NONE) || (field->asset && !word)) {
        lua_pushnil(lua);
    } else if (field->type == FIELD_VEC3) {
        push_point(lua, value);
    } else if (field->type == FIELD_OBJECT) {
        push_handle(lua, (Handle){HANDLE_OBJECT, word});
    } else if (field->type == FIELD_THREAD) {
        push_handle(lua, (Handle){HANDLE_STEPS, (int32_t)call->game->scripts.lists.count + word});
    } else if (field->type == FIELD_ITEM || field->type == FIELD_ENEMY) {
        push_typed(lua, call->game, field->type == FIELD_ITEM ? ENTRY_ITEM_NAME : ENTRY_ENEMY_NAME, word);
    } else if (field->type == FIELD_EXPRESSION) {
        push_worked_out(lua, call, field, *(const Expression *)value);
    } else {
        push_word(lua, call->game, field, (uint32_t)word);
    }
}

void push_prop(lua_State *lua, Call *call, const Field *field, const void *value) {
    if (!field->list) {
        push_one(lua, call, field, value);
        return;
    }
    Span span = *(const Span *)value;
    sandbox_charge(lua, span.count);
    lua_createtable(lua, (int)span.count, 0);
    for (uint32_t i = 0; i < span.count; i++) {
        push_one(lua, call, field, GAME_AT(call->game, char, span.offset + i * field_value_size(field)));
        lua_rawseti(lua, -2, i + 1);
    }
}
