/* What random play must never bring about. */
#include "sim/abilities/use.h"
#include "sim/bodies.h"
#include "support/run.h"

#include <string.h>

static void check_floats(const Record *record, const char *value) {
    EACH_FIELD (field, record) {
        for (uint32_t at = 0; field->record && at < field->size; at += field->record->size) {
            check_floats(field->record, value + field->offset + at);
        }
        for (uint32_t at = 0; (field->type == FIELD_FLOAT || field->type == FIELD_VEC3) && at < field->size;
             at += sizeof(float)) {
            float number = 0;
            memcpy(&number, value + field->offset + at, sizeof number);
            if (!isfinite(number)) {
                fail_msg("%s is not a number", field->name);
            }
        }
    }
}

static void check_clear(Sim *sim, Form form, Vec3 pos, int32_t self, const char *name) {
    const float margin = 0.02F;
    form.size = vsub(form.size, vec3(2 * margin, 2 * margin, 2 * margin));
    if (solid_within(sim, form, vraise(pos, margin), self)) {
        fail_msg("tick %u: %s is inside a solid at (%.4f, %.4f, %.4f)", sim->world->tick, name, pos.x, pos.y, pos.z);
    }
}

static void check_fighter(const Game *game, const World *world, int32_t index) {
    const Fighter *fighter = &world->battle.fighters[index];
    if (!fighter->present) {
        /* An enemy that has fallen keeps what it needs to return. */
        Fighter blank =
            is_foe(index) ? (Fighter){.id = fighter->id, .kind = fighter->kind, .owner = fighter->owner} : (Fighter){0};
        assert_memory_equal(fighter, &blank, sizeof *fighter);
    }
    assert_in_range(fighter->hp, 0, fighter->stats.hp);
    assert_true(fighter->turns >= 0);
    assert_false(fighter_has(game, world, index, STATUS_FLYING) && fighter_has(game, world, index, STATUS_FLIPPED));
    int32_t held = 0;
    EACH_STATUS(status, game, fighter) {
        const Holding *holding = fighter_holding(game, world, index, status);
        assert_in_range(holding->stacks, 1, STAT_MAX);
        assert_in_range(holding->turns, 0, STATUS_TURNS_MAX);
        held++;
    }
    for (int32_t status = 0; status < (int32_t)game->statuses.count; status++) {
        held -= fighter_has(game, world, index, status) != 0;
    }
    assert_int_equal(held, 0);
}

void check_battle(const Game *game, const World *world) {
    const Battle *battle = &world->battle;
    for (int32_t i = 0; in_battle(world) && i < FIGHTERS; i++) {
        check_fighter(game, world, i);
    }
    for (int32_t item = 0; item < (int32_t)game->items.count; item++) {
        assert_true(item_in_use(game, world, item) <= world_item_count(game, world, item));
    }
    assert_true(badge_points_used(game, world) <= badge_points(game, world));
    assert_false(party_members(&world->party) & world->party.bench);
    assert_in_range(world->growth.levels, 0, game->tuning.max_level - 1);
    assert_in_range(battle->points, 0, STAT_MAX);
    if (battle->phase >= PHASE_MENU && battle->phase <= PHASE_TARGET) {
        assert_false(is_foe(battle->actor) || battle->foes_turn);
        assert_true(can_act(game, &battle->fighters[battle->actor]) && battle->fighters[battle->actor].turns > 0);
        assert_true(foes_standing(battle) > 0);
    }
    if (battle->phase == PHASE_TARGET) {
        assert_true(battle_targets(game, battle, battle_skill(game, battle)) >> (uint32_t)battle->target & 1U);
    }
    if (in_battle(world) && battle->phase != PHASE_BETWEEN && battle->phase != PHASE_MOVE) {
        assert_int_equal(world->command.def.type != NONE, battle->phase == PHASE_PROMPT || battle->phase == PHASE_FLEE);
    }
}

void check_invariants(const Game *game, const World *world) {
    check_battle(game, world);
    Sim sim = sim_begin(game, (World *)world, &(TfInput){0}, NULL);
    check_floats(&WORLD_RECORD, (const char *)world);
    EACH_ABILITY (ability, world->player.effects) {
        check_floats(&ability_type(game, ability)->effect.state,
                     WORLD_READ(world, char, game->layout.effects[ability]));
    }
    for (int32_t i = 0; i < (int32_t)sim.room->objects.count; i++) {
        Obj obj = object_get(&sim, i);
        check_floats(&OBJECT_RECORD, (const char *)obj.is);
        check_floats(&obj.type->state, obj.state);
        if (obj.is->present && obj.is->solid && obj.type->traits & TRAIT_LOOSE) {
            check_clear(&sim, box_form(obj.def->size), obj.is->body.pos, i, game_text(game, obj.def->name));
        }
    }
    const Player *player = &world->player;
    if (leader_is(world, IS_LEAPING)) {
        return;
    }
    if (!leader_is(world, IS_DIGGING) || trait_around(&sim, TRAIT_DIGGABLE, player->body.pos) == NONE) {
        check_clear(&sim, leader_form(game, world), player->body.pos, NONE, "the leader");
    }
    assert_true(player->body.pos.y >= sim.room->fall_limit);
    assert_near(vlength(player->heading), 1, 0.001);
    Vec3 ahead = player->body.pos;
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        if (world->followers[i].directed) {
            continue;
        }
        assert_true(vdistance(world->followers[i].body.pos, ahead) <= game->tuning.follow_leash);
        ahead = world->followers[i].body.pos;
    }
}

typedef struct Tick {
    const Game *game;
    const World *before, *after;
} Tick;

/* Whether a solid is on the line between two places of a body's middle. One that the middle starts in is being left. */
static bool solid_between(const Game *game, const World *world, Vec3 from, Vec3 to, float height, int32_t self) {
    const float radius = 0.01F;
    Sim sim = sim_begin(game, (World *)world, &(TfInput){0}, NULL);
    Hit hit;
    return solid_ahead(&sim, capsule_form(radius, 2 * radius), vraise(from, height / 2 - radius), vsub(to, from), self,
                       &hit) &&
           !(self == NONE && hit.obstacle != NONE && object_get(&sim, hit.obstacle).type->traits & TRAIT_DIGGABLE);
}

/* A solid that was on the line at only one end of the tick has moved, come or gone. */
static void check_path(const Tick *tick, Vec3 from, Vec3 to, float height, int32_t self, const char *name) {
    if (solid_between(tick->game, tick->after, from, to, height, self) &&
        solid_between(tick->game, tick->before, from, to, height, self)) {
        fail_msg("tick %u: %s crosses a solid from (%.4f, %.4f, %.4f) to (%.4f, %.4f, %.4f)", tick->after->tick, name,
                 from.x, from.y, from.z, to.x, to.y, to.z);
    }
}

static bool happened(const Events *events, EventKind kind, int32_t object) {
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == kind && events->items[i].object == object) {
            return true;
        }
    }
    return false;
}

static bool is_beside(const Tick *tick, Vec3 pos, Vec3 other) {
    const Tuning *tuning = &tick->game->tuning;
    return vdistance(pos, other) <= 1.5F * tuning->follow_gap &&
           !solid_between(tick->game, tick->after, other, pos, tuning->member_height, NONE);
}

/* A follower is put back at the leader or the one before it, or a few strides behind. */
static bool was_put_back(const Tick *tick, int32_t index) {
    const Follower *follower = &tick->after->followers[index];
    return is_beside(tick, follower->body.pos, tick->after->player.body.pos) ||
           (index > 0 && is_beside(tick, follower->body.pos, follower[-1].body.pos));
}

void check_crossings(const Game *game, const World *before, const World *world, const Events *events) {
    Tick tick = {game, before, world};
    if (before->visits != world->visits || events->scripted) {
        return;
    }
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const Object *was = object_read(before, def);
        const Object *is = object_read(world, def);
        uint32_t traits = def_type(game, def)->traits;
        bool sent_home = traits & TRAIT_ROAMS && vzero(vflat(vsub(is->body.pos, def->at)));
        if (traits & TRAIT_LOOSE && was->present && is->present && !sent_home && !happened(events, EVENT_SHATTER, i)) {
            check_path(&tick, was->body.pos, is->body.pos, def->size.y, i, game_text(game, def->name));
        }
    }
    if (happened(events, EVENT_RESPAWN, NONE) || leader_is(before, IS_LEAPING) || leader_is(world, IS_LEAPING)) {
        return;
    }
    float height = game->tuning.member_height;
    check_path(&tick, before->player.body.pos, world->player.body.pos, height, NONE, "the leader");
    for (int32_t i = 0; i < party_followers(&world->party) && !party_gathered(world); i++) {
        if (!was_put_back(&tick, i)) {
            check_path(&tick, before->followers[i].body.pos, world->followers[i].body.pos, height, NONE, "a follower");
        }
    }
}
