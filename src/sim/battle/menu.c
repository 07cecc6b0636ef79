/* The player's choices. */
#include "sim/battle/flow.h"

static MenuEntry skill_entry(const Game *game, const World *world, const Skill *skill, int32_t item) {
    const Battle *battle = &world->battle;
    const char *why = !evaluate(game, world, skill->when)    ? "not_now"
                      : skill->cost > battle->points         ? "no_points"
                      : !battle_targets(game, battle, skill) ? "no_target"
                                                             : NULL;
    return (MenuEntry){skill, item, why};
}

static bool nth_skill(const Game *game, const World *world, int32_t row, MenuEntry *entry) {
    Span skills = game_member(game, world->battle.fighters[world->battle.actor].kind)->combat.skills;
    for (uint32_t i = 0; i < skills.count; i++) {
        const Skill *skill = &GAME_ARRAY(game, Skill, skills)[i];
        if (evaluate(game, world, skill->when) && row-- == 0) {
            *entry = skill_entry(game, world, skill, NONE);
            return true;
        }
    }
    return false;
}

static bool nth_item(const Game *game, const World *world, int32_t row, MenuEntry *entry) {
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        const ItemTraits *traits = &game_item(game, item)->traits;
        if (traits->usable && world_item_count(game, world, item) > 0 && row-- == 0) {
            *entry = skill_entry(game, world, &traits->use, item);
            return true;
        }
    }
    return false;
}

static const char *order_obstacle(const Game *game, const World *world, Order order) {
    const Battle *battle = &world->battle;
    MenuEntry first;
    switch (order) {
    case ORDER_SKILL:
        return nth_skill(game, world, 0, &first) ? NULL : "no_skills";
    case ORDER_ITEM:
        return nth_item(game, world, 0, &first) ? NULL : "no_items";
    case ORDER_PASS:
        return battle->fighters[battle->actor].passed ? "passed"
               : battle_targets(game, battle, NULL)   ? NULL
                                                      : "no_target";
    case ORDER_FLEE:
        return encounter_of(game, battle)->can_flee || battle->turn - battle->calm_since > STALEMATE_TURNS
                   ? NULL
                   : "cannot_flee";
    default:
        return NULL;
    }
}

bool battle_entry(const Game *game, const World *world, Phase list, int32_t row, MenuEntry *entry) {
    if (list != PHASE_MENU) {
        return (list == PHASE_SKILLS ? nth_skill : nth_item)(game, world, row, entry);
    }
    const Skill *basic = &game_member(game, world->battle.fighters[world->battle.actor].kind)->combat.basic;
    *entry = row == ORDER_ATTACK ? skill_entry(game, world, basic, NONE)
                                 : (MenuEntry){NULL, NONE, order_obstacle(game, world, (Order)row)};
    return row < ORDER_COUNT;
}

void menu_open(Sim *sim, int32_t member) {
    Battle *battle = &sim->world->battle;
    battle->actor = member;
    battle->order = ORDER_ATTACK;
    battle_enter(sim, PHASE_MENU);
}

/* Whether jump picked this row. */
static bool picks(Sim *sim, int32_t row, MenuEntry *entry) {
    if (!claim(sim, TF_JUMP) || !battle_entry(sim->game, sim->world, (Phase)sim->world->battle.phase, row, entry)) {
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
    uint32_t targets = battle_targets(sim->game, battle, entry->skill);
    battle->skill = entry->skill ? game_offset(sim->game, entry->skill) : 0;
    battle->item = entry->item;
    battle->target = targets >> (uint32_t)battle->actor & 1U ? battle->actor : __builtin_ctz(targets);
    battle_enter(sim, PHASE_TARGET);
}

static void next_member(Sim *sim) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = 1; i < FIRST_FOE; i++) {
        int32_t member = (battle->actor + i) % FIRST_FOE;
        if (can_act(sim->game, &battle->fighters[member]) && battle->fighters[member].turns > 0) {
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
    case ORDER_WAIT:
        battle->fighters[battle->actor].turns--;
        battle_enter(sim, PHASE_BETWEEN);
        break;
    case ORDER_FLEE:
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
        battle->order = (battle->order + step + ORDER_COUNT) % ORDER_COUNT;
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

static void commit(Sim *sim, const Skill *skill) {
    Battle *battle = &sim->world->battle;
    Fighter *actor = &battle->fighters[battle->actor];
    actor->turns--;
    if (!skill) {
        actor->passed = true;
        battle->fighters[battle->target].turns++;
        battle_emit(sim, EVENT_PASS, battle->target, battle->actor);
        menu_open(sim, battle->target);
        return;
    }
    battle->points -= skill->cost;
    if (battle->item != NONE && !game_item(sim->game, battle->item)->traits.key) {
        give_item(sim, battle->item, -1);
    }
    action_begin(sim);
}

void target_update(Sim *sim) {
    Battle *battle = &sim->world->battle;
    const Skill *skill = battle_skill(sim->game, battle);
    uint32_t targets = battle_targets(sim->game, battle, skill);
    /* Each side's front is towards the middle, so the party's places run right to left. */
    int32_t step =
        cursor_step(sim, TF_UP, TF_DOWN) + cursor_step(sim, TF_LEFT, TF_RIGHT) * (is_foe(battle->target) ? 1 : -1);
    if (step && targets & (targets - 1) && !(skill && aims_at_all(skill))) {
        do {
            battle->target = (battle->target + FIGHTERS + (step > 0 ? 1 : -1)) % FIGHTERS;
        } while (!(targets >> (uint32_t)battle->target & 1U));
        emit(sim, EVENT_CURSOR);
    }
    Phase before = battle->order == ORDER_SKILL ? PHASE_SKILLS : battle->order == ORDER_ITEM ? PHASE_ITEMS : PHASE_MENU;
    if (!backs_out(sim, before) && claim(sim, TF_JUMP)) {
        emit(sim, EVENT_CONFIRM);
        commit(sim, skill);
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
