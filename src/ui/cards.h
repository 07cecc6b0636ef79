/* The cards that announce an item, an ability, a level or a raised stat, one after another. The game goes on meanwhile.
 */
#ifndef UI_CARDS_H
#define UI_CARDS_H

#include "ui/widgets.h"

enum { CARDS_MAX = 16 }; /* waiting; more are not shown */

/* Starts zeroed. */
typedef struct Cards {
    Event queue[CARDS_MAX];
    int count;
    int age; /* of the first */
    Slide slide;
} Cards;

void cards_tick(Cards *cards, const World *world, const Events *events);
void cards_draw(const Frame *frame, const Cards *cards);

#endif
