#include "solve/abilities.h"

/* NULL for an ability that no move uses directly. */
static AbilityList *list_for(AbilityTable *table, const AbilityType *type) {
    switch (type->gesture) {
    case GESTURE_TAP:
    case GESTURE_SECOND_PRESS:
    case GESTURE_TAP_AND_HOLD:
        return type->kinds & IS_DASHING ? &table->dashes : &table->taps;
    case GESTURE_HOLD:
        return type->kinds & IS_FLYING ? &table->flights : &table->holds;
    default:
        return NULL;
    }
}

static void add_abilities(AbilityTable *table, const Game *game, bool preferred) {
    for (int32_t i = 0; i < table->count; i++) {
        const AbilityType *type = ability_type(game, i);
        AbilityList *list = list_for(table, type);
        if (list && type->preferred == preferred) {
            list->items[list->count++] = i;
        }
    }
}

AbilityTable ability_table(const Game *game) {
    AbilityTable table = {.count = ability_count(game)};
    for (int32_t i = 0; i < table.count; i++) {
        table.needs[i] = ability_with_prerequisites(game, i);
        table.reach[i] = ability_reach(ability_type(game, i), &game->tuning);
    }
    add_abilities(&table, game, true);
    add_abilities(&table, game, false);
    for (int32_t i = 0; i < table.taps.count; i++) {
        table.longest_tap = maxf(table.longest_tap, table.reach[table.taps.items[i]].length);
    }
    return table;
}
