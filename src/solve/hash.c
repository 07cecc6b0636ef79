#include "solve/hash.h"

#include "solve/choices/choices.h"
#include "solve/map.h"
#include "solve/relevance.h"

#include <string.h>

/* Respawn points this many squares apart are told apart. */
enum { RESPAWN_SQUARES = 4 };

typedef struct Word {
    uint32_t offset;
    bool real, timer;
    uint64_t factor; /* odd, and different for each word */
} Word;

typedef struct Persistent {
    int32_t room;
    const ObjectDef *def;
} Persistent;

/* How one object is hashed. */
typedef struct ObjectPlan {
    uint64_t identity;
    const GArray *words;
    bool view_only; /* it is left out altogether */
} ObjectPlan;

struct Hasher {
    const Game *game;
    Rules rules;
    float squares;    /* of the grid, in one unit */
    GPtrArray *types; /* for each type of object, a GArray of Word */
    GArray *globals;  /* Word */
    GArray *counters; /* int32_t: those that matter */
    GArray *persistent;
    GArray *irrelevant; /* Word: all that is hashed of an irrelevant object */
    ChoiceState choices;
    ObjectPlan **plans; /* for each room, each object */
    bool ignore_respawn, exact_respawn;
    bool merge_alike;
};

static void add_words(GArray *words, const Record *record, uint32_t base) {
    EACH_FIELD (field, record) {
        uint32_t stride = field->record ? field->record->size : (uint32_t)sizeof(uint32_t);
        for (uint32_t at = 0; field->mark != MARK_INCIDENTAL && at < field->size; at += stride) {
            Word word = {base + field->offset + at, field->type == FIELD_FLOAT || field->type == FIELD_VEC3,
                         field->mark == MARK_TIMER, mix(mix(0, words->len), 0) | 1U};
            if (field->record) {
                add_words(words, field->record, word.offset);
            } else {
                g_array_append_val(words, word);
            }
        }
    }
}

#define WITHIN(offset, member) ((offset)-offsetof(World, member) < sizeof(((World *)0)->member))

static void add_plain_words(GArray *words, size_t offset, size_t size) {
    for (size_t at = offset; at < offset + size; at += sizeof(uint32_t)) {
        g_array_append_vals(words, &(Word){.offset = (uint32_t)at, .factor = mix(mix(1, at), 0) | 1U}, 1);
    }
}

/* Wounds, points, raised stats and who wears what. */
static void add_health_words(GArray *words, const Game *game) {
    add_plain_words(words, offsetof(World, growth.spent), sizeof(int32_t));
    add_plain_words(words, offsetof(World, growth.wounds), game->members.count * sizeof(int32_t));
    add_plain_words(words, game->layout.wearers, game->items.count * sizeof(uint32_t));
    add_plain_words(words, game->layout.gains, game->layout.gains ? (game->members.count + 1) * sizeof(Gains) : 0);
}

static GArray *global_words(const Rules *rules) {
    const Game *game = rules->game;
    GArray *words = ARRAY_OF(Word);
    add_words(words, &WORLD_RECORD, 0);
    /* Timers are left out. So is the leader's position, which the search keeps as a spot, and so is the order of the
     * party unless the game asks who leads. */
    for (guint i = words->len; i-- > 0;) {
        Word word = *AT(words, Word, i);
        if (word.timer || WITHIN(word.offset, player.body) || WITHIN(word.offset, player.respawn) ||
            (WITHIN(word.offset, party.order) && !game->reads_leader)) {
            g_array_remove_index(words, i);
        }
    }
    if (counter_matters(rules, counter_of_health(game))) {
        add_health_words(words, game);
    }
    return words;
}

static GArray *counters_that_matter(const Rules *rules) {
    GArray *counters = ARRAY_OF(int32_t);
    for (int32_t i = 0; i < counter_of_health(rules->game); i++) {
        if (counter_matters(rules, i)) {
            g_array_append_val(counters, i);
        }
    }
    return counters;
}

/* The seed of an object's hash. Interchangeable objects have the same seed, and the parts of one owner always do. */
static uint64_t identity_of(const Game *game, const ObjectDef *def, bool merge_alike) {
    const ObjectType *type = def_type(game, def);
    if (def->owner != NONE) {
        return mix(1, (uint64_t)def->owner);
    }
    if (!merge_alike || !(type->traits & TRAIT_LOOSE) || type->parts || def->mentioned || def->when.count ||
        def->on_active != NONE) {
        return mix(2, def->state);
    }
    uint64_t hash = mix(mix(3, (uint64_t)def->type), (uint64_t)def->persistent);
    hash = def->answers ? mix(hash, object_tags(game, def)) : hash;
    for (uint32_t at = 0; at < sizeof def->size + type->props.size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word,
               at < sizeof def->size ? (const char *)&def->size + at
                                     : GAME_AT(game, char, def->props) + at - sizeof def->size,
               sizeof word);
        hash = mix(hash, word);
    }
    return hash;
}

static void add_room(Hasher *hasher, const Rules *rules, int32_t index) {
    const Room *room = game_room(hasher->game, index);
    hasher->plans[index] = g_new(ObjectPlan, room->objects.count);
    Map alike = {0};
    for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
        Persistent object = {index, room_object(hasher->game, room, i)};
        Bearing bearing = object_bearing(rules, index, i);
        bool irrelevant = bearing != BEARING_STATE;
        if (object.def->persistent && !irrelevant) {
            g_array_append_val(hasher->persistent, object);
        }
        uint64_t identity = identity_of(hasher->game, object.def, rules->merge_alike);
        hasher->plans[index][i] =
            (ObjectPlan){identity, irrelevant ? hasher->irrelevant : hasher->types->pdata[object.def->type],
                         bearing == BEARING_NONE || probe_purpose(hasher->game, object.def) == PURPOSE_VIEW};
        hasher->merge_alike |= object.def->owner == NONE && map_add(&alike, identity, (uint32_t)i) != (uint32_t)i;
    }
    map_clear(&alike);
}

bool hasher_merges_objects(const Hasher *hasher) {
    return hasher->merge_alike;
}

Hasher *hasher_new(const Rules *rules) {
    const Game *game = rules->game;
    Hasher *hasher = g_new(Hasher, 1);
    *hasher = (Hasher){.game = game,
                       .rules = *rules,
                       .squares = 1 / rules->resolution,
                       .types = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref),
                       .globals = global_words(rules),
                       .counters = counters_that_matter(rules),
                       .persistent = ARRAY_OF(Persistent),
                       .irrelevant = ARRAY_OF(Word),
                       .choices = choice_state_new(rules),
                       .plans = g_new(ObjectPlan *, game->rooms.count),
                       .ignore_respawn = rules->ignore_respawn,
                       .exact_respawn = rules->exact_respawn};
    for (int32_t type = 0; object_type(game, type); type++) {
        GArray *words = ARRAY_OF(Word);
        add_words(words, &OBJECT_RECORD, 0);
        add_words(words, &object_type(game, type)->state, sizeof(Object));
        g_ptr_array_add(hasher->types, words);
    }
    g_array_append_vals(hasher->irrelevant, &(Word){.offset = offsetof(Object, present), .factor = mix(0, 0) | 1U}, 1);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        add_room(hasher, rules, room);
    }
    return hasher;
}

void hasher_free(Hasher *hasher) {
    g_ptr_array_unref(hasher->types);
    g_array_unref(hasher->globals);
    g_array_unref(hasher->counters);
    g_array_unref(hasher->persistent);
    g_array_unref(hasher->irrelevant);
    for (uint32_t room = 0; room < hasher->game->rooms.count; room++) {
        g_free(hasher->plans[room]);
    }
    g_array_unref(hasher->choices.worn);
    g_free(hasher->plans);
    g_free(hasher);
}

/* The squares are offset, so that their borders miss the whole and half numbers where objects tend to come to rest. */
static uint32_t square_of(float value, float squares) {
    return (uint32_t)(int32_t)floorf(clampf(value * squares + 0.43F, -1e9F, 1e9F));
}

static uint32_t read_word(const World *world, uint32_t base, Word word, float squares) {
    uint32_t bits = *WORLD_READ(world, uint32_t, base + word.offset);
    float value = 0;
    memcpy(&value, &bits, sizeof value);
    return word.real ? square_of(value, squares) : bits;
}

static ObjectPlan plan_of(const Hasher *hasher, int32_t room, const ObjectDef *def) {
    return hasher->plans[room][def - room_object(hasher->game, game_room(hasher->game, room), 0)];
}

bool hasher_ignores(const Hasher *hasher, const World *world, const ObjectDef *def) {
    return plan_of(hasher, world->room, def).words == hasher->irrelevant;
}

ObjectHash object_hash(const Hasher *hasher, const World *world, const ObjectDef *def) {
    ObjectPlan plan = plan_of(hasher, world->room, def);
    if (plan.view_only) {
        return (ObjectHash){0};
    }
    uint64_t sum = plan.identity;
    uint64_t timers = 0;
    for (guint i = 0; i < plan.words->len; i++) {
        Word word = *AT(plan.words, Word, i);
        uint64_t term = *WORLD_READ(world, uint32_t, def->state + word.offset) * word.factor;
        sum += word.timer ? 0 : term;
        timers += word.timer ? term : 0;
    }
    uint64_t state = mix(mix(0, sum), 0);
    return (ObjectHash){state, mix(state, timers)};
}

static uint64_t grid_hash(const Hasher *hasher, const World *world, int32_t room, const ObjectDef *def) {
    ObjectPlan plan = plan_of(hasher, room, def);
    if (plan.view_only || (def->owner != NONE && object_read(world, def)->gone)) {
        return 0;
    }
    uint64_t sum = plan.identity;
    for (guint i = 0; i < plan.words->len; i++) {
        Word word = *AT(plan.words, Word, i);
        sum += word.timer ? 0 : read_word(world, def->state, word, hasher->squares) * word.factor;
    }
    return mix(mix(0, sum), 0);
}

uint64_t object_grid_hash(const Hasher *hasher, const World *world, const ObjectDef *def) {
    return grid_hash(hasher, world, world->room, def);
}

uint64_t respawn_hash(const Hasher *hasher, const World *world) {
    if (hasher->ignore_respawn) {
        return 0;
    }
    Vec3 point = world->player.respawn;
    int32_t zone = hasher->exact_respawn ? NONE : probe_respawn_zone(hasher->game, world, point);
    uint64_t hash = mix(hasher->exact_respawn, (uint32_t)zone);
    for (int axis = 0; axis < 3 && zone == NONE; axis++) {
        hash = mix(hash, square_of(point.axis[axis], hasher->squares / RESPAWN_SQUARES));
    }
    return hash;
}

static uint64_t hash_globals(const Hasher *hasher, const World *world, bool shape) {
    uint64_t hash = mix(respawn_hash(hasher, world), probe_holds_thrown(world));
    for (int32_t place = 0; place <= party_followers(&world->party); place++) {
        hash += mix(place < world->party.count, (uint64_t)world->party.order[place] << 1U);
    }
    for (guint i = 0; i < hasher->globals->len; i++) {
        Word word = *AT(hasher->globals, Word, i);
        hash += read_word(world, 0, word, hasher->squares / RESPAWN_SQUARES) * word.factor;
    }
    hash += probe_journal_hash(hasher->game, world) + choice_state_hash(&hasher->choices, hasher->game, world);
    for (guint i = 0; i < hasher->counters->len; i++) {
        int32_t counter = *AT(hasher->counters, int32_t, i);
        const Scale *scale = counter_scale(&hasher->rules, counter);
        int64_t value = probe_counter(hasher->game, world, counter);
        int64_t merged = scale_merge(scale, value);
        if (merged != value && scale->rises && scale->falls) {
            assume(&hasher->rules, ASSUME_PLENTY);
        }
        hash = mix(hash, shape && scale_can_repeat(scale) ? 0 : (uint32_t)merged);
    }
    return mix(hash, 0);
}

uint64_t globals_hash(const Hasher *hasher, const World *world) {
    return hash_globals(hasher, world, false);
}

uint64_t globals_shape(const Hasher *hasher, const World *world) {
    return hash_globals(hasher, world, true);
}

uint64_t persistent_hash(const Hasher *hasher, const World *world, int32_t except) {
    uint64_t hash = 0;
    for (guint i = 0; i < hasher->persistent->len; i++) {
        Persistent object = *AT(hasher->persistent, Persistent, i);
        const Object *is = object_read(world, object.def);
        /* An object that was seen and left alone counts the same as one that was never seen. */
        bool disturbed = is->active || object_is_scripted(hasher->game, object.def) ||
                         is->gone != (object.def->owner != NONE) ||
                         vdistance(is->body.pos, object.def->at) * hasher->squares > 0.5F;
        if (object.room != except && is->seen && disturbed) {
            hash += mix(grid_hash(hasher, world, object.room, object.def), (uint64_t)object.room);
        }
    }
    return hash;
}
