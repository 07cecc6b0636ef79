/* The menus outside a battle: shops, inns, a level's choice and the pause menu. They run in step, and the front end
 * only draws them. */
#ifndef SIM_MENUS_MENUS_H
#define SIM_MENUS_MENUS_H

#include "sim/battle/growth.h"
#include "sim/script/choose.h"

/* Whether an event waits at a choice, a shop, an inn, a script's screen or a level's choice. Only up, down, jump and
 * ability move it on.
 */
bool menu_waiting(const Game *game, const World *world);

/* Dialogue.page, in a shop. The counter's rows are the other pages that it has, then a way out. */
typedef enum ShopPage { SHOP_COUNTER, SHOP_BUY, SHOP_SELL } ShopPage;

typedef struct Stock {
    int32_t item;
    Amount price;
    Bool has_price;
    Expression when;
    int32_t counter;
    Amount limit;
} Stock;

typedef struct Shop {
    Span stock;
    int32_t title; /* a Line */
    int32_t buys;  /* the percentage of an item's price that it pays */
} Shop;

/* A row of the page for buying or selling. */
typedef struct Deal {
    int32_t item, price;
    int32_t counter; /* the Variable that counts its sales, or NONE */
    int32_t left;    /* NONE for no limit */
    const char *why; /* it cannot be made, or NULL */
} Deal;

/* The shop that is open, or NULL. */
const Shop *shop_open(const Game *game, const World *world);

/* Returns how many rows the page has, and fills in `deal` if `row` is one of them. */
int32_t shop_deals(const Game *game, const World *world, const Shop *shop, ShopPage page, int32_t row, Deal *deal);

static inline int32_t shop_counter_rows(const Shop *shop) {
    return shop->buys ? 3 : 2;
}

typedef struct Inn {
    Amount price;
    int32_t prompt, speaker, accept, decline;
    int32_t then, declined, too_dear;
} Inn;

/* What the inn that is asking offers, and what it charges: NONE if there is no such inn. */
Offer inn_offer(const Game *game, const World *world);
int32_t inn_price(const Game *game, const World *world);

/* How far a night at an inn has darkened the screen, from 0 to 1. */
float inn_darkness(const Game *game, const World *world);

typedef struct LevelOption {
    int32_t title, description; /* Lines */
    Expression when;
    Gains gains;
    int32_t steps;
} LevelOption;

extern const struct Record LEVEL_OPTION_RECORD;

/* What a new level offers, which Dialogue.cursor counts. There are no options while it is not asking. */
typedef struct LevelOffer {
    int32_t count;
    const LevelOption *options[OPTIONS_MAX];
} LevelOffer;

LevelOffer level_offer(const Game *game, const World *world);

/* Raises the party to a level without asking. The levels take the options in turn, and run none of their steps. */
void level_set(Sim *sim, int32_t level);

typedef enum Tab { TAB_PARTY, TAB_ITEMS, TAB_EQUIPMENT, TAB_KEYS, TAB_ABILITIES, TAB_CONTROLS, TAB_COUNT } Tab;

/* All zero while the game is not paused. */
typedef struct PauseMenu {
    int32_t tab, row;
    Bool picking;  /* whom the row's item is for, or whom its member swaps with */
    int32_t place; /* as party_nth counts, while picking */
} PauseMenu;

extern const struct Record PAUSE_MENU_RECORD;

/* A row of a tab. What does not apply is NONE. */
typedef struct PauseRow {
    int32_t member, item, ability;
} PauseRow;

/* Returns how many rows the tab has, and fills in `found` if `row` is one of them. */
int32_t pause_rows(const Game *game, const World *world, Tab tab, int32_t row, PauseRow *found);

/* One tick of a pause. */
void pause_update(Sim *sim);

/* Whether the pause came where nothing can be changed, such as in an event. */
bool pause_is_busy(const World *world);

/* Why the item cannot be used or worn from the pause menu now, whoever it is for, or NULL. */
const char *item_obstacle(const Game *game, const World *world, Tab tab, int32_t item);

/* Whether using it takes picking a member. */
bool item_needs_member(const Game *game, int32_t item);

/* Uses it on a member, or with NONE on everyone, and queues its steps. Returns why not, or NULL. */
const char *item_use(Sim *sim, int32_t item, int32_t member);

#endif
