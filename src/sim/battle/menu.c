/* The player's choices. */
#include "sim/battle/moves/acting.h"

static bool may_flee(const Game *game, const Battle *battle) {
    return encounter_of(game, battle)->can_flee || battle->turn - battle->calm_since > STALEMATE_TURNS;
}

static const char *skill_obstacle(Asker asker, Order order, const Skill *skill) {
    const Battle *battle = &asker.world->battle;
    const char *why = fighter_forbidden(asker, battle->actor, (Deed)order, game_offset(asker.game, skill));
    bool bleeds = move_costs_health(asker, battle->actor, skill);
    int32_t means = bleeds ? battle->fighters[battle->actor].hp - 1 : battle->points;
    return why                                               ? why
           : !move_allowed(asker, battle->actor, skill)      ? "not_now"
           : move_price(asker, battle->actor, skill) > means ? (bleeds ? "no_health" : "no_points")
           : !move_partners(asker.game, battle, battle->actor, skill, &(uint32_t){0}) ? "no_partner"
           : skill->flees && !encounter_of(asker.game, battle)->can_flee              ? "cannot_flee"
           : !battle_targets(asker.game, battle, skill)                               ? "no_target"
                                                                                      : NULL;
}

static bool nth_skill(Asker asker, int32_t row, MenuEntry *entry) {
    int32_t member = asker.world->battle.actor;
    const Skill *skill = NULL;
    for (int32_t i = 0; (skill = fighter_move(asker, member, i)); i++) {
        if (move_allowed(asker, member, skill) && row-- == 0) {
            *entry = (MenuEntry){skill, NONE, skill_obstacle(asker, ORDER_SKILL, skill)};
            return true;
        }
    }
    return false;
}

static bool nth_item(Asker asker, int32_t row, MenuEntry *entry) {
    for (int32_t item = 0; item < (int32_t)asker.game->items.count; item++) {
        const ItemTraits *traits = &game_item(asker.game, item)->traits;
        if (traits->usable && world_item_count(asker.game, asker.world, item) > 0 && row-- == 0) {
            *entry = (MenuEntry){&traits->use, item, skill_obstacle(asker, ORDER_ITEM, &traits->use)};
            return true;
        }
    }
    return false;
}

/* With no skill, those that can be passed to. */
static uint32_t choosable(Asker asker, const Skill *skill) {
    uint32_t targets = battle_targets(asker.game, &asker.world->battle, skill);
    for (int32_t i = 0; !skill && i < FIRST_FOE; i++) {
        if (targets & fighter_bit(i) && fighter_forbidden(asker, i, DEED_PASSED_TO, 0)) {
            targets &= ~fighter_bit(i);
        }
    }
    return targets;
}

static const char *order_obstacle(Asker asker, Order order) {
    const Battle *battle = &asker.world->battle;
    const char *why = fighter_forbidden(asker, battle->actor, (Deed)order, 0);
    MenuEntry first;
    if (why) {
        return why;
    }
    switch (order) {
    case ORDER_SKILL:
        return nth_skill(asker, 0, &first) ? NULL : "no_skills";
    case ORDER_ITEM:
        return nth_item(asker, 0, &first) ? NULL : "no_items";
    case ORDER_PASS:
        return battle->fighters[battle->actor].passed ? "passed" : choosable(asker, NULL) ? NULL : "no_target";
    case ORDER_SWAP:
        return game_member(asker.game, battle->fighters[battle->actor].kind)->fixed ? "fixed" : NULL;
    case ORDER_FLEE:
        return may_flee(asker.game, battle) ? NULL : "cannot_flee";
    default:
        return NULL;
    }
}

int32_t battle_orders(const World *world) {
    return world->party.bench ? ORDER_COUNT : ORDER_SWAP;
}

static bool entry_at(Asker asker, Phase list, int32_t row, MenuEntry *entry) {
    if (list != PHASE_MENU) {
        return (list == PHASE_SKILLS ? nth_skill : nth_item)(asker, row, entry);
    }
    const Battle *battle = &asker.world->battle;
    const Skill *basic = &game_member(asker.game, battle->fighters[battle->actor].kind)->combat.basic;
    if (row < battle_orders(asker.world)) {
        *entry = row == ORDER_ATTACK ? (MenuEntry){basic, NONE, skill_obstacle(asker, ORDER_ATTACK, basic)}
                                     : (MenuEntry){NULL, NONE, order_obstacle(asker, (Order)row)};
    }
    return row < battle_orders(asker.world);
}

bool battle_entry(const Game *game, const World *world, Phase list, int32_t row, MenuEntry *entry) {
    return entry_at(asker_of(game, world), list, row, entry);
}

static bool spends_a_turn(Asker asker, Order order) {
    MenuEntry entry = {0};
    entry_at(asker, PHASE_MENU, (int32_t)order, &entry);
    if (entry.why || (order != ORDER_SKILL && order != ORDER_ITEM)) {
        return !entry.why && !(entry.skill && entry.skill->free);
    }
    for (int32_t row = 0; entry_at(asker, order == ORDER_SKILL ? PHASE_SKILLS : PHASE_ITEMS, row, &entry); row++) {
        if (!entry.why && !entry.skill->free) {
            return true;
        }
    }
    return false;
}

bool menu_can_open(Sim *sim, int32_t member) {
    static const Order ORDERS[] = {ORDER_WAIT, ORDER_ATTACK, ORDER_SKILL, ORDER_ITEM, ORDER_PASS, ORDER_FLEE};
    Battle *battle = &sim->world->battle;
    int32_t actor = battle->actor;
    bool able = can_act(sim->game, &battle->fighters[member]) && battle->fighters[member].turns > 0;
    bool can = false;
    battle->actor = member;
    for (size_t i = 0; able && !can && i < COUNT(ORDERS); i++) {
        can = spends_a_turn(asker_in(sim), ORDERS[i]);
    }
    /* A free swap would leave members who can only swap with no way to end the turn. */
    can =
        can || (able && sim->world->party.bench && sim->tuning->swap_turns && spends_a_turn(asker_in(sim), ORDER_SWAP));
    battle->actor = actor;
    return can;
}

void menu_open(Sim *sim, int32_t member) {
    Battle *battle = &sim->world->battle;
    battle->actor = member;
    battle->chooser = battle->fighters[member].id;
    battle->last_order = battle->turn;
    battle->order = ORDER_ATTACK;
    battle_enter(sim, PHASE_MENU);
}

void order_announce(Sim *sim, Deed deed, int32_t target) {
    StatusCall call = status_call(HOOK_ORDER, sim->world->battle.actor);
    call.value = (int32_t)deed;
    call.other = target;
    statuses_raise(sim, &call);
}

/* Whether jump picked this row. */
static bool picks(Sim *sim, int32_t row, MenuEntry *entry) {
    if (!claim(sim, TF_JUMP) || !entry_at(asker_in(sim), (Phase)sim->world->battle.phase, row, entry)) {
        return false;
    }
    sim->events->refused[TF_JUMP] = entry->why;
    emit(sim, entry->why ? EVENT_CANCEL : EVENT_CONFIRM);
    return !entry->why;
}

static bool backs_out(Sim *sim, Phase to) {
    if (!claim(sim, TF_ABILITY)) {
        return false;
    }
    emit(sim, EVENT_CANCEL);
    battle_enter(sim, to);
    return true;
}

static void aim(Sim *sim, const MenuEntry *entry) {
    Battle *battle = &sim->world->battle;
    uint32_t targets = choosable(asker_in(sim), entry->skill);
    uint32_t foes = targets >> FIRST_FOE << FIRST_FOE;
    battle->skill = entry->skill ? game_offset(sim->game, entry->skill) : 0;
    battle->item = entry->item;
    battle->target = foes && entry->skill && move_strikes(entry->skill) ? first_fighter(foes)
                     : targets & fighter_bit(battle->actor)             ? battle->actor
                                                                        : first_fighter(targets);
    battle_enter(sim, PHASE_TARGET);
}

static void next_member(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = 1; i < FIRST_FOE; i++) {
        int32_t member = (battle->actor + i) % FIRST_FOE;
        if (menu_can_open(sim, member)) {
            emit(sim, EVENT_CURSOR);
            menu_open(sim, member);
            return;
        }
    }
    sim->events->refused[TF_SWITCH] = "no_one_else";
}

/* The front goes to the back. It is allowed only before anyone has acted, or else every member could attack
 * from the front in one turn. */
static void rotate(Sim *sim) {
    Battle *battle = &sim->world->battle;
    int32_t count = 0;
    bool acted = false;
    for (; count < FIRST_FOE && battle->fighters[count].present; count++) {
        const Fighter *member = &battle->fighters[count];
        acted |= member->turns == 0 || member->attacks || member->passed;
    }
    if (acted || count < 2) {
        sim->events->refused[TF_HUD] = acted ? "acted" : "no_one_else";
        return;
    }
    Fighter front = battle->fighters[0];
    for (int32_t i = 0; i < count; i++) {
        battle->fighters[i] = i + 1 < count ? battle->fighters[i + 1] : front;
    }
    battle->actor = (battle->actor + count - 1) % count;
    emit(sim, EVENT_SWITCH);
}

static void give_order(Sim *sim, const MenuEntry *entry) {
    Battle *battle = &sim->world->battle;
    battle->cursor = 0;
    switch (battle->order) {
    case ORDER_SKILL:
    case ORDER_ITEM:
        battle_enter(sim, battle->order == ORDER_SKILL ? PHASE_SKILLS : PHASE_ITEMS);
        break;
    case ORDER_SWAP:
        battle_enter(sim, PHASE_BENCH);
        break;
    case ORDER_WAIT:
        battle->fighters[battle->actor].turns--;
        battle_enter(sim, PHASE_BETWEEN);
        order_announce(sim, DEED_WAIT, NONE);
        break;
    case ORDER_FLEE:
        order_announce(sim, DEED_FLEE, NONE);
        battle_enter(sim, PHASE_FLEE);
        command_start(sim, sim->game->flee);
        break;
    default:
        aim(sim, entry);
    }
}

void menu_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    /* The orders stand in a row. */
    int32_t step = clampi(cursor_step(sim, TF_UP, TF_DOWN) + cursor_step(sim, TF_LEFT, TF_RIGHT), -1, 1);
    if (step) {
        battle->order = (battle->order + step + battle_orders(sim->world)) % battle_orders(sim->world);
        emit(sim, EVENT_CURSOR);
    }
    MenuEntry entry;
    if (sim->input->settings.battles == TF_BATTLES_WON) {
        battle_enter(sim, PHASE_BETWEEN);
    } else if (picks(sim, battle->order, &entry)) {
        give_order(sim, &entry);
    } else if (claim(sim, TF_SWITCH)) {
        next_member(sim);
    } else if (claim(sim, TF_HUD)) {
        rotate(sim);
    }
}

void list_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    MenuEntry entry;
    int32_t rows = 0;
    while (sim->world->input.held & DIRECTION_BITS &&
           battle_entry(sim->game, sim->world, (Phase)battle->phase, rows, &entry)) {
        rows++;
    }
    if (rows) {
        move_cursor(sim, &battle->cursor, rows);
    }
    if (!backs_out(sim, PHASE_MENU) && picks(sim, battle->cursor, &entry)) {
        aim(sim, &entry);
    }
}

void bench_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Party *party = &sim->world->party;
    int32_t place = battle->actor;
    move_cursor(sim, &battle->cursor, party_size(party) - party->count);
    if (backs_out(sim, PHASE_MENU) || !claim(sim, TF_JUMP)) {
        return;
    }
    int32_t member = party_nth(party, party->count + battle->cursor);
    emit(sim, EVENT_CONFIRM);
    battle->fighters[place].turns -= sim->tuning->swap_turns;
    battle_enter(sim, PHASE_BEAT);
    order_announce(sim, DEED_SWAP, NONE);
    /* A hook may have felled it. */
    if (is_standing(&battle->fighters[place]) && battle_swap(sim, place, member)) {
        battle->chooser = battle->fighters[place].id;
    }
}

static void pass_turn(Sim *sim) {
    Battle *battle = &sim->world->battle;
    battle->fighters[battle->actor].turns--;
    battle->fighters[battle->actor].passed = true;
    battle->fighters[battle->target].turns++;
    battle->chooser = battle->fighters[battle->target].id;
    battle_emit(sim, EVENT_PASS, battle->target, battle->actor);
    order_announce(sim, DEED_PASS, battle->target);
    /* Unless a hook has left something to be seen to first. */
    if (menu_can_open(sim, battle->target) && battle_is_settled(sim)) {
        menu_open(sim, battle->target);
    } else {
        battle_enter(sim, PHASE_BETWEEN);
    }
}

static void use_up_item(Sim *sim) {
    Battle *battle = &sim->world->battle;
    StatusCall call = status_call(HOOK_USE_ITEM, battle->actor);
    call.item = battle->item;
    call.other = battle->target;
    statuses_raise(sim, &call);
    if (!call.refused && !game_item(sim->game, call.item)->traits.key) {
        give_item(sim, call.item, -1);
    }
}

static void pay(Sim *sim, const Skill *skill) {
    Battle *battle = &sim->world->battle;
    int32_t price = move_price(asker_in(sim), battle->actor, skill);
    if (move_costs_health(asker_in(sim), battle->actor, skill)) {
        fighter_set_hp(sim, battle->actor, clampi(battle->fighters[battle->actor].hp - price, 1, STAT_MAX));
    } else {
        battle->points = clampi(battle->points - price, 0, STAT_MAX);
    }
}

static void commit(Sim *sim, const Skill *skill) {
    Battle *battle = &sim->world->battle;
    uint32_t payers = 0;
    move_partners(sim->game, battle, battle->actor, skill, &payers);
    for (payers |= fighter_bit(battle->actor); payers && !skill->free; payers &= payers - 1) {
        count_down(&battle->fighters[first_fighter(payers)].turns);
    }
    pay(sim, skill);
    if (skill->target == AIM_RANDOM_FOE) {
        battle->target = move_pick_target(sim, battle->actor, skill, NONE);
    }
    order_announce(sim, (Deed)battle->order, battle->target);
    if (battle->item != NONE) {
        use_up_item(sim);
    }
    action_begin(sim, MADE_BY_TURN, battle->actor, skill, battle->item, battle->target);
}

/* Whether one comes before another for the cursor: by place, with parts on either side of their owner. */
static bool stands_before(const Sim *sim, int32_t one, int32_t other) {
    int32_t places[] = {one, other};
    float offsets[] = {0, 0};
    for (size_t i = 0; i < COUNT(places); i++) {
        const Fighter *fighter = &sim->world->battle.fighters[places[i]];
        int32_t owner = fighter->owner ? fighter_by_id(sim->world, fighter->owner) : NONE;
        if (owner != NONE) {
            places[i] = owner;
            offsets[i] = game_enemy(sim->game, fighter->kind)->offset.x;
        }
    }
    return places[0] != places[1]     ? places[0] < places[1]
           : offsets[0] != offsets[1] ? offsets[0] < offsets[1]
                                      : one < other;
}

static int32_t next_target(const Sim *sim, uint32_t targets, bool onwards) {
    int32_t from = sim->world->battle.target;
    int32_t next = NONE;
    int32_t first = NONE;
    for (targets &= ~fighter_bit(from); targets; targets &= targets - 1) {
        int32_t one = first_fighter(targets);
        first = first == NONE || stands_before(sim, one, first) == onwards ? one : first;
        if (stands_before(sim, from, one) == onwards && (next == NONE || stands_before(sim, one, next) == onwards)) {
            next = one;
        }
    }
    return next == NONE ? first : next;
}

void target_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *skill = battle_skill(sim->game, battle);
    uint32_t targets = choosable(asker_in(sim), skill);
    /* Each side's front is towards the middle, so the party's places run right to left. */
    int32_t step =
        cursor_step(sim, TF_UP, TF_DOWN) + cursor_step(sim, TF_LEFT, TF_RIGHT) * (is_foe(battle->target) ? 1 : -1);
    if (step && targets & (targets - 1) && (!skill || aims_by_choice(skill))) {
        battle->target = next_target(sim, targets, step > 0);
        emit(sim, EVENT_CURSOR);
    }
    Phase before = battle->order == ORDER_SKILL ? PHASE_SKILLS : battle->order == ORDER_ITEM ? PHASE_ITEMS : PHASE_MENU;
    if (!backs_out(sim, before) && claim(sim, TF_JUMP)) {
        emit(sim, EVENT_CONFIRM);
        if (skill) {
            commit(sim, skill);
        } else {
            pass_turn(sim);
        }
    }
}

void flee_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    Outcome outcome = command_update(sim);
    if (outcome == OUTCOME_SUCCESS) {
        battle_conclude(sim, RESULT_FLED);
    } else if (outcome == OUTCOME_FAIL) {
        for (int32_t i = 0; i < FIRST_FOE; i++) {
            battle->fighters[i].turns = 0;
        }
        battle_enter(sim, PHASE_BEAT);
    }
}
