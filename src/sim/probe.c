#include "sim/probe.h"

#include "sim/abilities/effects.h"
#include "sim/bodies.h"
#include "sim/creatures/creature.h"
#include "sim/menus/screen.h"
#include "sim/objects/enemy.h"
#include "sim/objects/respawn.h"
#include "sim/objects/trigger.h"
#include "sim/objects/types.h"
#include "sim/objects/views.h"
#include "sim/script/journal.h"
#include "sim/script/steps.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

static const TfInput NO_INPUT;

void probe_place_leader(const Game *game, World *world, Vec3 pos) {
    Sim sim = sim_begin(game, world, &NO_INPUT, NULL);
    Player *player = &world->player;
    bool afloat = leader_is(world, IS_SUBMARINE);
    /* `pos` may be rounded, so the body starts a little above the ground, or a little under the water. */
    player->body = body_at(vraise(pos, afloat ? -0.07F : 0.07F));
    if (!afloat) {
        member_shift(&sim, &player->body, vec3(0, -0.2F, 0));
    }
    member_settle(&sim, &player->body);
    if (afloat) {
        player->body.grounded = player->body.restless = true;
    }
    player->velocity = vec3(0, 0, 0);
    player->fly_window = NONE;
    player->air_ticks = player->jump_cooldown = player->action_cooldown = player->safe_ticks = 0;
    player->walk_keys = 0;
    world->input.held &= ~DIRECTION_BITS;
    objects_greet(&sim, NULL);
}

void probe_switch_leader(World *world, int32_t switches) {
    Party *party = &world->party;
    Party was = *party;
    for (int32_t place = 0; place < party->count; place++) {
        party->order[place] = party->shown[place] = was.order[(place + switches) % party->count];
    }
}

void probe_skip_followers(Game *copy) {
    copy->solo = true;
}

void probe_still_walkers(Game *copy, const Game *game, bool still) {
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        for (int32_t i = 0; i < (int32_t)game_room(game, room)->objects.count; i++) {
            const ObjectDef *def = room_object(game, game_room(game, room), i);
            const Creature *creature = def_type(game, def) == &NPC ? creature_of(game, def) : NULL;
            if (creature && (creature->behaviour || creature->noticed) && creature->on_notice == NONE &&
                !def->persistent) {
                ((Creature *)creature_of(copy, def))->mind = still ? 0 : creature->mind;
            }
        }
    }
}

bool probe_is_stilled(const Game *game, const World *world, const ObjectDef *def) {
    const Creature *creature = creature_of(game, def->owner == NONE ? def : object_def(game, world, def->owner));
    return creature && !creature->mind && (creature->behaviour || creature->noticed);
}

void probe_watch_scripts(Game *copy, uint8_t *reads) {
    memcpy(copy->scripts.reads, (void *)&reads, sizeof reads);
    bool all = reads[READS_ANYTHING];
    copy->scripts.have_run = all || reads[READS_SOMETHING];
    copy->reads_leader |= all;
    /* A script can find any object that has a name. */
    for (int32_t room = 0; all && room < (int32_t)copy->rooms.count; room++) {
        for (int32_t i = 0; i < (int32_t)game_room(copy, room)->objects.count; i++) {
            ObjectDef *def = (ObjectDef *)room_object(copy, game_room(copy, room), i);
            def->mentioned |= def->name && def->owner == NONE;
        }
    }
}

static bool room_has(const Game *game, const World *world, uint32_t traits) {
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        if (def_type(game, object_def(game, world, i))->traits & traits) {
            return true;
        }
    }
    return false;
}

/* Whether the leader is in a hold that can go on from one move to the next. */
static bool in_lasting_hold(const World *world) {
    return leader_is(world, IS_HOLD) && !leader_is(world, IS_SINKING | IS_FLYING);
}

bool probe_is_ready(const Game *game, const World *world) {
    const Player *player = &world->player;
    bool busy = (ability_in_use(game, world) && !in_lasting_hold(world)) || leader_is(world, IS_LEAPING) ||
                effects_pending(world) || player->ability_claimed || player->ability_spent;
    bool cooling = player->action_cooldown || player->switch_cooldown || player->interact_cooldown ||
                   (player->safe_ticks && room_has(game, world, TRAIT_ROAMS));
    return player->body.grounded && !busy && !cooling && world_mode(world) == MODE_FIELD && !world->script.running &&
           !world->pending && world->travel.then == NONE && !(world->input.held & TF_BIT(TF_JUMP));
}

bool probe_holds_thrown(const World *world) {
    return world->player.held_effects != 0;
}

bool probe_action_is_pending(const World *world) {
    return leader_is(world, IS_ACTION) || effects_pending(world);
}

bool probe_only_walks(const World *world) {
    return leader_is(world, IS_DIGGING) || in_lasting_hold(world);
}

bool probe_is_holding(const World *world) {
    return probe_holds_thrown(world) || in_lasting_hold(world);
}

bool probe_hold_runs_out(const Game *game, const World *world) {
    return in_lasting_hold(world) && ability_reach(ability_in_use(game, world), &game->tuning).ticks > 0;
}

bool probe_strike_landed(const Game *game, const World *world) {
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        if (object_read(world, object_def(game, world, i))->strike == world->player.strike) {
            return true;
        }
    }
    return false;
}

bool probe_steering_is_stale(const World *world) {
    return world->input.held & DIRECTION_BITS && world->player.walk_yaw != world->view.yaw;
}

float probe_stride(const Game *game, const World *world) {
    return (leader_is(world, IS_SUBMARINE) ? game->tuning.submarine_speed : game->tuning.walk_speed) * TICK_SECONDS;
}

float probe_highest_climb(const Game *game, bool flying) {
    const Tuning *tuning = &game->tuning;
    return tuning->jump_speed * tuning->jump_speed / (2 * tuning->gravity) + (flying ? tuning->fly_height : 0) +
           tuning->step_height;
}

bool probe_can_delay_jump(const Game *game, const World *world) {
    return !world->player.body.grounded && world->player.air_ticks + 1 < game->tuning.coyote_ticks;
}

/* Collision queries take a Sim, but do not write to its World. */
static Sim query_sim(const Game *game, const World *world) {
    return sim_begin(game, (World *)world, &NO_INPUT, NULL);
}

bool probe_leader_fits(const Game *game, const World *world, Vec3 pos) {
    Sim sim = query_sim(game, world);
    Form core = member_form(game);
    core.size = vscale(core.size, 0.7F);
    return leader_is(world, IS_DIGGING) || !solid_within(&sim, core, vraise(pos, core.size.y * 0.2F), NONE);
}

bool probe_is_blocked(const Game *game, const World *world, int32_t object, Vec3 way, int32_t *obstacle) {
    Sim sim = query_sim(game, world);
    const ObjectDef *def = object_def(game, world, object);
    Hit hit;
    if (!solid_ahead(&sim, box_form(def->size), object_read(world, def)->body.pos, vscale(way, 0.05F), object, &hit)) {
        return false;
    }
    *obstacle = hit.obstacle;
    return true;
}

bool probe_feels_weight(const Game *game, const ObjectDef *def) {
    return def_type(game, def) == &PLATE || def_type(game, def) == &ROCK_ZONE;
}

bool probe_makes_block(const Game *game, const ObjectDef *def, uint32_t tags) {
    return def_type(game, def) == &ENEMY && enemy_freezes(game, def, tags);
}

int32_t probe_respawn_zone(const Game *game, const World *world, Vec3 pos) {
    Box member = box_at(pos, member_form(game).size);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        if (def_type(game, def) == &RESPAWN && !GAME_AT(game, Respawn, def->props)->has_point &&
            object_read(world, def)->present && box_overlaps(object_box(world, def), member)) {
            return i;
        }
    }
    return NONE;
}

Purpose probe_purpose(const Game *game, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    if (type == &ITEM) {
        return PURPOSE_ITEM;
    }
    if (type == &BERRY) {
        return PURPOSE_BERRIES;
    }
    if (type == &PLATE) {
        return PURPOSE_PLATE;
    }
    if (type == &FLOE) {
        return PURPOSE_FLOE;
    }
    if (type == &TRIGGER && !GAME_AT(game, Trigger, def->props)->once) {
        return PURPOSE_REPEATER;
    }
    if (type == &TRIGGER || type == &LOGIC || type == &SWITCH) {
        return PURPOSE_SIGNAL;
    }
    return zone_is_only_seen(game, def) ? PURPOSE_VIEW : PURPOSE_OTHER;
}

bool probe_presses_plate(const Game *game, const World *world, int32_t object) {
    IdList near;
    objects_near(game, world, object_box(world, object_def(game, world, object)), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        const ObjectDef *def = object_def(game, world, near.ids[i]);
        if (def_type(game, def) == &PLATE && object_read(world, def)->active) {
            return true;
        }
    }
    return false;
}

bool probe_is_noticeable(const Game *game, const World *world, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    bool spent = object_read(world, def)->active &&
                 (type == &GRASS || type == &BREAKABLE_ROCK || type == &ITEM || type == &BERRY);
    return !spent && type != &TRIGGER && type != &LOGIC && type != &ROCK_ZONE;
}

const char *probe_active_word(const Game *game, const ObjectDef *def) {
    const ObjectType *type = def_type(game, def);
    if (type == &TRIGGER) {
        return "entered";
    }
    /* A row's `active` is a word or two, or else a sentence about "it". */
    bool sentence = type->active && (strncmp(type->active, "it ", 3) == 0 || strlen(type->active) > 12);
    return sentence ? "active" : type->active;
}

uint64_t probe_journal_hash(const Game *game, const World *world) {
    if (!game->layout.journal || !world->script.running) {
        return 0;
    }
    const Journal *journal = WORLD_READ(world, Journal, game->layout.journal);
    uint64_t hash = 0;
    size_t answers = 0;
    for (const JournalPage *page = journal->pages; page < journal->pages + SCRIPT_THREADS; page++) {
        hash = hash * (JOURNAL_WAITS + 1) + (uint64_t)page->waits;
        answers += (size_t)page->answers;
    }
    return XXH64(journal->answers, answers * sizeof *journal->answers, hash);
}

bool probe_at_menu(const Game *game, const World *world) {
    return menu_waiting(game, world) && !level_offer(game, world).count;
}
