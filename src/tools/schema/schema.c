#include "tools/schema/schema.h"
#include "compile/records.h"
#include "media/look.h"
#include "media/theme.h"
#include "sim/objects/object.h"
#include "tools/schema/fields.h"
#include "tools/tools.h"

#include <stdio.h>

const char *const SCHEMA_KINDS[] = {"room", "game", "look", "theme", NULL};

/* In the same order. */
static const Record *const FILE_RECORDS[][3] = {
    {&ROOM_RECORD, &SETUP_RECORD}, {&GAME_RECORD, &SETUP_RECORD}, {&LOOK_RECORD}, {&THEME_RECORD}};

/* Defines WHAT as a mapping whose `type` picks one of the definitions in WHAT_types. */
static void put_typed(JsonWriter *out, const char *what, const GPtrArray *names) {
    json_begin(out, what, '{');
    json_put(out, "\"type\": \"object\", \"required\": [\"type\"]");
    json_begin(out, "properties", '{');
    json_begin(out, "type", '{');
    schema_value(out, &(Field){.type = FIELD_CHOICE, .choices = (const char *const *)names->pdata});
    json_end(out, '}');
    json_end(out, '}');
    json_begin(out, "allOf", '[');
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_string_append_printf(json_entry(out, NULL),
                               "{\"if\": {\"required\": [\"type\"], \"properties\": {\"type\": {\"const\": \"%s\"}}}, "
                               "\"then\": {" REF("%s_types/definitions/%s") "}}",
                               name, what, name);
    }
    json_end(out, ']');
    json_end(out, '}');
}

static void put_objects(JsonWriter *out, const Game *game) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    json_begin(out, "object_types", '{');
    json_begin(out, "definitions", '{');
    const ObjectType *type = NULL;
    for (int32_t i = 0; (type = object_type(game, i)); i++) {
        if (!object_type_has_name(game, i)) {
            continue;
        }
        g_ptr_array_add(names, (void *)type->name);
        json_begin(out, type->name, '{');
        json_put_text(out, "description", type->doc);
        schema_mapping(out, (const Record *[]){&OBJECT_DEF_RECORD, &type->props, NULL}, type->name, type);
        json_end(out, '}');
    }
    json_end(out, '}');
    json_end(out, '}');
    put_typed(out, "object", names);
}

static void put_commands(JsonWriter *out, const Game *game) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    json_begin(out, "command_types", '{');
    json_begin(out, "definitions", '{');
    for (const CommandType *type; (type = command_type(game, (int32_t)names->len));) {
        g_ptr_array_add(names, (void *)type->name);
        json_begin(out, type->name, '{');
        json_put_text(out, "description", type->doc);
        schema_mapping(out, (const Record *[]){&type->params, NULL}, type->name, NULL);
        json_end(out, '}');
    }
    json_end(out, '}');
    json_end(out, '}');
    put_typed(out, "command", names);
}

static void put_steps(JsonWriter *out, const Game *game) {
    json_put(out, "\"expression\": {\"anyOf\": [{" SCALAR "}, {\"type\": \"array\", \"items\": {" SCALAR "}}]}");
    json_put(out, "\"steps\": {\"anyOf\": [{" REF("step") "}, {\"type\": \"array\", \"items\": {" REF(
                      "step") "}}, {\"type\": \"null\"}]}");
    json_begin(out, "step", '{');
    json_begin(out, "anyOf", '[');
    json_put(out, "{\"description\": \"A line to say.\", " SCALAR "}");
    const StepType *type = NULL;
    for (int32_t i = 0; (type = step_type(game, i)); i++) {
        json_begin(out, NULL, '{');
        json_put_text(out, "title", type->args.fields[0].name);
        if (!type->args.fields[0].required) {
            g_string_append_printf(json_entry(out, "allOf"), "[{\"required\": [\"%s\"]}]", type->args.fields[0].name);
        }
        schema_mapping(out, (const Record *[]){&type->args, NULL}, NULL, NULL);
        json_end(out, '}');
    }
    json_end(out, ']');
    json_end(out, '}');
}

char *schema_text(const char *kind, const Extensions *extensions) {
    const Record *const *records = FILE_RECORDS[name_index(SCHEMA_KINDS, kind)];
    JsonWriter out = {g_string_new("{"), 1};
    json_put_text(&out, "$schema", "http://json-schema.org/draft-07/schema#");
    g_string_append_printf(json_entry(&out, "title"), "\"Trefoil %s\"", kind);
    schema_mapping(&out, records, NULL, NULL);
    if (records[1] == &SETUP_RECORD) {
        Game game = {0};
        game_extend(&game, extensions);
        json_begin(&out, "definitions", '{');
        if (records[0] == &ROOM_RECORD) {
            put_objects(&out, &game);
        }
        put_commands(&out, &game);
        put_steps(&out, &game);
        json_end(&out, '}');
    }
    json_end(&out, '}');
    return g_string_free(g_string_append_c(out.text, '\n'), false);
}

int tool_schema(const char *kind, const Extensions *extensions) {
    if (name_index(SCHEMA_KINDS, kind) < 0) {
        g_autofree char *advice = suggestion(kind, SCHEMA_KINDS);
        return tool_fail("unknown kind of file '%s'%s", kind, advice);
    }
    g_autofree char *text = schema_text(kind, extensions);
    fputs(text, stdout);
    return STATUS_FINE;
}
