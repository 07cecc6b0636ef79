#include "compile/idle_keys.h"

#include "sim/battle/data.h"

#include <string.h>

typedef enum Dependence { WITHOUT, WITH } Dependence;

/* In `owner`, the `keys` have no effect with, or without, the `other` key. */
typedef struct Rule {
    const char *owner; /* a type, a step, "skill", or as the loader's messages call the mapping */
    const char *keys[5];
    Dependence link;
    const char *other;     /* or NULL if they never have one there */
    const char *values[5]; /* those of `other` that count; by default any but false, 0 and an empty list */
} Rule;

static const Rule RULES[] = {
    {"skill", {"turns", "chance"}, WITHOUT, "inflicts", {0}},
    {"skill", {"interval"}, WITH, "hits", {"1"}},
    {"skill", {"interval"}, WITH, "command_each_hit", {0}},
    {"skill", {"retarget"}, WITH, "hits", {"1"}},
    {"skill", {"missile"}, WITH, "delivery", {"melee"}},
    {"skill", {"reaches_air"}, WITH, "target", {"ally", "all_allies", "self", "fallen_ally"}},
    {"skill", {"pierces"}, WITH, "damage", {"0"}},
    {"'basic'", {"weight"}, WITH, NULL, {0}},
    {"'use'", {"weight"}, WITH, NULL, {0}},
    {"an entry of 'skills'", {"weight"}, WITH, NULL, {0}},
    {"an entry of 'moves'", {"reaches_air", "flips", "grounds"}, WITH, NULL, {0}},
    {"an enemy", {"drop_chance"}, WITHOUT, "drop", {0}},
    {"a solid", {"top", "side", "covers"}, WITH, "hidden", {0}},
    {"a solid", {"surface"}, WITH, "solid", {"false"}},
    {"push_rock",
     {"keep_height", "stop_at_edges", "stop_at_steps", "hops_off_ice"},
     WITH,
     "mode",
     {"rock", "rock_x", "rock_z"}},
    {"npc", {"say"}, WITH, "mute", {0}},
    {"door", {"radius"}, WITHOUT, "jump", {0}},
    {"enemy", {"can_flee", "demo"}, WITHOUT, "battle", {0}},
    {"switch", {"ticks"}, WITHOUT, "mode", {"timed"}},
    {"crank", {"unwind_ticks"}, WITH, "unwinds", {"false"}},
    {"platform", {"mode", "speed", "wait", "follows"}, WITHOUT, "path", {0}},
    {"platform", {"wait"}, WITH, "mode", {"lift"}},
    {"platform", {"wait"}, WITH, "follows", {0}},
    {"platform", {"returns"}, WITHOUT, "crumbles", {0}},
    {"water", {"tiled"}, WITH, "warm", {0}},
    {"choose", {"speaker"}, WITHOUT, "prompt", {0}},
    {"inn", {"speaker"}, WITHOUT, "prompt", {0}},
    {"inn", {"short"}, WITH, "inn", {"0"}},
    {"end", {"text"}, WITH, "end", {"false"}},
    {"tapping_key", {"drain"}, WITH, "key", {"left_right"}},
    {"press_key_timer", {"key"}, WITH, "random", {"true"}},
    {"crosshairs", {"speedup"}, WITH, "count", {"1"}},
};

/* What a key is given as, or else its default, with one spelling of true and false. NULL for nothing. */
static const char *value_of(const Node *map, const Field *field) {
    const Node *node = node_given(map, field->name);
    bool truth = false;
    if (!node) {
        return field_default(field);
    }
    if (node->kind != NODE_SCALAR) {
        return node->count ? "" : NULL;
    }
    return field->type == FIELD_BOOL && node_bool(node, &truth) ? (truth ? "true" : "false") : node->text;
}

/* Why the rule holds for the mapping, or NULL. Free with g_free. */
static char *reason(const Rule *rule, const Node *map, const char *what, const Record *record) {
    if (!rule->other) {
        return g_strdup_printf("in %s", what);
    }
    const Field *other = record_field(record, rule->other);
    if (!other) {
        return NULL;
    }
    const char *value = value_of(map, other);
    bool has = value && (*rule->values ? name_index(rule->values, value) >= 0
                                       : name_index((const char *[]){"false", "0", NULL}, value) < 0);
    if (has != (rule->link == WITH)) {
        return NULL;
    }
    const char *shown = !*rule->values ? NULL : has ? value : *rule->values;
    return g_strdup_printf("%s '%s%s%s'", has ? "with" : "without", rule->other, shown ? ": " : "", shown ? shown : "");
}

void find_idle_keys(Reader *reader, const Node *map, const char *what, const Record *record, FoundIdleKey *found) {
    /* Code, or a skill that is based on it, may use any key of a named move. */
    if (reader->in_default || !map || !record->count || strcmp(what, "a move") == 0) {
        return;
    }
    const char *kind = record->fields == SKILL_RECORD.fields ? "skill"
                       : strcmp(what, "the step") == 0       ? record->fields->name
                                                             : what;
    for (const Rule *rule = RULES; rule < RULES + COUNT(RULES); rule++) {
        bool owns = strcmp(rule->owner, kind) == 0 || strcmp(rule->owner, what) == 0;
        /* A delayed move is cast, whatever its delivery. */
        owns = owns && !(strcmp(*rule->keys, "missile") == 0 && node_given(map, "delay"));
        g_autofree char *why = owns ? reason(rule, map, what, record) : NULL;
        for (const char *const *key = rule->keys; why && *key; key++) {
            found(reader, map, *key, why);
        }
    }
    /* The one rule that spans two mappings. */
    const Field *pattern = record == &ENEMY_DEF_RECORD ? record_field(record, "pattern") : NULL;
    Node moves =
        node_as_list(pattern && g_strcmp0(value_of(map, pattern), "cycle") == 0 ? node_get(map, "moves") : NULL);
    for (uint32_t i = 0; i < moves.count; i++) {
        found(reader, &moves.items[i], "weight", "with 'pattern: cycle'");
    }
}
