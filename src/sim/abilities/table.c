#include "sim/abilities/table.h"

#include "sim/player/player.h"

#include <string.h>

#define ROW(type) &(type),
const AbilityType *const BUILT_IN_ABILITIES[] = {ABILITY_TYPES(ROW)};
const uint32_t BUILT_IN_ABILITY_COUNT = COUNT(BUILT_IN_ABILITIES);

#define NAME(type) (type).name,
const char *const ABILITY_NAMES[] = {ABILITY_TYPES(NAME) NULL};

_Static_assert(COUNT(BUILT_IN_ABILITIES) <= ABILITIES_MAX, "a set of abilities is one word");

int32_t ability_count(const Game *game) {
    int32_t count = (int32_t)BUILT_IN_ABILITY_COUNT;
    while (ability_type(game, count)) {
        count++;
    }
    return count;
}

int32_t ability_index(const Game *game, const AbilityType *type) {
    const AbilityType *row = NULL;
    for (int32_t i = 0; (row = ability_type(game, i)); i++) {
        if (row == type) {
            return i;
        }
    }
    return NONE;
}

int32_t ability_named(const Game *game, const char *name) {
    int32_t index = ability_count(game) - 1;
    while (index > NONE && strcmp(ability_type(game, index)->name, name) != 0) {
        index--;
    }
    return index;
}

AbilityNames ability_names(const Game *game) {
    AbilityNames names = {0};
    for (int32_t i = 0; ability_type(game, i); i++) {
        const char *name = ability_type(game, i)->name;
        names.items[i] = ability_named(game, name) == i ? name : "";
    }
    return names;
}

TfKey ability_input(const AbilityType *type) {
    return type->gesture == GESTURE_HELP ? TF_HELP : type->gesture == GESTURE_AIR_JUMP ? TF_JUMP : TF_ABILITY;
}

uint32_t all_abilities(const Game *game) {
    uint32_t set = 0;
    for (int32_t i = 0; ability_type(game, i); i++) {
        set |= ability_named(game, ability_type(game, i)->name) == i ? ABILITY_BIT(i) : 0;
    }
    return set;
}

uint32_t abilities_with_gesture(const Game *game, Gesture gesture) {
    uint32_t set = 0;
    for (int32_t i = 0; ability_type(game, i); i++) {
        set |= ability_type(game, i)->gesture == gesture ? ABILITY_BIT(i) : 0;
    }
    return set;
}

uint32_t ability_kinds(const AbilityType *type) {
    uint32_t kinds = 0;
    for (int i = 0; i < ABILITY_STATES_MAX && type->states[i]; i++) {
        kinds |= type->states[i]->kinds;
    }
    return kinds;
}

bool ability_stands(const AbilityType *type) {
    for (int i = 0; i < ABILITY_STATES_MAX && type->states[i]; i++) {
        if (!type->states[i]->stands) {
            return false;
        }
    }
    return true;
}

uint32_t tap_tags(const Game *game, uint32_t set) {
    uint32_t tags = 0;
    EACH_ABILITY (index, set) {
        const AbilityType *type = ability_type(game, index);
        tags |= type->gesture == GESTURE_TAP ? type->tags : 0;
    }
    return tags;
}

uint32_t ability_with_prerequisites(const Game *game, int32_t index) {
    uint32_t set = 0;
    for (; index != NONE; index = ability_index(game, ability_type(game, index)->prerequisite)) {
        set |= ABILITY_BIT(index);
    }
    return set;
}
