/* Plays battles of games/arena. A bout keeps no past ticks, so a test can afford thousands. */
#ifndef ARENA_BOUT_H
#define ARENA_BOUT_H

#include "sim/sim.h"
#include "support/run.h"

#include <string.h>

enum { DART, BRAM, WISP, FOE = FIRST_FOE };

typedef struct Bout {
    const Game *game;
    World *world;
    Events *events;
    Guard guard; /* how the party meets each hit that can be blocked */
    bool fails;  /* the player leaves commands alone; otherwise each succeeds */
    /* Words such as "bite dart-2 dart:poison rat+1": moves as they begin, damage, statuses and healing. */
    GString *log;
} Bout;

static inline const Game *arena_game(void) {
    static Game *game;
    return game ? game : (game = test_game("games/arena"));
}

static inline Sim bout_sim(const Bout *bout) {
    static const TfInput NO_INPUT;
    return sim_begin(bout->game, bout->world, &NO_INPUT, NULL);
}

/* The index of the row with this name. */
#define ARENA_FIND(Type, span, wanted) \
    arena_find(&GAME_ARRAY(arena_game(), Type, arena_game()->span)->name, sizeof(Type), arena_game()->span.count, \
               wanted)

static inline int32_t arena_find(const Text *first, size_t stride, uint32_t count, const char *name) {
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(game_text(arena_game(), first[i * stride / sizeof *first]), name) == 0) {
            return (int32_t)i;
        }
    }
    fail_msg("the arena has no '%s'", name);
    return NONE;
}

static inline Fighter *bout_fighter(const Bout *bout, int32_t place) {
    return &bout->world->battle.fighters[place];
}

static inline const char *bout_name(const Bout *bout, int32_t place) {
    int32_t kind = bout_fighter(bout, place)->kind;
    return game_text(bout->game, is_foe(place) ? game_enemy(bout->game, kind)->name
                                               : GAME_ARRAY(bout->game, Member, bout->game->members)[kind].name);
}

static inline const Holding *bout_status(const Bout *bout, int32_t place, const char *name) {
    assert_true(status_find(bout->game, name) >= 0);
    return fighter_holding(bout->game, bout->world, place, status_find(bout->game, name));
}

static inline void bout_inflict(const Bout *bout, int32_t place, const char *name, int32_t turns) {
    Sim sim = bout_sim(bout);
    Infliction infliction = infliction_of(status_find(bout->game, name), NONE);
    assert_true(infliction.status >= 0);
    infliction.turns = turns;
    fighter_gain(&sim, place, infliction);
}

/* Gives a fighter this much health, out of `full`. */
static inline void bout_health(const Bout *bout, int32_t place, int32_t hp, int32_t full) {
    Sim sim = bout_sim(bout);
    bout_fighter(bout, place)->base_hp = full;
    fighter_refresh(&sim, place);
    fighter_set_hp(&sim, place, hp);
}

static inline void bout_note(const Bout *bout, const Event *event) {
    if (event->kind == EVENT_FAULT) {
        fail_msg("%s:%d: %s", event->place ? event->place->file : "", event->place ? event->place->line : 0,
                 event->text);
    } else if (event->kind == EVENT_DAMAGE || event->kind == EVENT_HEAL) {
        g_string_append_printf(bout->log, "%s%c%d ", bout_name(bout, event->fighter),
                               event->kind == EVENT_HEAL ? '+' : '-', event->value);
    } else if (event->kind == EVENT_AILMENT) {
        g_string_append_printf(bout->log, "%s:%s ", bout_name(bout, event->fighter),
                               game_text(bout->game, game_status(bout->game, event->value)->name));
    }
}

static inline void bout_tick(Bout *bout, uint32_t keys) {
    const Battle *battle = &bout->world->battle;
    TfInput input = {.keyboard = keys};
    /* The setting for automatic commands would block as well. */
    if (!bout->fails && bout->world->command.def.type != NONE) {
        bout->world->command.assists.automatic = true;
    }
    bool was_acting = battle->phase >= PHASE_APPROACH && battle->phase <= PHASE_RETURN;
    uint32_t before = was_acting ? battle->skill : 0;
    int32_t depth = battle_agenda(bout->game, bout->world)->depth;
    world_step(bout->game, bout->world, &input, bout->events);
    const Skill *move = battle_skill(bout->game, battle);
    if (battle->phase >= PHASE_APPROACH && battle->phase < PHASE_RETURN && battle->skill != before &&
        battle_agenda(bout->game, bout->world)->depth >= depth && move && move->name) {
        g_string_append_printf(bout->log, "%s ", game_text(bout->game, move->name));
    }
    for (const Event *event = bout->events->items; event < bout->events->items + bout->events->count; event++) {
        bout_note(bout, event);
    }
}

static inline void bout_press(Bout *bout, TfKey key) {
    bout_tick(bout, 0);
    bout_tick(bout, TF_BIT(key));
}

/* Plays on through moves and dialogue, until the menu opens or the battle is decided. */
static inline void bout_settle(Bout *bout) {
    const Battle *battle = &bout->world->battle;
    for (int left = 30000; battle->phase != PHASE_MENU && battle->result == RESULT_NONE; left--) {
        assert_true(left > 0);
        int32_t until = battle->beat.windup - battle->ticks;
        bool blocks = bout->guard != GUARD_NONE && battle->phase == PHASE_STRIKE && battle->beat.blockable &&
                      until <= 10 && -(until - (bout->guard == GUARD_SUPER ? 2 : 10)) % battle->beat.interval == 0;
        bool reads = bout->world->script.dialogue.line != NONE && left % 2;
        bout_tick(bout, blocks || reads ? TF_BIT(TF_JUMP) : 0);
    }
}

static inline Bout *bout_new(uint32_t seed) {
    Bout *bout = g_rc_box_new0(Bout);
    bout->game = arena_game();
    bout->world = world_new(bout->game, seed);
    bout->events = events_new(bout->game);
    bout->log = g_string_new(NULL);
    return bout;
}

static inline void bout_free(Bout *bout) {
    g_string_free(bout->log, true);
    g_free(bout->events);
    g_free(bout->world);
    g_rc_box_release(bout);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Bout, bout_free)

static inline void bout_flag(const Bout *bout, const char *name, int32_t value) {
    Sim sim = bout_sim(bout);
    set_variable(&sim, ARENA_FIND(Variable, variables, name), value);
}

static inline void bout_give(const Bout *bout, const char *item, int32_t count) {
    Sim sim = bout_sim(bout);
    give_item(&sim, ARENA_FIND(Item, items, item), count);
}

/* Gives one more of an item, and puts it on. */
static inline void bout_wear(const Bout *bout, int32_t member, const char *item) {
    bout_give(bout, item, 1);
    Sim sim = bout_sim(bout);
    assert_null(item_wear(&sim, ARENA_FIND(Item, items, item), member, true));
}

/* Begins a battle against names with spaces between them, and plays to its first menu. */
static inline void bout_start(Bout *bout, const char *enemies) {
    g_auto(GStrv) names = g_strsplit(enemies, " ", FOES_MAX);
    Lineup lineup = {0};
    for (; names[lineup.count]; lineup.count++) {
        lineup.enemies[lineup.count] = ARENA_FIND(EnemyDef, enemies, names[lineup.count]);
    }
    Sim sim = bout_sim(bout);
    battle_start_lineup(&sim, lineup);
    bout_settle(bout);
}

/* Gives the member whose menu is open an order, and plays on. `row` is of its skills or items, and `target` may be
 * NONE. */
static inline void bout_order(Bout *bout, Order order, int32_t row, int32_t target) {
    Battle *battle = &bout->world->battle;
    assert_int_equal(battle->phase, PHASE_MENU);
    battle->order = (int32_t)order;
    bout_press(bout, TF_JUMP);
    assert_int_not_equal(battle->phase, PHASE_MENU);
    if (battle->phase == PHASE_SKILLS || battle->phase == PHASE_ITEMS) {
        battle->cursor = row;
        bout_press(bout, TF_JUMP);
        assert_true(battle->phase >= PHASE_TARGET || battle->phase == PHASE_BETWEEN);
    }
    for (int left = FIGHTERS; battle->phase == PHASE_TARGET && target != NONE && battle->target != target; left--) {
        assert_true(left > 0);
        bout_press(bout, TF_RIGHT);
    }
    if (battle->phase == PHASE_TARGET) {
        bout_press(bout, TF_JUMP);
    }
    bout_settle(bout);
}

/* Has the party wait out the rest of the turn, and returns the log of just that. */
static inline const char *bout_turn(Bout *bout) {
    const Battle *battle = &bout->world->battle;
    g_string_truncate(bout->log, 0);
    for (int32_t turn = battle->turn; battle->turn == turn && battle->result == RESULT_NONE;) {
        bout_order(bout, ORDER_WAIT, 0, NONE);
    }
    return bout->log->str;
}

/* In `pattern`, * stands for any text, and ? for a letter. */
#define assert_log(log, pattern) \
    do { \
        const char *text = (log); \
        assert_string_equal(g_pattern_match_simple(pattern, text) ? (pattern) : text, pattern); \
    } while (0)

#endif
