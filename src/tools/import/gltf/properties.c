/* Custom properties as a room's values. */
#include "tools/import/gltf/gltf.h"

#include "document/spell.h"
#include "document/text.h"

#include <string.h>

/* What the scene's shape decides, and what Blender keeps for itself. */
static const char *const NOT_PROPERTIES[] = {"name",      "at",       "spawn",  "format", "solids",
                                             "objects",   "imported", "min",    "max",    "vertices",
                                             "triangles", "uvs",      "colors", "cycles", NULL};

cJSON *json_of(const Node *value) {
    g_autoptr(GString) text = g_string_new(NULL);
    spell_value(text, value, SYNTAX_JSON);
    return cJSON_CreateRaw(text->str);
}

/* cJSON prints doubles, so it gets the one that the float's shortest digits stand for. */
static cJSON *json_float(float value) {
    g_autoptr(GString) digits = g_string_new(NULL);
    append_float(digits, value);
    return cJSON_CreateNumber(g_ascii_strtod(digits->str, NULL));
}

cJSON *json_floats(const float *numbers, int count) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(list, json_float(numbers[i]));
    }
    return list;
}

/* Blender's floats are exported as doubles: its 0.1 is 0.10000000149. */
static cJSON *tidied(const Node *value) {
    if (value->kind == NODE_LIST) {
        cJSON *list = cJSON_CreateArray();
        for (uint32_t i = 0; i < value->count; i++) {
            cJSON_AddItemToArray(list, tidied(&value->items[i]));
        }
        return list;
    }
    double number = 0;
    bool fraction = !value->quoted && node_number(value, &number) && strchr(value->text, '.') && fabs(number) < 1e7;
    return fraction ? json_float((float)number) : json_of(value);
}

/* Blender's panel has no lists of text, so one may be typed as text. A line such as "[sighs]" is not one. */
static Document *typed_list(const Field *field, const Node *value) {
    if (value->kind != NODE_SCALAR || *value->text != '[') {
        return NULL;
    }
    bool spoken = field->type == FIELD_LINE || field->type == FIELD_STEPS || field->type == FIELD_THREAD;
    if ((spoken && !strpbrk(value->text, "\"{")) ||
        (!field->list && (field->type == FIELD_LINE || field->type == FIELD_TEXT))) {
        return NULL;
    }
    g_auto(Problems) ignored = {0};
    return document_parse(field->name, value->text, strlen(value->text), &ignored);
}

static cJSON *property_value(const Field *field, const Node *value) {
    double number = -1;
    if (field->type == FIELD_BOOL && node_number(value, &number) && (number == 0 || number == 1)) {
        return cJSON_CreateBool(number == 1);
    }
    if (field->type == FIELD_COLOR && !field->list && json_number(value, 2, -1) >= 0) {
        return json_color(json_number(value, 0, 0), json_number(value, 1, 0), json_number(value, 2, 0));
    }
    g_autoptr(Document) list = typed_list(field, value);
    return tidied(list ? &list->root : value);
}

void add_properties(Gltf *scene, cJSON *out, const char *owner, const Node *extras, const Record *const *records,
                    bool strict) {
    for (uint32_t i = 0; extras && extras->kind == NODE_MAP && i < extras->count; i++) {
        const char *key = node_key(extras, i)->text;
        const Node *value = node_value(extras, i);
        const Field *field = NULL;
        for (const Record *const *record = records; *record && !field; record++) {
            field = record_field(*record, key);
        }
        /* Add-ons keep their settings in groups. */
        if (*key == '_' || strcmp(key, "type") == 0 || (!field && value->kind == NODE_MAP)) {
            continue;
        }
        if (name_index(NOT_PROPERTIES, key) >= 0 || (!field && !strict)) {
            problem(scene->warnings, scene->path, 0, "warning: the property '%s' of '%s' is not used", key, owner);
            continue;
        }
        cJSON_AddItemToObject(out, key, property_value(field ? field : &(Field){.type = FIELD_TEXT}, value));
    }
}
