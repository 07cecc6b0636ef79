#include "tools/schema/fields.h"

#include "compile/records.h"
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
    {"answers_to", "\"type\": [\"string\", \"array\", \"object\", \"null\"]"},
    {"behaviour", "\"type\": [\"string\", \"object\"], \"required\": [\"type\"]"},
    {"noticed", "\"type\": [\"string\", \"object\"], \"required\": [\"type\"]"},
    {"entrance", SCALAR},
    {"name", SCALAR},
    {"move", SCALAR},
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
    [FIELD_BOOL] = "bool",
    [FIELD_INT] = "int",
    [FIELD_FLOAT] = "float",
    [FIELD_VEC3] = "vector",
    [FIELD_SIZE] = "size",
    [FIELD_CHOICE] = "choice",
    [FIELD_SET] = "choice",
    [FIELD_COLOR] = "color",
    [FIELD_LINE] = "text",
    [FIELD_OBJECT] = "object",
    [FIELD_STEPS] = "steps",
    [FIELD_THREAD] = "steps",
    [FIELD_COMMAND] = "command",
    [FIELD_RECORD] = "record",
    [FIELD_EXPRESSION] = "expression",
    [FIELD_OTHER] = "other",
    [FIELD_ROOM] = "room",
    [FIELD_ASSIGNMENTS] = "assignments",
    [FIELD_AMOUNT] = "expression",
    [FIELD_TAGS] = "other",
    [FIELD_TAG_FILTER] = "other",
    [FIELD_STATUSES] = "other",
    [FIELD_STATUS_GROUPS] = "other",
    [FIELD_TAG_AMOUNTS] = "other",
};

void schema_add(cJSON *out, const char *keywords) {
    g_autofree char *text = g_strconcat("{", keywords, "}", NULL);
    cJSON *parsed = cJSON_Parse(text);
    while (parsed->child) {
        cJSON *keyword = cJSON_DetachItemViaPointer(parsed, parsed->child);
        cJSON_AddItemToObject(out, keyword->string, keyword);
    }
    cJSON_Delete(parsed);
}

void schema_add_text(cJSON *out, const char *key, const char *text) {
    if (text && *text) {
        cJSON_AddStringToObject(out, key, text);
    }
}

cJSON *schema_append(cJSON *list) {
    cJSON *schema = cJSON_CreateObject();
    cJSON_AddItemToArray(list, schema);
    return schema;
}

/* In a float's fewest digits: as a double, 0.1 would have seventeen. */
static cJSON *float_json(float value) {
    g_autoptr(GString) digits = g_string_new(NULL);
    append_float(digits, value);
    return cJSON_CreateRaw(digits->str);
}

static cJSON *node_json(const Node *node, bool is_bool) {
    if (node->kind == NODE_SCALAR) {
        bool truth = false;
        double number = 0;
        if (is_bool) {
            return cJSON_CreateBool(node_bool(node, &truth) && truth);
        }
        return !node->quoted && node_number(node, &number) ? float_json((float)number) : cJSON_CreateString(node->text);
    }
    cJSON *json = node->kind == NODE_MAP ? cJSON_CreateObject() : cJSON_CreateArray();
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->kind == NODE_MAP) {
            cJSON_AddItemToObject(json, node_key(node, i)->text, node_json(node_value(node, i), is_bool));
        } else {
            cJSON_AddItemToArray(json, node_json(&node->items[i], is_bool));
        }
    }
    return json;
}

/* `object` is the type that the field is a key of, or NULL. */
static void put_default(cJSON *out, const Field *field, const ObjectType *object) {
    if (object && strcmp(field->name, "size") == 0) {
        cJSON *size = cJSON_AddArrayToObject(out, "default");
        for (int axis = 0; axis < 3; axis++) {
            cJSON_AddItemToArray(size, float_json(object->size.axis[axis]));
        }
    }
    bool persists = object && object->persistent && strcmp(field->name, "persistent") == 0;
    const char *initial = persists ? "true" : field_default(field);
    g_auto(Problems) none = {0};
    g_autoptr(Document) value = initial ? document_parse(field->name, initial, strlen(initial), &none) : NULL;
    if (value) {
        cJSON_AddItemToObject(out, "default", node_json(&value->root, field->type == FIELD_BOOL));
    }
}

static void put_number(cJSON *out, const Field *field) {
    bool ranged = field->min != 0 || field->max != 0;
    float min = ranged ? field->min : -COORDINATE_MAX;
    bool positive = field->type == FIELD_SIZE && min <= 0;
    schema_add_text(out, "type", field->type == FIELD_INT ? "integer" : "number");
    cJSON_AddItemToObject(out, positive ? "exclusiveMinimum" : "minimum", float_json(positive ? 0 : min));
    cJSON_AddItemToObject(out, "maximum", float_json(ranged ? field->max : COORDINATE_MAX));
}

static void put_nested(cJSON *out, const Field *field) {
    if (field->record == &OBJECT_DEF_RECORD) {
        schema_add(out, "\"allOf\": [{" REF("object") "}]");
    } else if (field->record == &CLIP_RECORD) {
        schema_add_text(out, "type", "object");
        schema_mapping(cJSON_AddObjectToObject(out, "additionalProperties"), (const Record *[]){field->record, NULL},
                       NULL, NULL);
    } else if (field->record) {
        schema_mapping(out, (const Record *[]){field->record, NULL}, NULL, NULL);
    }
    for (size_t i = 0; !field->record && i < COUNT(BY_HAND); i++) {
        if (strcmp(field->name, BY_HAND[i].key) == 0) {
            schema_add(out, BY_HAND[i].schema);
        }
    }
}

static void put_amount(cJSON *out, const Field *field) {
    schema_add(out, "\"type\": [\"integer\", \"string\"]");
    cJSON_AddItemToObject(out, "minimum", float_json(field->min));
    cJSON_AddItemToObject(out, "maximum", float_json(field->max));
}

/* A name, a list of names, or a mapping of names to amounts. */
static void put_names(cJSON *out, const Field *field) {
    bool amounts = field_is_rated(field) && field_takes_amounts(field);
    if (amounts && field_needs_amounts(field)) {
        schema_add_text(out, "type", "object");
    } else {
        schema_add(out,
                   amounts ? "\"type\": [\"string\", \"array\", \"object\"]" : "\"type\": [\"string\", \"array\"]");
        schema_add(out, "\"items\": {\"type\": \"string\"}");
    }
    if (amounts) {
        put_amount(cJSON_AddObjectToObject(out, "additionalProperties"), field);
    }
}

void schema_value(cJSON *out, const Field *field) {
    switch (field->type) {
    case FIELD_BOOL:
        schema_add_text(out, "type", "boolean");
        break;
    case FIELD_INT:
    case FIELD_FLOAT:
        put_number(out, field);
        break;
    case FIELD_VEC3:
    case FIELD_SIZE:
        schema_add(out, "\"type\": \"array\", \"minItems\": 3, \"maxItems\": 3");
        put_number(cJSON_AddObjectToObject(out, "items"), field);
        break;
    case FIELD_CHOICE:
    case FIELD_SET:
        if (field->open) {
            schema_add(out, REF("ability"));
            break;
        }
        cJSON_AddItemToObject(out, "enum",
                              cJSON_CreateStringArray(field->choices, (int)g_strv_length((char **)field->choices)));
        break;
    case FIELD_COLOR:
        schema_add(out, "\"type\": \"string\", \"pattern\": \"^#[0-9a-fA-F]{6}$\"");
        break;
    case FIELD_STEPS:
    case FIELD_THREAD:
        schema_add(out, REF("steps"));
        break;
    case FIELD_COMMAND:
        schema_add(out, REF("command"));
        break;
    case FIELD_ASSIGNMENTS:
        schema_add(out, "\"type\": \"object\", \"additionalProperties\": {" REF("expression") "}");
        break;
    case FIELD_AMOUNT:
        put_amount(out, field);
        break;
    case FIELD_TAGS:
    case FIELD_TAG_FILTER:
    case FIELD_STATUSES:
    case FIELD_STATUS_GROUPS:
    case FIELD_TAG_AMOUNTS:
        put_names(out, field);
        break;
    case FIELD_EXPRESSION:
        schema_add(out, REF("expression"));
        break;
    case FIELD_RECORD:
    case FIELD_OTHER:
        put_nested(out, field);
        if (field->based) {
            cJSON_DeleteItemFromObject(out, "type");
            schema_add(out, "\"type\": [\"object\", \"string\"]");
        }
        break;
    default:
        schema_add(out, SCALAR);
    }
}

/* Its "anyOf" has one value first, then a list of them if it takes one, then null if that stands for something. */
static void put_property(cJSON *out, const Field *field, const ObjectType *object) {
    bool array = !field->list && field->type != FIELD_OTHER && field->size > field_value_size(field);
    bool many = field->list || array || field->type == FIELD_SET;
    schema_add_text(out, "description", field->doc);
    schema_add_text(out, "x-kind", KINDS[field->type] ? KINDS[field->type] : "name");
    schema_add_text(out, "x-unit", field->unit);
    if (many) {
        schema_add(out, "\"x-list\": true");
    }
    put_default(out, field, object);
    cJSON *forms = cJSON_AddArrayToObject(out, "anyOf");
    schema_value(schema_append(forms), field);
    if (many) {
        cJSON *list = schema_append(forms);
        schema_add_text(list, "type", "array");
        if (array) {
            unsigned most = field->size / field_value_size(field);
            cJSON_AddNumberToObject(list, "maxItems", most);
        }
        schema_value(cJSON_AddObjectToObject(list, "items"), field);
    }
    if (!field->required || many || field->type == FIELD_RECORD) {
        schema_add_text(schema_append(forms), "type", "null");
    }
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

void schema_mapping(cJSON *out, const Record *const *records, const char *type, const ObjectType *object) {
    g_autoptr(GPtrArray) fields = g_ptr_array_new();
    for (; *records; records++) {
        list_fields(*records, fields);
    }
    schema_add(out, "\"type\": \"object\", \"additionalProperties\": false");
    cJSON *required = cJSON_AddArrayToObject(out, "required");
    cJSON *properties = cJSON_AddObjectToObject(out, "properties");
    if (type) {
        schema_add_text(cJSON_AddObjectToObject(properties, "type"), "const", type);
    }
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        if (field->required) {
            cJSON_AddItemToArray(required, cJSON_CreateString(field->name));
        }
        if (!type || strcmp(field->name, "type") != 0) {
            put_property(cJSON_AddObjectToObject(properties, field->name), field, object);
        }
    }
}
