/* Help and the pause menu. */
#include "solve/pilot_parts.h"
#include "solve/relevance.h"
#include "solve/worker.h"

/* A move that has done nothing on this many spots is not tried on more. One is too few: it may lead to that spot. */
enum { IDLE_TRIES = 2 };

enum { PRESSES_MOST = 20000 }; /* more than any list has rows */

static bool is_worth_running(const Rules *rules, int32_t steps) {
    return steps_matter(rules, steps) && probe_steps_act(rules->game, steps);
}

static void add_choice(GArray *menu, int32_t tab, int32_t subject, int32_t member, bool takes_off) {
    PlayerMove move = {.kind = MOVE_MENU,
                       .direction = NO_DIRECTION,
                       .amount = (uint8_t)tab,
                       .bend = (int8_t)(takes_off ? -1 - member : member),
                       .ability = NONE,
                       .subject = (uint16_t)subject};
    g_array_append_val(menu, move);
}

static void add_item(GArray *menu, const Rules *rules, const World *world, int32_t item) {
    const Game *game = rules->game;
    const ItemTraits *traits = &game_item(game, item)->traits;
    int32_t tab = traits->key ? TAB_KEYS : TAB_ITEMS;
    bool uses =
        traits->usable && ((!traits->key && item_matters(rules, item)) || is_worth_running(rules, traits->use.steps));
    bool wears = probe_wearing_matters(game, item);
    if (!(uses || wears) || world_item_count(game, world, item) == 0) {
        return;
    }
    uses &= !probe_needs_wound(game, item) || probe_is_hurt(game, world);
    for (int32_t i = 0; i < party_size(&world->party); i++) {
        int32_t member = party_nth(&world->party, i);
        if (uses && (i == 0 || item_needs_member(game, item))) {
            add_choice(menu, tab, item, member, false);
        }
        if (wears && (i == 0 || !traits->equip.party)) {
            add_choice(menu, TAB_EQUIPMENT, item, member, false);
            if (traits->equip.copies > 1 && item_worn(game, world, item, member)) {
                add_choice(menu, TAB_EQUIPMENT, item, member, true);
            }
        }
    }
}

static void add_swaps(GArray *menu, const Game *game, const Party *party) {
    for (int32_t benched = party->count; benched < party_size(party); benched++) {
        for (int32_t place = 0; place < (line_has_room(game, party) ? 1 : party->count); place++) {
            add_choice(menu, TAB_PARTY, party_nth(party, benched), party->order[place], false);
        }
    }
}

static void add_pages(GArray *menu, const Rules *rules, const World *world) {
    const Game *game = rules->game;
    for (int32_t tab = TAB_COUNT; tab < tab_count(game); tab++) {
        ScreenView view = {0};
        if (page_has_steps(game, tab)) {
            page_view(game, world, tab, true, &view);
        }
        for (int32_t row = 0; row < view.row_count; row++) {
            if (!row_obstacle(&view, row) && is_worth_running(rules, view.rows[row].steps)) {
                add_choice(menu, tab, row, 0, false);
            }
        }
        screen_view_clear(&view);
    }
}

static bool help_acts(const Rules *rules, const World *world) {
    const Game *game = rules->game;
    const Room *room = world_room(game, world);
    bool acts = is_worth_running(rules, room->help == NONE ? game->no_help : room->help);
    for (int32_t i = 0; i < (int32_t)room->objects.count && !acts; i++) {
        acts = is_worth_running(rules, object_def(game, world, i)->help);
    }
    return acts;
}

void choices_start(Worker *worker) {
    const Rules *rules = &worker->shared->rules;
    const World *world = timeline_world(&worker->line, 0);
    Choices *choices = &worker->choices;
    map_empty(&choices->idle);
    map_empty(&choices->forked);
    if (choices->branches) {
        g_array_set_size(choices->branches, 0);
    }
    choices->menu = choices->menu ? g_array_set_size(choices->menu, 0) : ARRAY_OF(PlayerMove);
    bool barred = world->party.barred & abilities_with_gesture(rules->game, GESTURE_HELP);
    choices->helps = !barred && help_acts(rules, world);
    if (world_mode(world) != MODE_FIELD || world->player.no_pause) {
        return;
    }
    for (int32_t item = 0; item < (int32_t)rules->game->items.count; item++) {
        add_item(choices->menu, rules, world, item);
    }
    if (probe_swap_matters(rules->game, world)) {
        add_swaps(choices->menu, rules->game, &world->party);
    }
    add_pages(choices->menu, rules, world);
}

static void try_unless_idle(Worker *worker, int32_t from, PlayerMove move, uint64_t which) {
    FloodNode node = *AT(worker->nodes, FloodNode, from);
    uint64_t key = mix(mix(move.kind, which), node.slice);
    int64_t idle = MAX(map_get(&worker->choices.idle, key), 0);
    if (idle < IDLE_TRIES) {
        guint before = worker->effects->len;
        MoveResult result = try_move(worker, from, move);
        bool nothing = worker->effects->len == before && result.to == node.spot && !result.fork.ways;
        if (nothing && !worker->shared->rules.game->reads_nearness) {
            map_raise(&worker->choices.idle, key, (uint32_t)idle + 1);
        }
    }
}

void try_choices(Worker *worker, int32_t from) {
    const Rules *rules = &worker->shared->rules;
    const Game *game = rules->game;
    if (worker->choices.helps) {
        FloodNode node = *AT(worker->nodes, FloodNode, from);
        int32_t steps = probe_help_steps(game, timeline_world(&worker->line, node.slice), spot_pos(node.spot));
        if (is_worth_running(rules, steps)) {
            PlayerMove help = {.kind = MOVE_HELP, .direction = NO_DIRECTION, .ability = NONE};
            try_unless_idle(worker, from, help, (uint64_t)steps);
        }
    }
    for (guint i = 0; i < worker->choices.menu->len; i++) {
        try_unless_idle(worker, from, *AT(worker->choices.menu, PlayerMove, i), i);
    }
}

static void tap(Pilot *pilot, TfKey key) {
    pilot_tick(pilot, TF_BIT(key), (Stick){0});
    if (pilot->world->paused) {
        pilot_tick(pilot, 0, (Stick){0});
    }
}

/* Rows are found by what they hold, since a route's World may have items that the search's lacks. */
static bool is_on_row(const Game *game, const World *world, PlayerMove move) {
    const PauseMenu *menu = &world->pause_menu;
    if (menu->tab >= TAB_COUNT) {
        return menu->row == move.subject;
    }
    PauseRow row = {NONE, NONE, NONE};
    pause_rows(game, world, (Tab)menu->tab, menu->row, &row);
    return (menu->tab == TAB_PARTY ? row.member : row.item) == move.subject;
}

/* Returns false if the menu has no such row. */
static bool go_to_row(Pilot *pilot, PlayerMove move) {
    const Game *game = pilot->rules->game;
    const World *world = pilot->world;
    for (int32_t i = 0; i < tab_count(game) && world->pause_menu.tab != move.amount; i++) {
        tap(pilot, TF_RIGHT);
    }
    for (int32_t i = 0; i < PRESSES_MOST && world->pause_menu.tab == move.amount; i++) {
        if (is_on_row(game, world, move)) {
            return true;
        }
        tap(pilot, TF_DOWN);
        if (world->pause_menu.row == 0) {
            break;
        }
    }
    return false;
}

void pilot_use_menu(Pilot *pilot, PlayerMove move) {
    const World *world = pilot->world;
    bool takes_off = move.bend < 0;
    int32_t member = takes_off ? -1 - move.bend : move.bend;
    tap(pilot, TF_PAUSE);
    if (world->paused && go_to_row(pilot, move)) {
        bool at_once = takes_off && game_item(pilot->rules->game, move.subject)->traits.equip.party;
        tap(pilot, at_once ? TF_SWITCH : TF_JUMP);
    }
    if (world->pause_menu.picking) {
        for (int i = 0; i < MEMBERS_MAX && party_nth(&world->party, world->pause_menu.place) != member; i++) {
            tap(pilot, TF_DOWN);
        }
        tap(pilot, takes_off ? TF_SWITCH : TF_JUMP);
    }
    if (world->paused) {
        tap(pilot, TF_PAUSE);
    }
    pilot_tick(pilot, 0, (Stick){0});
}

ChoiceState choice_state_new(const Rules *rules) {
    ChoiceState state = {.worn = ARRAY_OF(int32_t)};
    for (int32_t item = 0; item < (int32_t)rules->game->items.count; item++) {
        state.wounds |= probe_needs_wound(rules->game, item) && item_matters(rules, item);
        if (probe_wearing_matters(rules->game, item)) {
            g_array_append_val(state.worn, item);
        }
    }
    return state;
}

uint64_t choice_state_hash(const ChoiceState *state, const Game *game, const World *world) {
    uint64_t hash = state->wounds && probe_is_hurt(game, world);
    for (guint i = 0; i < state->worn->len; i++) {
        int32_t item = *AT(state->worn, int32_t, i);
        hash = mix(mix(hash, item_wearers(game, world, item)), (uint64_t)item_in_use(game, world, item));
    }
    return hash;
}
