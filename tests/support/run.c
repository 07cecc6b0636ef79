#include "support/run.h"

#include "stored/recordings/start.h"

#include <stdlib.h>
#include <string.h>

static void need_no_problems(Problems *problems) {
    if (problems->count) {
        fail_msg("%s", problems_text(problems));
    }
}

Game *test_room(const char *yaml) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strconcat("format: 1\n", strstr(yaml, "spawn:") ? "" : "spawn: [0, 0, 0]\n",
                                        strstr(yaml, "solids:") ? "" : "solids: [" FLOOR "]\n", yaml, NULL);
    Game *game = game_load_text("room.yaml", text, strlen(text), &problems);
    need_no_problems(&problems);
    return game;
}

Game *test_game(const char *path) {
    g_auto(Problems) problems = {0};
    g_autofree char *whole = g_canonicalize_filename(path, SOURCE_DIR);
    Game *game = game_load(whole, &problems);
    need_no_problems(&problems);
    return game;
}

static Run *run_from(Game *game, World *world) {
    Run *run = g_new(Run, 1);
    *run = (Run){game, world, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free),
                 g_string_chunk_new(256)};
    g_ptr_array_add(run->worlds, world_copy(game, run->world));
    g_ptr_array_add(run->events, events_new(game));
    return run;
}

Run *run_new(Game *game, uint32_t seed) {
    return run_from(game, world_new(game, seed));
}

void run_free(Run *run) {
    g_free(run->game);
    g_free(run->world);
    g_ptr_array_unref(run->worlds);
    g_ptr_array_unref(run->events);
    g_string_chunk_free(run->strings);
    g_free(run);
}

void run_tick(Run *run, const TfInput *input) {
    g_autofree Events *events = events_new(run->game);
    world_step(run->game, run->world, input, events);
    for (Event *event = events->items; event < events->items + events->count; event++) {
        event->text = event->text ? g_string_chunk_insert_const(run->strings, event->text) : NULL;
    }
    g_ptr_array_add(run->worlds, world_copy(run->game, run->world));
    g_ptr_array_add(run->events, g_memdup2(events, sizeof(Events) + events->count * sizeof(Event)));
}

static void play_inputs(Run *run, const Inputs *inputs) {
    InputCursor cursor = {0};
    for (const TfInput *input = inputs_next(inputs, &cursor); input; input = inputs_next(inputs, &cursor)) {
        run_tick(run, input);
    }
}

void play_on(Run *run, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("test.inputs", text, strlen(text), &problems);
    need_no_problems(&problems);
    play_inputs(run, inputs);
}

Run *play(const char *room_yaml, const char *inputs) {
    Run *run = run_new(test_room(room_yaml), 0);
    play_on(run, "%s", inputs);
    return run;
}

Run *play_files(const char *game_path, const char *inputs_path) {
    g_auto(Problems) problems = {0};
    g_autofree char *whole = g_canonicalize_filename(inputs_path, SOURCE_DIR);
    g_autoptr(Inputs) inputs = inputs_load(whole, &problems);
    need_no_problems(&problems);
    Game *game = test_game(game_path);
    start_check(game, inputs, &problems);
    need_no_problems(&problems);
    Run *run = run_from(game, start_world(game, inputs));
    play_inputs(run, inputs);
    return run;
}

void play_on_randomly(Run *run, uint32_t seed, int ticks, void (*check)(const Run *run)) {
    TfInput input = {0};
    for (int tick = 0; tick < ticks; tick++) {
        random_input(&seed, &input);
        run_tick(run, &input);
        check_invariants(run->game, run->world);
        check(run);
    }
}

Checker replay_checked(const Game *game, const Inputs *inputs) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    Checker checker = {0};
    for (uint32_t tick = 1; tick <= inputs->ticks; tick++) {
        world_step(game, world, inputs_next(inputs, &cursor), events);
        checker_tick(&checker, game, inputs, tick, world);
    }
    return checker;
}

int run_length(const Run *run) {
    return (int)run->worlds->len - 1;
}

static void *item_at(const Run *run, const GPtrArray *array, int tick) {
    assert_true(tick >= LAST && tick <= run_length(run));
    return g_ptr_array_index(array, tick == LAST ? run_length(run) : tick);
}

const World *world_at(const Run *run, int tick) {
    return item_at(run, run->worlds, tick);
}

const Events *events_at(const Run *run, int tick) {
    return item_at(run, run->events, tick);
}

const char *ticks_where(const Run *run, bool (*holds)(const Run *run, int tick, const void *with), const void *with) {
    g_autoptr(GString) text = g_string_new("");
    for (int tick = 1; tick <= run_length(run); tick++) {
        if (holds(run, tick, with)) {
            int first = tick;
            while (tick < run_length(run) && holds(run, tick + 1, with)) {
                tick++;
            }
            g_string_append_printf(text, "%s%d", text->len ? " " : "", first);
            if (tick > first) {
                g_string_append_printf(text, "-%d", tick);
            }
        }
    }
    return g_string_chunk_insert(run->strings, text->str);
}

static bool has_event(const Run *run, int tick, const void *name) {
    const Events *events = events_at(run, tick);
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        g_autofree char *whole = g_strjoin(":", event_name(event->kind), event_subject(run->game, event), NULL);
        if (g_str_equal(whole, name)) {
            return true;
        }
    }
    return false;
}

static bool is_in(const Run *run, int tick, const void *name) {
    const World *world = world_at(run, tick);
    return g_str_equal(leader_state(run->game, world)->name, name) || g_str_equal(MODE_NAMES[world_mode(world)], name);
}

static bool is_active(const Run *run, int tick, const void *name) {
    return object_named(run->game, world_at(run, tick), name) != NONE && object_at(run, tick, name)->active;
}

const char *ticks_of(const Run *run, const char *event) {
    return ticks_where(run, has_event, event);
}

const char *ticks_in(const Run *run, const char *state_or_mode) {
    return ticks_where(run, is_in, state_or_mode);
}

const char *ticks_active(const Run *run, const char *object) {
    return ticks_where(run, is_active, object);
}

int first_tick(const char *ticks) {
    return (int)strtol(ticks, NULL, 10);
}

int count_ticks(const char *ticks) {
    long count = 0;
    for (char *rest = (char *)ticks; *rest;) {
        long first = strtol(rest, &rest, 10);
        count += 1 + (*rest == '-' ? strtol(rest + 1, &rest, 10) - first : 0);
    }
    return (int)count;
}

const char *refusal(const Run *run, int tick, TfKey key) {
    const char *why = events_at(run, tick)->refused[key];
    return why ? why : "";
}

int32_t object_named(const Game *game, const World *world, const char *name) {
    int32_t index = (int32_t)world_room(game, world)->objects.count - 1;
    while (index > NONE && !g_str_equal(game_text(game, object_def(game, world, index)->name), name)) {
        index--;
    }
    return index;
}

const Object *object_at(const Run *run, int tick, const char *name) {
    const World *world = world_at(run, tick);
    int32_t index = object_named(run->game, world, name);
    assert_int_not_equal(index, NONE);
    return object_read(world, object_def(run->game, world, index));
}

Vec3 object_pos(const Run *run, int tick, const char *name) {
    return object_at(run, tick, name)->body.pos;
}

Vec3 leader_pos(const Run *run, int tick) {
    return world_at(run, tick)->player.body.pos;
}

float leader_speed(const Run *run, int first, int last) {
    return vlength(vflat(vsub(leader_pos(run, last), leader_pos(run, first)))) * TICKS_PER_SECOND /
           (float)(last - first);
}

const char *line_at(const Run *run, int tick) {
    return game_line(run->game, world_at(run, tick)->script.dialogue.line);
}
