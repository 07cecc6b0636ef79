/* Draws games from nothing but what `pack --for web` put in their parts. */
#include "compile/load.h"
#include "frame/tour.h"
#include "library/shell.h"
#include "player/screen.h"
#include "sim/sim.h"
#include "stored/recordings/start.h"
#include "ui/menus/title.h"

#include <cjson/cJSON.h>

enum { TICKS_BETWEEN_FRAMES = 90, LAST_STAGE = 2 };

static Screen *screen;

static int open_all(void **state) {
    assert_int_equal(screen_open((void **)&screen), 0);
    /* The same art is asked for, but almost nothing is painted. */
    gl.Scissor(0, 0, 1, 1);
    gl.Enable(GL_SCISSOR_TEST);
    assert_int_equal(make_folder(state), 0);
    g_free(
        shell("cp -r \"$BUILD/engine\" maker; web=maker/trefoil-data/engines/web; mkdir -p $web;"
              "touch $web/index.html $web/player.wasm; ln -s \"$SOURCE/assets\" \"$SOURCE/kit\" maker/trefoil-data;"
              "for game in example gallery; do maker/trefoil pack \"$SOURCE/games/$game\" --for web -o $game; done"));
    return 0;
}

static int close_all(void **state) {
    return screen_close((void **)&screen) || remove_folder(state);
}

typedef struct Played {
    Assets *assets;
    Gfx *gfx;
    Game *game;
    Viewer *viewer;
} Played;

static void played_clear(Played *played) {
    viewer_free(played->viewer);
    gfx_free(played->gfx);
    assets_free(played->assets);
    g_free(played->game);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Played, played_clear)

static Played open_parts(const char *name, int last_stage) {
    g_autofree char *list = g_build_filename(name, "game.json", NULL);
    g_autoptr(GBytes) text = os_read(list, G_MAXINT32);
    cJSON *root = cJSON_ParseWithLength(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    g_autoptr(Folder) own = folder_new("game");
    g_autoptr(Folder) defaults = folder_new("defaults");
    g_auto(Problems) problems = {0};
    for (const cJSON *part = cJSON_GetObjectItem(root, "parts")->child; part; part = part->next) {
        g_autofree char *path = g_build_filename(name, cJSON_GetObjectItem(part, "file")->valuestring, NULL);
        g_autoptr(GBytes) zip = os_read(path, G_MAXINT32);
        bool is_own = strcmp(cJSON_GetObjectItem(part, "into")->valuestring, "game") == 0;
        if (cJSON_GetObjectItem(part, "stage")->valueint <= last_stage) {
            folder_add_archive(is_own ? own : defaults, zip, &problems);
        }
    }
    cJSON_Delete(root);
    g_autofree char *source = g_build_filename(SOURCE_DIR, "games", name, NULL);
    Played played = {.assets = assets_new_in(own, defaults), .game = game_load(source, &problems)};
    assert_string_equal(problems_text(&problems), "");
    played.gfx = gfx_new(played.assets, SCREEN_GFX, NULL);
    played.viewer = viewer_new(screen->platform, played.gfx, played.game);
    return played;
}

static void assert_cues_packed(const Played *played, Sounds *sounds) {
    for (Cue cue = sounds_take(sounds, 0); cue.name; cue = sounds_take(sounds, 0)) {
        g_autofree AssetFile *usual = assets_find_sound(screen->assets, cue.name);
        g_autofree AssetFile *packed = assets_find_sound(played->assets, cue.name);
        if (usual && !packed) {
            fail_msg("the sound %s is not packed", cue.name);
        }
    }
}

static void replay(const Played *played, const char *path) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_load(path, &problems);
    assert_string_equal(problems_text(&problems), "");
    g_autofree World *world = start_world(played->game, inputs);
    g_autofree Events *events = events_new(played->game);
    Viewer *viewer = played->viewer;
    viewer_show(viewer, world);
    InputCursor cursor = {0};
    int tick = 0;
    for (const TfInput *input = NULL; (input = inputs_next(inputs, &cursor));) {
        world_step(played->game, world, input, events);
        stage_tick(viewer->stage, world, events);
        ui_tick(viewer->ui, world, events, false);
        sounds_tick(&viewer->sounds, played->game, world, events);
        assert_cues_packed(played, &viewer->sounds);
        if (++tick % TICKS_BETWEEN_FRAMES == 0) {
            viewer_frame(viewer);
        }
    }
}

static void tour(const Played *played, int32_t room) {
    g_autoptr(GPtrArray) sights = sights_of(played->game, room);
    for (guint i = 0; i < sights->len; i++) {
        viewer_show(played->viewer, sights->pdata[i]);
        viewer_frame(played->viewer);
    }
}

static void shows_whole(const char *name, const char *recordings) {
    g_auto(Played) played = open_parts(name, LAST_STAGE);
    for (int32_t room = 0; room < (int32_t)played.game->rooms.count; room++) {
        tour(&played, room);
    }
    g_autofree char *lines = shell(recordings);
    g_auto(GStrv) paths = g_strsplit(g_strchomp(lines), "\n", -1);
    for (GStrv path = paths; *path; path++) {
        replay(&played, *path);
    }
    assert_string_equal(assets_complaints_text(played.assets), "");
}

TEST(the_example_lacks_nothing) {
    shows_whole("example", "ls \"$SOURCE/games/example/walkthrough.inputs\"");
}

TEST(the_gallery_lacks_nothing) {
    shows_whole("gallery", "ls \"$SOURCE\"/games/gallery/solutions/*.inputs");
}

TEST(default_art_that_only_a_hook_names_is_packed) {
    g_free(shell("echo '{format: 1, spawn: [0, 0, 0], solids: [{min: [-2, -1, -2], max: [2, 0, 2]}]}' >den.yaml;"
                 "echo 'trefoil.move {name = \"zap\", run = function(user) trefoil.effect(\"lightning\", user) end}'"
                 " >den.lua; maker/trefoil pack den.yaml --for web -o den"));
    g_autofree char *listed = shell("for part in den/data/*.zip; do python3 -m zipfile -l $part; done");
    assert_non_null(strstr(listed, "looks/lightning/look.yaml"));
    assert_null(strstr(listed, "looks/smoke/"));
}

static void shows_title(const Played *played) {
    g_autoptr(Title) title = title_new(played->game);
    g_autofree World *world = world_new(played->game, 0);
    if (!title_hides_room(played->gfx)) {
        viewer_show(played->viewer, world);
        viewer_frame(played->viewer);
    }
    gfx_begin_frame(played->gfx, CANVAS_WIDTH, CANVAS_HEIGHT);
    canvas_begin(played->gfx);
    title_draw(title, &(Frame){.gfx = played->gfx,
                               .stage = played->viewer->stage,
                               .game = played->game,
                               .world = world,
                               .labels = &played->viewer->labels,
                               .size = canvas_size(played->gfx)});
    canvas_end(played->gfx);
    assert_string_equal(assets_complaints_text(played->assets), "");
}

TEST(the_first_stage_is_enough_for_the_title_and_no_more) {
    g_auto(Played) covered = open_parts("example", 0);
    shows_title(&covered);
    tour(&covered, covered.game->start);
    assert_int_not_equal(assets_complaints(covered.assets), 0);
    g_auto(Played) bare = open_parts("gallery", 0);
    shows_title(&bare);
}

/* A frame that no test draws could otherwise name art that is not packed. */
TEST(the_stage_names_art_only_in_its_tables) {
    g_autofree char *named = shell(
        "cd \"$SOURCE\"; ls assets/looks assets/textures assets/themes | sed -n 's/^\\([a-z_]\\+\\)[.a-z]*$/\"\\1\"/p'"
        "  >\"$OLDPWD/names\"; echo '\"textures/' >>\"$OLDPWD/names\";"
        "grep -rnFf \"$OLDPWD/names\" src/stage | grep -vE '^src/stage/(stock|cutout)\\.|\\.art = \"' || true");
    assert_string_equal(named, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_lacks_nothing),
        cmocka_unit_test(the_gallery_lacks_nothing),
        cmocka_unit_test(default_art_that_only_a_hook_names_is_packed),
        cmocka_unit_test(the_first_stage_is_enough_for_the_title_and_no_more),
        cmocka_unit_test(the_stage_names_art_only_in_its_tables),
    };
    return cmocka_run_group_tests(tests, open_all, close_all);
}
