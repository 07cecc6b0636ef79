/* Steps that cannot work, and parts of a game that nothing uses. */
#include "compile/objects/answers.h"
#include "compile/records.h"
#include "compile/scripts.h"
#include "sim/abilities/ability.h"
#include "sim/extensions.h"
#include "sim/objects/object.h"
#include "sim/objects/types.h"
#include "sim/script/steps.h"
#include "tools/check/checks.h"

#include <string.h>

void warn_once(CheckResult *verdict, const char *file, unsigned line, const char *message) {
    g_auto(Problems) alone = {0};
    problem(&alone, file, line, WARNING "%s", message);
    if (!strstr(problems_text(&verdict->warnings), problems_text(&alone))) {
        problem(&verdict->warnings, file, line, WARNING "%s", message);
    }
}

void warn_of_step(const Mentions *mentions, CheckResult *verdict, int32_t step, const char *message) {
    const Step *at = game_step(mentions->draft, step);
    warn_once(verdict, g_hash_table_lookup(mentions->paths, GUINT_TO_POINTER(at->file)), (unsigned)at->line, message);
}

void check_walkers(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    EACH_MENTION (actor, mentions) {
        if ((actor->field != MOVE_STEP.args.fields && actor->field != TURN_STEP.args.fields) || actor->index < 0) {
            continue;
        }
        const ObjectDef *def = room_object(game, game_room(game, actor->room), actor->index);
        if (def->type != NONE && def_type(game, def) != &NPC) {
            REPORT(verdict->mistakes, actor, "'%s' cannot %s: its type is %s; name an npc or a member, or make it one",
                   actor->text, actor->field->name, def_type(game, def)->name);
        }
    }
}

static void check_flags(const Mentions *mentions, Problems *warnings) {
    const Game *game = mentions->draft;
    const Variable *variables = GAME_ARRAY(game, Variable, game->variables);
    g_autoptr(GHashTable) settled = g_hash_table_new(g_str_hash, g_str_equal);
    /* Two things read a flag without an expression: an expectation's target, and a shop's limit. */
    EACH_MENTION (target, mentions) {
        if ((mention_is_of(target, &EXPECTATION_RECORD) && strcmp(target->field->name, "to") == 0) ||
            (target->field->type == FIELD_VARIABLE && strcmp(target->field->name, "counter") == 0)) {
            g_hash_table_add(settled, (void *)(target->text + (*target->text == '$')));
        }
    }
    /* So may a script, by a name that it works out. */
    EACH_MENTION (flag, mentions) {
        if (flag->field->type != FIELD_VARIABLE || flag->index == VARIABLE_BERRIES || variables[flag->index].read ||
            game->scripts.files.count) {
            continue;
        }
        const char *name = game_text(game, variables[flag->index].name);
        if (g_hash_table_add(settled, (void *)name)) {
            REPORT(warnings, flag, WARNING "'%s' is set, and never read; remove it, or test it in a 'when' or an 'if'",
                   name);
        }
    }
}

static void check_rooms(const Mentions *mentions, Problems *warnings) {
    const Game *game = mentions->draft;
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    g_hash_table_add(reached, GINT_TO_POINTER(game->start));
    EACH_MENTION (way, mentions) {
        if (way->field->type == FIELD_ROOM && way->index != way->room) {
            g_hash_table_add(reached, GINT_TO_POINTER(way->index));
        }
    }
    EACH_MENTION (spawn, mentions) {
        if (spawn->field->type == FIELD_VEC3 && mention_is_of(spawn, &ROOM_RECORD) &&
            !g_hash_table_contains(reached, GINT_TO_POINTER(spawn->room))) {
            problem(warnings, spawn->file, 1, WARNING "nothing leads to this room; add a door with 'to: %s'",
                    game_text(game, game_room(game, spawn->room)->name));
        }
    }
}

static void check_keys_in_use(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    for (guint i = 0; i < mentions->idle->len; i++) {
        const Mention *key = &g_array_index(mentions->idle, Mention, i);
        warn_once(verdict, key->file, key->line, key->text);
    }
    for (int32_t i = 0; i < (int32_t)game->rooms.count; i++) {
        const Room *room = game_room(game, i);
        for (int32_t k = 0; k < (int32_t)room->objects.count; k++) {
            const ObjectDef *def = room_object(game, room, k);
            const ObjectType *type = def_type(game, def);
            /* A program's own types need not say what being active means for them. */
            if (def->on_active != NONE && !type->active && !extension_type(game, EXTENSION_OBJECT, 0)) {
                g_autofree char *message =
                    g_strdup_printf("'on_active' has no effect, since no %s ever turns active", type->name);
                warn_of_step(mentions, verdict, def->on_active, message);
            }
        }
    }
}

static void check_tags(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    const TagDef *tags = GAME_ARRAY(game, TagDef, game->tags);
    g_autoptr(GPtrArray) given = g_ptr_array_new_null_terminated(1, NULL, true);
    for (int32_t i = 0; i < (int32_t)game->tags.count; i++) {
        if (tags[i].given) {
            g_ptr_array_add(given, (void *)tag_name(game, i));
        }
    }
    for (int32_t i = 0; i < (int32_t)game->tags.count; i++) {
        if (!tags[i].given && tags[i].file) {
            g_autofree char *advice = suggestion(tag_name(game, i), (const char *const *)given->pdata);
            g_autofree char *message = g_strdup_printf("nothing has the tag '%s'%s", tag_name(game, i), advice);
            warn_once(verdict, g_hash_table_lookup(mentions->paths, GUINT_TO_POINTER(tags[i].file)),
                      (unsigned)tags[i].line, message);
        }
    }
}

static void check_strike_tags(const Mentions *mentions, CheckResult *verdict) {
    const Game *game = mentions->draft;
    uint32_t struck = 0;
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        EACH_ABILITY (ability, game_member(game, i)->abilities) {
            struck |= ability_type(game, ability)->tags;
        }
    }
    g_autoptr(GHashTable) by_objects = g_hash_table_new(g_str_hash, g_str_equal);
    EACH_MENTION (tag, mentions) {
        if (tag->field == &STRIKES_WITH_FIELD) {
            g_hash_table_add(by_objects, (void *)tag->text);
        }
    }
    EACH_MENTION (tag, mentions) {
        uint32_t idle = tag->field == &ANSWERED_TAG_FIELD ? 1U << (uint32_t)tag->index & ~struck : 0;
        for (int32_t i = 0; idle && !g_hash_table_contains(by_objects, tag->text) && ability_type(game, i); i++) {
            if (ability_type(game, i)->tags & idle) {
                g_autofree char *message =
                    g_strdup_printf("no member has an ability that strikes with '%s'; add '%s' to one's 'abilities'",
                                    tag->text, ability_type(game, i)->name);
                warn_once(verdict, tag->file, tag->line, message);
                break;
            }
        }
    }
}

void check_unused(const Mentions *mentions, CheckResult *verdict) {
    check_keys_in_use(mentions, verdict);
    check_flags(mentions, &verdict->warnings);
    check_tags(mentions, verdict);
    check_strike_tags(mentions, verdict);
    check_rooms(mentions, &verdict->warnings);
}
