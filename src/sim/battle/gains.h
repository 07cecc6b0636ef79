#ifndef SIM_BATTLE_GAINS_H
#define SIM_BATTLE_GAINS_H

#include <stdint.h>

/* What is raised for good. Points of both kinds are always the party's. */
typedef struct Gains {
    int32_t hp, attack, defence, points, badge_points;
} Gains;

#endif
