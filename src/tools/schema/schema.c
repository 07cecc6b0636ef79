#include "tools/schema/schema.h"
#include "compile/objects/answers.h"
#include "compile/records.h"
#include "media/look.h"
#include "media/theme.h"
#include "sim/abilities/ability.h"
#include "sim/objects/object.h"
#include "tools/schema/fields.h"
#include "tools/script_api.h"
#include "tools/tools.h"

#include <stdio.h>

const char *const SCHEMA_KINDS[] = {"room", "game", "look", "theme", "data", "lua", NULL};

/* In the same order, for all but the last. */
static const Record *const FILE_RECORDS[][3] = {{&ROOM_RECORD, &SETUP_RECORD},
                                                {&GAME_RECORD, &SETUP_RECORD},
                                                {&LOOK_RECORD},
                                                {&THEME_RECORD},
                                                {&DATA_FILE_RECORD, &LISTS_RECORD}};

/* Defines WHAT as a mapping whose `type` picks one of `types`, the definitions in WHAT_types. */
static void put_typed(cJSON *out, const char *what, const cJSON *types) {
    cJSON *typed = cJSON_AddObjectToObject(out, what);
    schema_add(typed, "\"type\": \"object\", \"required\": [\"type\"]");
    cJSON *key = cJSON_AddObjectToObject(cJSON_AddObjectToObject(typed, "properties"), "type");
    cJSON *names = cJSON_AddArrayToObject(key, "enum");
    cJSON *cases = cJSON_AddArrayToObject(typed, "allOf");
    for (const cJSON *type = types->child; type; type = type->next) {
        cJSON_AddItemToArray(names, cJSON_CreateString(type->string));
        cJSON *one = schema_append(cases);
        cJSON *test = cJSON_AddObjectToObject(one, "if");
        schema_add(test, "\"required\": [\"type\"]");
        schema_add_text(cJSON_AddObjectToObject(cJSON_AddObjectToObject(test, "properties"), "type"), "const",
                        type->string);
        g_autofree char *place = g_strdup_printf("#/definitions/%s_types/definitions/%s", what, type->string);
        schema_add_text(cJSON_AddObjectToObject(one, "then"), "$ref", place);
    }
}

static void put_objects(cJSON *out, const Game *game) {
    cJSON *types = cJSON_AddObjectToObject(cJSON_AddObjectToObject(out, "object_types"), "definitions");
    const ObjectType *type = NULL;
    for (int32_t i = 0; (type = object_type(game, i)); i++) {
        if (object_type_has_name(game, i)) {
            cJSON *schema = cJSON_AddObjectToObject(types, type->name);
            schema_add_text(schema, "description", type->doc);
            schema_mapping(schema, (const Record *[]){&OBJECT_DEF_RECORD, &type->props, answers_record(type), NULL},
                           type->name, type);
        }
    }
    put_typed(out, "object", types);
}

static void put_abilities(cJSON *out, const Game *game) {
    cJSON *known = cJSON_AddArrayToObject(cJSON_AddObjectToObject(out, "ability"), "enum");
    AbilityNames names = ability_names(game);
    for (const char *const *name = names.items; *name; name++) {
        if (**name) {
            cJSON_AddItemToArray(known, cJSON_CreateString(*name));
        }
    }
}

static void put_commands(cJSON *out, const Game *game) {
    cJSON *types = cJSON_AddObjectToObject(cJSON_AddObjectToObject(out, "command_types"), "definitions");
    const CommandType *type = NULL;
    for (int32_t i = 0; (type = command_type(game, i)); i++) {
        if (!command_type_has_name(game, i)) {
            continue;
        }
        cJSON *schema = cJSON_AddObjectToObject(types, type->name);
        schema_add_text(schema, "description", type->doc);
        schema_mapping(schema, (const Record *[]){&type->params, NULL}, type->name, NULL);
    }
    put_typed(out, "command", types);
}

static void put_steps(cJSON *out, const Game *game) {
    schema_add(out, "\"expression\": {\"anyOf\": [{" SCALAR "}, {\"type\": \"array\", \"items\": {" SCALAR "}}]}");
    schema_add(out, "\"steps\": {\"anyOf\": [{" REF("step") "}, {\"type\": \"array\", \"items\": {" REF(
                        "step") "}}, {\"type\": \"null\"}]}");
    cJSON *forms = cJSON_AddArrayToObject(cJSON_AddObjectToObject(out, "step"), "anyOf");
    schema_add(schema_append(forms), "\"description\": \"A line to say.\", " SCALAR);
    const StepType *type = NULL;
    for (int32_t i = 0; (type = step_type(game, i)); i++) {
        if (!step_type_has_name(game, i)) {
            continue;
        }
        const Field *first = &type->args.fields[0];
        cJSON *schema = schema_append(forms);
        schema_add_text(schema, "title", first->name);
        if (!first->required) {
            cJSON *named = schema_append(cJSON_AddArrayToObject(schema, "allOf"));
            cJSON_AddItemToObject(named, "required", cJSON_CreateStringArray(&first->name, 1));
        }
        schema_mapping(schema, (const Record *[]){&type->args, NULL}, NULL, NULL);
    }
}

char *schema_file_name(const char *kind) {
    return g_str_equal(kind, "lua") ? g_strdup("trefoil.lua") : g_strconcat(kind, ".json", NULL);
}

char *schema_text(const char *kind, const Game *game) {
    if (g_str_equal(kind, "lua")) {
        return script_api_annotations();
    }
    const Record *const *records = FILE_RECORDS[name_index(SCHEMA_KINDS, kind)];
    g_autofree char *title = g_strconcat("Trefoil ", kind, NULL);
    cJSON *root = cJSON_CreateObject();
    schema_add_text(root, "$schema", "http://json-schema.org/draft-07/schema#");
    schema_add_text(root, "title", title);
    schema_mapping(root, records, NULL, NULL);
    if (records[1]) {
        cJSON *definitions = cJSON_AddObjectToObject(root, "definitions");
        if (records[0] == &ROOM_RECORD) {
            put_objects(definitions, game);
        }
        put_abilities(definitions, game);
        put_commands(definitions, game);
        put_steps(definitions, game);
    }
    char *printed = cJSON_Print(root);
    char *text = g_strconcat(printed, "\n", NULL);
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}

int tool_schema(const char *kind, const char *path, const Extensions *extensions) {
    if (name_index(SCHEMA_KINDS, kind) < 0) {
        g_autofree char *advice = suggestion(kind, SCHEMA_KINDS);
        return tool_fail("unknown kind of file '%s'%s", kind, advice);
    }
    g_auto(Problems) problems = {0};
    g_autofree Game *game = path ? game_load_extended(path, extensions, &problems) : NULL;
    if (path && !game) {
        return tool_fail_with(&problems);
    }
    Game bare = {0};
    game_extend(&bare, extensions);
    g_autofree char *text = schema_text(kind, game ? game : &bare);
    fputs(text, stdout);
    return STATUS_FINE;
}
