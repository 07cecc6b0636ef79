/* A frame off screen that tests draw in and read back, with a folder of their own for art. */
#ifndef TESTS_PLAYER_SCREEN_H
#define TESTS_PLAYER_SCREEN_H

#include "gfx/canvas.h"
#include "gfx/gl.h"
#include "platform/platform.h"
#include "support/check.h"

#include <stdio.h>

#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU
#define MAGENTA 0xFF00FFFFU

static const GfxOptions SCREEN_GFX = {platform_gl_function, .off_screen = true};

typedef struct Screen {
    char *folder;
    Assets *assets;
    Platform *platform;
    Gfx *gfx;
} Screen;

static inline void screen_write(const Screen *screen, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(screen->folder, name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
    if (screen->assets) {
        folder_refresh(assets_own(screen->assets));
    }
}

/* A square picture in two halves. */
static inline void screen_write_picture(const Screen *screen, const char *name, const char *left, const char *right) {
    g_autofree char *svg = g_strdup_printf("<svg width='100' height='100'><rect width='100' height='100' fill='%s'/>"
                                           "<rect x='50' width='50' height='100' fill='%s'/></svg>",
                                           left, right);
    screen_write(screen, name, svg);
}

static inline int screen_open(void **state) {
    Screen *screen = *state = g_new0(Screen, 1);
    screen->folder = g_dir_make_tmp("trefoil-XXXXXX", NULL);
    screen->assets = assets_new(screen->folder);
    PlatformOptions options = {.title = "test", .size = {CANVAS_WIDTH, CANVAS_HEIGHT}, .off_screen = true};
    screen->platform = platform_open(options, screen->assets, NULL);
    screen->gfx = screen->platform ? gfx_new(screen->assets, SCREEN_GFX, NULL) : NULL;
    return screen->gfx == NULL;
}

static inline int remove_all(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name = NULL; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *inside = g_build_filename(path, name, NULL);
        remove_all(inside);
    }
    return remove(path);
}

static inline int screen_close(void **state) {
    Screen *screen = *state;
    int failed = gl.GetError() != GL_NO_ERROR || gfx_fault(screen->gfx);
    gfx_free(screen->gfx);
    platform_close(screen->platform);
    assets_free(screen->assets);
    failed |= remove_all(screen->folder);
    g_free(screen->folder);
    g_free(screen);
    return failed;
}

/* At a place on a canvas of one pixel to the unit. */
static inline Color screen_pixel(float x, float y) {
    uint8_t rgba[4] = {0};
    gl.ReadPixels((int)x, CANVAS_HEIGHT - 1 - (int)y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    return color_opaque((uint32_t)rgba[0] << 16U | (uint32_t)rgba[1] << 8U | rgba[2]);
}

#endif
