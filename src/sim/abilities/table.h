/* The built-in abilities. Recordings' checks depend on their order, so a new one goes last. */
#ifndef SIM_ABILITIES_TABLE_H
#define SIM_ABILITIES_TABLE_H

#include "sim/abilities/ability.h"

#define ABILITY_TYPES(TYPE) \
    TYPE(HELP_ABILITY) \
    TYPE(TOSS_ABILITY) \
    TYPE(HALT_ABILITY) \
    TYPE(FLY_ABILITY) \
    TYPE(SLASH_ABILITY) \
    TYPE(DASH_ABILITY) \
    TYPE(HORN_DASH_ABILITY) \
    TYPE(DIG_ABILITY) \
    TYPE(FREEZE_ABILITY) \
    TYPE(ICICLE_ABILITY) \
    TYPE(SHIELD_ABILITY)

#define DECLARE_ABILITY_TYPE(type) extern const AbilityType type;
ABILITY_TYPES(DECLARE_ABILITY_TYPE)

#endif
