/* The pause menu: left and right change the tab, up and down the row. */
#include "sim/abilities/effects.h"
#include "sim/menus/screen.h"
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
    for (int32_t place = 0; place < party_size(&world->party); place++) {
        int32_t member = party_nth(&world->party, place);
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

/* The first press picks a member, and the second whom it changes places with. */
static const char *pick_swap(Sim *sim, PauseMenu *menu) {
    const Game *game = sim->game;
    const Party *party = &sim->world->party;
    int32_t member = party_nth(party, menu->row);
    bool benched = menu->row >= party->count;
    if (pause_is_busy(sim->world) || effects_pending(sim->world)) {
        return "busy";
    }
    if (game_member(game, member)->fixed && !benched) {
        return "fixed";
    }
    if (benched && line_has_room(game, party)) {
        menu->row = party->count;
        party_swap(sim, NONE, member);
        return NULL;
    }
    if (!menu->picking) {
        menu->picking = true;
        menu->place = benched ? party->count - 1 : party->count;
        return NULL;
    }
    int32_t place = benched ? menu->place : menu->row;
    int32_t in = benched ? member : party_nth(party, menu->place);
    const char *why = swap_obstacle(game, party, party_nth(party, place), in);
    if (!why) {
        party_swap(sim, party->order[place], in);
        *menu = (PauseMenu){.tab = TAB_PARTY, .row = place};
    }
    return why;
}

/* `jump` puts on one more of an item that can be worn several times, and puts any other on or takes it off. */
static const char *change_worn(Sim *sim, int32_t item, int32_t member) {
    bool stacks = game_item(sim->game, item)->traits.equip.copies > 1;
    return item_wear(sim, item, member, stacks || !item_worn(sim->game, sim->world, item, member));
}

/* What `switch` asks for. */
static void take_one_off(Sim *sim, const PauseMenu *menu) {
    PauseRow row = {.item = NONE};
    pause_rows(sim->game, sim->world, TAB_EQUIPMENT, menu->row, &row);
    const Modifier *equip = row.item == NONE ? NULL : &game_item(sim->game, row.item)->traits.equip;
    if (!equip || equip->copies == 1 || !(menu->picking || equip->party) || !claim(sim, TF_SWITCH)) {
        return;
    }
    int32_t member = party_nth(&sim->world->party, menu->place);
    const char *why = pause_is_busy(sim->world)                            ? "busy"
                      : item_worn(sim->game, sim->world, row.item, member) ? NULL
                                                                           : "not_worn";
    sim->events->refused[TF_SWITCH] = why;
    if (!why) {
        item_wear(sim, row.item, member, false);
        emit(sim, EVENT_CONFIRM);
    }
}

static const char *pick_on_page(Sim *sim, const PauseMenu *menu) {
    ScreenView view = {0};
    page_view(sim->game, sim->world, menu->tab, true, &view);
    const char *why = menu->row < view.row_count ? row_obstacle(&view, menu->row) : "paused";
    int32_t steps = why ? NONE : view.rows[menu->row].steps;
    screen_view_clear(&view);
    if (why || steps == NONE) {
        return why ? why : "paused";
    }
    if (pause_is_busy(sim->world)) {
        return "busy";
    }
    script_queue(&sim->world->script, steps, NONE, SCRIPT_EVENT);
    resume(sim);
    return NULL;
}

/* Does what `jump` asks for. Returns why not, or NULL. */
static const char *pick(Sim *sim, PauseMenu *menu) {
    const Game *game = sim->game;
    World *world = sim->world;
    if (menu->tab >= TAB_COUNT) {
        return pick_on_page(sim, menu);
    }
    Tab tab = (Tab)menu->tab;
    if (tab == TAB_PARTY && world->party.bench) {
        return pick_swap(sim, menu);
    }
    PauseRow row = {.item = NONE};
    pause_rows(game, world, tab, menu->row, &row);
    const char *why = row.item == NONE ? "paused" : item_obstacle(game, world, tab, row.item);
    if (why) {
        return why;
    }
    bool for_one =
        tab == TAB_EQUIPMENT ? !game_item(game, row.item)->traits.equip.party : item_needs_member(game, row.item);
    if (!menu->picking && for_one) {
        menu->picking = true;
        menu->place = 0;
        return NULL;
    }
    int32_t member = menu->picking ? party_nth(&world->party, menu->place) : NONE;
    if (tab == TAB_EQUIPMENT) {
        return change_worn(sim, row.item, member);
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
        int32_t tabs = tab_count(sim->game);
        do {
            *menu = (PauseMenu){.tab = (menu->tab + turn + tabs) % tabs};
        } while (!tab_is_shown(sim->game, sim->world, menu->tab));
        emit(sim, EVENT_CURSOR);
        return;
    }
    PauseRow unused;
    ScreenView view = {0};
    page_view(sim->game, sim->world, menu->tab, true, &view);
    int32_t rows =
        menu->tab < TAB_COUNT ? pause_rows(sim->game, sim->world, (Tab)menu->tab, NONE, &unused) : view.row_count;
    screen_view_clear(&view);
    if (rows > 1) {
        move_cursor(sim, &menu->row, rows);
    }
}

/* For a swap, the cursor keeps to the other side: the line, or the bench. */
static void move_place(Sim *sim, PauseMenu *menu) {
    const Party *party = &sim->world->party;
    bool swapping = menu->tab == TAB_PARTY;
    int32_t first = swapping && menu->row < party->count ? party->count : 0;
    int32_t end = swapping && menu->row >= party->count ? party->count : party_size(party);
    int32_t cursor = menu->place - first;
    move_cursor(sim, &cursor, end - first);
    menu->place = first + cursor;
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
        move_place(sim, menu);
    } else {
        browse(sim, menu);
    }
    if (menu->tab == TAB_EQUIPMENT && pressed(sim, TF_SWITCH)) {
        take_one_off(sim, menu);
    }
    if (claim(sim, TF_JUMP)) {
        sim->events->refused[TF_JUMP] = pick(sim, menu);
        if (!sim->events->refused[TF_JUMP]) {
            emit(sim, EVENT_CONFIRM);
        }
    }
}
