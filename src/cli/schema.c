/* JSON Schemas for editors, from the same descriptions that the loader reads files by. */
#include "cli/cli.h"
#include "content/json.h"
#include "content/loader.h"
#include "content/look.h"
#include "content/text.h"
#include "content/theme.h"

#include <stdio.h>
#include <string.h>

#define REF(name) "\"$ref\": \"#/definitions/" name "\""
#define SCALAR "\"type\": [\"string\", \"number\", \"boolean\"]"
#define LIST_OF(item) "\"type\": \"array\", \"items\": {" item "}"
#define NUMBERS(count) LIST_OF("\"type\": \"number\"") ", \"minItems\": " #count ", \"maxItems\": " #count
#define NAMES_OR_NUMBERS "\"additionalProperties\": {\"type\": [\"integer\", \"boolean\"]}"

/* Keys that the loader reads by hand. One that is not here, and has no record, takes anything. */
static const struct {
    const char *key, *schema;
} BY_HAND[] = {
    {"format", "\"const\": 1"},
    {"events", "\"type\": \"object\", \"additionalProperties\": {" REF("steps") "}"},
    {"flags", "\"type\": \"object\", " NAMES_OR_NUMBERS},
    {"set", NAMES_OR_NUMBERS},
    {"give", NAMES_OR_NUMBERS},
    {"entrance", SCALAR},
    {"name", SCALAR},
    {"imported", "\"type\": \"object\""},
    {"uvs", LIST_OF(NUMBERS(2))},
    {"outline", LIST_OF(NUMBERS(2)) ", \"minItems\": 3"},
    {"heights", NUMBERS(2)},
    {"ramp", LIST_OF(NUMBERS(3)) ", \"minItems\": 2, \"maxItems\": 2"},
    /* Any value in a prefab may be a <word>, so only its keys are known. */
    {"prefabs", "\"type\": \"object\", \"additionalProperties\": {\"additionalProperties\": false, \"properties\": "
                "{\"solids\": {}, \"objects\": {}, \"scenery\": {}, \"patches\": {}, \"with\": {}}}"},
    {"triangles", "\"type\": \"array\", \"items\": {\"type\": \"array\", \"minItems\": 3, \"maxItems\": 3, "
                  "\"items\": {\"type\": \"integer\", \"minimum\": 0}}"},
};

/* For tools that build a form: the value of "x-kind". Any other type is a "name". */
static const char *const KINDS[FIELD_OTHER + 1] = {
    [FIELD_BOOL] = "bool",       [FIELD_INT] = "int",       [FIELD_FLOAT] = "float",
    [FIELD_VEC3] = "vector",     [FIELD_SIZE] = "size",     [FIELD_CHOICE] = "choice",
    [FIELD_SET] = "choice",      [FIELD_COLOR] = "color",   [FIELD_LINE] = "text",
    [FIELD_OBJECT] = "object",   [FIELD_STEPS] = "steps",   [FIELD_THREAD] = "steps",
    [FIELD_COMMAND] = "command", [FIELD_RECORD] = "record", [FIELD_EXPRESSION] = "expression",
    [FIELD_OTHER] = "other",     [FIELD_ROOM] = "room",     [FIELD_ASSIGNMENTS] = "assignments",
};

typedef struct Writer {
    GString *text;
    int depth;
} Writer;

/* Starts the next entry of the innermost list or object. `key` may be NULL. */
static GString *entry(Writer *out, const char *key) {
    bool first = strchr("[{", out->text->str[out->text->len - 1]);
    g_string_append_printf(out->text, "%s\n%*s", first ? "" : ",", 2 * out->depth, "");
    if (key) {
        json_append_string(out->text, key);
        g_string_append(out->text, ": ");
    }
    return out->text;
}

static void put(Writer *out, const char *json) {
    g_string_append(entry(out, NULL), json);
}

static void put_text(Writer *out, const char *key, const char *text) {
    if (text && *text) {
        json_append_string(entry(out, key), text);
    }
}

static void begin(Writer *out, const char *key, char bracket) {
    g_string_append_c(entry(out, key), bracket);
    out->depth++;
}

static void end(Writer *out, char bracket) {
    g_string_append_printf(out->text, "\n%*s%c", 2 * --out->depth, "", bracket);
}

static void append_node(GString *text, const Node *node, bool is_bool) {
    double number = 0;
    if (node->kind != NODE_SCALAR) {
        bool map = node->kind == NODE_MAP;
        g_string_append_c(text, map ? '{' : '[');
        for (uint32_t i = 0; i < node->count; i++) {
            g_string_append(text, i ? ", " : "");
            if (map) {
                json_append_string(text, node_key(node, i)->text);
                g_string_append(text, ": ");
            }
            append_node(text, map ? node_value(node, i) : &node->items[i], is_bool);
        }
        g_string_append_c(text, map ? '}' : ']');
    } else if (is_bool) {
        bool truth = false;
        g_string_append(text, node_bool(node, &truth) && truth ? "true" : "false");
    } else if (!node->quoted && node_number(node, &number)) {
        append_float(text, (float)number);
    } else {
        json_append_string(text, node->text);
    }
}

/* `object` is the type that the field is a key of, or NULL. */
static void put_default(Writer *out, const Field *field, const ObjectType *object) {
    for (int axis = 0; object && strcmp(field->name, "size") == 0 && axis < 3; axis++) {
        append_float(g_string_append(axis ? out->text : entry(out, "default"), axis ? ", " : "["),
                     object->size.axis[axis]);
        g_string_append(out->text, axis == 2 ? "]" : "");
    }
    bool persists = object && object->persistent && strcmp(field->name, "persistent") == 0;
    const char *initial = persists ? "true" : field_default(field);
    g_auto(Problems) none = {0};
    g_autoptr(Document) value = initial ? document_parse(field->name, initial, strlen(initial), &none) : NULL;
    if (value) {
        append_node(entry(out, "default"), &value->root, field->type == FIELD_BOOL);
    }
}

static void put_number(Writer *out, const Field *field) {
    bool ranged = field->min != 0 || field->max != 0;
    float min = ranged ? field->min : -COORDINATE_MAX;
    bool positive = field->type == FIELD_SIZE && min <= 0;
    put_text(out, "type", field->type == FIELD_INT ? "integer" : "number");
    append_float(entry(out, positive ? "exclusiveMinimum" : "minimum"), positive ? 0 : min);
    append_float(entry(out, "maximum"), ranged ? field->max : COORDINATE_MAX);
}

static void put_mapping(Writer *out, const Record *const *records, const char *type, const ObjectType *object);

static void put_nested(Writer *out, const Field *field) {
    if (field->record == &OBJECT_DEF_RECORD) {
        put(out, "\"allOf\": [{" REF("object") "}]");
    } else if (field->record == &CLIP_RECORD) {
        put_text(out, "type", "object");
        begin(out, "additionalProperties", '{');
        put_mapping(out, (const Record *[]){field->record, NULL}, NULL, NULL);
        end(out, '}');
    } else if (field->record) {
        put_mapping(out, (const Record *[]){field->record, NULL}, NULL, NULL);
    }
    for (size_t i = 0; !field->record && i < COUNT(BY_HAND); i++) {
        if (strcmp(field->name, BY_HAND[i].key) == 0) {
            put(out, BY_HAND[i].schema);
        }
    }
}

/* What one value of the field must be. */
static void put_value(Writer *out, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
        put_text(out, "type", "boolean");
        break;
    case FIELD_INT:
    case FIELD_FLOAT:
        put_number(out, field);
        break;
    case FIELD_VEC3:
    case FIELD_SIZE:
        put(out, "\"type\": \"array\", \"minItems\": 3, \"maxItems\": 3");
        begin(out, "items", '{');
        put_number(out, field);
        end(out, '}');
        break;
    case FIELD_CHOICE:
    case FIELD_SET:
        begin(out, "enum", '[');
        for (const char *const *choice = field->choices; *choice; choice++) {
            put_text(out, NULL, *choice);
        }
        end(out, ']');
        break;
    case FIELD_COLOR:
        put(out, "\"type\": \"string\", \"pattern\": \"^#[0-9a-fA-F]{6}$\"");
        break;
    case FIELD_STEPS:
    case FIELD_THREAD:
        put(out, REF("steps"));
        break;
    case FIELD_COMMAND:
        put(out, REF("command"));
        break;
    case FIELD_ASSIGNMENTS:
        put(out, "\"type\": \"object\", \"additionalProperties\": {" REF("expression") "}");
        break;
    case FIELD_EXPRESSION:
        put(out, REF("expression"));
        break;
    case FIELD_RECORD:
    case FIELD_OTHER:
        put_nested(out, field);
        break;
    default:
        put(out, SCALAR);
    }
}

/* Its "anyOf" has one value first, then a list of them if it takes one, then null if that stands for something. */
static void put_property(Writer *out, const Field *field, const ObjectType *object) {
    bool array = !field->list && field->type != FIELD_OTHER && field->size > field_value_size(field);
    bool many = field->list || array || field->type == FIELD_SET;
    begin(out, field->name, '{');
    put_text(out, "description", field->doc);
    put_text(out, "x-kind", KINDS[field->type] ? KINDS[field->type] : "name");
    put_text(out, "x-unit", field->unit);
    if (many) {
        put(out, "\"x-list\": true");
    }
    put_default(out, field, object);
    begin(out, "anyOf", '[');
    begin(out, NULL, '{');
    put_value(out, field);
    end(out, '}');
    if (many) {
        begin(out, NULL, '{');
        put_text(out, "type", "array");
        if (array) {
            g_string_append_printf(entry(out, "maxItems"), "%u", field->size / field_value_size(field));
        }
        begin(out, "items", '{');
        put_value(out, field);
        end(out, '}');
        end(out, '}');
    }
    if (!field->required || many || field->type == FIELD_RECORD) {
        put(out, "{\"type\": \"null\"}");
    }
    end(out, ']');
    end(out, '}');
}

static void list_fields(const Record *record, GPtrArray *fields) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_INLINE) {
            list_fields(field->record, fields);
        } else {
            g_ptr_array_add(fields, (void *)field);
        }
    }
}

/* A mapping with the keys of `records`, which ends with NULL. `type` is the value of its key of that name, and `object`
 * has an object's defaults. Either may be NULL. */
static void put_mapping(Writer *out, const Record *const *records, const char *type, const ObjectType *object) {
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (; *records; records++) {
        list_fields(*records, fields);
    }
    put(out, "\"type\": \"object\", \"additionalProperties\": false");
    begin(out, "required", '[');
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        put_text(out, NULL, field->required ? field->name : NULL);
    }
    end(out, ']');
    begin(out, "properties", '{');
    if (type) {
        begin(out, "type", '{');
        put_text(out, "const", type);
        end(out, '}');
    }
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        if (!type || strcmp(field->name, "type") != 0) {
            put_property(out, field, object);
        }
    }
    end(out, '}');
}

/* Defines WHAT as a mapping whose `type` picks one of the definitions in WHAT_types. */
static void put_typed(Writer *out, const char *what, const GPtrArray *names) {
    begin(out, what, '{');
    put(out, "\"type\": \"object\", \"required\": [\"type\"]");
    begin(out, "properties", '{');
    begin(out, "type", '{');
    put_value(out, &(Field){.type = FIELD_CHOICE, .choices = (const char *const *)names->pdata});
    end(out, '}');
    end(out, '}');
    begin(out, "allOf", '[');
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        g_string_append_printf(entry(out, NULL),
                               "{\"if\": {\"required\": [\"type\"], \"properties\": {\"type\": {\"const\": \"%s\"}}}, "
                               "\"then\": {" REF("%s_types/definitions/%s") "}}",
                               name, what, name);
    }
    end(out, ']');
    end(out, '}');
}

static void put_objects(Writer *out, const Game *game) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    begin(out, "object_types", '{');
    begin(out, "definitions", '{');
    for (const ObjectType *type; (type = object_type(game, FIRST_NAMED_TYPE + (int32_t)names->len));) {
        g_ptr_array_add(names, (void *)type->name);
        begin(out, type->name, '{');
        put_text(out, "description", type->doc);
        put_mapping(out, (const Record *[]){&OBJECT_DEF_RECORD, &type->props, NULL}, type->name, type);
        end(out, '}');
    }
    end(out, '}');
    end(out, '}');
    put_typed(out, "object", names);
}

static void put_commands(Writer *out, const Game *game) {
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    begin(out, "command_types", '{');
    begin(out, "definitions", '{');
    for (const CommandType *type; (type = command_type(game, (int32_t)names->len));) {
        g_ptr_array_add(names, (void *)type->name);
        begin(out, type->name, '{');
        put_text(out, "description", type->doc);
        put_mapping(out, (const Record *[]){&type->params, NULL}, type->name, NULL);
        end(out, '}');
    }
    end(out, '}');
    end(out, '}');
    put_typed(out, "command", names);
}

static void put_steps(Writer *out, const Game *game) {
    put(out, "\"expression\": {\"anyOf\": [{" SCALAR "}, {\"type\": \"array\", \"items\": {" SCALAR "}}]}");
    put(out, "\"steps\": {\"anyOf\": [{" REF("step") "}, {\"type\": \"array\", \"items\": {" REF(
                 "step") "}}, {\"type\": \"null\"}]}");
    begin(out, "step", '{');
    begin(out, "anyOf", '[');
    put(out, "{\"description\": \"A line to say.\", " SCALAR "}");
    const StepType *type = NULL;
    for (int32_t i = 0; (type = step_type(game, i)); i++) {
        begin(out, NULL, '{');
        put_text(out, "title", type->args.fields[0].name);
        if (!type->args.fields[0].required) {
            g_string_append_printf(entry(out, "allOf"), "[{\"required\": [\"%s\"]}]", type->args.fields[0].name);
        }
        put_mapping(out, (const Record *[]){&type->args, NULL}, NULL, NULL);
        end(out, '}');
    }
    end(out, ']');
    end(out, '}');
}

char *cli_schema(const char *kind) {
    const struct {
        const char *kind;
        const Record *records[3];
    } FILES[] = {{"room", {&ROOM_RECORD, &SETUP_RECORD}},
                 {"game", {&GAME_RECORD, &SETUP_RECORD}},
                 {"look", {&LOOK_RECORD}},
                 {"theme", {&THEME_RECORD}}};
    size_t file = 0;
    while (strcmp(FILES[file].kind, kind) != 0) {
        file++;
    }
    Writer out = {g_string_new("{"), 1};
    put_text(&out, "$schema", "http://json-schema.org/draft-07/schema#");
    g_string_append_printf(entry(&out, "title"), "\"Trefoil %s\"", kind);
    put_mapping(&out, FILES[file].records, NULL, NULL);
    if (FILES[file].records[1] == &SETUP_RECORD) {
        Game game = {0};
        game_extend(&game, cli_extensions());
        begin(&out, "definitions", '{');
        if (FILES[file].records[0] == &ROOM_RECORD) {
            put_objects(&out, &game);
        }
        put_commands(&out, &game);
        put_steps(&out, &game);
        end(&out, '}');
    }
    end(&out, '}');
    return g_string_free(g_string_append_c(out.text, '\n'), false);
}

static int schema(char **arguments) {
    static const char *const NAMES[] = {"room", "game", "look", "theme", NULL};
    if (name_index(NAMES, arguments[0]) < 0) {
        g_autofree char *advice = suggestion(arguments[0], NAMES);
        return cli_fail("unknown kind of file '%s'%s", arguments[0], advice);
    }
    g_autofree char *text = cli_schema(arguments[0]);
    fputs(text, stdout);
    return STATUS_FINE;
}

const Subcommand SCHEMA_SUBCOMMAND = {
    .name = "schema",
    .usage = "KIND",
    .summary = "Prints the JSON Schema of a room, game, look or theme, for editors.",
    .least = 1,
    .most = 1,
    .run = schema,
};
