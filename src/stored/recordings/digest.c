/* Version 1, which users' recordings hold: nothing here may change. To cover more, add a version beside it. */
#include "stored/recordings/digest.h"

#include "sim/abilities/toss.h"
#include "sim/objects/object.h"
#include "stored/saves/save_fields.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* The digest is a sum of facts, so that their order does not matter. */
static uint64_t fact(const char *what, const char *name, uint64_t value) {
    return XXH64(name, strlen(name), XXH64(what, strlen(what), value));
}

/* A fact that is 0 is no fact, so that what the run never touches can be added to the game. */
static uint64_t amount(const char *what, const char *name, int32_t value) {
    return value ? fact(what, name, (uint32_t)value) : 0;
}

static uint64_t place(const char *what, const char *name, Vec3 pos) {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        float plain = pos.axis[axis] + 0.0F; /* -0 is 0 */
        uint32_t bits = 0;
        memcpy(&bits, &plain, sizeof bits);
        hash = fact(what, name, hash + bits);
    }
    return hash;
}

static uint64_t party_facts(Scope scope, const World *world) {
    const Party *party = &world->party;
    const Player *player = &world->player;
    uint64_t sum = fact("state", leader_state(scope.game, world)->name, 0) + place("leader", "", player->body.pos) +
                   amount("grounded", "", player->body.grounded != 0) + amount("levels", "", world->growth.levels) +
                   amount("xp", "", world->growth.xp) + amount("spent", "", world->growth.spent);
    const Boomerang *boomerang = boomerang_of(scope.game, world);
    if (boomerang) {
        sum += place("boomerang", "", boomerang->pos);
    }
    for (int32_t i = 0; i < party->count + party->guests; i++) {
        const char *name = scope_name(scope, FIELD_MEMBER, party->order[i]);
        sum += amount(i < party->count ? "member" : "guest", name, i + 1) +
               amount("wounds", name, world->growth.wounds[party->order[i]]);
    }
    return sum;
}

static uint64_t belonging_facts(Scope scope, const World *world) {
    const Game *game = scope.game;
    uint64_t sum = 0;
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        int32_t value = world_variable(game, world, i);
        if (value != GAME_ARRAY(game, Variable, game->variables)[i].initial) {
            sum += fact("variable", scope_name(scope, FIELD_VARIABLE, i), (uint32_t)value);
        }
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        sum += amount("item", scope_name(scope, FIELD_ITEM, i), world_item_count(game, world, i));
    }
    return sum;
}

static uint64_t room_facts(Scope scope, const World *world) {
    const Game *game = scope.game;
    /* A lone room is named after its file, which anyone may rename. */
    uint64_t sum = game->lone ? 0 : fact("room", scope_name(scope, FIELD_ROOM, world->room), 0);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const Object *object = object_read(world, object_def(game, world, i));
        const char *name = scope_name(scope, FIELD_OBJECT, i);
        sum += object->present ? place("object", name, object->body.pos) : 0;
        sum += amount("active", name, object->active != 0);
    }
    return sum;
}

static uint64_t battle_facts(Scope scope, const Battle *battle) {
    const Game *game = scope.game;
    uint64_t sum = fact("phase", PHASE_NAMES[battle->phase], 0) + amount("turn", "", battle->turn) +
                   amount("points", "", battle->points);
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &battle->fighters[i];
        if (fighter->present) {
            bool foe = is_foe(i);
            Text name = foe ? game_enemy(game, fighter->kind)->name : game_member(game, fighter->kind)->name;
            uint64_t rank = (uint64_t)(foe ? i - FIRST_FOE : i);
            sum += fact(foe ? "foe" : "fighter", game_text(game, name), rank << 32U | (uint32_t)fighter->hp);
        }
    }
    return sum;
}

uint64_t world_digest(const Game *game, const World *world) {
    Scope scope = {game, world->room};
    return fact("mode", MODE_NAMES[world_mode(world)], 0) + fact("random", "", world->random) +
           amount("ended", "", world->ended != 0) + party_facts(scope, world) + belonging_facts(scope, world) +
           room_facts(scope, world) + (in_battle(world) ? battle_facts(scope, &world->battle) : 0);
}
