/* What the bindings of battles share. A fighter's handle holds its id, and a ApiRequest's `self` is its index. */
#ifndef LUA_BATTLE_COMMON_H
#define LUA_BATTLE_COMMON_H

#include "lua/request.h"
#include "sim/battle/hit.h"
#include "sim/objects/appearance.h"
#include "sim/sim.h"

static inline const Fighter *fighter_in(const ApiRequest *request, int32_t index) {
    return &request->world->battle.fighters[index];
}

static inline Asker asker_for(const ApiRequest *request) {
    const StatusCall *status = request->call->status;
    return status ? status->asker : (Asker){.game = request->game, .world = request->world, .sim = request->sim};
}

/* The index of the fighter with this handle, or NONE if it has gone or was left out. */
static inline int32_t index_of(const ApiRequest *request, int32_t handle) {
    return handle > 0 && in_battle(request->world) ? fighter_by_id(request->world, handle) : NONE;
}

/* `index` may be NONE. */
static inline void reply_fighter(ApiRequest *request, int32_t index) {
    reply(request, index == NONE ? NONE : fighter_in(request, index)->id);
}

/* A bit for each. */
void reply_fighters(ApiRequest *request, uint32_t fighters);
uint32_t standing_on_side(const World *world, bool foes);

/* A move's handle holds its place in the Game, in words. */
static inline int32_t move_handle(uint32_t offset) {
    return offset ? (int32_t)(offset / sizeof(int32_t)) : NONE;
}

static inline const Skill *move_at(const Game *game, int32_t handle) {
    return GAME_AT(game, Skill, (uint32_t)handle * sizeof(int32_t));
}

static inline int32_t status_handle(const Fighter *holder, int32_t status) {
    return holder->id * STATUSES_MAX + status;
}

typedef enum TagOwner { TAGS_OF_HIT, TAGS_OF_MOVE, TAGS_OF_FIGHTER, TAGS_OF_STATUS, TAG_OWNERS } TagOwner;

/* `which` is a move's or a fighter's handle, or a status's index. */
static inline void reply_tags(ApiRequest *request, TagOwner owner, int32_t which) {
    reply(request, which * TAG_OWNERS + (int32_t)owner);
}

/* Of an argument of the type trefoil.Tags. */
TagSet tags_given(const ApiRequest *request, const ApiValue *value);

/* For a function with API_HIT_PARAMS: lands a hit from `user`, which may be NONE, on each target, and replies with
 * them. With `in_beat`, they are those of the strike that is due. */
void land_hits(ApiRequest *request, int32_t user, bool in_beat);

static inline const ScriptWord *script_word(const Game *game, int32_t word) {
    return &GAME_ARRAY(game, ScriptWord, game->scripts.words)[word];
}

/* For a `name_of` over names that end with NULL. */
static inline const char *name_among(const char *const *names, int32_t index) {
    for (; *names && index > 0; index--) {
        names++;
    }
    return *names;
}

#endif
