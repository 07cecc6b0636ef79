#include "session/timers.h"

#include "sim/abilities/effects.h"
#include "sim/objects/object.h"

#include <glib.h>

static void list_record(GStrvBuilder *lines, GString *name, const Record *record, const void *value);

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the World's structs. */
static void list_value(GStrvBuilder *lines, GString *name, const Field *field, const void *value) {
    if (field->record) {
        list_record(lines, name, field->record, value);
        return;
    }
    double number = field->type == FIELD_FLOAT ? (double)*(const float *)value : (double)*(const int32_t *)value;
    if (number != 0) {
        char digits[G_ASCII_DTOSTR_BUF_SIZE];
        g_string_append_printf(name, " %s", g_ascii_formatd(digits, sizeof digits, "%.6g", number));
        g_strv_builder_add(lines, name->str);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static void list_record(GStrvBuilder *lines, GString *name, const Record *record, const void *value) {
    gsize length = name->len;
    EACH_FIELD (field, record) {
        if (field->record ? field->mark == MARK_INCIDENTAL : field->mark != MARK_TIMER) {
            continue;
        }
        uint32_t size = field_value_size(field);
        for (uint32_t at = 0; at < field->size; at += size) {
            g_string_append_printf(name, length ? ".%s" : "%s", field->name);
            if (size < field->size) {
                g_string_append_printf(name, "[%u]", at / size);
            }
            list_value(lines, name, field, (const char *)value + field->offset + at);
            g_string_truncate(name, length);
        }
    }
}

char **timers_running(const Game *game, const World *world) {
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    g_autoptr(GString) name = g_string_new("");
    list_record(lines, name, &WORLD_RECORD, world);
    EACH_ABILITY (ability, world->player.effects) {
        const AbilityType *type = ability_type(game, ability);
        g_string_printf(name, "player.%s", type->effect.name);
        list_record(lines, name, &type->effect.state, effect_read(game, world, type));
    }
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const char *own = game_text(game, def->name);
        g_string_assign(name, *own ? own : def_type(game, def)->name);
        list_record(lines, name, &OBJECT_RECORD, object_read(world, def));
        list_record(lines, name, &def_type(game, def)->state, object_read_state(world, def));
    }
    return g_strv_builder_end(lines);
}
