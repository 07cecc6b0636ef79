/* The pause menu: left and right change the tab, up and down the row. */
#include "sim/sim.h"

static const Field FIELDS[] = {
    {STATE(PauseMenu, tab, INT, INCIDENTAL)},
    {STATE(PauseMenu, row, INT, INCIDENTAL)},
    {STATE(PauseMenu, picking, BOOL, INCIDENTAL)},
    {STATE(PauseMenu, place, INT, INCIDENTAL)},
};
const Record PAUSE_MENU_RECORD = {RECORD(PauseMenu, FIELDS)};

static bool listed(const ItemTraits *traits, Tab tab) {
    switch (tab) {
    case TAB_ITEMS:
        return !traits->key && (traits->usable || !traits->wearable);
    case TAB_EQUIPMENT:
        return traits->wearable;
    default:
        return tab == TAB_KEYS && traits->key;
    }
}

int32_t pause_rows(const Game *game, const World *world, Tab tab, int32_t row, PauseRow *found) {
    int32_t rows = 0;
    for (int32_t place = 0; place < world->party.count; place++) {
        int32_t member = world->party.order[place];
        if (tab == TAB_PARTY && rows++ == row) {
            *found = (PauseRow){member, NONE, NONE};
        }
        /* Hints are the whole party's, and are among the controls. */
        uint32_t abilities =
            game_member(game, member)->abilities & world->party.abilities & ~abilities_with_gesture(game, GESTURE_HELP);
        EACH_ABILITY (ability, abilities) {
            if (tab == TAB_ABILITIES && rows++ == row) {
                *found = (PauseRow){member, NONE, ability};
            }
        }
    }
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        if (world_item_count(game, world, item) > 0 && listed(&game_item(game, item)->traits, tab) && rows++ == row) {
            *found = (PauseRow){NONE, item, NONE};
        }
    }
    return rows;
}

static void resume(Sim *sim) {
    sim->world->paused = false;
    sim->world->pause_menu = (PauseMenu){0};
    emit(sim, EVENT_RESUME);
}

/* Does what `jump` asks for. Returns why not, or NULL. */
static const char *pick(Sim *sim, PauseMenu *menu) {
    const Game *game = sim->game;
    World *world = sim->world;
    Tab tab = (Tab)menu->tab;
    PauseRow row = {.item = NONE};
    pause_rows(game, world, tab, menu->row, &row);
    const char *why = row.item == NONE ? "paused" : item_obstacle(game, world, tab, row.item);
    if (why) {
        return why;
    }
    if (!menu->picking && (tab == TAB_EQUIPMENT || item_needs_member(game, row.item))) {
        menu->picking = true;
        menu->place = 0;
        return NULL;
    }
    int32_t member = menu->picking ? world->party.order[menu->place] : NONE;
    if (tab == TAB_EQUIPMENT) {
        return item_wear(sim, row.item, member, !(item_wearers(game, world, row.item) >> (uint32_t)member & 1U));
    }
    why = item_use(sim, row.item, member);
    if (world_item_count(game, world, row.item) == 0) {
        int32_t rows = pause_rows(game, world, tab, NONE, &row);
        if (rows > 0 && menu->row == rows) {
            menu->row--;
        }
        menu->picking = false;
    }
    if (world->script.running) {
        resume(sim);
    }
    return why;
}

static void browse(Sim *sim, PauseMenu *menu) {
    /* These do not repeat, so a direction that was held for walking leaves the tabs alone. */
    int32_t turn = claim(sim, TF_RIGHT) - claim(sim, TF_LEFT);
    if (turn) {
        *menu = (PauseMenu){.tab = (menu->tab + turn + TAB_COUNT) % TAB_COUNT};
        emit(sim, EVENT_CURSOR);
        return;
    }
    PauseRow unused;
    int32_t rows = pause_rows(sim->game, sim->world, (Tab)menu->tab, NONE, &unused);
    if (rows > 1) {
        move_cursor(sim, &menu->row, rows);
    }
}

void pause_update(Sim *sim) {
    PauseMenu *menu = &sim->world->pause_menu;
    if (claim(sim, TF_PAUSE)) {
        resume(sim);
        return;
    }
    if (menu->picking && claim(sim, TF_ABILITY)) {
        menu->picking = false;
        emit(sim, EVENT_CANCEL);
        return;
    }
    if (menu->picking) {
        move_cursor(sim, &menu->place, sim->world->party.count);
    } else {
        browse(sim, menu);
    }
    if (claim(sim, TF_JUMP)) {
        sim->events->refused[TF_JUMP] = pick(sim, menu);
        if (!sim->events->refused[TF_JUMP]) {
            emit(sim, EVENT_CONFIRM);
        }
    }
}
