#ifndef SIM_MENUS_SHOP_H
#define SIM_MENUS_SHOP_H

#include "sim/menus/menus.h"

/* What the shop pays for one of an item, or 0 if it does not buy it. */
int32_t shop_offer(const Game *game, const Shop *shop, int32_t item);

#endif
