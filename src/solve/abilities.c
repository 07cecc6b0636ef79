#include "solve/abilities.h"

static void add(AbilityList *list, int32_t ability) {
    list->items[list->count++] = ability;
}

static void add_strike(AbilityTable *table, AbilityList *list, int32_t ability) {
    add(list, ability);
    table->longest_strike = maxf(table->longest_strike, table->reach[ability].length);
}

static void add_hold(AbilityTable *table, const AbilityType *type, int32_t ability) {
    if (ability_kinds(type) & IS_FLYING) {
        add(&table->flights, ability);
        return;
    }
    bool aimed = table->tags[ability] && (table->reach[ability].length > 0 || table->reach[ability].radius > 0);
    if (aimed) {
        add_strike(table, &table->aimed_holds, ability);
    }
    if (!aimed || !ability_stands(type)) {
        add(&table->holds, ability);
    }
}

static void add_ability(AbilityTable *table, const AbilityType *type, int32_t ability) {
    switch (type->gesture) {
    case GESTURE_TAP:
    case GESTURE_SECOND_PRESS:
    case GESTURE_TAP_AND_HOLD:
        if (ability_kinds(type) & IS_DASHING) {
            add(&table->dashes, ability);
        } else {
            add_strike(table, &table->taps, ability);
        }
        break;
    case GESTURE_HOLD:
        add_hold(table, type, ability);
        break;
    default: /* no move uses it directly */
        break;
    }
}

static void add_abilities(AbilityTable *table, const Game *game, bool preferred) {
    for (int32_t i = 0; i < table->count; i++) {
        if (ability_type(game, i)->preferred == preferred) {
            add_ability(table, ability_type(game, i), i);
        }
    }
}

AbilityTable ability_table(const Game *game) {
    AbilityTable table = {.count = ability_count(game)};
    for (int32_t i = 0; i < table.count; i++) {
        const AbilityType *type = ability_type(game, i);
        table.needs[i] = ability_with_prerequisites(game, i);
        table.reach[i] = ability_reach(type, &game->tuning);
        table.tags[i] |= type->tags;
        if (type->gesture == GESTURE_NONE && type->prerequisite) {
            table.tags[ability_index(game, type->prerequisite)] |= type->tags;
        }
    }
    add_abilities(&table, game, true);
    add_abilities(&table, game, false);
    return table;
}
