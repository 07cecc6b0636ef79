/* Draws a frame: the stage, the game's interface over it, and then the front end's own screens. */
#include "os/os.h"
#include "player/app_parts.h"
#include "ui/practice/mistakes.h"
#include "ui/practice/overlay.h"
#include "ui/practice/printed.h"
#include "ui/touch_pad.h"

#include <stdio.h>

static void draw_mistakes(const App *app, const Frame *frame) {
    if (app->reload && app->reload->problems.count) {
        g_autoptr(GString) lines = g_string_new(problems_text(&app->reload->problems));
        g_autofree char *prefix =
            g_strdelimit(g_build_filename(app->reload->folder, "/", NULL), G_DIR_SEPARATOR_S, '/');
        g_autofree char *start = g_strconcat("\n", prefix, NULL);
        g_string_replace(g_string_prepend_c(lines, '\n'), start, "\n", 0);
        mistakes_draw(frame, "Not reloaded: the last good version plays on", lines->str + 1);
    } else if (app->console.error.ticks && !app_in_menus(app)) {
        mistakes_draw(frame, "A script failed: the game plays on", app->console.error.text);
    } else if (app->reload) {
        mistakes_draw(frame, "Some art or sound cannot be used", assets_complaints_text(app->assets));
    }
}

static void draw_menus(const App *app, const Labels *labels, float blend) {
    Frame frame = {.gfx = app->gfx,
                   .stage = app->stage,
                   .game = app->session->game,
                   .world = app->session->world,
                   .labels = labels,
                   .size = canvas_size(app->gfx),
                   .ticks = app->ticks,
                   .blend = blend};
    canvas_begin(app->gfx);
    if (app->options.state) {
        Labels bound = platform_labels(app->platform);
        frame.device = (TfDevice)app->options.input.device;
        options_draw(&app->options, &frame, &bound);
    } else if (app->title) {
        frame.device = (TfDevice)app->title->input.device;
        title_draw(app->title, &frame);
    } else {
        overlay_draw(&frame, &app->tools, app->session);
        if (frame.game->tools) {
            printed_draw(&frame, &app->console);
        }
    }
    dialog_draw(&app->dialog, frame);
    notice_draw(&app->notice, &frame, app_in_menus(app));
    if (app->curtain.before > 0) {
        draw_veil(&frame, slide_at(app->curtain, blend));
    }
    draw_mistakes(app, &frame);
    canvas_end(app->gfx);
}

void app_draw(App *app, float blend) {
    const Session *session = app->session;
    PixelSize size = platform_size(app->platform);
    Labels labels = app_in_menus(app) ? platform_menu_labels(app->platform) : platform_labels(app->platform);
    gfx_begin_frame(app->gfx, size.width, size.height);
    if (gfx_fault(app->gfx) == GFX_OUT_OF_MEMORY && !app->told_out_of_memory) {
        app->told_out_of_memory = true;
        notice_show(&app->notice, false, "Out of graphics memory: some pictures may be missing");
    }
    touch_pad_draw(app->gfx, platform_touch(app->platform), size.width);
    stage_hide_party(app->stage, app->title != NULL);
    if (!app->title || app->options.state || !title_hides_room(app->gfx)) {
        stage_draw(app->stage, session->previous, session->world, app->title ? 1 : blend);
    }
    if (!app_in_menus(app)) {
        ui_draw(app->ui, session->world, &labels, blend);
    }
    draw_menus(app, &labels, blend);
}

bool app_await_context(App *app) {
    controls_settle(&app->controls); /* or what was pressed at a blank screen would act afterwards */
    if (platform_context(app->platform) == CONTEXT_LOST) {
        return true;
    }
    g_autoptr(GError) error = NULL;
    Gfx *gfx = gfx_new(app->assets, app->gfx_options, &error);
    if (!gfx) {
        fprintf(stderr, "trefoil: %s\n", error->message);
        return g_error_matches(error, GFX_ERROR, GFX_ERROR_LOST);
    }
    Gfx *lost = app->gfx;
    app->gfx = gfx;
    app->told_out_of_memory = false;
    app_open_stage(app);
    gfx_free(lost);
    ui_reset(app->ui, app->session->world, !app->session->playing);
    platform_context_refilled(app->platform);
    app->pacer = pacer_start(os_now_us());
    return true;
}
