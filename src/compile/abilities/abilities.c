#include "compile/abilities/abilities.h"

#include "compile/scripts.h"

static const Field TEXT_FIELDS[] = {
    {PROP(AbilityText, name, CHOICE), ABILITY_CHOICES, .required = true, .doc = "The ability."},
    {PROP(AbilityText, title, LINE), .doc = "Its name, as players see it."},
    {PROP(AbilityText, hint, LINE), .doc = "How to use it, as players see it."},
};
const Record ABILITY_TEXT_RECORD = {RECORD(AbilityText, TEXT_FIELDS)};

/* Returns false, having said so, if a member has several built-in abilities with this gesture. */
static bool check_only_one(Loader *loader, const Node *node, uint32_t abilities, Gesture gesture, const char *word) {
    uint32_t all = abilities_with_gesture(&loader->game, gesture) & built_in_abilities();
    if (__builtin_popcount(abilities & all) <= 1) {
        return true;
    }
    g_autoptr(GString) names = g_string_new(NULL);
    EACH_ABILITY (ability, all) {
        const char *gap = ability_after(all, ability) == NONE ? " or " : ", ";
        g_string_append_printf(names, "%s'%s'", names->len ? gap : "", ability_type(&loader->game, ability)->name);
    }
    reader_problem(&loader->reader, node, "a member has at most one %s ability: %s", word, names->str);
    return false;
}

void check_abilities(Loader *loader, const Node *node, uint32_t abilities) {
    if (!check_only_one(loader, node, abilities, GESTURE_TAP, "tap") ||
        !check_only_one(loader, node, abilities, GESTURE_HOLD, "hold")) {
        return;
    }
    EACH_ABILITY (ability, abilities) {
        const AbilityType *type = ability_type(&loader->game, ability);
        if (type->prerequisite && !(abilities & ABILITY_BIT(ability_named(&loader->game, type->prerequisite->name)))) {
            reader_problem(&loader->reader, node, "a member with '%s' needs '%s' too", type->name,
                           type->prerequisite->name);
            return;
        }
    }
}

const Field ABILITY_NAME_FIELD = {.name = "name", .type = FIELD_TEXT};
static const Field LOOK_FIELD = {.name = "look", .type = FIELD_TEXT, .asset = ASSET_LOOK};

/* The row has it already. This is so that `check` knows of it. */
static void mention_key(Loader *loader, const Node *map, const Field *field) {
    Text text = 0;
    if (node_get(map, field->name)) {
        read_value(&loader->reader, field, node_get(map, field->name), &text);
    }
}

static void give(Loader *loader, const Declaration *declaration, void *unused) {
    (void)unused;
    int32_t ability = ability_named(&loader->game, node_get(&declaration->value, "name")->text);
    mention_key(loader, &declaration->value, &ABILITY_NAME_FIELD);
    mention_key(loader, &declaration->value, &LOOK_FIELD);
    Node members = node_as_list(node_get(&declaration->value, "members"));
    for (uint32_t i = 0; i < members.count; i++) {
        int32_t member = NONE;
        static const Field FIELD = {.name = "members", .type = FIELD_MEMBER}; /* `check` keeps its address */
        read_value(&loader->reader, &FIELD, &members.items[i], &member);
        if (member != NONE) {
            TABLE_ROW(&loader->members, Member, member)->abilities |=
                ability_with_prerequisites(&loader->game, ability);
        }
    }
}

void give_script_abilities(Loader *loader) {
    read_declarations(loader, ENTRY_ABILITY, give, NULL);
}
