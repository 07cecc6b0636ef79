#include "tools/schema/fields.h"

#include "compile/records.h"
#include "document/json.h"
#include "document/reader.h"
#include "document/text.h"
#include "media/look.h"
#include "sim/objects/object.h"

#include <string.h>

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
static void put_default(JsonWriter *out, const Field *field, const ObjectType *object) {
    for (int axis = 0; object && strcmp(field->name, "size") == 0 && axis < 3; axis++) {
        append_float(g_string_append(axis ? out->text : json_entry(out, "default"), axis ? ", " : "["),
                     object->size.axis[axis]);
        g_string_append(out->text, axis == 2 ? "]" : "");
    }
    bool persists = object && object->persistent && strcmp(field->name, "persistent") == 0;
    const char *initial = persists ? "true" : field_default(field);
    g_auto(Problems) none = {0};
    g_autoptr(Document) value = initial ? document_parse(field->name, initial, strlen(initial), &none) : NULL;
    if (value) {
        append_node(json_entry(out, "default"), &value->root, field->type == FIELD_BOOL);
    }
}

static void put_number(JsonWriter *out, const Field *field) {
    bool ranged = field->min != 0 || field->max != 0;
    float min = ranged ? field->min : -COORDINATE_MAX;
    bool positive = field->type == FIELD_SIZE && min <= 0;
    json_put_text(out, "type", field->type == FIELD_INT ? "integer" : "number");
    append_float(json_entry(out, positive ? "exclusiveMinimum" : "minimum"), positive ? 0 : min);
    append_float(json_entry(out, "maximum"), ranged ? field->max : COORDINATE_MAX);
}

static void put_nested(JsonWriter *out, const Field *field) {
    if (field->record == &OBJECT_DEF_RECORD) {
        json_put(out, "\"allOf\": [{" REF("object") "}]");
    } else if (field->record == &CLIP_RECORD) {
        json_put_text(out, "type", "object");
        json_begin(out, "additionalProperties", '{');
        schema_mapping(out, (const Record *[]){field->record, NULL}, NULL, NULL);
        json_end(out, '}');
    } else if (field->record) {
        schema_mapping(out, (const Record *[]){field->record, NULL}, NULL, NULL);
    }
    for (size_t i = 0; !field->record && i < COUNT(BY_HAND); i++) {
        if (strcmp(field->name, BY_HAND[i].key) == 0) {
            json_put(out, BY_HAND[i].schema);
        }
    }
}

void schema_value(JsonWriter *out, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
        json_put_text(out, "type", "boolean");
        break;
    case FIELD_INT:
    case FIELD_FLOAT:
        put_number(out, field);
        break;
    case FIELD_VEC3:
    case FIELD_SIZE:
        json_put(out, "\"type\": \"array\", \"minItems\": 3, \"maxItems\": 3");
        json_begin(out, "items", '{');
        put_number(out, field);
        json_end(out, '}');
        break;
    case FIELD_CHOICE:
    case FIELD_SET:
        json_begin(out, "enum", '[');
        for (const char *const *choice = field->choices; *choice; choice++) {
            json_put_text(out, NULL, *choice);
        }
        json_end(out, ']');
        break;
    case FIELD_COLOR:
        json_put(out, "\"type\": \"string\", \"pattern\": \"^#[0-9a-fA-F]{6}$\"");
        break;
    case FIELD_STEPS:
    case FIELD_THREAD:
        json_put(out, REF("steps"));
        break;
    case FIELD_COMMAND:
        json_put(out, REF("command"));
        break;
    case FIELD_ASSIGNMENTS:
        json_put(out, "\"type\": \"object\", \"additionalProperties\": {" REF("expression") "}");
        break;
    case FIELD_EXPRESSION:
        json_put(out, REF("expression"));
        break;
    case FIELD_RECORD:
    case FIELD_OTHER:
        put_nested(out, field);
        break;
    default:
        json_put(out, SCALAR);
    }
}

/* Its "anyOf" has one value first, then a list of them if it takes one, then null if that stands for something. */
static void put_property(JsonWriter *out, const Field *field, const ObjectType *object) {
    bool array = !field->list && field->type != FIELD_OTHER && field->size > field_value_size(field);
    bool many = field->list || array || field->type == FIELD_SET;
    json_begin(out, field->name, '{');
    json_put_text(out, "description", field->doc);
    json_put_text(out, "x-kind", KINDS[field->type] ? KINDS[field->type] : "name");
    json_put_text(out, "x-unit", field->unit);
    if (many) {
        json_put(out, "\"x-list\": true");
    }
    put_default(out, field, object);
    json_begin(out, "anyOf", '[');
    json_begin(out, NULL, '{');
    schema_value(out, field);
    json_end(out, '}');
    if (many) {
        json_begin(out, NULL, '{');
        json_put_text(out, "type", "array");
        if (array) {
            g_string_append_printf(json_entry(out, "maxItems"), "%u", field->size / field_value_size(field));
        }
        json_begin(out, "items", '{');
        schema_value(out, field);
        json_end(out, '}');
        json_end(out, '}');
    }
    if (!field->required || many || field->type == FIELD_RECORD) {
        json_put(out, "{\"type\": \"null\"}");
    }
    json_end(out, ']');
    json_end(out, '}');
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

void schema_mapping(JsonWriter *out, const Record *const *records, const char *type, const ObjectType *object) {
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (; *records; records++) {
        list_fields(*records, fields);
    }
    json_put(out, "\"type\": \"object\", \"additionalProperties\": false");
    json_begin(out, "required", '[');
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        json_put_text(out, NULL, field->required ? field->name : NULL);
    }
    json_end(out, ']');
    json_begin(out, "properties", '{');
    if (type) {
        json_begin(out, "type", '{');
        json_put_text(out, "const", type);
        json_end(out, '}');
    }
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        if (!type || strcmp(field->name, "type") != 0) {
            put_property(out, field, object);
        }
    }
    json_end(out, '}');
}
