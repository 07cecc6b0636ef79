#include "explorer.h"

#include "base/random.h"
#include "sim/objects/object.h"
#include "stored/recordings/start.h"

#include <string.h>

/* A play that has not come back to the field after this long is dropped. */
enum { PLAY_TICKS_MOST = 8000 };

typedef struct Situation {
    World *world;
    struct Situation *parent;
    Inputs *inputs; /* from the parent's World to this one */
    guint kind;     /* a hash of all that tells situations apart, except where on its level the leader stands */
    uint32_t tries;
    bool wins;
    GPtrArray *sources; /* Situation: those from which a play has led here */
} Situation;

typedef struct Explorer {
    const Game *game;
    uint32_t random;
    GPtrArray *situations;
    GHashTable *index;
    World *world;
    Events *events;
} Explorer;

static bool one_in(Explorer *explorer, int32_t chances) {
    return random_int(&explorer->random, 1, chances) == 1;
}

static guint add(guint hash, int32_t value) {
    uint32_t state = hash ^ (uint32_t)value;
    return random_next(&state);
}

static guint add_square(guint hash, Vec3 pos, float size) {
    for (int axis = 0; axis < 3; axis++) {
        hash = add(hash, (int32_t)floorf(pos.axis[axis] / size + 0.25F));
    }
    return hash;
}

static guint kind_of(const Game *game, const World *world) {
    guint hash = add_square(add(0, (int32_t)lroundf(world->player.body.pos.y)), world->player.respawn, 3);
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        const ObjectDef *def = object_def(game, world, i);
        const Object *object = object_read(world, def);
        hash = add(hash, 2 * object->present + object->active);
        hash =
            def_type(game, def)->traits & TRAIT_LOOSE && object->present ? add_square(hash, object->body.pos, 2) : hash;
    }
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        hash = add(hash, MIN(world_variable(game, world, i), 6));
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        hash = add(hash, MIN(world_item_count(game, world, i), 2));
    }
    return hash;
}

static void situation_free(void *element) {
    Situation *situation = element;
    g_free(situation->world);
    inputs_free(situation->inputs);
    g_ptr_array_unref(situation->sources);
    g_free(situation);
}

/* Takes the inputs over. */
static void arrive(Explorer *explorer, Situation *from, Inputs *inputs) {
    const World *world = explorer->world;
    guint kind = kind_of(explorer->game, world);
    void *key = GUINT_TO_POINTER(add(add_square(kind, world->player.body.pos, 0.8F), world->party.order[0]));
    Situation *situation = g_hash_table_lookup(explorer->index, key);
    if (situation) {
        inputs_free(inputs);
    } else {
        situation = g_new(Situation, 1);
        *situation = (Situation){world_copy(explorer->game, world), from, inputs, kind, .sources = g_ptr_array_new()};
        g_ptr_array_add(explorer->situations, situation);
        g_hash_table_insert(explorer->index, key, situation);
    }
    if (from) {
        g_ptr_array_add(situation->sources, from);
    }
}

static void append_all(Inputs *inputs, const Inputs *more) {
    for (guint i = 0; i < more->runs->len; i++) {
        const InputRun *run = &g_array_index(more->runs, InputRun, i);
        inputs_append(inputs, &run->input, run->ticks);
    }
}

static Inputs *inputs_to(const Situation *situation) {
    Inputs *inputs = situation->parent ? inputs_to(situation->parent) : inputs_new_like(situation->inputs);
    append_all(inputs, situation->inputs);
    return inputs;
}

/* Tilts the stick at random, or at one of the room's objects. */
static void steer(Explorer *explorer, TfInput *input) {
    const World *world = explorer->world;
    Vec3 way = yaw_direction(random_float(&explorer->random, 0, 360));
    if (one_in(explorer, 2)) {
        int32_t last = (int32_t)world_room(explorer->game, world)->objects.count - 1;
        const ObjectDef *def = object_def(explorer->game, world, random_int(&explorer->random, 0, last));
        way = vflat(vsub(object_read(world, def)->body.pos, world->player.body.pos));
    }
    Vec3 forward = yaw_direction(world->view.yaw);
    float x = vdot(way, vright(forward));
    float y = vdot(way, forward);
    float scale = one_in(explorer, 8) ? 0 : 100 / maxf(maxf(fabsf(x), fabsf(y)), 0.01F);
    input->stick_x = roundf(x * scale) / 100;
    input->stick_y = roundf(y * scale) / 100;
}

/* `held` is how much longer the ability input stays down. */
static void play_field(Explorer *explorer, TfInput *input, int32_t *held) {
    const Player *player = &explorer->world->player;
    if (one_in(explorer, 20)) {
        steer(explorer, input);
    }
    if (*held == 0 && one_in(explorer, 40)) {
        *held = one_in(explorer, 3) ? random_int(&explorer->random, 20, 200) : 2;
    }
    *held -= *held > 0;
    bool leaves_edge = !player->body.grounded && player->air_ticks < 6;
    input->keyboard = *held ? TF_BIT(TF_ABILITY) : 0;
    input->keyboard |= one_in(explorer, leaves_edge ? 4 : 40) ? TF_BIT(TF_JUMP) : 0;
    input->keyboard |= one_in(explorer, 200) ? TF_BIT(TF_SWITCH) : 0;
    input->keyboard |= one_in(explorer, 500) ? TF_BIT(TF_HELP) : 0;
    input->keyboard |= explorer->game->items.count && one_in(explorer, 500) ? TF_BIT(TF_PAUSE) : 0;
}

static void play_menus(Explorer *explorer, TfInput *input) {
    static const TfKey KEYS[] = {TF_JUMP, TF_JUMP, TF_JUMP, TF_ABILITY, TF_UP, TF_DOWN, TF_LEFT, TF_RIGHT};
    input->stick_x = input->stick_y = 0;
    input->keyboard = input->keyboard ? 0 : TF_BIT(KEYS[random_int(&explorer->random, 0, COUNT(KEYS) - 1)]);
}

static bool reached_goal(const Events *events) {
    for (uint32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == EVENT_GOAL) {
            return true;
        }
    }
    return false;
}

/* Plays until the leader stands in the field again, adding to `inputs`. Returns whether it got so far. */
static bool play_once(Explorer *explorer, Situation *from, Inputs *inputs) {
    World *world = memcpy(explorer->world, from->world, explorer->game->layout.size);
    TfInput input = {.settings.commands = one_in(explorer, 2) ? TF_COMMANDS_AUTO : TF_COMMANDS_MANUAL};
    uint32_t least = (uint32_t)random_int(&explorer->random, 5, 90);
    int32_t held = 0;
    steer(explorer, &input);
    while (inputs->ticks < PLAY_TICKS_MOST && !world->ended) {
        if (world_mode(world) == MODE_FIELD) {
            play_field(explorer, &input, &held);
        } else {
            play_menus(explorer, &input);
        }
        world_step(explorer->game, world, &input, explorer->events);
        inputs_append(inputs, &input, 1);
        if (reached_goal(explorer->events)) {
            return false;
        }
        if (inputs->ticks >= least && world->player.body.grounded && world_mode(world) == MODE_FIELD) {
            return true;
        }
    }
    return false;
}

static Situation *least_tried(Explorer *explorer) {
    Situation *best = NULL;
    for (int i = 0; i < 3; i++) {
        Situation *one =
            explorer->situations->pdata[random_int(&explorer->random, 0, (int32_t)explorer->situations->len - 1)];
        best = !best || one->tries < best->tries ? one : best;
    }
    best->tries++;
    return best;
}

static void mark_winning(Situation *situation) {
    situation->wins = true;
    for (guint i = 0; i < situation->sources->len; i++) {
        Situation *source = situation->sources->pdata[i];
        if (!source->wins) {
            mark_winning(source);
        }
    }
}

/* One of each kind in which no play led to the goal. The earliest have been tried most, so they come first. */
static void pick_suspects(const Explorer *explorer, GPtrArray *suspects, guint most) {
    g_autoptr(GHashTable) kinds = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < explorer->situations->len; i++) {
        Situation *situation = explorer->situations->pdata[i];
        if (situation->wins) {
            mark_winning(situation);
        }
    }
    for (int pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < explorer->situations->len && suspects->len < most; i++) {
            const Situation *situation = explorer->situations->pdata[i];
            if ((pass || situation->wins) && g_hash_table_add(kinds, GUINT_TO_POINTER(situation->kind)) && pass && i) {
                g_ptr_array_add(suspects, inputs_to(situation));
            }
        }
    }
}

Exploration explore(const Game *game, const Inputs *start, uint32_t seed, uint32_t ticks, guint suspects) {
    g_autoptr(GPtrArray) situations = g_ptr_array_new_with_free_func(situation_free);
    g_autoptr(GHashTable) index = g_hash_table_new(NULL, NULL);
    g_autofree World *world = end_world(game, start);
    g_autofree Events *events = events_new(game);
    Explorer explorer = {game, seed, situations, index, world, events};
    Exploration found = {.suspects = g_ptr_array_new_with_free_func((GDestroyNotify)inputs_free)};
    Inputs *opening = inputs_new_like(start);
    append_all(opening, start);
    arrive(&explorer, NULL, opening);
    for (uint32_t played = 0; played < ticks && (suspects || !found.to_goal);) {
        Situation *from = least_tried(&explorer);
        g_autoptr(Inputs) inputs = inputs_new(0);
        bool stands = play_once(&explorer, from, inputs);
        played += inputs->ticks + 1;
        if (stands) {
            arrive(&explorer, from, g_steal_pointer(&inputs));
        } else if (reached_goal(events)) {
            from->wins = true;
            if (!found.to_goal) {
                found.to_goal = inputs_to(from);
                append_all(found.to_goal, inputs);
            }
        }
    }
    pick_suspects(&explorer, found.suspects, suspects);
    return found;
}

void exploration_clear(Exploration *exploration) {
    g_clear_pointer(&exploration->to_goal, inputs_free);
    g_ptr_array_unref(exploration->suspects);
}
