#include "player/drill/drill.h"

#include "base/random.h"
#include "compile/load.h"
#include "stored/settings/settings.h"

#include <string.h>

static Game *load_room(const CommandType *type, const char *with, Problems *problems) {
    g_autofree char *keys = g_strstrip(g_strdup(with ? with : ""));
    if (g_str_has_prefix(keys, "{") && g_str_has_suffix(keys, "}")) {
        keys[0] = keys[strlen(keys) - 1] = ' ';
    }
    /* The last wait keeps the unseen party out of the player's hands until the next try. */
    g_autofree char *text =
        g_strdup_printf("{format: 1, spawn: [0, 0, 0], solids: [{min: [-9, -1, -9], max: [9, 0, 9]}],"
                        " on_enter: [{wait: %d}, {command: {type: %s, %s}}, {wait: 3600}]}",
                        DRILL_LEAD_IN, type->name, keys);
    return game_load_text(with ? "--with" : type->name, text, strlen(text), problems);
}

static void begin_try(Drill *drill) {
    const Game *game = drill_exercise(drill, drill->cursor)->game;
    g_free(drill->world);
    g_free(drill->events);
    drill->world = world_new(game, random_next(&drill->random));
    drill->events = events_new(game);
    drill->prompt = (Prompt){0};
    drill->presses = 0;
    drill->touched = drill->finished = false;
}

static void open_page(Drill *drill) {
    drill->page = drill->cursor < (int)drill->exercises->len ? DRILL_PRACTICE : DRILL_LAG;
    if (drill->page == DRILL_PRACTICE) {
        begin_try(drill);
    } else {
        drill->meter = (LagMeter){0};
        drill->offer = OFFER_OPEN;
    }
}

static void exercise_clear(void *item) {
    Exercise *exercise = item;
    g_free(exercise->game);
    tally_clear(&exercise->tally);
}

Drill *drill_new(const char *name, const char *with, uint32_t seed, Problems *problems) {
    unsigned before = problems->count;
    Drill *drill = g_new0(Drill, 1);
    drill->random = seed;
    drill->exercises = g_array_new(false, false, sizeof(Exercise));
    g_array_set_clear_func(drill->exercises, exercise_clear);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int32_t i = 0; command_type(NULL, i); i++) {
        const CommandType *type = command_type(NULL, i);
        Exercise exercise = {type, load_room(type, g_strcmp0(name, type->name) ? NULL : with, problems), tally_new()};
        g_array_append_val(drill->exercises, exercise);
        g_strv_builder_add(builder, type->name);
    }
    g_strv_builder_add(builder, "lag");
    g_auto(GStrv) names = g_strv_builder_end(builder);
    drill->cursor = name ? name_index((const char *const *)names, name) : 0;
    if (drill->cursor < 0) {
        problem_unknown(problems, "trefoil", 0, "drill", name, (const char *const *)names);
    } else if (with && (!name || drill->cursor == (int)drill->exercises->len)) {
        problem(problems, "trefoil", 0, "--with needs the name of a command");
    }
    if (problems->count > before) {
        drill_free(drill);
        return NULL;
    }
    if (name) {
        open_page(drill);
    }
    return drill;
}

void drill_free(Drill *drill) {
    if (drill) {
        g_array_unref(drill->exercises);
        g_free(drill->world);
        g_free(drill->events);
        g_free(drill);
    }
}

static bool tapped(const Drill *drill, TfKey key) {
    return drill->input.pressed & TF_BIT(key);
}

static void tick_menu(Drill *drill, Sounds *sounds) {
    uint32_t moves = drill->input.pressed | drill->input.repeated;
    int move = !!(moves & TF_BIT(TF_DOWN)) - !!(moves & TF_BIT(TF_UP));
    int rows = (int)drill->exercises->len + 1;
    if (move) {
        drill->cursor = (drill->cursor + rows + move) % rows;
        sounds_add(sounds, "cursor");
    } else if (tapped(drill, TF_JUMP)) {
        open_page(drill);
        sounds_add(sounds, "confirm");
    }
}

static void tick_practice(Drill *drill, const TfInput *input, Sounds *sounds) {
    Exercise *exercise = drill_exercise(drill, drill->cursor);
    const Events *events = drill->events;
    world_step(exercise->game, drill->world, input, drill->events);
    sounds_tick(sounds, exercise->game, drill->world, events);
    if (!drill->finished && drill->world->tick > DRILL_LEAD_IN) {
        drill->presses += tf_count_keys(drill->world, false);
        drill->touched |= tf_held(drill->world, TF_ANY_INPUT);
    }
    /* Each try has new Events, so an outcome in them is this try's. */
    Outcome outcome = (Outcome)events->finished.outcome;
    if (outcome != OUTCOME_PENDING && !drill->finished) {
        drill->finished = true;
        /* A player who has looked away loses no streak. */
        if (drill->touched) {
            tally_add(&exercise->tally, &events->finished, drill->presses);
        }
    }
    prompt_tick(&drill->prompt, drill->world, outcome);
    if (drill->finished && drill->prompt.slide.before <= 0 && drill->prompt.slide.now <= 0) {
        begin_try(drill);
    }
}

static void store_lag(Drill *drill) {
    g_auto(Problems) problems = {0};
    g_autofree char *value = g_strdup_printf("%d", drill->meter.lag);
    drill->offer = settings_store("lag", value, &problems) ? OFFER_STORED : OFFER_FAILED;
    drill->settings.lag = drill->meter.lag;
    problems_report(&problems);
}

/* The beat's own button answers nothing, since a player in rhythm presses it once too often. */
static void tick_lag(Drill *drill, bool live) {
    LagMeter *meter = &drill->meter;
    lag_tick(meter, tapped(drill, TF_JUMP));
    if (meter->verdict != LAG_MEASURING && tapped(drill, TF_ABILITY)) {
        open_page(drill);
    } else if (meter->verdict == LAG_MEASURED && live && tapped(drill, TF_SWITCH)) {
        store_lag(drill);
    }
}

void drill_tick(Drill *drill, TfInput input, bool live, Sounds *sounds) {
    if (live) {
        input.settings = drill->settings;
    }
    drill->settings = input.settings;
    /* There is nothing to practise in a command that succeeds by itself. */
    input.settings.commands = TF_COMMANDS_MANUAL;
    input_read(&drill->input, &input);
    bool measured = drill->page == DRILL_LAG && drill->meter.verdict != LAG_MEASURING;
    if (tapped(drill, TF_PAUSE) || (input.suspend && !measured)) {
        drill->page = DRILL_MENU;
    } else if (drill->page == DRILL_MENU) {
        tick_menu(drill, sounds);
    } else if (drill->page == DRILL_PRACTICE) {
        tick_practice(drill, &input, sounds);
    } else {
        tick_lag(drill, live);
    }
}

char *drill_summary(const Drill *drill) {
    GString *out = g_string_new(NULL);
    for (int i = 0; i < (int)drill->exercises->len; i++) {
        const Exercise *exercise = drill_exercise(drill, i);
        if (exercise->tally.tries) {
            g_string_append_printf(out, "%s: ", exercise->type->name);
            tally_print(&exercise->tally, out);
        }
    }
    if (drill->meter.presses) {
        g_autofree char *text = lag_text(&drill->meter);
        g_string_append(out, text);
        if (drill->offer == OFFER_STORED) {
            g_string_append(out, " It is stored.");
        } else if (drill->meter.verdict == LAG_MEASURED) {
            g_string_append_printf(out, " To store it: trefoil settings lag %d", drill->meter.lag);
        }
        g_string_append_c(out, '\n');
    }
    return g_string_free(out, false);
}
