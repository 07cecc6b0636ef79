/* What a script's objects can do, and the kit's object types. */
#include "scripted.h"
#include "sim/objects/appearance.h"
#include "stored/saves/save.h"
#include "trefoil/trefoil.h"

#define SOLVED(room) play_files("games/gallery", "games/gallery/solutions/" room ".inputs")

static Run *play_scripted(const char *objects, const char *lua, const char *inputs) {
    g_autofree char *yaml = g_strconcat(YARD, objects, "\n", NULL);
    Run *run = run_new(scripted(yaml, lua, NULL), 1);
    play_on(run, "%s", inputs);
    assert_string_equal(ticks_of(run, "fault"), "");
    return run;
}

static TfObject named(const Run *run, int tick, const char *name) {
    TfObject object = tf_object_named(run->game, world_at(run, tick), name);
    assert_non_null(object.name);
    return object;
}

static char *block_of(const char *page, const char *fence) {
    const char *start = strstr(page, fence) + strlen(fence);
    return g_strndup(start, (size_t)(strstr(start, "```") - start));
}

TEST(the_guides_hive_sends_a_bee_and_talks) {
    g_autofree char *page = NULL;
    assert_true(g_file_get_contents(SOURCE_DIR "/docs/script-objects.md", &page, NULL, NULL));
    g_autofree char *objects = block_of(page, "```yaml\n");
    g_autofree char *lua = block_of(page, "```lua\n");
    g_autoptr(Run) run = play_scripted(objects, lua, "100\n40 right\n5\n1 jump\n5\n");
    assert_true(named(run, 30, "worker/1").present);
    assert_true(named(run, 30, "worker/1").position.y < 0.01F);
    assert_false(named(run, 100, "worker/1").present);
    assert_int_equal(tf_flag(run->game, run->world, "berries"), 1);
    assert_int_equal(world_mode(run->world), MODE_DIALOGUE);
}

TEST(a_pool_is_bounded_and_what_is_removed_goes_back_to_it) {
    g_autoptr(Run) run =
        play_scripted("objects: [{type: gun, name: gun, at: [5, 0, 0]}]",
                      "trefoil.object{name = 'shot', pool = 2, state = {left = 1}, update = function(self)\n"
                      "  self.left = self.left - 1 if self.left == 0 then self:remove() end end}\n"
                      "trefoil.object{name = 'gun', update = function(self)\n"
                      "  if trefoil.spawn('shot', 5, 1, 0, {left = 10}) then\n"
                      "    trefoil.flags.berries = trefoil.flags.berries + 1 end end}",
                      "25\n");
    assert_int_equal(tf_flag(run->game, world_at(run, 10), "berries"), 2);
    assert_int_equal(tf_flag(run->game, run->world, "berries"), 6);
}

TEST(objects_that_spawn_as_they_start_cannot_nest_for_ever) {
    g_autoptr(Run) run =
        run_new(scripted(YARD "objects: [{type: seed, name: seed, at: [5, 0, 0]}]\n",
                         "trefoil.object{name = 'seed', pool = 1, start = function(self) if self.name ~= 'seed' then\n"
                         "  self:remove() end trefoil.spawn('seed', 0, 0, 0) end}",
                         NULL),
                1);
    play_on(run, "2\n");
    assert_int_equal(first_tick(ticks_of(run, "fault")), 1);
}

TEST(props_read_as_their_kinds) {
    g_autoptr(Run) run = play_scripted(
        "items: [{name: key}]\nobjects: [{type: switch, name: a, at: [9, 0, 0]}, {type: it, name: it, at: [5, 0, 0],\n"
        "  path: [[1, 2, 3], [4, 5, 6]], plain: 7, friends: [a], gift: key, sum: berries + 2}]",
        "trefoil.object{name = 'it', props = {path = {kind = 'points'}, plain = 1, friends = {kind = 'objects'},\n"
        "  gift = {kind = 'item'}, sum = {kind = 'expression'}, foe = {kind = 'enemy'}, say = {kind = 'steps'}},\n"
        "  update = function(self) self.active = #self.path == 2 and self.path[2].y == 5 and self.plain == 7 and\n"
        "    self.friends[1].type == 'switch' and self.gift == 'key' and self.sum == 2 and not self.foe and\n"
        "    not self.say end}",
        "2\n");
    assert_true(named(run, 2, "it").active);
}

TEST(a_save_keeps_how_a_persistent_object_looks) {
    g_autoptr(Run) run = play_scripted(
        "objects: [{type: chest, name: chest, at: [5, 0, 0], persistent: true, open: barrel, say: [Hello]}]",
        "trefoil.object{name = 'chest', props = {open = {kind = 'look'}, say = {kind = 'steps'}},\n"
        "  state = {done = false}, update = function(self) if not self.done then\n"
        "    self.done, self.look, self.clip, self.scale = true, self.open, 'active', 2 end end}",
        "5\n");
    g_autofree char *text = save_format(run->game, run->world);
    g_auto(Problems) problems = {0};
    g_auto(Loaded) loaded = save_parse(run->game, "save", text, 1, &problems);
    assert_string_equal(problems_text(&problems), "");
    const Appearance *appearance = appearance_read(loaded.world, object_def(run->game, loaded.world, 0));
    assert_string_equal(game_text(run->game, appearance->look), "barrel");
    assert_string_equal(game_text(run->game, appearance->clip), "active");
    assert_true(appearance->scale == 2);
}

TEST(a_rolling_rock_smashes_a_boulder_and_sends_the_leader_back) {
    g_autoptr(Run) solved = SOLVED("rolling_rock");
    assert_int_equal(count_ticks(ticks_of(solved, "break:boulder")), 1);
    assert_string_equal(ticks_of(solved, "hurt:rock"), "");
    g_autoptr(Run) run = play_scripted("objects: [{type: rolling_rock, name: rock, at: [6, 0, 0]}]",
                                       "require 'kit.rolling_rock'", "130\n");
    assert_true(first_tick(ticks_of(run, "hurt:rock")) > 60);
}

TEST(a_rotating_platform_takes_its_rider_round) {
    g_autoptr(Run) run =
        play_scripted("objects: [{type: rotating_platform, name: deck, at: [-1, -0.2, 0], wait: 200, speed: 90}]",
                      "require 'kit.rotating_platform'", "300\n");
    assert_true(named(run, 300, "deck").active);
    assert_true(vdistance(vflat(run->world->player.body.pos), vec3(-1, 0, -1)) < 0.02F);
    g_autoptr(Run) solved = SOLVED("rotating_platform");
    assert_string_equal(ticks_of(solved, "splash"), "");
}

TEST(a_tide_is_a_hazard_until_it_is_drained) {
    g_autoptr(Run) run = SOLVED("water_switch");
    assert_true(named(run, 1, "ford").position.y - named(run, run_length(run), "ford").position.y > 1.39F);
    assert_string_equal(ticks_of(run, "splash"), "");
    g_autoptr(Run) wet = play_scripted("objects: [{type: tide, name: it, at: [0, -3, 0], high: true}]",
                                       "require 'kit.water_switch'", "5\n");
    assert_true(first_tick(ticks_of(wet, "splash")) > 0);
}

TEST(a_spawner_brings_a_beaten_enemy_back) {
    g_autoptr(Run) run = SOLVED("enemy_spawner");
    assert_true(tf_flag(run->game, run->world, "slugs") >= 2);
}

TEST(a_region_chooses_the_set_of_battles) {
    g_autoptr(Run) run = SOLVED("battle_set");
    uint32_t at = run->game->layout.battle_theme;
    assert_string_equal(game_text(run->game, *WORLD_READ(world_at(run, 20), Text, at)), "");
    assert_string_equal(game_text(run->game, *WORLD_READ(world_at(run, 170), Text, at)), "frost");
}

RUN_TESTS(cmocka_unit_test(the_guides_hive_sends_a_bee_and_talks),
          cmocka_unit_test(a_pool_is_bounded_and_what_is_removed_goes_back_to_it),
          cmocka_unit_test(objects_that_spawn_as_they_start_cannot_nest_for_ever),
          cmocka_unit_test(props_read_as_their_kinds), cmocka_unit_test(a_save_keeps_how_a_persistent_object_looks),
          cmocka_unit_test(a_rolling_rock_smashes_a_boulder_and_sends_the_leader_back),
          cmocka_unit_test(a_rotating_platform_takes_its_rider_round),
          cmocka_unit_test(a_tide_is_a_hazard_until_it_is_drained),
          cmocka_unit_test(a_spawner_brings_a_beaten_enemy_back), cmocka_unit_test(a_region_chooses_the_set_of_battles))
