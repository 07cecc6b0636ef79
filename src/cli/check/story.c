/* Steps that cannot work, and parts of a game that nothing uses. */
#include "cli/check/checks.h"
#include "content/loader.h"
#include "sim/objects/types.h"
#include "sim/script/steps.h"

#include <string.h>

void check_walkers(const Mentions *mentions, Verdict *verdict) {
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
    EACH_MENTION (flag, mentions) {
        if (flag->field->type != FIELD_VARIABLE || flag->index == VARIABLE_BERRIES || variables[flag->index].read) {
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

void check_unused(const Mentions *mentions, Verdict *verdict) {
    check_flags(mentions, &verdict->warnings);
    check_rooms(mentions, &verdict->warnings);
}
