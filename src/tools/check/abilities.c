/* Tries each of a game's own abilities, and cancels it in each of its ticks, as an event or a spring may. The engine
 * undoes what it did to the leader. What it can still leave behind is a flag or the game's state. */
#include "compile/abilities/abilities.h"
#include "sim/abilities/use.h"
#include "sim/player/states.h"
#include "tools/check/checks.h"

#include <string.h>

enum { SETTLE_TICKS = 30, AIR_TICKS = 12, HELD_TICKS = 60, ENDING_TICKS = 1800, CANCELS_MAX = 120, AFTER_TICKS = 600 };

typedef struct AbilityTrial {
    const Game *game;
    const AbilityType *type;
    World *world;
    Events *events;
    GPtrArray *during;     /* World: after each of the first ticks in which it was in use */
    GHashTable *unrelated; /* the places of errors that were met before it began, which are some object's */
    bool began;
    char *finding;
} AbilityTrial;

static G_GNUC_PRINTF(2, 3) void find(AbilityTrial *trial, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    trial->finding = trial->finding ? trial->finding : g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static bool is_in_use(const AbilityTrial *trial) {
    return ability_in_use(trial->game, trial->world) == trial->type;
}

static void play(AbilityTrial *trial, int ticks, uint32_t keys) {
    for (int tick = 0; tick < ticks; tick++) {
        bool used = is_in_use(trial);
        int32_t actions = trial->world->player.strike;
        world_step(trial->game, trial->world, &(TfInput){.keyboard = keys}, trial->events);
        /* One that ends in its first tick shows only in the count of actions. */
        bool acted = trial->world->player.strike != actions;
        trial->began |= is_in_use(trial) || (acted && !trial->type->prerequisite);
        used |= acted || keys;
        for (const Event *event = trial->events->items; event < trial->events->items + trial->events->count; event++) {
            if (event->kind != EVENT_FAULT || !event->place) {
                continue;
            }
            g_autofree char *place = g_strdup_printf("%s:%d", event->place->file, event->place->line);
            if (!used) {
                g_hash_table_add(trial->unrelated, g_steal_pointer(&place));
            } else if (!g_hash_table_contains(trial->unrelated, place)) {
                find(trial, "meets an error at %s: %s", place, event->text);
            }
        }
        if (is_in_use(trial) && trial->during->len < CANCELS_MAX) {
            g_ptr_array_add(trial->during, world_copy(trial->game, trial->world));
        }
    }
}

static void make_gesture(AbilityTrial *trial) {
    Gesture gesture = trial->type->gesture;
    uint32_t key = TF_BIT(ability_input(trial->type));
    play(trial, gesture == GESTURE_HOLD ? trial->game->tuning.hold_ticks + HELD_TICKS : 1, key);
    play(trial, gesture == GESTURE_AIR_JUMP ? AIR_TICKS : 1, 0);
    play(trial, gesture == GESTURE_AIR_JUMP ? HELD_TICKS : gesture == GESTURE_SECOND_PRESS, key);
}

/* It may be one that a press ends, as a dash is. */
static void play_out(AbilityTrial *trial) {
    for (int tick = 1; tick <= ENDING_TICKS && is_in_use(trial); tick++) {
        play(trial, 1, tick % (ENDING_TICKS / 3) == 0 ? TF_BIT(TF_JUMP) | TF_BIT(TF_ABILITY) : 0);
    }
    if (is_in_use(trial) && leader_is(trial->world, IS_ACTION)) {
        find(trial, "keeps the player busy for good; give it 'ticks', or have it call finish");
    }
}

static World *after_idling(const AbilityTrial *trial, const World *from, int ticks) {
    World *world = world_copy(trial->game, from);
    for (int tick = 0; tick < ticks; tick++) {
        world_step(trial->game, world, &(TfInput){0}, trial->events);
    }
    return world;
}

/* A variable that the ability leaves as it found it, unless it is cancelled; or NONE. */
static int32_t left_changed(const Game *game, const World *unused, const World *finished, const World *cancelled) {
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        int32_t usual = world_variable(game, unused, i);
        if (world_variable(game, finished, i) == usual && world_variable(game, cancelled, i) != usual) {
            return i;
        }
    }
    return NONE;
}

static void cancel_from(AbilityTrial *trial, const World *from, const World *unused, const World *finished) {
    const Game *game = trial->game;
    g_autofree World *world = world_copy(game, from);
    Sim sim = sim_begin(game, world, &(TfInput){0}, trial->events);
    cancel_action(&sim);
    const uint32_t *words = (const uint32_t *)(const void *)&own_abilities(game, world)->use;
    uint32_t left = world->player.kinds & ~(uint32_t)IS_RESIZED;
    for (size_t i = 0; i < (sizeof(AbilityUse) + game->layout.use_state_size) / sizeof *words; i++) {
        left |= words[i];
    }
    if (left || world->player.state != STATE_FREE) {
        find(trial, "leaves the leader changed when it is cancelled");
    }
    if (left_changed(game, unused, finished, world) == NONE) {
        return;
    }
    /* Something else, such as a timer, may yet put it back. */
    g_autofree World *later = after_idling(trial, world, AFTER_TICKS);
    int32_t variable = left_changed(game, unused, finished, later);
    if (variable != NONE) {
        find(trial,
             "leaves '%s' changed if an event or a spring cancels it in its tick %d; keep that in the ability's "
             "'state', which the engine clears",
             game_text(game, GAME_ARRAY(game, Variable, game->variables)[variable].name), from->player.age);
    }
}

static void try_in_room(AbilityTrial *trial, int32_t room) {
    const Game *game = trial->game;
    g_autofree World *world = trial->world = world_new(game, 0);
    Sim sim = sim_begin(game, world, &(TfInput){0}, NULL);
    room_enter(&sim, room, game_room(game, room)->spawn);
    script_clear(&world->script);
    world->party.abilities = ability_with_prerequisites(game, ability_index(game, trial->type));
    play(trial, SETTLE_TICKS, 0);
    g_autofree World *before = world_copy(game, world);
    make_gesture(trial);
    play_out(trial);
    if (trial->during->len && !trial->finding) {
        g_autofree World *unused = after_idling(trial, before, AFTER_TICKS);
        g_autofree World *finished = after_idling(trial, world, AFTER_TICKS);
        for (guint i = 0; i < trial->during->len && !trial->finding; i++) {
            cancel_from(trial, trial->during->pdata[i], unused, finished);
        }
    }
    trial->world = NULL;
}

char *ability_try(const Game *game, int32_t ability, bool *began) {
    /* A copy, in which every member has it. */
    g_autofree Game *own = g_memdup2(game, game->size);
    for (int32_t i = 0; i < (int32_t)own->members.count; i++) {
        ((Member *)game_member(own, i))->abilities = ability_with_prerequisites(game, ability);
    }
    g_autofree Events *events = events_new(own);
    g_autoptr(GPtrArray) during = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) unrelated = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    AbilityTrial trial = {
        .unrelated = unrelated, .game = own, .type = ability_type(own, ability), .events = events, .during = during};
    for (uint32_t i = 0; i < own->rooms.count && !trial.began && !trial.finding; i++) {
        try_in_room(&trial, (int32_t)(((uint32_t)own->start + i) % own->rooms.count));
    }
    *began = trial.began;
    return trial.finding;
}

void check_own_abilities(const char *path, const Game *game, const Mentions *mentions, CheckResult *verdict) {
    for (int32_t ability = 0; ability_type(game, ability); ability++) {
        const AbilityType *type = ability_type(game, ability);
        bool began = false;
        g_autofree char *finding = ability_kinds(type) & IS_OWN_ABILITY ? ability_try(game, ability, &began) : NULL;
        if (!finding) {
            continue;
        }
        Mention place = {.file = path};
        EACH_MENTION (mention, mentions) {
            place = mention->field == &ABILITY_NAME_FIELD && g_str_equal(mention->text, type->name) ? *mention : place;
        }
        REPORT(&verdict->warnings, &place, WARNING "the ability '%s' %s", type->name, finding);
    }
}
