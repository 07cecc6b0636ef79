/* How fighters come to be, and what their kinds and their equipment give them. */
#include "sim/battle/statuses/holding.h"
#include "sim/game_state.h"

#include <string.h>

int32_t fighter_by_id(const World *world, int32_t id) {
    for (int32_t i = 0; id && i < FIGHTERS; i++) {
        if (world->battle.fighters[i].id == id && world->battle.fighters[i].present) {
            return i;
        }
    }
    return NONE;
}

int32_t fighter_follow(const World *world, int32_t fighter, int32_t id) {
    int32_t now = id_at(world, fighter) == id ? fighter : fighter_by_id(world, id);
    return now == NONE ? fighter : now;
}

const Nature *fighter_nature(const Game *game, const World *world, int32_t fighter) {
    int32_t kind = world->battle.fighters[fighter].kind;
    return is_foe(fighter) ? &game_enemy(game, kind)->nature : &game_member(game, kind)->combat.nature;
}

static const Nature *item_nature(const Game *game, int32_t item) {
    return &game_item(game, item)->traits.equip.nature;
}

static int32_t items_to_wear(const Game *game, int32_t fighter) {
    return is_foe(fighter) ? 0 : (int32_t)game->items.count;
}

static int32_t copies_worn(Asker asker, int32_t fighter, int32_t item) {
    return item_worn(asker.game, asker.world, item, asker.world->battle.fighters[fighter].kind);
}

bool fighter_is(Asker asker, int32_t fighter, int32_t tag) {
    bool tagged = tags_have(fighter_nature(asker.game, asker.world, fighter)->tags, tag);
    for (int32_t item = 0; item < items_to_wear(asker.game, fighter); item++) {
        tagged |= tags_have(item_nature(asker.game, item)->tags, tag) && copies_worn(asker, fighter, item);
    }
    return tagged;
}

static bool has_any(const Defences *defences) {
    return defences->immune.count || defences->resistance.count || defences->weak_to.count || defences->resists.count;
}

void defences_visit(Asker asker, int32_t fighter, int32_t other, DefencesVisitor *visit, void *data) {
    const Fighter *self = &asker.world->battle.fighters[fighter];
    if (!self->present) {
        return;
    }
    visit(asker, &fighter_nature(asker.game, asker.world, fighter)->defences, subject_of(fighter, other), data);
    for (int32_t item = 0; item < items_to_wear(asker.game, fighter); item++) {
        const Defences *defences = &item_nature(asker.game, item)->defences;
        for (int32_t copies = has_any(defences) ? copies_worn(asker, fighter, item) : 0; copies > 0; copies--) {
            visit(asker, defences, subject_of(fighter, other), data);
        }
    }
    EACH_STATUS(status, asker.game, self) {
        const Defences *defences = &game_status(asker.game, status)->defences;
        if (has_any(defences) && status_acts(asker, fighter, status)) {
            visit(asker, defences, status_subject(fighter, status, other), data);
        }
    }
}

static void add_innate(Asker asker, int32_t fighter, const Nature *nature, int32_t copies, int32_t *stacks) {
    EACH_RATING(status, asker.game, nature->statuses) {
        int64_t more = (int64_t)copies * amount_value(asker, subject_of(fighter, NONE), status->amount);
        stacks[status->key] = clampi(stacks[status->key] + more, 0, STAT_MAX);
    }
}

/* `stacks` has a word for each status. */
static void list_innate(Asker asker, int32_t fighter, int32_t *stacks) {
    const Game *game = asker.game;
    memset(stacks, 0, game->statuses.count * sizeof *stacks);
    if (is_foe(fighter)) {
        const EnemyDef *enemy = game_enemy(game, asker.world->battle.fighters[fighter].kind);
        stacks[STATUS_FLYING] = enemy->flying;
        stacks[STATUS_FLIPPABLE] = enemy->flippable;
    }
    add_innate(asker, fighter, fighter_nature(game, asker.world, fighter), 1, stacks);
    for (int32_t item = 0; item < items_to_wear(game, fighter); item++) {
        if (item_nature(game, item)->statuses.count) {
            add_innate(asker, fighter, item_nature(game, item), copies_worn(asker, fighter, item), stacks);
        }
    }
}

/* Without `adds`, no status gains a stack. */
static void take_innate(Sim *sim, int32_t fighter, bool adds) {
    int32_t stacks[STATUSES_MAX];
    list_innate(asker_in(sim), fighter, stacks);
    for (int32_t status = 0; status < (int32_t)sim->game->statuses.count; status++) {
        Holding *holding = holding_at(sim, fighter, status);
        int32_t most = game_status(sim->game, status)->max_stacks;
        most = most ? most : STAT_MAX;
        int32_t innate = clampi(stacks[status], 0, adds ? most : holding->innate);
        int32_t had = holding->stacks;
        holding->stacks = (int16_t)clampi(had + innate - holding->innate, 0, most);
        holding->innate = (int16_t)innate;
        if (!had != !holding->stacks) {
            holding_switch(sim, fighter, status, !had);
        }
    }
    fighter_refresh(sim, fighter);
}

/* In a battle, what is worn can only come off. */
void fighter_redress(Sim *sim, int32_t fighter) {
    take_innate(sim, fighter, false);
}

static int32_t free_store(const Battle *battle) {
    uint32_t taken = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        taken |= (uint32_t)battle->fighters[i].present << (uint32_t)battle->fighters[i].store;
    }
    return __builtin_ctz(~taken);
}

static void take_kind(Sim *sim, int32_t fighter, int32_t kind) {
    Fighter *self = fighter_at(sim, fighter);
    const EnemyDef *enemy = is_foe(fighter) ? game_enemy(sim->game, kind) : NULL;
    self->kind = kind;
    self->stats = enemy ? enemy->stats : member_stats(sim->game, sim->world, kind);
    self->base_hp = self->stats.hp;
    self->hp = enemy ? self->base_hp : member_hp(sim->game, sim->world, kind);
    self->xp = enemy ? enemy->xp : 0;
    self->berries = enemy ? enemy->berries : 0;
    int32_t wounds = self->base_hp - self->hp;
    take_innate(sim, fighter, true);
    self->hp = clampi(self->stats.hp - wounds, 1, STAT_MAX);
}

static void clear_store(Sim *sim, int32_t fighter) {
    const Game *game = sim->game;
    memset(holding_at(sim, fighter, 0), 0, game->layout.store_size);
    const ScriptRows *rows = (const ScriptRows *)game_script_rows(game);
    if (rows && rows->fighter_initial) {
        memcpy(fighter_state(game, sim->world, fighter), rows->fighter_initial, rows->fighter_state.size);
    }
}

void fighter_create(Sim *sim, int32_t fighter, int32_t kind) {
    Battle *battle = &sim->world->battle;
    Fighter *self = &battle->fighters[fighter];
    *self = (Fighter){0};
    count_up(&battle->last_id);
    *self = (Fighter){.present = true, .id = battle->last_id, .store = free_store(battle)};
    clear_store(sim, fighter);
    take_kind(sim, fighter, kind);
    fighter_refresh(sim, fighter);
}

/* A boss's next phase may keep what wears off by itself. */
static bool outlasts_a_change(const Game *game, int32_t status, const Holding *holding) {
    return holding->turns && game_status(game, status)->ends != ENDS_RECOVERY;
}

void fighter_become(Sim *sim, int32_t fighter, int32_t enemy, bool keep, int32_t least_hp) {
    Fighter *self = fighter_at(sim, fighter);
    Fighter before = *self;
    *self = (Fighter){.present = true, .id = before.id, .store = before.store, .turns = before.turns};
    if (!keep) {
        clear_store(sim, fighter);
    }
    for (int32_t status = 0; keep && status < (int32_t)sim->game->statuses.count; status++) {
        Holding *holding = holding_at(sim, fighter, status);
        holding->stacks = (int16_t)(holding->stacks - holding->innate);
        holding->innate = holding->resistance = 0;
        if (holding->stacks > 0 && outlasts_a_change(sim->game, status, holding)) {
            int32_t rank = game_status(sim->game, status)->rank;
            self->statuses[rank / 32] |= 1U << (uint32_t)(rank % 32);
        } else {
            holding_switch(sim, fighter, status, false);
        }
    }
    take_kind(sim, fighter, enemy);
    if (keep) {
        self->hp = clampi(before.hp, least_hp, self->hp);
        self->lost_turn = before.lost_turn;
    }
    EACH_STATUS(status, sim->game, self) {
        if (!holding_at(sim, fighter, status)->innate && fighter_resistance(asker_in(sim), fighter, status) >= 100) {
            holding_switch(sim, fighter, status, false);
        }
    }
    fighter_refresh(sim, fighter);
    if (!can_act(sim->game, self)) {
        knock_down(sim, fighter);
    }
}

void fighter_refresh(Sim *sim, int32_t fighter) {
    Fighter *self = fighter_at(sim, fighter);
    if (!self->present) {
        return;
    }
    Asker asker = asker_in(sim);
    self->stats.hp = self->base_hp;
    self->stats.hp = clampi(fighter_stat(asker, fighter, STAT_MAX_HP, self->base_hp), 1, STAT_MAX);
    self->hp = clampi(self->hp, 0, self->stats.hp);
    self->stopped = false;
    self->position = POSITION_GROUND;
    EACH_STATUS(status, sim->game, self) {
        const StatusDef *def = game_status(sim->game, status);
        if ((def->stops_acting || def->position != POSITION_GROUND) && status_acts(asker, fighter, status)) {
            self->stopped |= def->stops_acting;
            self->position = def->position == POSITION_GROUND ? self->position : def->position;
        }
    }
}

void fighters_refresh(Sim *sim) {
    for (int32_t i = 0; i < FIGHTERS; i++) {
        fighter_refresh(sim, i);
    }
}

bool fighter_in_reach(const Fighter *fighter, TagSet tags) {
    static const int32_t NEEDS[] = {
        [POSITION_AIR] = TAGGED_AIR, [POSITION_UNDERGROUND] = TAGGED_UNDERGROUND, [POSITION_AWAY] = NONE};
    return fighter->position == POSITION_GROUND || tags_have(tags, NEEDS[fighter->position]);
}
