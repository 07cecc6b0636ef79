/* The choice that is open, for whoever draws or plays it. */
#ifndef SIM_SCRIPT_CHOOSE_H
#define SIM_SCRIPT_CHOOSE_H

#include "sim/script/expression.h"

#define OPTIONS_MAX 8

typedef struct Option {
    int32_t line;
    Expression when;
    int32_t then;
} Option;

/* The options on offer, which Dialogue.cursor counts. There are none while no choice is open. */
typedef struct Offer {
    int32_t count;
    Option options[OPTIONS_MAX];
} Offer;

Offer choice_offer(const Game *game, const World *world);

#endif
