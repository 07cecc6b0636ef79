/* Times the picture of a game: `bench_frame [GAME]`. docs/speed.md has the method. */
#include "compile/load.h"
#include "frame/tour.h"
#include "gfx/gl.h"
#include "player/app.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { GLANCE_FRAMES = 5, STUDY_FRAMES = 121, TITLE_RUNS = 5 };

static const PlatformOptions OFF_SCREEN = {.title = "bench", .size = {CANVAS_WIDTH, CANVAS_HEIGHT}, .off_screen = true};
static const GfxOptions GFX_OPTIONS = {platform_gl_function, .off_screen = true};

/* In milliseconds. Processor time is the sum of all threads. */
typedef struct Cost {
    double clock, processor;
} Cost;

typedef struct Worst {
    Cost cost;
    World *world;
} Worst;

static double milliseconds(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static Cost since(Cost start) {
    return (Cost){milliseconds(CLOCK_MONOTONIC) - start.clock,
                  milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start.processor};
}

static int lower_first(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, lower_first);
    return values[count / 2];
}

static void keep_worst(Worst *worst, Cost cost, World *world) {
    *worst = cost.processor > worst->cost.processor ? (Worst){cost, world} : *worst;
}

/* The median frame. Any that is the slowest so far goes in `slowest`. */
static Cost watch(Viewer *viewer, World *world, size_t frames, Worst *slowest) {
    double clocks[STUDY_FRAMES];
    double processors[STUDY_FRAMES];
    viewer_show(viewer, world);
    for (size_t i = 0; i < frames; i++) {
        Cost start = since((Cost){0});
        viewer_frame(viewer);
        Cost cost = since(start);
        keep_worst(slowest, cost, world);
        clocks[i] = cost.clock;
        processors[i] = cost.processor;
    }
    return (Cost){median(clocks, frames), median(processors, frames)};
}

static void print_row(const Game *game, const char *what, Worst worst) {
    g_assert(worst.world);
    Vec3 at = worst.world->player.body.pos;
    printf("| %s | %.1f ms | %.1f ms | %s, at %.0f,%.0f,%.0f |\n", what, worst.cost.clock, worst.cost.processor,
           game_text(game, world_room(game, worst.world)->name), at.x, at.y, at.z);
}

/* The whole game is seen with one store of art, as in one long sitting. */
static void print_frames(const Platform *platform, Assets *assets, const Game *game, const GPtrArray *rooms) {
    g_autoptr(Gfx) gfx = gfx_new(assets, GFX_OPTIONS, NULL);
    g_autoptr(Viewer) viewer = viewer_new(platform, gfx, game);
    Worst busiest[2] = {0};
    Worst ignored = {0};
    unsigned calls = 0;
    for (guint room = 0; room < rooms->len; room++) {
        const GPtrArray *sights = rooms->pdata[room];
        for (guint i = 0; i < sights->len; i++) {
            World *world = sights->pdata[i];
            keep_worst(&busiest[world->battle.phase != PHASE_NONE], watch(viewer, world, GLANCE_FRAMES, &ignored),
                       world);
            calls = MAX(calls, gfx_draw_calls(gfx));
        }
    }
    for (int battle = 0; battle < 2 && busiest[battle].world; battle++) {
        busiest[battle].cost = watch(viewer, busiest[battle].world, STUDY_FRAMES, &ignored);
        g_autofree char *what = g_strdup_printf("A frame of the busiest %s, in %u draw calls",
                                                battle ? "battle" : "room", gfx_draw_calls(gfx));
        print_row(game, what, busiest[battle]);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("| The most draw calls | %u | | |\n| Peak memory | %.0f MB | | |\n", calls,
           (double)usage.ru_maxrss * 1024 / 1e6);
}

/* Each room is entered with no art loaded. */
static void print_entering(const Platform *platform, Assets *assets, const Game *game, const GPtrArray *rooms) {
    Worst slowest = {0};
    for (guint room = 0; room < rooms->len; room++) {
        g_autoptr(Gfx) gfx = gfx_new(assets, GFX_OPTIONS, NULL);
        g_autoptr(Viewer) viewer = viewer_new(platform, gfx, game);
        watch(viewer, ((const GPtrArray *)rooms->pdata[room])->pdata[0], 1, &slowest);
    }
    print_row(game, "The longest hitch on entering a room", slowest);
}

/* What the process that print_title starts does. */
static bool show_title(const Game *game, const char *path) {
    g_autoptr(Session) session = session_new(game, NULL, 0);
    g_autoptr(App) app = app_new(session, path, OFF_SCREEN, NULL);
    if (app) {
        app_open_title(app, 0);
        app_frame(app);
        gl.Finish();
        Cost cost = since((Cost){0});
        printf("%f %f", cost.clock, cost.processor);
    }
    return app;
}

static bool print_title(char *program, char *path) {
    double clocks[TITLE_RUNS];
    double processors[TITLE_RUNS];
    for (int i = 0; i < TITLE_RUNS; i++) {
        double start = milliseconds(CLOCK_MONOTONIC);
        g_autofree char *out = NULL;
        char *arguments[] = {program, path, "--title", NULL};
        if (!g_spawn_sync(NULL, arguments, NULL, G_SPAWN_DEFAULT, NULL, NULL, &out, NULL, NULL, NULL) || !*out) {
            fputs("the title screen could not be drawn\n", stderr);
            return false;
        }
        char *rest = NULL;
        clocks[i] = g_ascii_strtod(out, &rest) - start;
        processors[i] = g_ascii_strtod(rest, NULL);
    }
    printf("| From the start to the title screen | %.0f ms | %.0f ms | |\n", median(clocks, TITLE_RUNS),
           median(processors, TITLE_RUNS));
    return true;
}

int main(int count, char **arguments) {
    char *path = count > 1 ? arguments[1] : "games/example";
    g_auto(Problems) problems = {0};
    g_autofree Game *game = game_load(path, &problems);
    if (!game) {
        problems_report(&problems);
        return 1;
    }
    if (count > 2) {
        return !show_title(game, path);
    }
    g_autoptr(GError) error = NULL;
    Assets *assets = assets_new(path);
    Platform *platform = platform_open(OFF_SCREEN, assets, &error);
    gfx_free(platform ? gfx_new(assets, GFX_OPTIONS, &error) : NULL);
    if (error) {
        fprintf(stderr, "%s\n", error->message);
        return 1;
    }
    g_autoptr(GPtrArray) rooms = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    for (int32_t room = 0; room < (int32_t)game->rooms.count; room++) {
        g_ptr_array_add(rooms, sights_of(game, room));
    }
    printf("%s on %s\n\n| | By the clock | Processor time | Where |\n| --- | --- | --- | --- |\n", path,
           (const char *)gl.GetString(GL_RENDERER));
    print_frames(platform, assets, game, rooms);
    print_entering(platform, assets, game, rooms);
    platform_close(platform);
    assets_free(assets);
    return !print_title(arguments[0], path);
}
