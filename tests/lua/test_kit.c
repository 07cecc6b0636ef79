/* The kit as a whole, whatever files it has, and how a game takes them. */
#include "scripted.h"

#include "base/random.h"
#include "compile/kit/kit.h"
#include "sim/abilities/ability.h"
#include "stored/recordings/start.h"
#include "stored/saves/save.h"
#include "strings/line.h"

#define GALLERY "games/gallery"

enum { STRETCH = 150, STRETCHES = 8 };

static bool has_script(const Game *game, const char *name) {
    bool found = false;
    for (uint32_t i = 0; i < game->scripts.files.count; i++) {
        found |= g_str_equal(game_text(game, GAME_ARRAY(game, ScriptFile, game->scripts.files)[i].name), name);
    }
    return found;
}

/* sim_gallery replays each room's solution. */
TEST(each_file_has_a_row_in_the_manual_and_a_solved_room_in_the_gallery) {
    g_autofree Game *gallery = test_game(GALLERY);
    g_autofree char *manual = file_text(SOURCE_DIR "/docs/kit.md");
    g_autoptr(GPtrArray) names = kit_names();
    assert_true(names->len > 0);
    for (char **name = (char **)names->pdata; *name; name++) {
        g_autofree char *row = g_strdup_printf("\n| `%s` |", *name);
        g_autofree char *script = g_strdup_printf("scripts/kit/%s.lua", *name);
        g_autofree char *room = g_strdup_printf(SOURCE_DIR "/" GALLERY "/rooms/%s.yaml", *name);
        g_autofree char *solution = g_strdup_printf(SOURCE_DIR "/" GALLERY "/solutions/%s.inputs", *name);
        g_autofree char *path = kit_path(*name);
        g_autofree char *text = file_text(path);
        const char *lack = !strstr(manual, row)                         ? "a row in docs/kit.md"
                           : !has_script(gallery, script)               ? "a script of the gallery that requires it"
                           : !g_file_test(room, G_FILE_TEST_EXISTS)     ? "a room"
                           : !g_file_test(solution, G_FILE_TEST_EXISTS) ? "a solution"
                           : !g_str_has_prefix(text, "--")              ? "an opening comment"
                                                                        : NULL;
        if (lack) {
            fail_msg("kit/%s.lua lacks %s", *name, lack);
        }
    }
}

typedef struct Stretch {
    const Game *game;
    World *world;
    TfInput inputs[STRETCH];
} Stretch;

/* Each thread has a Lua state of its own. */
static void *play_in_fresh_state(void *data) {
    Stretch *stretch = data;
    g_autofree Events *events = events_new(stretch->game);
    for (int tick = 0; tick < STRETCH; tick++) {
        world_step(stretch->game, stretch->world, &stretch->inputs[tick], events);
    }
    return NULL;
}

/* Loading enters the room afresh, which may run scripts, and the rest of the World may differ.
 * Returns the World that was loaded. */
static World *save_and_load(const Game *game, const World *world) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = save_format(game, world);
    g_auto(Loaded) loaded = save_parse(game, "save", text, 1, &problems);
    assert_string_equal(problems_text(&problems), "");
    for (GStrv note = loaded.notes; *note; note++) {
        assert_contains(*note, "no longer safe"); /* this may save in mid air, which a player cannot */
    }
    g_autofree World *entered = world_copy(game, world);
    Sim sim = sim_begin(game, entered, &(TfInput){0}, NULL);
    room_enter(&sim, world->room, game_room(game, world->room)->spawn);
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (world_variable(game, loaded.world, i) != world_variable(game, entered, i)) {
            fail_msg("a save changed %s", game_text(game, GAME_ARRAY(game, Variable, game->variables)[i].name));
        }
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        assert_int_equal(world_item_count(game, loaded.world, i), world_item_count(game, world, i));
    }
    assert_int_equal(loaded.world->room, world->room);
    assert_int_equal(loaded.world->party.abilities, world->party.abilities);
    return g_steal_pointer(&loaded.world);
}

static void play_randomly_from(const Game *game, const World *start, uint32_t seed) {
    g_autofree World *world = world_copy(game, start);
    g_autofree Events *events = events_new(game);
    uint32_t random = seed;
    TfInput input = {0};
    for (int i = 0; i < STRETCHES; i++) {
        world->party.abilities = all_abilities(game);
        g_autofree World *snapshot = world_copy(game, world);
        Stretch stretch = {.game = game, .world = snapshot};
        for (int tick = 0; tick < STRETCH; tick++) {
            random_input(&random, &input);
            stretch.inputs[tick] = input;
            world_step(game, world, &input, events);
            check_invariants(game, world);
            for (const Event *event = events->items; event < events->items + events->count; event++) {
                if (event->kind == EVENT_FAULT) {
                    fail_msg("seed %u: %s:%d: %s", seed, event->place ? event->place->file : "",
                             event->place ? event->place->line : 0, event->text);
                }
            }
        }
        g_thread_join(g_thread_new("fresh", play_in_fresh_state, &stretch));
        assert_memory_equal(snapshot, world, game->layout.size);
        if (!world->script.running && !in_battle(world) && !world->ended) {
            g_autofree World *loaded = save_and_load(game, world);
            memmove(world, random_int(&random, 0, 3) ? world : loaded, game->layout.size);
        }
    }
}

/* It starts along each solution, since chance alone would seldom open a room's screens. */
TEST(random_play_with_all_of_the_kit_holds_the_invariants_rewinds_and_saves) {
    g_autoptr(GPtrArray) names = kit_names();
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *solution = g_strdup_printf(GALLERY "/solutions/%s.inputs", (char *)names->pdata[i]);
        g_autoptr(Run) run = play_files(GALLERY, solution);
        for (uint32_t seed = 1; seed <= seeds(3); seed++) {
            uint32_t random = seed * 1000 + i;
            play_randomly_from(run->game, world_at(run, random_int(&random, 1, run_length(run))), seed * 1000 + i);
        }
    }
}

TEST(every_file_loads_and_plays_before_it_is_set_up) {
    g_autoptr(GPtrArray) names = kit_names();
    g_autoptr(GString) lua = g_string_new(NULL);
    for (char **name = (char **)names->pdata; *name; name++) {
        g_string_append_printf(lua, "require 'kit.%s'\n", *name);
    }
    g_autofree Game *game = scripted(YARD, lua->str, NULL);
    assert_int_equal(game->scripts.files.count, names->len + 1);
    g_autofree World *world = world_new(game, 1);
    for (uint32_t seed = 1; seed <= seeds(2); seed++) {
        play_randomly_from(game, world, seed);
    }
}

static const char *problems_of(const char *lua) {
    g_auto(Problems) problems = {0};
    g_free(load_scripted(YARD, lua, NULL, &problems));
    return g_intern_string(problems_text(&problems));
}

TEST(a_game_has_only_the_files_that_it_names) {
    g_autofree Game *game =
        scripted(YARD, "-- require 'kit.unseen'\nrequire 'kit.glide'\nlocal _ = 'kit.bag of'", NULL);
    assert_int_equal(game->scripts.files.count, 2);
    assert_true(has_script(game, "scripts/kit/glide.lua"));
    assert_contains(problems_of("\nrequire 'kit.glyde'"),
                    "yard.lua:2: the kit has no file 'glyde'; did you mean 'glide'?");
    assert_contains(problems_of("require 'kit.../kit/glide'"), "the kit has no file");
}

static const char *said_at(const Run *run, int tick) {
    g_autofree char *text = dialogue_text(run->game, world_at(run, tick));
    return g_intern_string(text);
}

TEST(a_line_is_said_with_its_values) {
    Game *game = scripted(YARD "items: [{name: tea, title: Mint tea}]\non_enter: [{berries: 7}, {tell: 3}, Bye.]",
                          "local got, pair = trefoil.line '{1}, {0}, {{0} {berries} {2}', trefoil.line '({0})'\n"
                          "trefoil.step{name = 'tell', run = function(n)\n"
                          "  trefoil.say{got, -n, {pair, trefoil.item_facts('tea').title}}; trefoil.say(pair)\n"
                          "  trefoil.say('plain') end}",
                          NULL);
    g_autoptr(Run) run = run_new(game, 1);
    play_on(run, "60\n");
    assert_string_equal(said_at(run, LAST), "(Mint tea), -3, {0} 7 {2}");
    play_on(run, "1 jump\n10\n");
    assert_string_equal(said_at(run, LAST), "({0})");
    play_on(run, "1 jump\n10\n");
    assert_int_equal(count_ticks(ticks_of(run, "fault")), 1);
    assert_string_equal(said_at(run, LAST), "Bye.");
}

static int32_t count_of(const Run *run, const char *item) {
    int32_t i = 0;
    while (!g_str_equal(game_text(run->game, game_item(run->game, i)->name), item)) {
        i++;
    }
    return world_item_count(run->game, run->world, i);
}

TEST(a_quest_is_taken_and_rewarded_once_it_is_ready) {
    g_autoptr(Run) run = play_files(GALLERY, GALLERY "/solutions/quests.inputs");
    assert_string_equal(said_at(run, 100), "New quest: Special delivery");
    assert_string_equal(said_at(run, 330), "Quest complete: Special delivery");
    assert_int_equal(world_variable(run->game, world_at(run, 330), VARIABLE_BERRIES), 0);
    assert_int_equal(world_variable(run->game, run->world, VARIABLE_BERRIES), 5);
}

TEST(cooking_turns_the_ingredients_into_the_dish) {
    g_autoptr(Run) run = play_files(GALLERY, GALLERY "/solutions/cooking.inputs");
    assert_int_equal(count_of(run, "honey_tart"), 1);
    assert_int_equal(count_of(run, "tart") + count_of(run, "honey"), 0);
    assert_contains(problems_of("local cooking = require 'kit.cooking'\ncooking.add{makes = 'pie', from = {'pie'}}"),
                    "yard.lua:2: unknown item 'pie'");
}

TEST(the_bestiary_remembers_a_study_after_the_battle) {
    g_autoptr(Run) run = play_files(GALLERY, GALLERY "/solutions/bestiary.inputs");
    assert_int_equal(count_ticks(ticks_of(run, "study")), 1);
    assert_true(first_tick(ticks_of(run, "open:gate")) > first_tick(ticks_of(run, "victory")));
}

RUN_TESTS(cmocka_unit_test(a_quest_is_taken_and_rewarded_once_it_is_ready),
          cmocka_unit_test(cooking_turns_the_ingredients_into_the_dish),
          cmocka_unit_test(the_bestiary_remembers_a_study_after_the_battle),
          cmocka_unit_test(each_file_has_a_row_in_the_manual_and_a_solved_room_in_the_gallery),
          cmocka_unit_test(random_play_with_all_of_the_kit_holds_the_invariants_rewinds_and_saves),
          cmocka_unit_test(every_file_loads_and_plays_before_it_is_set_up),
          cmocka_unit_test(a_game_has_only_the_files_that_it_names), cmocka_unit_test(a_line_is_said_with_its_values))
