/* Foes as they come and go: summons, parts, new forms, falling, fleeing, and what they carry off. */
#include "base/random.h"
#include "sim/battle/moves/acting.h"
#include "sim/input/forced.h"

static const EnemyDef *kind_of(const Sim *sim, int32_t foe) {
    return game_enemy(sim->game, sim->world->battle.fighters[foe].kind);
}

static int32_t vacancies(const Battle *battle) {
    int32_t count = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        count += !battle->fighters[i].present;
    }
    return count;
}

/* A foe that fell here can still return, if there is another place for it to wait in. */
static void move_fallen_aside(Battle *battle, int32_t place) {
    for (int32_t i = place + 1; i < FIGHTERS && battle->fallen & fighter_bit(place); i++) {
        if (!battle->fighters[i].present && !(battle->fallen & fighter_bit(i))) {
            battle->fighters[i] = battle->fighters[place];
            battle->fallen ^= fighter_bit(i) | fighter_bit(place);
        }
    }
}

/* There must be a vacancy. */
static int32_t add_foe(Sim *sim, int32_t enemy, int32_t owner) {
    Battle *battle = &sim->world->battle;
    int32_t place = FIRST_FOE;
    while (battle->fighters[place].present) {
        place++;
    }
    move_fallen_aside(battle, place);
    fighter_create(sim, place, enemy);
    battle->fighters[place].owner = owner;
    battle->fallen &= ~fighter_bit(place);
    battle->stands[place] = STAND_HOME;
    battle->led |= !owner && !kind_of(sim, place)->minion;
    return place;
}

static bool is_part_of(const Battle *battle, int32_t part, int32_t foe) {
    return battle->fighters[part].present && battle->fighters[part].owner == battle->fighters[foe].id;
}

static void add_parts(Sim *sim, int32_t foe, bool announced) {
    Battle *battle = &sim->world->battle;
    Span parts = battle->fighters[foe].owner ? (Span){0} : kind_of(sim, foe)->parts;
    for (uint32_t i = 0; i < parts.count; i++) {
        if (!vacancies(battle)) {
            battle_fault(sim, "an enemy's part was left out, because the battle already has 5 enemies");
            return;
        }
        int32_t part = add_foe(sim, GAME_ARRAY(sim->game, int32_t, parts)[i], battle->fighters[foe].id);
        if (announced) {
            battle_emit(sim, EVENT_SUMMON, part, 0);
        }
    }
}

void foes_line_up(Sim *sim, const Lineup *lineup) {
    for (uint32_t i = 0; i < lineup->count; i++) {
        add_foe(sim, lineup->enemies[i], 0);
    }
    for (int32_t i = 0; i < (int32_t)lineup->count; i++) {
        add_parts(sim, FIRST_FOE + i, false);
    }
}

int32_t battle_summon(Sim *sim, int32_t enemy) {
    if (vacancies(&sim->world->battle) <= (int32_t)game_enemy(sim->game, enemy)->parts.count) {
        return NONE;
    }
    int32_t foe = add_foe(sim, enemy, 0);
    battle_emit(sim, EVENT_SUMMON, foe, 0);
    add_parts(sim, foe, true);
    return foe;
}

void foe_give_back(Sim *sim, int32_t foe) {
    Fighter *thief = &sim->world->battle.fighters[foe];
    if (thief->loot) {
        give_item(sim, thief->loot - 1, 1);
        emit_event(sim, (Event){.kind = EVENT_GOT, .object = NONE, .fighter = foe, .value = thief->loot - 1});
        thief->loot = 0;
    }
}

static void dismiss(Sim *sim, int32_t foe, EventKind event) {
    battle_emit(sim, event, foe, sim->world->battle.fighters[foe].kind);
    sim->world->battle.fighters[foe] = (Fighter){0};
    sim->world->battle.stands[foe] = STAND_HOME;
}

/* The parts of an enemy go with it, and those that had fallen can no longer return. */
static void dismiss_parts(Sim *sim, int32_t foe, EventKind event) {
    Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (is_part_of(battle, i, foe)) {
            if (event == EVENT_VANISH) {
                foe_give_back(sim, i);
            }
            dismiss(sim, i, event);
        } else if (battle->fighters[i].owner == battle->fighters[foe].id) {
            battle->fallen &= ~fighter_bit(i);
        }
    }
}

void foe_become(Sim *sim, int32_t foe, int32_t enemy, bool keep_hp) {
    Battle *battle = &sim->world->battle;
    Fighter *fighter = &battle->fighters[foe];
    Fighter before = *fighter;
    Span had = kind_of(sim, foe)->parts;
    Span has = game_enemy(sim->game, enemy)->parts;
    bool same_parts = had.count == has.count;
    for (uint32_t i = 0; same_parts && i < has.count; i++) {
        same_parts = GAME_ARRAY(sim->game, int32_t, had)[i] == GAME_ARRAY(sim->game, int32_t, has)[i];
    }
    /* A boss fights its next phase however hard it was hit, but what a member's own skill fells stays down. */
    fighter_become(sim, foe, enemy, keep_hp, battle->subject == NONE || is_foe(battle->subject) ? 1 : 0);
    fighter->turns = before.turns;
    fighter->owner = before.owner;
    fighter->loot = before.loot;
    battle->led |= !before.owner && !kind_of(sim, foe)->minion;
    battle_emit(sim, EVENT_SUMMON, foe, 0);
    if (!same_parts) {
        dismiss_parts(sim, foe, EVENT_VANISH);
        add_parts(sim, foe, true);
    }
}

void fighter_flee(Sim *sim, int32_t fighter) {
    Battle *battle = &sim->world->battle;
    if (!is_foe(fighter)) {
        battle->result = battle->result == RESULT_NONE ? RESULT_FLED : battle->result;
    } else if (battle->fighters[fighter].present) {
        dismiss_parts(sim, fighter, EVENT_ESCAPE);
        dismiss(sim, fighter, EVENT_ESCAPE);
    }
}

static void reward(Sim *sim, int32_t foe) {
    Battle *battle = &sim->world->battle;
    const Fighter *fighter = &battle->fighters[foe];
    const EnemyDef *enemy = kind_of(sim, foe);
    int32_t xp = fighter_stat(asker_in(sim), foe, STAT_XP, fighter->xp);
    int32_t berries = fighter_stat(asker_in(sim), foe, STAT_BERRIES, fighter->berries);
    battle->xp = clampi((int64_t)battle->xp + clampi(xp, 0, INT32_MAX), 0, INT32_MAX);
    battle->berries = clampi((int64_t)battle->berries + clampi(berries, 0, INT32_MAX), 0, INT32_MAX);
    bool certain = enemy->drop_chance == 100;
    Draw drop = {.count = 100, .compared = true, .against = enemy->drop_chance, .item = enemy->drop};
    if (enemy->drop != NONE && !fighter->robbed && (certain || (int32_t)sim_draw(sim, drop) < enemy->drop_chance)) {
        give_drop(sim, foe, enemy->drop);
    }
}

static void clear_fallen(Sim *sim, int32_t foe) {
    Battle *battle = &sim->world->battle;
    Fighter fallen = battle->fighters[foe];
    if (!fallen.revived) {
        reward(sim, foe);
    }
    foe_give_back(sim, foe);
    dismiss(sim, foe, EVENT_VANISH);
    battle->fighters[foe] = (Fighter){.id = fallen.id, .kind = fallen.kind, .owner = fallen.owner};
    battle->fallen |= fighter_bit(foe);
}

static bool only_minions_stand(const Sim *sim) {
    const Battle *battle = &sim->world->battle;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (battle->fighters[i].present && !battle->fighters[i].owner && !kind_of(sim, i)->minion) {
            return false;
        }
    }
    return battle->led;
}

bool foes_clear_fallen(Sim *sim) {
    Battle *battle = &sim->world->battle;
    uint32_t cleared = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        if (battle->fighters[i].present && battle->fighters[i].hp == 0) {
            clear_fallen(sim, i);
            cleared |= fighter_bit(i);
        }
    }
    for (uint32_t bits = cleared; bits; bits &= bits - 1) {
        dismiss_parts(sim, first_fighter(bits), EVENT_VANISH);
    }
    for (int32_t i = FIRST_FOE; i < FIGHTERS && only_minions_stand(sim); i++) {
        if (battle->fighters[i].present) {
            foe_give_back(sim, i);
            dismiss(sim, i, EVENT_VANISH);
            cleared |= fighter_bit(i);
        }
    }
    return cleared != 0;
}

uint32_t fallen_foes(const World *world) {
    return world->battle.fallen;
}

void foe_return(Sim *sim, int32_t foe) {
    Battle *battle = &sim->world->battle;
    Fighter *fighter = &battle->fighters[foe];
    if (!(battle->fallen & fighter_bit(foe))) {
        return;
    }
    Fighter fallen = *fighter;
    fighter_create(sim, foe, fallen.kind);
    fighter->id = fallen.id;
    fighter->owner = fallen.owner;
    fighter->revived = true;
    fighter->hp = 0;
    battle->fallen &= ~fighter_bit(foe);
    battle_emit(sim, EVENT_SUMMON, foe, 0);
}

int32_t party_spare_item(Sim *sim) {
    const Game *game = sim->game;
    int32_t picked = NONE;
    int32_t total = 0;
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        const ItemTraits *traits = &game_item(game, item)->traits;
        int32_t count =
            traits->usable && !traits->key && !traits->wearable ? world_item_count(game, sim->world, item) : 0;
        total = clampi((int64_t)total + count, 0, INT32_MAX - 1);
        picked = count > 0 && random_int(&sim->world->random, 1, total) <= count ? item : picked;
    }
    return picked;
}

static void steal_from_party(Sim *sim, int32_t thief) {
    Fighter *fighter = &sim->world->battle.fighters[thief];
    int32_t item = fighter->loot ? NONE : party_spare_item(sim);
    if (item != NONE) {
        give_item(sim, item, -1);
        fighter->loot = item + 1;
        emit_event(sim, (Event){.kind = EVENT_STEAL, .object = NONE, .fighter = thief, .value = item, .count = 1});
    }
}

static void steal_from_foe(Sim *sim, int32_t thief, int32_t victim) {
    Fighter *fighter = &sim->world->battle.fighters[victim];
    int32_t item = fighter->loot                         ? fighter->loot - 1
                   : fighter->robbed || fighter->revived ? NONE
                                                         : kind_of(sim, victim)->drop;
    if (item != NONE) {
        fighter->robbed |= !fighter->loot;
        fighter->loot = 0;
        give_item(sim, item, 1);
        emit_event(sim, (Event){.kind = EVENT_STEAL, .object = NONE, .fighter = thief, .value = item, .count = 1});
    }
}

void fighter_steal(Sim *sim, int32_t thief, int32_t victim) {
    if (is_foe(thief) == is_foe(victim) || !is_standing(&sim->world->battle.fighters[thief]) ||
        fighter_forbidden(asker_in(sim), victim, DEED_STOLEN_FROM, 0)) {
        return;
    }
    if (is_foe(thief)) {
        steal_from_party(sim, thief);
    } else {
        steal_from_foe(sim, thief, victim);
    }
}
