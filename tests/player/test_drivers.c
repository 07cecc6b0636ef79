/* Drawing on drivers that give no more than the specifications promise. Mesa is made one by replacing functions. */
#include "compile/load.h"
#include "frame/tour.h"
#include "gfx/art.h"
#include "platform/video.h"
#include "player/app_parts.h"
#include "player/picture_match.h"
#include "player/screen.h"

typedef struct Driver {
    int side_max; /* of textures and frames, or 0 for Mesa's own */
    bool depth_16, dirty_textures, lost;
    GLenum error; /* the next to be reported */
    int error_reads, draws;
    int64_t pixels_written;
} Driver;

static Driver driver;
static Gl mesa;

static void get_integers(GLenum name, GLint *values) {
    if (driver.side_max && (name == GL_MAX_TEXTURE_SIZE || name == GL_MAX_RENDERBUFFER_SIZE)) {
        *values = driver.side_max;
    } else if (!driver.lost) {
        mesa.GetIntegerv(name, values);
    }
}

static void make_texture(GLenum target, GLint level, GLint stored, GLsizei width, GLsizei height, GLint border,
                         GLenum format, GLenum type, const void *pixels) {
    assert_true(!driver.side_max || MAX(width, height) <= driver.side_max);
    size_t bytes = (size_t)width * (size_t)height * 4;
    g_autofree void *dirt = driver.dirty_textures && !pixels ? memset(g_malloc(bytes), 0xFF, bytes) : NULL;
    mesa.TexImage2D(target, level, stored, width, height, border, format, type, pixels ? pixels : dirt);
}

static void write_texture(GLenum target, GLint level, GLint x, GLint y, GLsizei width, GLsizei height, GLenum format,
                          GLenum type, const void *pixels) {
    driver.pixels_written += (int64_t)width * height;
    mesa.TexSubImage2D(target, level, x, y, width, height, format, type, pixels);
}

static void make_storage(GLenum target, GLenum format, GLsizei width, GLsizei height) {
    assert_true(!driver.side_max || MAX(width, height) <= driver.side_max);
    bool shallow = driver.depth_16 && format == GL_DEPTH_COMPONENT24;
    mesa.RenderbufferStorage(target, shallow ? GL_DEPTH_COMPONENT16 : format, width, height);
}

static GLenum get_error(void) {
    GLenum error = driver.error;
    driver.error = GL_NO_ERROR;
    driver.error_reads++;
    return error ? error : mesa.GetError();
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    driver.draws++;
    mesa.DrawArrays(mode, first, count);
}

static void *find_function(const char *name) {
    const struct {
        const char *name;
        void *function;
    } replaced[] = {{"glGetIntegerv", get_integers},    {"glTexImage2D", make_texture},
                    {"glTexSubImage2D", write_texture}, {"glRenderbufferStorage", make_storage},
                    {"glGetError", get_error},          {"glDrawArrays", draw_arrays}};
    for (size_t i = 0; i < G_N_ELEMENTS(replaced); i++) {
        if (g_str_equal(name, replaced[i].name)) {
            return replaced[i].function;
        }
    }
    return platform_gl_function(name);
}

/* A game in an App that draws with OpenGL ES 3.0 on the driver. */
typedef struct Rig {
    char *folder, *picture;
    Game *game;
    Inputs *inputs;
    Session *session;
    App *app;
} Rig;

static void tell(Uint32 type) {
    assert_int_equal(SDL_PushEvent(&(SDL_Event){.type = type}), 1);
}

static Rig *rig_new(Driver wanted, const char *game, const char *inputs, PixelSize size) {
    g_auto(Problems) problems = {0};
    static Rig only; /* as there is one window at a time */
    Rig *rig = &only;
    rig->folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    rig->picture = g_build_filename(rig->folder, "frame.png", NULL);
    rig->game = game_load(game, &problems);
    rig->inputs = inputs_parse("inputs", inputs, strlen(inputs), &problems);
    assert_string_equal(problems_text(&problems), "");
    rig->session = session_new(rig->game, rig->inputs, 0);
    rig->app = app_new(rig->session, game, (PlatformOptions){"test", size, .off_screen = true, .gles = true}, NULL);
    assert_non_null(rig->app);
    assert_true(g_str_has_prefix((const char *)gl.GetString(GL_VERSION), "OpenGL ES 3"));
    mesa = gl;
    driver = wanted;
    rig->app->gfx_options.loader = find_function;
    tell(VIDEO_CONTEXT_RESTORED);
    assert_true(app_frame(rig->app));
    assert_ptr_equal(gl.GetError, get_error);
    return rig;
}

static void rig_free(Rig *rig) {
    app_free(rig->app);
    session_free(rig->session);
    inputs_free(rig->inputs);
    g_free(rig->game);
    remove_all(rig->folder);
    g_free(rig->folder);
    g_free(rig->picture);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

static const PixelSize DRAWN = {(WIDTH * DRAWN_SCALE), (HEIGHT * DRAWN_SCALE)};
static const PixelSize SMALL = {128, 72};

static Image *last_frame(const Rig *rig) {
    assert_true(app_screenshot(rig->app, UINT32_MAX, rig->picture, NULL));
    return image_load(rig->picture, HEIGHT, NULL);
}

static void assert_draws_references(Driver wanted) {
    const char *const cases[][3] = {{PICTURES "talk.png", PICTURES "room.yaml", "60\n1 jump\n90"},
                                    {PICTURES "battle.png", PICTURES "battle.yaml", "240"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Rig) rig = rig_new(wanted, cases[i][1], cases[i][2], DRAWN);
        g_autoptr(Image) frame = last_frame(rig);
        assert_true(is_small(difference_from(cases[i][0], frame)));
    }
}

TEST(opengl_es_draws_the_references_whatever_a_new_texture_holds) {
    assert_draws_references((Driver){.dirty_textures = true});
}

TEST(so_does_it_with_its_smallest_textures) {
    assert_draws_references((Driver){.side_max = 2048});
}

TEST(so_does_it_with_16_bits_of_depth) {
    assert_draws_references((Driver){.depth_16 = true});
}

TEST(the_largest_art_fits_the_smallest_limit) {
    for (int side = 1024; side <= 4096; side *= 2) {
        g_autoptr(Rig) rig = rig_new((Driver){.side_max = side}, PICTURES "room.yaml", "1", SMALL);
        Screen screen = {.folder = rig->folder};
        screen_write_picture(&screen, "ui/large.svg", "red", "blue");
        screen_write(&screen, "textures/wide.svg", "<svg width='500' height='100'><rect width='9' height='9'/></svg>");
        Assets *assets = assets_new(rig->folder);
        Gfx *gfx = gfx_new(assets, rig->app->gfx_options, NULL);
        gfx_begin_frame(gfx, 100, 100);

        assert_true(art_texture(gfx, "wide").id);
        canvas_begin(gfx);
        Point size = canvas_size(gfx);
        gfx_picture(gfx, art_picture(gfx, "ui/large", IMAGE_SIDE_MAX), vec3(0, 0, 0), vec3(size.x, 0, 0),
                    vec3(0, size.y, 0), COLOR_WHITE);
        canvas_end(gfx);
        assert_int_equal(screen_pixel(45, CANVAS_HEIGHT - 50), RED);
        assert_int_equal(screen_pixel(55, CANVAS_HEIGHT - 50), BLUE);
        assert_int_equal(gl.GetError(), GL_NO_ERROR);
        assert_int_equal(assets_complaints(assets), 0);
        gfx_free(gfx);
        assets_free(assets);
    }
}

/* An atlas that is too small for one frame would have all its art drawn again in every frame. */
TEST(each_room_of_the_example_stays_in_the_smallest_atlas) {
    g_autoptr(Rig) rig = rig_new((Driver){.side_max = 2048}, SOURCE_DIR "/games/example", "1", SMALL);
    g_autoptr(Viewer) viewer = viewer_new(rig->app->platform, rig->app->gfx, rig->game);
    gl.Scissor(0, 0, 1, 1);
    gl.Enable(GL_SCISSOR_TEST);
    for (int32_t room = 0; room < (int32_t)rig->game->rooms.count; room++) {
        g_autoptr(GPtrArray) sights = sights_of(rig->game, room);
        viewer_show(viewer, sights->pdata[0]);
        viewer_frame(viewer);
        viewer_frame(viewer);
        driver.pixels_written = 0;
        viewer_frame(viewer);
        assert_in_range(driver.pixels_written, 0, 2048 * 2048 / 8);
    }
}

static void assert_no_screenshot(const Rig *rig, const char *cause) {
    g_autoptr(GError) error = NULL;
    assert_false(app_screenshot(rig->app, UINT32_MAX, rig->picture, &error));
    assert_non_null(strstr(error->message, cause));
    assert_false(g_file_test(rig->picture, G_FILE_TEST_EXISTS));
}

TEST(a_screenshot_past_the_limit_is_refused) {
    g_autoptr(Rig) rig = rig_new((Driver){.side_max = 2048}, PICTURES "room.yaml", "1", (PixelSize){2049, 64});
    assert_no_screenshot(rig, "at most 2048 pixels");
}

TEST(errors_are_read_seldom_and_running_out_of_memory_is_told) {
    g_autoptr(Rig) rig = rig_new((Driver){0}, PICTURES "room.yaml", "1", SMALL);
    driver = (Driver){.error = GL_INVALID_VALUE};
    for (int i = 0; i < 512; i++) {
        gfx_begin_frame(rig->app->gfx, 1, 1);
    }
    assert_in_range(driver.error_reads, 2, 4);
    assert_int_equal(gfx_fault(rig->app->gfx), GFX_REFUSED);
    driver.error = GL_OUT_OF_MEMORY;
    assert_no_screenshot(rig, "out of memory");
    app_draw(rig->app, 1);
    assert_non_null(strstr(rig->app->notice.text, "Out of graphics memory"));
}

static Rig *rig_before_a_talk(void) {
    Rig *rig = rig_new((Driver){0}, PICTURES "room.yaml", "60\n1 jump\n90", (PixelSize){WIDTH, HEIGHT});
    assert_true(app_screenshot(rig->app, 30, rig->picture, NULL));
    return rig;
}

/* Poses and particles start afresh, as they do after any jump in time. */
static Image *talk_with_the_context_kept(void) {
    g_autoptr(Rig) rig = rig_before_a_talk();
    app_open_stage(rig->app);
    ui_reset(rig->app->ui, rig->session->world, false);
    return last_frame(rig);
}

TEST(the_game_stands_still_while_the_context_is_lost_and_then_goes_on) {
    g_autoptr(Image) expected = talk_with_the_context_kept();
    g_autoptr(Rig) rig = rig_before_a_talk();
    driver = (Driver){.lost = true};
    tell(VIDEO_CONTEXT_LOST);
    for (int i = 0; i < 4; i++) {
        if (i == 3) {
            tell(VIDEO_CONTEXT_RESTORED); /* and lost again, of which the news is still to come */
        }
        g_usleep(20000);
        assert_true(app_frame(rig->app));
    }
    driver.lost = false;
    assert_true(app_frame(rig->app));
    assert_int_equal(driver.draws, 0);
    assert_int_equal(rig->session->tick, 30);
    assert_true(app_frame(rig->app));
    assert_in_range(rig->session->tick, 31, 30 + PACER_MOST_TICKS);
    assert_true(driver.pixels_written > 1000000); /* all the art was sent again */
    g_autoptr(Image) frame = last_frame(rig);
    assert_true(image_save(expected, rig->picture, NULL));
    assert_true(is_small(difference_from(rig->picture, frame)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opengl_es_draws_the_references_whatever_a_new_texture_holds),
        cmocka_unit_test(so_does_it_with_its_smallest_textures),
        cmocka_unit_test(so_does_it_with_16_bits_of_depth),
        cmocka_unit_test(the_largest_art_fits_the_smallest_limit),
        cmocka_unit_test(each_room_of_the_example_stays_in_the_smallest_atlas),
        cmocka_unit_test(a_screenshot_past_the_limit_is_refused),
        cmocka_unit_test(errors_are_read_seldom_and_running_out_of_memory_is_told),
        cmocka_unit_test(the_game_stands_still_while_the_context_is_lost_and_then_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
