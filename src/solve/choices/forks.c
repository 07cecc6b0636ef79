#include "solve/hash.h"
#include "solve/map.h"
#include "solve/relevance.h"

/* Of one move. Far more than dice and a few battles in one event need. */
enum { PLAYS_MOST = 2000 };

uint64_t situation_hash(const Hasher *hasher, const Game *game, const World *world) {
    uint64_t hash = mix(globals_hash(hasher, world), probe_scene_hash(world));
    for (int32_t i = 0; i < (int32_t)world_room(game, world)->objects.count; i++) {
        hash += object_grid_hash(hasher, world, object_def(game, world, i));
    }
    return hash;
}

static uint32_t fork_key(const Pilot *pilot) {
    const Forks *forks = &pilot->forks;
    /* What has been drawn in this tick may still be only in an expression or a script. */
    uint64_t key = mix(situation_hash(forks->hasher, pilot->rules->game, pilot->world), forks->draws);
    return (uint32_t)mix(key, forks->decided ? spot_of(pilot->world->player.body.pos) : 0);
}

/* A way through some forks, and the next. */
typedef struct ForkPath {
    uint32_t outcomes, decided;
    uint64_t place; /* the value of a 1 in the next digit */
    NextFork next;
} ForkPath;

/* Breadth first. A fork that has been met before, as in a loop that goes on until a command is passed, ends its path.
 */
void walk_forks(const Rules *rules, NextFork first, PlayForks play, void *context) {
    g_autoptr(GArray) paths = ARRAY_OF(ForkPath);
    g_array_append_vals(paths, &(ForkPath){0, 0, 1, first}, 1);
    Map seen = {0};
    map_add(&seen, mix(0, first.key), 0);
    uint32_t plays = 0;
    bool sampled = first.sampled;
    for (guint i = 0; i < paths->len; i++) {
        ForkPath path = *AT(paths, ForkPath, i);
        plays += path.next.ways;
        if (plays > PLAYS_MOST || path.place * path.next.ways > UINT32_MAX) {
            assume(rules, ASSUME_FORKS);
            continue;
        }
        for (uint32_t way = path.next.last ? 1 : 0; way < path.next.ways; way++) {
            ForkPath on = {.outcomes = path.outcomes + way * (uint32_t)path.place,
                           .decided = path.decided + 1,
                           .place = path.place * path.next.ways};
            on.next = play(context, on.outcomes, on.decided, way > 0);
            sampled |= on.next.sampled;
            if (on.next.ways && map_add(&seen, mix(0, on.next.key), paths->len) == paths->len) {
                g_array_append_val(paths, on);
            }
        }
    }
    if (sampled) {
        assume(rules, ASSUME_SAMPLES);
    }
    map_clear(&seen);
}

uint32_t fork_pick(Pilot *pilot, uint32_t ways) {
    Forks *forks = &pilot->forks;
    if (ways < 2 || forks->trial) {
        return 0;
    }
    if (forks->met == forks->decided) {
        forks->next.key = forks->hasher ? fork_key(pilot) : 0;
        forks->next.ways = (uint8_t)ways;
    }
    forks->next.last = forks->met++ == forks->decided;
    forks->in_event |= pilot->world->script.running || !probe_battle_is_open(pilot->world);
    uint32_t way = forks->outcomes % ways;
    forks->outcomes /= ways;
    return way;
}

void forks_pass_over(const Pilot *pilot) {
    if (pilot->forks.in_event) {
        assume(pilot->rules, ASSUME_IDLE_OUTCOMES);
    }
}

static void steer_command(Pilot *pilot, TfInput *input) {
    Forced ends[2 * (SCORE_MAX + 1)] = {{FORCED_NOTHING, 0}};
    CommandWays ways = probe_command_ways(pilot->rules->game, pilot->world);
    if (ways.counter != NONE && !variable_matters(pilot->rules, ways.counter)) {
        ways.scores = ways.partial = false;
    }
    uint32_t count = 1;
    for (uint32_t score = 0; ways.fails && score < (ways.partial ? SCORE_MAX : 1); score++) {
        ends[count++] = (Forced){FORCED_FAIL, score};
    }
    for (uint32_t score = SCORE_MAX / 2; ways.scores && score < SCORE_MAX; score++) {
        ends[count++] = (Forced){FORCED_SUCCESS, score};
    }
    if (ways.scores || ways.partial) {
        assume(pilot->rules, ASSUME_SCORES);
    }
    force(input, ends[fork_pick(pilot, count)]);
    pilot->forks.way = 1;
}

static bool film_can_be_cut(const Game *game, const World *world) {
    ScreenView view = {0};
    screen_view(game, world, false, &view);
    bool cancel = view.cancel;
    screen_view_clear(&view);
    return cancel;
}

static void steer(Pilot *pilot, TfInput *input) {
    const Game *game = pilot->rules->game;
    const World *world = pilot->world;
    Forks *forks = &pilot->forks;
    int32_t options = world->growth.choices ? level_offer(game, world).count : 0;
    if (options) {
        forks->way =
            forks->way ? forks->way : 1 + fork_pick(pilot, probe_level_options_act(game) ? (uint32_t)options : 1);
        input->keyboard =
            fresh_press(world, world->script.dialogue.cursor + 1 == (int32_t)forks->way ? TF_JUMP : TF_DOWN);
    } else if (screen_open(world) == SCREEN_FILM) {
        forks->way = forks->way ? forks->way : 1 + fork_pick(pilot, film_can_be_cut(game, world) ? 2 : 1);
        input->keyboard = forks->way == 2 ? fresh_press(world, TF_ABILITY) : input->keyboard;
    } else if (world->command.def.type == NONE || in_battle(world) || world->command.outcome != OUTCOME_PENDING) {
        forks->way = 0;
        if (in_battle(world) && !world->paused) {
            steer_battle(pilot, input);
        }
    } else if (!forks->way) {
        steer_command(pilot, input);
    }
}

void forks_step(Pilot *pilot, TfInput *input) {
    Forks *forks = &pilot->forks;
    if (pilot->world->script.running || in_battle(pilot->world)) {
        steer(pilot, input);
    } else {
        forks->way = 0;
    }
    forks->plan = in_battle(pilot->world) ? forks->plan : PLAN_NONE;
    /* An input forces only one kind of thing. */
    bool free = input->keyboard <= INPUT_BITS;
    pilot->events->decide = free ? decide_draw : NULL;
    pilot->events->decider = pilot;
    forks->place = 1;
    world_step(pilot->rules->game, pilot->world, input, pilot->events);
    pilot->events->decide = NULL;
    if (forks->lucky) {
        force(input, (Forced){FORCED_DRAW, (uint32_t)forks->draws});
    }
    forks->draws = 0;
    forks->lucky = false;
}
