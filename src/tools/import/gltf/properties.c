/* Custom properties as a room's values. */
#include "tools/import/gltf/gltf.h"

#include "document/text.h"

#include <string.h>

/* What the scene's shape decides, and what Blender keeps for itself. */
static const char *const NOT_PROPERTIES[] = {"name",      "at",       "spawn",  "format", "solids",
                                             "objects",   "imported", "min",    "max",    "vertices",
                                             "triangles", "uvs",      "colors", "cycles", NULL};

/* Blender's floats are exported as doubles: its 0.1 is 0.10000000149. */
static void append_tidy(GString *out, const Node *value) {
    double number = 0;
    if (value->kind == NODE_LIST) {
        g_string_append_c(out, '[');
        for (uint32_t i = 0; i < value->count; i++) {
            spell_comma(out);
            append_tidy(out, &value->items[i]);
        }
        g_string_append_c(out, ']');
    } else if (!value->quoted && node_number(value, &number) && strchr(value->text, '.') && fabs(number) < 1e7) {
        append_float(out, (float)number);
    } else {
        spell_value(out, value, SYNTAX_JSON);
    }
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

static void append_property(GString *out, const Field *field, const Node *value) {
    g_autoptr(Document) list = typed_list(field, value);
    double number = -1;
    if (field->type == FIELD_BOOL && node_number(value, &number) && (number == 0 || number == 1)) {
        g_string_append(out, number == 1 ? "true" : "false");
    } else if (field->type == FIELD_COLOR && !field->list && json_number(value, 2, -1) >= 0) {
        append_color(out, json_number(value, 0, 0), json_number(value, 1, 0), json_number(value, 2, 0));
    } else {
        append_tidy(out, list ? &list->root : value);
    }
}

void append_properties(Gltf *scene, GString *out, const char *owner, const Node *extras, const Record *const *records,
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
        spell_key(out, key, SYNTAX_JSON);
        append_property(out, field ? field : &(Field){.type = FIELD_TEXT}, value);
    }
}
