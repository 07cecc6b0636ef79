#include "solve/abilities.h"

/* For a game's own ability, whose row has only a length, and may leave that out. */
#define USUAL_LENGTH 8.0F
#define WIDEST 2.0F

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
        table->carriers |= ABILITY_BIT(ability);
        return;
    }
    bool aimed = table->tags[ability] && (table->reach[ability].length > 0 || table->reach[ability].radius > 0);
    aimed |= table->own & ABILITY_BIT(ability) && ability_stands(type);
    if (aimed) {
        add_strike(table, &table->aimed_holds, ability);
    }
    if (!aimed || !ability_stands(type) || (table->own & ABILITY_BIT(ability) && !table->tags[ability])) {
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
    case GESTURE_AIR_JUMP:
        add(&table->air_jumps, ability);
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
        if (ability_kinds(type) & IS_OWN_ABILITY) {
            table.own |= ABILITY_BIT(i);
            table.carriers |= ABILITY_BIT(i);
            table.reach[i].length = table.reach[i].length > 0 ? table.reach[i].length : USUAL_LENGTH;
            table.reach[i].radius = minf(table.reach[i].length / 2, WIDEST);
        }
        if (type->gesture == GESTURE_NONE && type->prerequisite) {
            table.tags[ability_index(game, type->prerequisite)] |= type->tags;
        }
    }
    add_abilities(&table, game, true);
    add_abilities(&table, game, false);
    return table;
}
