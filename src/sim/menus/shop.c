#include "sim/menus/shop.h"

#include "sim/menus/screen.h"
#include "sim/script/steps.h"
#include "sim/script_reads.h"

static const Field STOCK_FIELDS[] = {
    {PROP(Stock, item, ITEM), .required = true, .doc = "What is for sale."},
    {PROP(Stock, price, AMOUNT), .of_step = true, GIVEN(Stock, has_price), .max = COORDINATE_MAX, .unit = "berries",
     .doc = "By default, the item's own."},
    {PROP(Stock, when, EXPRESSION), .doc = "It is listed only while this holds."},
    {PROP(Stock, counter, VARIABLE), .doc = "A flag or counter that goes up by one with each sale."},
    {PROP(Stock, limit, AMOUNT), .of_step = true, .max = COORDINATE_MAX,
     .doc = "It is sold out once `counter` reaches this. The number 0 is never."},
};

static const char *check_stock(const void *value) {
    const Stock *stock = value;
    return amount_given(stock->limit) && stock->counter == NONE ? "'limit' needs a 'counter' to count the sales in"
                                                                : NULL;
}

static const Record STOCK_RECORD = {RECORD(Stock, STOCK_FIELDS), .check = check_stock};

static const Field ARGS[] = {
    {KEY("shop", Shop, stock, RECORD), .list = true, .record = &STOCK_RECORD, .required = true,
     .doc = "Opens a shop with this stock, and waits until the player leaves it."},
    {PROP(Shop, title, LINE), .doc = "Its name."},
    {PROP(Shop, buys, INT), .max = 100, .unit = "percent",
     .doc = "What it pays for the party's items, as a part of their price, rounded down. With 0 it only sells."},
};

const Shop *shop_open(const Game *game, const World *world) {
    return dialogue_args(game, world, &SHOP_STEP);
}

bool menu_waiting(const Game *game, const World *world) {
    return (screen_open(world) && screen_open(world) != SCREEN_FILM) || shop_open(game, world) ||
           choice_offer(game, world).count > 0 || level_offer(game, world).count > 0;
}

static Deal purchase(const Game *game, const World *world, const Stock *stock) {
    const ItemTraits *traits = &game_item(game, stock->item)->traits;
    Deal deal = {stock->item,
                 stock->has_price ? shown_amount(game, world, stock->price, (int32_t)COORDINATE_MAX) : traits->price,
                 stock->counter, NONE, NULL};
    if (amount_given(stock->limit)) {
        note_use(game, reads_of_variable(stock->counter));
        int32_t limit = shown_amount(game, world, stock->limit, (int32_t)COORDINATE_MAX);
        deal.left = clampi((int64_t)limit - world_variable(game, world, stock->counter), 0, INT32_MAX);
    }
    if (deal.left == 0) {
        deal.why = "sold_out";
    } else if (deal.price > world_variable(game, world, VARIABLE_BERRIES)) {
        deal.why = "too_dear";
    } else if (!may_gain(game, world, stock->item, 1, GAIN_SHOP)) {
        deal.why = "no_room";
    }
    return deal;
}

int32_t shop_offer(const Game *game, const Shop *shop, int32_t item) {
    const ItemTraits *traits = &game_item(game, item)->traits;
    return traits->key ? 0 : (int32_t)((int64_t)traits->price * shop->buys / 100);
}

int32_t shop_deals(const Game *game, const World *world, const Shop *shop, ShopPage page, int32_t row, Deal *deal) {
    int32_t rows = 0;
    for (uint32_t i = 0; page == SHOP_BUY && i < shop->stock.count; i++) {
        const Stock *stock = &GAME_ARRAY(game, Stock, shop->stock)[i];
        if (evaluate(game, world, stock->when) && rows++ == row) {
            *deal = purchase(game, world, stock);
        }
    }
    for (int32_t item = 0; page == SHOP_SELL && item < (int32_t)game->items.count; item++) {
        int32_t price = shop_offer(game, shop, item);
        if (price > 0 && world_item_count(game, world, item) > 0 && rows++ == row) {
            *deal = (Deal){item, price, NONE, NONE, NULL};
        }
    }
    return rows;
}

static void trade(Sim *sim, const Shop *shop, Dialogue *dialogue) {
    ShopPage page = (ShopPage)dialogue->page;
    Deal deal = {.why = "no_items"};
    int32_t rows = shop_deals(sim->game, sim->world, shop, page, NONE, &deal);
    if (rows) {
        move_cursor(sim, &dialogue->cursor, rows);
    }
    if (!claim(sim, TF_JUMP)) {
        return;
    }
    shop_deals(sim->game, sim->world, shop, page, dialogue->cursor, &deal);
    sim->events->refused[TF_JUMP] = deal.why;
    if (deal.why) {
        return;
    }
    int32_t gained = page == SHOP_BUY ? 1 : -1;
    give_item(sim, deal.item, gained);
    give_berries(sim, -gained * deal.price);
    if (deal.counter != NONE) {
        int64_t sold = world_variable(sim->game, sim->world, deal.counter);
        set_variable(sim, deal.counter, clampi(sold + 1, INT32_MIN, INT32_MAX));
    }
    rows = shop_deals(sim->game, sim->world, shop, page, NONE, &deal);
    dialogue->cursor = dialogue->cursor < rows ? dialogue->cursor : clampi(rows - 1, 0, INT32_MAX);
    emit(sim, EVENT_CONFIRM);
}

/* Returns whether the player leaves. */
static bool at_counter(Sim *sim, const Shop *shop, Dialogue *dialogue) {
    move_cursor(sim, &dialogue->cursor, shop_counter_rows(shop));
    if (!claim(sim, TF_JUMP)) {
        return claim(sim, TF_ABILITY);
    }
    if (dialogue->cursor == shop_counter_rows(shop) - 1) {
        return true;
    }
    dialogue->page = SHOP_BUY + dialogue->cursor;
    dialogue->cursor = 0;
    emit(sim, EVENT_CONFIRM);
    return false;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    Dialogue *dialogue = &sim->world->script.dialogue;
    if (in_battle(sim->world)) {
        return step_fault(sim, thread, "a shop cannot open in a battle");
    }
    sim->world->script.skipping = false;
    if (!dialogue_hold(sim, thread, NONE, NONE)) {
        return STEP_WAIT;
    }
    if (dialogue->page == SHOP_COUNTER) {
        if (at_counter(sim, args, dialogue)) {
            *dialogue = NO_DIALOGUE;
            emit(sim, EVENT_CANCEL);
            return STEP_DONE;
        }
    } else if (claim(sim, TF_ABILITY)) {
        dialogue->cursor = dialogue->page - SHOP_BUY;
        dialogue->page = SHOP_COUNTER;
        emit(sim, EVENT_CANCEL);
    } else {
        trade(sim, args, dialogue);
    }
    return STEP_WAIT;
}

const StepType SHOP_STEP = {.args = {RECORD(Shop, ARGS)}, .takes_control = true, .is_talk = true, .run = run};
