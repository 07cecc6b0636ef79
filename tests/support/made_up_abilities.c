#include "support/made_up_abilities.h"

#include "sim/player/states.h"

enum { SHORT_REACH = 1, LONG_REACH = 6, TAP_TICKS = 12, WINDUP_TICKS = 20, LEAN_TICKS = 90 };

static int32_t age(const Sim *sim) {
    return sim->world->player.age;
}

static void strike_to(Sim *sim, float length) {
    Strike strike = strike_ahead(sim, leader_tags(sim->game, sim->world), 0, vec3(1, 1, length));
    objects_strike(sim, &strike);
}

static void strike_far(Sim *sim) {
    strike_to(sim, LONG_REACH);
}

static void strike_late(Sim *sim) {
    if (age(sim) >= WINDUP_TICKS) {
        strike_far(sim);
    }
}

static void strike_jab(Sim *sim) {
    strike_to(sim, age(sim) > TAP_TICKS ? LONG_REACH : SHORT_REACH);
}

static void end_tap(Sim *sim) {
    bool leans = held(sim, TF_ABILITY) && leader_upgrade(sim, &JAB, GESTURE_TAP_AND_HOLD);
    if (age(sim) >= (leans ? LEAN_TICKS : TAP_TICKS)) {
        tap_finish(sim);
    }
}

static void discharge(Sim *sim) {
    strike_late(sim);
    cancel_action(sim);
}

static void put_on_cloak(Sim *sim) {
    if (age(sim) >= WINDUP_TICKS) {
        ability_enter(sim, &CLOAK, CLOAK.states[1]);
    }
}

static Reach short_reach(const Tuning *tuning) {
    (void)tuning;
    return (Reach){.length = SHORT_REACH, .radius = 0.5F};
}

static Reach long_reach(const Tuning *tuning) {
    (void)tuning;
    return (Reach){.length = LONG_REACH, .radius = 0.5F, .window = TAP_TICKS};
}

static const StateType JAB_STATE = {.name = "jab", .stands = true, .decide = end_tap, .strike = strike_jab};
static const StateType LUNGE_STATE = {.name = "lunge", .stands = true, .decide = end_tap, .strike = strike_far};
static const StateType GUST_STATE = {.name = "gust", .stands = true, .strike = strike_far};
static const StateType GALE_STATE = {.name = "gale", .stands = true, .strike = strike_late};
static const StateType CHARGE_STATE = {.name = "charge", .stands = true, .release = discharge};
static const StateType TORCH_STATE = {.name = "torch", .strike = strike_late};
static const StateType WRAP_STATE = {.name = "wrap", .stands = true, .decide = put_on_cloak};
static const StateType CLOAK_STATE = {.name = "cloak", .kinds = IS_SHIELDED};

#define ROW(word, how_made) .name = #word, .title = #word, .how = #word, .gesture = (how_made)
#define FAR .tags = TAG_HORN, .reach = long_reach

const AbilityType JAB = {ROW(jab, GESTURE_TAP), .tags = TAG_HORN, .reach = short_reach, .cue = EVENT_SLASH,
                         .states = {&JAB_STATE}};
const AbilityType LUNGE = {ROW(lunge, GESTURE_SECOND_PRESS), FAR, .prerequisite = &JAB, .states = {&LUNGE_STATE}};
const AbilityType LEAN = {ROW(lean, GESTURE_TAP_AND_HOLD), FAR, .prerequisite = &JAB};
const AbilityType HEFT = {ROW(heft, GESTURE_NONE), .tags = TAG_HORN_DASH, .prerequisite = &JAB};
const AbilityType GUST = {ROW(gust, GESTURE_HOLD), FAR, .cue = EVENT_FREEZE, .states = {&GUST_STATE}};
const AbilityType GALE = {ROW(gale, GESTURE_HOLD), FAR, .cue = EVENT_FREEZE, .states = {&GALE_STATE}};
const AbilityType CHARGE = {ROW(charge, GESTURE_HOLD), FAR, .cue = EVENT_FREEZE, .states = {&CHARGE_STATE}};
const AbilityType TORCH = {ROW(torch, GESTURE_HOLD), FAR, .cue = EVENT_FREEZE, .states = {&TORCH_STATE}};
const AbilityType CLOAK = {ROW(cloak, GESTURE_HOLD), .cue = EVENT_SHIELD, .states = {&WRAP_STATE, &CLOAK_STATE}};

void add_made_up_abilities(Game *game) {
    static const void *const ROWS[] = {&JAB, &LUNGE, &LEAN, &HEFT, &GUST, &GALE, &CHARGE, &TORCH, &CLOAK};
    static const Extensions EXTENSIONS = {.types = {[EXTENSION_ABILITY] = ROWS},
                                          .counts = {[EXTENSION_ABILITY] = COUNT(ROWS)}};
    game_extend(game, &EXTENSIONS);
}

void give_only(Game *game, const AbilityType *type) {
    game->abilities = ability_with_prerequisites(game, ability_index(game, type));
    for (int32_t i = 0; i < (int32_t)game->members.count; i++) {
        ((Member *)game_member(game, i))->abilities = game->abilities;
    }
}
