/* A fighter's handle: what can be asked of it, and what it does at once. */
#include "lua/battle/common.h"
#include "lua/rows.h"
#include "sim/script_reads.h"

static const Fighter *self(const ApiRequest *request) {
    return fighter_in(request, request->self);
}

static Fighter *own(const ApiRequest *request) {
    return &request->sim->world->battle.fighters[request->self];
}

static int32_t argument(const ApiRequest *request, int index) {
    return request->arguments[index].whole;
}

static int32_t amount(const ApiRequest *request, int index) {
    return clampi(argument(request, index), 0, STAT_MAX);
}

/* A foe that has fallen and vanished can still be read and revived. A wait must be seen through whoever has gone. */
static bool find_fighter(ApiRequest *request) {
    const ApiEntry *entry = &SCRIPT_API[request->entry];
    request->self = index_of(request, request->handle);
    bool takes_fallen = request->entry == ENTRY_FIGHTER_REVIVE || (entry->kind == API_PROPERTY && !request->sets);
    uint32_t fallen =
        takes_fallen && request->self == NONE && in_battle(request->world) ? fallen_foes(request->world) : 0;
    for (; fallen; fallen &= fallen - 1) {
        if (fighter_in(request, __builtin_ctz(fallen))->id == request->handle) {
            request->self = __builtin_ctz(fallen);
        }
    }
    return request->self != NONE || entry->traits & API_WAITS || request->entry == ENTRY_FIGHTER_TAGS;
}

/* Its declared state. */

static void make_state(RowMaker *maker, const Node *map, uint32_t row) {
    (void)row;
    maker->fighter_state.refers = true;
    read_own_fields(maker, map, true, &maker->fighter_state);
    if (!maker->fighter_state_refused) {
        unsigned before = maker->builder.problems->count;
        maker->rows->fighter_state =
            registry_add_state(&maker->builder, "a fighter's state", struct_of(&maker->fighter_state));
        maker->rows->fighter_initial = keep_initial(maker, &maker->fighter_state);
        maker->fighter_state_refused = maker->builder.problems->count != before;
    }
}

static const Record *own_fields(const Game *game, int32_t handle) {
    (void)handle;
    return &((const ScriptRows *)game_script_rows(game))->fighter_state;
}

static const int32_t *own_state(const ApiRequest *request) {
    return fighter_state(request->game, request->world, request->self);
}

/* Properties. */

static int32_t property_of(const ApiRequest *request) {
    const Game *game = request->game;
    const Fighter *fighter = self(request);
    bool foe = is_foe(request->self);
    /* A fallen enemy has the stats that it would come back with. */
    Stats stats = fighter->present ? fighter->stats : game_enemy(game, fighter->kind)->stats;
    switch (request->entry) {
    case ENTRY_FIGHTER_NAME:
        return (int32_t)(foe ? game_enemy(game, fighter->kind)->name : game_member(game, fighter->kind)->name);
    case ENTRY_FIGHTER_IS_ENEMY:
        return foe;
    case ENTRY_FIGHTER_PLACE:
        return foe ? 1 + __builtin_popcount(standing_on_side(request->world, true) &
                                            ((1U << (uint32_t)request->self) - 1))
                   : 1 + request->self;
    case ENTRY_FIGHTER_PRESENT:
        return fighter->present != 0;
    case ENTRY_FIGHTER_STANDING:
        return is_standing(fighter);
    case ENTRY_FIGHTER_CAN_ACT:
        return can_act(game, fighter);
    case ENTRY_FIGHTER_OWNER:
        return fighter->owner ? fighter->owner : NONE;
    case ENTRY_FIGHTER_HP:
        note_read(request->game, is_foe(request->self) ? READS_SOMETHING : READS_HEALTH);
        return fighter->hp;
    case ENTRY_FIGHTER_MAX_HP:
        return stats.hp;
    case ENTRY_FIGHTER_ATTACK:
        return stats.attack;
    case ENTRY_FIGHTER_DEFENCE:
        return stats.defence;
    case ENTRY_FIGHTER_TURNS:
        return fighter->turns;
    case ENTRY_FIGHTER_ATTACKS:
        return fighter->attacks;
    case ENTRY_FIGHTER_POSITION:
        return fighter->position;
    case ENTRY_FIGHTER_LOOK:
        return fighter->look ? word_find(game, game_text(game, fighter->look)) : NONE;
    case ENTRY_FIGHTER_STOLEN:
        return fighter->loot ? fighter->loot - 1 : NONE;
    case ENTRY_FIGHTER_XP:
        return fighter->xp;
    default:
        return fighter->berries;
    }
}

static void get_property(ApiRequest *request) {
    reply(request, property_of(request));
}

static void get_tags(ApiRequest *request) {
    reply_tags(request, TAGS_OF_FIGHTER, request->handle);
}

static void set_number(ApiRequest *request) {
    Fighter *fighter = own(request);
    int32_t value = amount(request, 0);
    switch (request->entry) {
    case ENTRY_FIGHTER_MAX_HP:
        fighter->base_hp = clampi(fighter->base_hp + value - fighter->stats.hp, 1, STAT_MAX);
        break;
    case ENTRY_FIGHTER_ATTACK:
        fighter->stats.attack = value;
        break;
    case ENTRY_FIGHTER_DEFENCE:
        fighter->stats.defence = value;
        break;
    case ENTRY_FIGHTER_TURNS:
        fighter->turns = value;
        break;
    case ENTRY_FIGHTER_ATTACKS:
        fighter->attacks = value;
        break;
    default:
        *(request->entry == ENTRY_FIGHTER_XP ? &fighter->xp : &fighter->berries) = value;
    }
    fighter_refresh(request->sim, request->self);
}

static void set_hp(ApiRequest *request) {
    fighter_set_hp(request->sim, request->self, clampi(argument(request, 0), 0, self(request)->stats.hp));
}

static void set_position(ApiRequest *request) {
    fighter_set_position(request->sim, request->self, (Position)argument(request, 0));
}

static void set_look(ApiRequest *request) {
    own(request)->look = request->arguments->given ? script_word(request->game, argument(request, 0))->text : 0;
}

static void set_stolen(ApiRequest *request) {
    if (is_foe(request->self)) {
        own(request)->loot = request->arguments->given ? argument(request, 0) + 1 : 0;
    } else {
        request->refusal = "only an enemy can hold a stolen item";
    }
}

/* Questions. */

void reply_fighters(ApiRequest *request, uint32_t fighters) {
    reply(request, __builtin_popcount(fighters));
    for (; fighters; fighters &= fighters - 1) {
        reply_fighter(request, __builtin_ctz(fighters));
    }
}

uint32_t standing_on_side(const World *world, bool foes) {
    uint32_t fighters = 0;
    for (int32_t i = foes ? FIRST_FOE : 0; i < (foes ? FIGHTERS : FIRST_FOE); i++) {
        fighters |= (uint32_t)is_standing(&world->battle.fighters[i]) << (uint32_t)i;
    }
    return fighters;
}

static uint32_t foes_of(const ApiRequest *request) {
    return standing_on_side(request->world, !is_foe(request->self));
}

static void list_foes(ApiRequest *request) {
    reply_fighters(request, foes_of(request));
}

static void list_allies(ApiRequest *request) {
    reply_fighters(request, standing_on_side(request->world, is_foe(request->self)) & ~(1U << (uint32_t)request->self));
}

static void list_fallen(ApiRequest *request) {
    uint32_t fighters = is_foe(request->self) ? fallen_foes(request->world) : 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *other = fighter_in(request, i);
        bool ally = i != request->self && is_foe(i) == is_foe(request->self);
        fighters |= (uint32_t)(ally && other->present && other->hp == 0) << (uint32_t)i;
    }
    reply_fighters(request, fighters);
}

static void list_parts(ApiRequest *request) {
    uint32_t parts = 0;
    for (int32_t i = FIRST_FOE; i < FIGHTERS; i++) {
        const Fighter *other = fighter_in(request, i);
        parts |= (uint32_t)(is_standing(other) && other->owner == request->handle) << (uint32_t)i;
    }
    reply_fighters(request, parts);
}

static void front_foe(ApiRequest *request) {
    reply_fighter(request, foes_of(request) ? __builtin_ctz(foes_of(request)) : NONE);
}

static const char *const STAT_NAMES[] = {"attack", "defence", "max_hp", "force", NULL};

static void get_stat(ApiRequest *request) {
    Asker asker = asker_for(request);
    reply(request, argument(request, 0) == 0   ? fighter_attack(asker, request->self)
                   : argument(request, 0) == 1 ? fighter_defence(asker, request->self)
                   : argument(request, 0) == 2 ? self(request)->stats.hp
                                               : hit_force(asker, request->self, (TagSet){0}));
}

static void has(ApiRequest *request) {
    int32_t stacks = 0;
    EACH_STATUS(status, request->game, self(request)) {
        if (status_in_group(request->game, status, argument(request, 0))) {
            stacks += fighter_has(request->game, request->world, request->self, status);
        }
    }
    reply(request, stacks ? stacks : NO_NUMBER);
}

static void get_status(ApiRequest *request) {
    if (fighter_has(request->game, request->world, request->self, argument(request, 0))) {
        reply(request, status_handle(self(request), argument(request, 0)));
    }
}

static void list_statuses(ApiRequest *request) {
    reply(request, 0);
    EACH_STATUS(status, request->game, self(request)) {
        reply(request, status_handle(self(request), status));
        request->words[0]++;
    }
}

static void resistance(ApiRequest *request) {
    reply(request, fighter_resistance(asker_for(request), request->self, argument(request, 0)));
}

static void wears(ApiRequest *request) {
    int32_t count =
        is_foe(request->self) ? 0 : item_worn(request->game, request->world, argument(request, 0), self(request)->kind);
    reply(request, count ? count : NO_NUMBER);
}

static bool reaches(const ApiRequest *request, int32_t target, const ApiValue *tags) {
    return target != NONE && is_standing(fighter_in(request, target)) &&
           fighter_in_reach(fighter_in(request, target), tags_given(request, tags));
}

static void can_reach(ApiRequest *request) {
    reply(request, reaches(request, index_of(request, argument(request, 0)), &request->arguments[1]));
}

/* Deeds. */

static void draw_foe(ApiRequest *request) {
    uint32_t targets = foes_of(request);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        targets &= ~((uint32_t)!reaches(request, i, request->arguments) << (uint32_t)i);
    }
    reply_fighter(request, pick_foe(request->sim, request->self, targets));
}

static void hurt(ApiRequest *request) {
    fighter_hurt(request->sim, request->self, amount(request, 0), tags_given(request, &request->arguments[1]));
}

static void strike(ApiRequest *request) {
    land_hits(request, request->self, false);
}

static void heal(ApiRequest *request) {
    reply(request,
          fighter_heal(request->sim, request->self, amount(request, 0), index_of(request, argument(request, 1))));
}

static void revive(ApiRequest *request) {
    if (self(request)->hp == 0 && amount(request, 0) > 0) {
        foe_return(request->sim, request->self);
        reply(request, fighter_revive(request->sim, request->self, amount(request, 0)) > 0);
    }
}

static int32_t usual_source(const ApiRequest *request) {
    const Call *call = request->call;
    return call->status                 ? index_of(request, call->holder)
           : call->where == API_IN_MOVE ? request->world->battle.actor
                                        : NONE;
}

static void inflict(ApiRequest *request) {
    const ApiValue *source = request_option(request, ENTRY_INFLICT_SOURCE);
    const ApiValue *stacks = request_option(request, ENTRY_INFLICT_STACKS);
    const ApiValue *chance = request_option(request, ENTRY_INFLICT_CHANCE);
    Infliction infliction = {.status = argument(request, 0),
                             .source = source->given ? index_of(request, source->whole) : usual_source(request),
                             .turns = clampi(request_option(request, ENTRY_INFLICT_TURNS)->whole, 0, STATUS_TURNS_MAX),
                             .stacks = stacks->given ? clampi(stacks->whole, 0, STAT_MAX) : 1,
                             .chance = chance->given ? clampi(chance->whole, 0, 100) : 100,
                             .sure = request_option(request, ENTRY_INFLICT_SURE)->whole};
    reply(request, infliction.stacks && fighter_inflict(request->sim, request->self, infliction));
}

static void cure(ApiRequest *request) {
    reply(request, fighter_cure(request->sim, request->self, argument(request, 0)));
}

static void set_resistance(ApiRequest *request) {
    fighter_set_resistance(request->sim, request->self, argument(request, 0),
                           clampi(argument(request, 1), -STAT_MAX, STAT_MAX));
}

static void queue(ApiRequest *request) {
    request->refusal = battle_queue(request->sim, request->self, move_at(request->game, argument(request, 0)),
                                    index_of(request, argument(request, 1)));
}

static void delay(ApiRequest *request) {
    request->refusal =
        battle_delay(request->sim, request->self, move_at(request->game, argument(request, 0)),
                     clampi(argument(request, 1), 0, STATUS_TURNS_MAX), index_of(request, argument(request, 2)));
}

static void become(ApiRequest *request) {
    if (is_foe(request->self)) {
        foe_become(request->sim, request->self, argument(request, 0), argument(request, 1));
    } else {
        request->refusal = "only an enemy can become another";
    }
}

static void flee(ApiRequest *request) {
    fighter_flee(request->sim, request->self);
}

static void swap_places(ApiRequest *request) {
    int32_t other = index_of(request, argument(request, 0));
    if (other != NONE && is_foe(other) != is_foe(request->self)) {
        request->refusal = "a fighter can swap places only with one of its own side";
    } else if (other != NONE) {
        Fighter *fighters = request->sim->world->battle.fighters;
        Fighter moved = fighters[other];
        fighters[other] = fighters[request->self];
        fighters[request->self] = moved;
        battle_places_swapped(request->sim, request->self, other);
        fighters_refresh(request->sim);
    }
}

static void study(ApiRequest *request) {
    Infliction infliction = infliction_of(STATUS_STUDIED, usual_source(request));
    infliction.sure = true;
    fighter_inflict(request->sim, request->self, infliction);
}

/* Names. */

static const char *name_of_enemy(const Game *game, int32_t enemy) {
    return enemy < (int32_t)game->enemies.count ? game_text(game, game_enemy(game, enemy)->name) : NULL;
}

static const char *name_of_position(const Game *game, int32_t position) {
    (void)game;
    return name_among(POSITION_NAMES, position);
}

static const char *name_of_stat(const Game *game, int32_t stat) {
    (void)game;
    return name_among(STAT_NAMES, stat);
}

const Binding FIGHTER_BINDINGS[] = {
    {ENTRY_FIGHTER_STATE, .make = make_state},
    {ENTRY_ENEMY_NAME, .type = &(const ValueType){.what = "enemy", .name_of = name_of_enemy}},
    {ENTRY_POSITION_NAME, .type = &(const ValueType){.what = "position", .name_of = name_of_position}},
    {ENTRY_STAT_NAME, .type = &(const ValueType){.what = "stat", .name_of = name_of_stat}},
    {ENTRY_FIGHTER_CLASS,
     .type =
         &(const ValueType){
             .what = "fighter", .is_handle = true, .find = find_fighter, .fields = own_fields, .state = own_state}},
    {ENTRY_FIGHTER_NAME, .run = get_property},
    {ENTRY_FIGHTER_IS_ENEMY, .run = get_property},
    {ENTRY_FIGHTER_PLACE, .run = get_property},
    {ENTRY_FIGHTER_PRESENT, .run = get_property},
    {ENTRY_FIGHTER_STANDING, .run = get_property},
    {ENTRY_FIGHTER_CAN_ACT, .run = get_property},
    {ENTRY_FIGHTER_OWNER, .run = get_property},
    {ENTRY_FIGHTER_TAGS, .run = get_tags},
    {ENTRY_FIGHTER_HP, .run = get_property, .set = set_hp},
    {ENTRY_FIGHTER_MAX_HP, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_ATTACK, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_DEFENCE, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_TURNS, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_ATTACKS, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_POSITION, .run = get_property, .set = set_position},
    {ENTRY_FIGHTER_LOOK, .run = get_property, .set = set_look},
    {ENTRY_FIGHTER_STOLEN, .run = get_property, .set = set_stolen},
    {ENTRY_FIGHTER_XP, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_BERRIES, .run = get_property, .set = set_number},
    {ENTRY_FIGHTER_STAT, .run = get_stat},
    {ENTRY_FIGHTER_FOES, .run = list_foes},
    {ENTRY_FIGHTER_ALLIES, .run = list_allies},
    {ENTRY_FIGHTER_FALLEN_ALLIES, .run = list_fallen},
    {ENTRY_FIGHTER_FRONT_FOE, .run = front_foe},
    {ENTRY_FIGHTER_PARTS, .run = list_parts},
    {ENTRY_FIGHTER_HAS, .run = has},
    {ENTRY_FIGHTER_STATUS, .run = get_status},
    {ENTRY_FIGHTER_STATUSES, .run = list_statuses},
    {ENTRY_FIGHTER_RESISTANCE, .run = resistance},
    {ENTRY_FIGHTER_WEARS, .run = wears},
    {ENTRY_FIGHTER_CAN_REACH, .run = can_reach},
    {ENTRY_FIGHTER_PICK_FOE, .run = draw_foe},
    {ENTRY_FIGHTER_HURT, .run = hurt},
    {ENTRY_FIGHTER_STRIKE, .run = strike},
    {ENTRY_FIGHTER_HEAL, .run = heal},
    {ENTRY_FIGHTER_REVIVE, .run = revive},
    {ENTRY_FIGHTER_INFLICT, .run = inflict},
    {ENTRY_FIGHTER_CURE, .run = cure},
    {ENTRY_FIGHTER_SET_RESISTANCE, .run = set_resistance},
    {ENTRY_FIGHTER_QUEUE, .run = queue},
    {ENTRY_FIGHTER_DELAY, .run = delay},
    {ENTRY_FIGHTER_BECOME, .run = become},
    {ENTRY_FIGHTER_FLEE, .run = flee},
    {ENTRY_FIGHTER_SWAP_PLACES, .run = swap_places},
    {ENTRY_FIGHTER_STUDY, .run = study},
    {0},
};
