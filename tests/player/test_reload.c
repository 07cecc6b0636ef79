/* Live reload without a window: real files in a folder, saved as editors save them. */
#include "screen.h"
#include "session/carry.h"
#include "session/reload.h"
#include "support/run.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define GAME "format: 1\nid: test\nstart: hall\n"
#define ROOM "format: 1\nspawn: [0, 0, 0]\n"
#define HALL ROOM "solids: [" FLOOR "]\n"
#define ROCK "  - {type: push_rock, name: rock, at: [0, 0, 9]}\n"

static Screen files; /* only its folder */
static Game *game;
static Session *session;
static Reload *reload;
static int64_t now;

static char *path_of(const char *name) {
    static char path[512];
    g_snprintf(path, sizeof path, "%s/%s", files.folder, name);
    return path;
}

static int end(G_GNUC_UNUSED void **state) {
    g_clear_pointer(&reload, reload_free);
    g_clear_pointer(&session, session_free);
    g_clear_pointer(&game, g_free);
    g_autofree char *folder = g_steal_pointer(&files.folder);
    return folder ? remove_all(folder) : 0;
}

static Game *load_folder(void *folder, Problems *problems) {
    return game_load(folder, problems);
}

static void start(const char *game_file, const char *hall) {
    end(NULL);
    files.folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    screen_write(&files, "game.yaml", game_file);
    screen_write(&files, "rooms/hall.yaml", hall);
    g_auto(Problems) problems = {0};
    game = game_load(files.folder, &problems);
    assert_string_equal(problems_text(&problems), "");
    session = session_new(game, NULL, 3);
    reload = reload_new(files.folder, load_folder, files.folder);
}

static void hold(uint32_t keys, int ticks) {
    for (int i = 0; i < ticks; i++) {
        session_tick(session, (TfInput){.keyboard = keys});
        check_invariants(session->game, session->world);
    }
}

/* A quarter of a second of frames. */
static FileChange settle(void) {
    FileChange change = CHANGE_NONE;
    for (int frame = 0; frame < 15; frame++) {
        now += G_USEC_PER_SEC / 60;
        FileChange found = reload_poll(reload, session, true, now);
        change = MAX(change, found);
    }
    return change;
}

static void save(const char *name, const char *text) {
    screen_write(&files, name, text);
    FileChange change = settle();
    assert_string_equal(problems_text(&reload->problems), "");
    assert_int_equal(change, CHANGE_GAME);
}

static void write_in_place(const char *name, const char *mode, const char *text) {
    FILE *file = fopen(path_of(name), mode);
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static Object *object(const char *name) {
    int32_t index = object_named(session->game, session->world, name);
    return WORLD_AT(session->world, Object, object_def(session->game, session->world, index)->state);
}

static int32_t variable(const char *name) {
    const Variable *variables = GAME_ARRAY(session->game, Variable, session->game->variables);
    for (int32_t i = 0; i < (int32_t)session->game->variables.count; i++) {
        if (strcmp(game_text(session->game, variables[i].name), name) == 0) {
            return world_variable(session->game, session->world, i);
        }
    }
    return NONE;
}

static Vec3 leader(void) {
    return session->world->player.body.pos;
}

TEST(every_way_of_saving_is_seen) {
    start(GAME, HALL);
    write_in_place("rooms/hall.yaml", "w", "");
    assert_int_equal(reload_poll(reload, session, true, now), CHANGE_NONE);
    write_in_place("rooms/hall.yaml", "a", HALL "ice: true\n");
    assert_int_equal(settle(), CHANGE_GAME);
    assert_true(world_room(session->game, session->world)->ice);

    g_autofree char *backup = g_strdup(path_of("rooms/hall.yaml~"));
    assert_int_equal(g_rename(path_of("rooms/hall.yaml"), backup), 0);
    write_in_place("rooms/hall.yaml", "w", HALL);
    assert_int_equal(settle(), CHANGE_GAME);
    assert_false(world_room(session->game, session->world)->ice);

    save("rooms/attic.yaml", HALL);
    assert_int_equal(session->game->rooms.count, 2);
    assert_string_equal(game_text(session->game, world_room(session->game, session->world)->name), "hall");
    assert_int_equal(g_remove(path_of("rooms/attic.yaml")), 0);
    assert_int_equal(settle(), CHANGE_GAME);
    assert_int_equal(session->game->rooms.count, 1);

    write_in_place("rooms/.hall.yaml.swp", "w", "x");
    write_in_place("run.inputs", "w", "1");
    assert_int_equal(settle(), CHANGE_NONE);
}

TEST(a_link_to_another_folder_is_not_watched) {
    start(GAME, HALL);
    screen_write(&files, "elsewhere/a.yaml", "");
    assert_int_equal(symlink("../elsewhere", path_of("rooms/link")), 0);
    Watch *watch = watch_new(path_of("rooms"));
    write_in_place("elsewhere/a.yaml", "w", "a");
    assert_int_equal(watch_poll(watch, 0), CHANGE_NONE);
    assert_int_equal(watch_poll(watch, G_USEC_PER_SEC), CHANGE_NONE);
    write_in_place("rooms/hall.yaml", "w", HALL);
    assert_int_equal(watch_poll(watch, G_USEC_PER_SEC), CHANGE_NONE);
    assert_int_equal(watch_poll(watch, (int64_t)2 * G_USEC_PER_SEC), CHANGE_GAME);
    watch_free(watch);
    assert_int_equal(g_remove(path_of("rooms/link")), 0);
}

TEST(a_room_that_becomes_a_link_to_elsewhere_is_not_reloaded) {
    start(GAME, HALL);
    assert_int_equal(symlink(SOURCE_DIR "/games/first_room/room.yaml", path_of("rooms/attic.yaml")), 0);
    settle();
    assert_contains(problems_text(&reload->problems), "attic.yaml: it is a link that leads out");
    assert_int_equal(session->game->rooms.count, 1);
}

TEST(art_and_a_save_without_changes_leave_the_world_and_its_history_alone) {
    start(GAME, HALL "on_enter: [Hello]\nobjects:\n" ROCK);
    hold(0, 30);
    uint64_t hash = world_hash(game, session->world);
    const char *names[] = {"looks/new/a.svg", "looks/new/b.PNG", "looks/new/look.yaml", "sounds/a.ogg", "font.ttf"};
    for (size_t i = 0; i < COUNT(names); i++) {
        screen_write(&files, names[i], "");
        assert_int_equal(settle(), CHANGE_ART);
    }
    screen_write(&files, "game.yaml", GAME);
    assert_int_equal(settle(), CHANGE_ART);
    assert_ptr_equal(session->game, game);
    assert_int_equal(world_hash(game, session->world), hash);
    assert_int_equal(session->record->ticks, 30);
}

TEST(a_broken_file_has_its_errors_until_it_is_fixed_and_the_game_plays_on) {
    start(GAME, HALL);
    screen_write(&files, "rooms/hall.yaml", HALL "icy: true\n");
    assert_int_equal(settle(), CHANGE_ART);
    assert_contains(problems_text(&reload->problems), "rooms/hall.yaml:4: unknown key 'icy'");
    hold(TF_BIT(TF_RIGHT), 30);
    assert_ptr_equal(session->game, game);
    assert_true(leader().x > 1);
    screen_write(&files, "rooms/hall.yaml", HALL);
    settle();
    assert_int_equal(reload->problems.count, 0);
}

TEST(the_party_keeps_its_place_and_flags_and_on_enter_does_not_run_again) {
    start(GAME, HALL "on_enter: [{set: {visits: visits + 1}}]\n");
    hold(TF_BIT(TF_RIGHT), 30);
    Vec3 pos = leader();
    save("game.yaml", "format: 1\nid: other\nstart: hall\nflags: {first: 7}\n");
    hold(0, 30);
    assert_at(leader(), pos.x, pos.y, pos.z, 0.001);
    assert_int_equal(variable("visits"), 1);
    assert_int_equal(variable("first"), 7);
}

TEST(unedited_objects_keep_their_state_and_edited_ones_start_afresh) {
    start(GAME, HALL "objects:\n" ROCK "  - {type: switch, name: a, at: [9, 0, 0], on_active: [One, {set: {n: 1}}]}\n"
                     "  - {type: switch, name: b, at: [-9, 0, 0], on_active: [Two]}\n");
    object("rock")->body.pos.x = 4;
    object("a")->active = object("b")->active = true;
    save("rooms/hall.yaml",
         HALL "objects:\n  - {type: switch, name: b, at: [-9, 0, 0], on_active: [Three, {set: {m: 1}}]}\n"
              "  - {type: switch, name: a, at: [9, 0, 0], on_active: [One, {set: {n: 1}}]}\n" ROCK);
    hold(0, 10);
    assert_at(object("rock")->body.pos, 4, 0, 9, 0.01);
    assert_true(object("a")->active);
    assert_false(object("b")->active);
    save("rooms/hall.yaml", HALL "objects: [{type: push_rock, name: rock, at: [0, 0, 9], size: [1, 1, 1]}]\n");
    assert_at(object("rock")->body.pos, 0, 0, 9, 0.01);
}

TEST(a_place_that_is_now_solid_or_gone_gives_way_to_one_nearby) {
    start(GAME, HALL);
    session->world->player.body.pos = vec3(20, 0, 0);
    save("rooms/hall.yaml", ROOM "solids: [" FLOOR ", {min: [17, 0, -3], max: [23, 30, 3]}]\n");
    hold(0, 10);
    assert_near(vdistance(leader(), vec3(20, 0, 0)), 4, 1);
    save("rooms/hall.yaml", ROOM "solids: [{min: [-5, -1, -9], max: [15, 0, 9]}]\n");
    hold(0, 60);
    assert_near(leader().x, 14, 2);
    assert_near(leader().y, 0, 0.01);
}

TEST(a_removed_room_sends_the_party_to_the_start_and_an_event_ends) {
    start(GAME, HALL "on_enter: [Hello]\n");
    hold(0, 30);
    assert_int_equal(world_mode(session->world), MODE_DIALOGUE);
    screen_write(&files, "rooms/yard.yaml", "format: 1\nspawn: [5, 0, 5]\nsolids: [" FLOOR "]\non_enter: [Hi]\n");
    assert_int_equal(g_remove(path_of("rooms/hall.yaml")), 0);
    save("game.yaml", "format: 1\nid: test\nstart: yard\n");
    hold(0, 10);
    assert_int_equal(world_mode(session->world), MODE_FIELD);
    assert_at(leader(), 5, 0, 5, 0.01);
}

TEST(a_recording_ends_whole_at_a_reload_and_rewinding_stops_there) {
    start(GAME, HALL);
    session_record(session, path_of("run.inputs"));
    hold(TF_BIT(TF_RIGHT), 70);
    uint64_t recorded = world_hash(game, session->world);
    save("rooms/hall.yaml", HALL "objects:\n" ROCK);
    uint64_t carried = world_hash(session->game, session->world);
    hold(TF_BIT(TF_UP), 100);
    session_seek(session, 0);
    assert_int_equal(world_hash(session->game, session->world), carried);

    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path_of("run.inputs"), &problems);
    assert_non_null(inputs);
    g_autoptr(Session) replay = session_new(game, inputs, 0);
    session_seek(replay, UINT32_MAX);
    assert_int_equal(replay->checker.agreed, 70);
    assert_int_equal(world_hash(game, replay->world), recorded);
}

TEST(a_game_without_tools_is_never_reloaded) {
    start(GAME "tools: false\n", HALL);
    screen_write(&files, "rooms/hall.yaml", HALL "ice: true\n");
    assert_int_equal(settle(), CHANGE_NONE);
}

/* Every type of object, and battles, at whatever moment random play has brought them to. */
TEST(a_reload_at_any_moment_of_the_gallery_leaves_a_sound_world) {
    end(NULL);
    game = test_game("games/gallery");
    uint32_t random = 1;
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        g_autoptr(Inputs) inputs = inputs_new(random);
        inputs->start.room = g_strdup(game_text(game, game_room(game, room)->name));
        g_autoptr(Session) played = session_new(game, inputs, 0);
        TfInput input = {0};
        for (uint32_t tick = 1; tick <= seeds(600); tick++) {
            random_input(&random, &input);
            session_tick(played, input);
            if (tick % 150 == 0) {
                g_auto(Problems) problems = {0};
                g_autofree World *world = world_carry(played->game, played->world, game, NULL, &problems);
                assert_string_equal(problems_text(&problems), "");
                assert_false(in_battle(world) || world->script.running);
                assert_int_equal(world->room, played->world->room);
                session_change_game(played, g_memdup2(game, game->size), world);
            }
            check_invariants(played->game, played->world);
        }
    }
}

#define IMP(choices, n) \
    "local mood = {initial = 'calm', choices = {" choices "}}\nlocal game = trefoil.state{mood = mood, n = " n "}\n" \
    "trefoil.object{name = 'imp', state = {mood = mood, n = " n "}, update = function(self)\n" \
    "  if trefoil.flags.berries == 0 then self.mood = 'cross'; game.mood = 'cross'; self.n = 7; game.n = 7 end\n"

TEST(a_saved_script_takes_over_and_state_that_no_longer_fits_is_named) {
    start(GAME, HALL);
    save("scripts/imp.lua", IMP("'calm', 'cross'", "0") "trefoil.flags.berries = 1 end}");
    save("rooms/hall.yaml", HALL "objects: [{type: imp, name: i, at: [5, 0, 0]}]\n");
    hold(0, 2);
    assert_int_equal(variable("berries"), 1);
    save("scripts/imp.lua", IMP("'cross', 'calm'", "0") "trefoil.flags.berries = self.n + game.n end}");
    assert_string_equal(reload->misfits->str, "");
    hold(0, 1);
    assert_int_equal(variable("berries"), 14);
    screen_write(&files, "scripts/imp.lua", "trefoil.object{");
    assert_int_equal(settle(), CHANGE_ART);
    assert_contains(problems_text(&reload->problems), "imp.lua:1:");
    save("scripts/imp.lua", IMP("'calm'", "{initial = 1, max = 5}") "trefoil.flags.berries = self.n + game.n end}");
    assert_string_equal(reload->misfits->str, "'mood' of the game, 'n' of the game, 'mood' of 'i', 'n' of 'i'");
    hold(0, 1);
    assert_int_equal(variable("berries"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_saving_is_seen),
        cmocka_unit_test(a_link_to_another_folder_is_not_watched),
        cmocka_unit_test(a_room_that_becomes_a_link_to_elsewhere_is_not_reloaded),
        cmocka_unit_test(art_and_a_save_without_changes_leave_the_world_and_its_history_alone),
        cmocka_unit_test(a_broken_file_has_its_errors_until_it_is_fixed_and_the_game_plays_on),
        cmocka_unit_test(the_party_keeps_its_place_and_flags_and_on_enter_does_not_run_again),
        cmocka_unit_test(unedited_objects_keep_their_state_and_edited_ones_start_afresh),
        cmocka_unit_test(a_place_that_is_now_solid_or_gone_gives_way_to_one_nearby),
        cmocka_unit_test(a_removed_room_sends_the_party_to_the_start_and_an_event_ends),
        cmocka_unit_test(a_recording_ends_whole_at_a_reload_and_rewinding_stops_there),
        cmocka_unit_test(a_saved_script_takes_over_and_state_that_no_longer_fits_is_named),
        cmocka_unit_test(a_game_without_tools_is_never_reloaded),
        cmocka_unit_test(a_reload_at_any_moment_of_the_gallery_leaves_a_sound_world),
    };
    return cmocka_run_group_tests(tests, NULL, end);
}
