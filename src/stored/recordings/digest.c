/* Users' recordings hold these digests, so nothing here may change. To cover more, add a version that adds facts. */
#include "stored/recordings/digest.h"

#include "sim/abilities/toss.h"
#include "sim/abilities/use.h"
#include "sim/game_state.h"
#include "sim/objects/object.h"
#include "stored/recordings/inputs.h"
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
        if (value != GAME_ARRAY(game, Variable, game->variables)[i].initial && !variable_field(game, i)) {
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

static uint64_t version_1_facts(Scope scope, const World *world) {
    return fact("mode", MODE_NAMES[world_mode(world)], 0) + fact("random", "", world->random) +
           amount("ended", "", world->ended != 0) + party_facts(scope, world) + belonging_facts(scope, world) +
           room_facts(scope, world) + (in_battle(world) ? battle_facts(scope, &world->battle) : 0);
}

/* What version 2 adds. */

/* `key` stands for the owner, the field and the place in its array. */
static uint64_t value_facts(Scope scope, uint64_t key, const Field *field, const void *value) {
    int32_t word = *(const int32_t *)value;
    uint64_t sum = 0;
    switch (field->type) {
    case FIELD_BOOL:
        return word ? fact("value", "", key + 1) : 0;
    case FIELD_INT:
        return word ? fact("value", "", key + (uint32_t)word) : 0;
    case FIELD_FLOAT:
        return *(const float *)value != 0 ? fact("value", "", key + (uint32_t)word) : 0;
    case FIELD_VEC3:
    case FIELD_SIZE:
        return vzero(*(const Vec3 *)value) ? 0 : fact("value", "", key + place("", "", *(const Vec3 *)value));
    case FIELD_CHOICE:
        return word ? fact("value", field->choices[word], key) : 0;
    case FIELD_SET:
        for (unsigned i = 0; field->choices[i]; i++) {
            sum += (uint32_t)word >> i & 1U ? fact("value", field->choices[i], key) : 0;
        }
        return sum;
    default:
        return scope_has(scope, field->type, word) ? fact("value", scope_name(scope, field->type, word), key) : 0;
    }
}

/* A script's field counts once it differs from its initial value, as a flag does. Its first choice is like any other.
 */
static uint64_t change_facts(Scope scope, uint64_t key, const Field *field, const void *value, const void *initial) {
    if (field->type == FIELD_CHOICE) {
        int32_t word = *(const int32_t *)value;
        return word != *(const int32_t *)initial ? fact("value", field->choices[word], key) : 0;
    }
    return value_facts(scope, key, field, value) - value_facts(scope, key, field, initial);
}

static uint64_t game_state_facts(Scope scope, const World *world) {
    const Game *game = scope.game;
    const int32_t *words = WORLD_READ(world, int32_t, game->layout.variables);
    const Variable *variables = GAME_ARRAY(game, Variable, game->variables);
    uint64_t sum = 0;
    for (int32_t i = VARIABLE_FIRST_STATE; variable_field(game, i); i++) {
        const Field *field = variable_field(game, i);
        sum += change_facts(scope, fact("game field", field->name, 0), field, &words[i], &variables[i].initial);
    }
    return sum;
}

bool digest_covers(const Field *field) {
    return field->mark != MARK_INCIDENTAL && field->keep == KEEP_SAVED && field->type != FIELD_RECORD;
}

/* Every field of a game's own type counts, since only its maker can rename it. */
static uint64_t state_facts(Scope scope, const ObjectDef *def, const char *state) {
    const ObjectType *type = def_type(scope.game, def);
    bool own = (uint32_t)def->type >= BUILT_IN_OBJECT_COUNT;
    uint64_t owner = fact("object", game_text(scope.game, def->name), 0);
    uint64_t sum = 0;
    EACH_FIELD (field, &type->state) {
        uint32_t size = field_value_size(field);
        for (uint32_t at = 0; at < field->size && (own || digest_covers(field)); at += size) {
            uint64_t key = fact("field", field->name, owner + at / size);
            const char *value = state + field->offset + at;
            sum += type->initial
                       ? change_facts(scope, key, field, value, (const char *)type->initial + field->offset + at)
                       : value_facts(scope, key, field, value);
        }
    }
    return sum;
}

static uint64_t object_state_facts(Scope scope, const World *world) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < (int32_t)world_room(scope.game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(scope.game, world, i);
        sum += state_facts(scope, def, object_read_state(world, def));
    }
    return sum;
}

/* A game that lists none starts with all abilities unlocked, those of later releases too. So one counts only if a
 * member of the party can use it, or if it is not as it was at the start. */
static uint64_t ability_facts(const Game *game, const World *world) {
    uint32_t usable = 0;
    for (int32_t i = 0; i < world->party.count; i++) {
        usable |= member_abilities(game, world, world->party.order[i]);
    }
    uint32_t changed = world->party.abilities ^ game->abilities;
    uint64_t sum = 0;
    for (int32_t i = 0; ability_type(game, i); i++) {
        const char *name = ability_type(game, i)->name;
        sum += amount("usable", name, (usable >> (uint32_t)i & 1U) != 0) +
               amount("unlocked", name, (changed >> (uint32_t)i & 1U) != 0);
    }
    return sum;
}

/* The state of one of a game's own abilities, while it is in use. */
static uint64_t use_facts(Scope scope, const World *world) {
    if (!use_read(scope.game, world)) {
        return 0;
    }
    const AbilityType *type = ability_in_use(scope.game, world);
    const char *state = use_state(scope.game, world);
    uint64_t owner = fact("ability", type->name, 0);
    uint64_t sum = 0;
    EACH_FIELD (field, &type->state) {
        uint32_t size = field_value_size(field);
        for (uint32_t at = 0; at < field->size; at += size) {
            sum += value_facts(scope, fact("field", field->name, owner + at / size), field, state + field->offset + at);
        }
    }
    return sum;
}

static uint64_t worn_facts(Scope scope, const World *world) {
    const Party *party = &world->party;
    uint64_t sum = 0;
    for (int32_t i = 0; i < party_size(party); i++) {
        int32_t member = party_nth(party, i);
        uint64_t wearer = fact("wearer", scope_name(scope, FIELD_MEMBER, member), 0);
        for (int32_t item = 0; item < (int32_t)scope.game->items.count; item++) {
            uint64_t copies = (uint64_t)item_worn(scope.game, world, item, member);
            sum += copies ? copies * fact("worn", scope_name(scope, FIELD_ITEM, item), wearer) : 0;
        }
    }
    return sum;
}

/* Each is zero in a game that has no bench and raises nothing. */
static uint64_t growth_facts(Scope scope, const World *world) {
    uint64_t sum = amount("choices", "", world->growth.choices);
    for (int32_t member = WHOLE_PARTY; member < (int32_t)scope.game->members.count; member++) {
        const char *name = member == WHOLE_PARTY ? "" : scope_name(scope, FIELD_MEMBER, member);
        Gains gains = gains_of(scope.game, world, member);
        sum += amount("gained hp", name, gains.hp) + amount("gained attack", name, gains.attack) +
               amount("gained defence", name, gains.defence) + amount("gained points", name, gains.points) +
               amount("gained badge points", name, gains.badge_points);
        if (member != WHOLE_PARTY && world->party.bench & member_bit(member)) {
            sum += fact("benched", name, (uint32_t)world->growth.wounds[member]);
        }
    }
    return sum;
}

/* The name of the enemy or status that a script's field refers to, or NULL. Such a field's unit is its type. */
static const char *referred_name(Scope scope, const Field *field, int32_t index) {
    if (field->type != FIELD_INT || index < 0) {
        return NULL;
    }
    if (g_strcmp0(field->unit, "trefoil.EnemyName") == 0 && (uint32_t)index < scope.game->enemies.count) {
        return scope_name(scope, FIELD_ENEMY, index);
    }
    bool status = g_strcmp0(field->unit, "trefoil.StatusName") == 0 && (uint32_t)index < scope.game->statuses.count;
    return status ? status_name(scope.game, index) : NULL;
}

/* For the state of scripts, whose fields are one word each. */
static uint64_t record_facts(Scope scope, uint64_t owner, const Record *record, const char *state,
                             const char *initial) {
    uint64_t sum = 0;
    EACH_FIELD (field, record) {
        uint64_t key = fact("field", field->name, owner);
        const char *name = referred_name(scope, field, *(const int32_t *)(state + field->offset));
        sum += name      ? fact("value", name, key)
               : initial ? change_facts(scope, key, field, state + field->offset, initial + field->offset)
                         : value_facts(scope, key, field, state + field->offset);
    }
    return sum;
}

/* Flying, flipping and boosts add no fact, and an ailment adds only its turns. */
static uint64_t status_facts(Scope scope, const World *world, int32_t fighter, uint64_t rank, int32_t status) {
    const Game *game = scope.game;
    const Holding *holding = fighter_holding(game, world, fighter, status);
    const char *name = status_name(game, status);
    bool plain = status_is_built_in(game, status) && status <= STATUS_DEFENCE_DROP;
    if (plain && status > STATUS_SLEEP) {
        return 0;
    }
    uint64_t key = fact(is_foe(fighter) ? "foe ailment" : "ailment", name, rank << 32U | (uint64_t)holding->turns);
    const StatusType *type = status_type(game, game_status(game, status)->type);
    if (plain) {
        return key;
    }
    return fact("stacks", "", key + (uint64_t)(uint16_t)holding->stacks) +
           (type ? record_facts(scope, key, &type->state, fighter_status_state(game, world, fighter, status),
                                type->initial)
                 : 0);
}

static uint64_t fighter_facts(Scope scope, const World *world) {
    const ScriptRows *rows = (const ScriptRows *)game_script_rows(scope.game);
    uint64_t sum = 0;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        const Fighter *fighter = &world->battle.fighters[i];
        uint64_t rank = (uint64_t)(is_foe(i) ? i - FIRST_FOE : i);
        EACH_STATUS(status, scope.game, fighter) {
            sum += status_facts(scope, world, i, rank, status);
        }
        if (rows && fighter->present) {
            sum += record_facts(scope, fact(is_foe(i) ? "foe state" : "fighter state", "", rank), &rows->fighter_state,
                                fighter_state(scope.game, world, i), (const char *)rows->fighter_initial);
        }
    }
    return sum;
}

static uint64_t version_2_facts(Scope scope, const World *world) {
    return ability_facts(scope.game, world) + use_facts(scope, world) + worn_facts(scope, world) +
           growth_facts(scope, world) + object_state_facts(scope, world) + game_state_facts(scope, world) +
           (in_battle(world) ? fighter_facts(scope, world) : 0);
}

uint64_t world_digest_as(uint32_t version, const Game *game, const World *world) {
    Scope scope = {game, world->room};
    return version_1_facts(scope, world) + (version >= 2 ? version_2_facts(scope, world) : 0);
}

uint64_t world_digest(const Game *game, const World *world) {
    return world_digest_as(DIGEST_VERSION, game, world);
}
