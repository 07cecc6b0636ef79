/* Steps that lay something over the picture, or change the room's theme. */
#include "sim/script/staging.h"

#include "sim/script/show.h"
#include "sim/script/steps.h"

#include <string.h>

enum { RELEASE_TICKS = 20 }; /* in which what was left up goes; a battle's wipe closes in as many */

const Staging *world_staging(const Game *game, const World *world) {
    static const Staging EMPTY;
    return game->layout.staging ? WORLD_READ(world, Staging, game->layout.staging) : &EMPTY;
}

static Staging *staging_of(Sim *sim) {
    return WORLD_AT(sim->world, Staging, sim->game->layout.staging);
}

bool step_needs_staging(const Game *game, const Step *step) {
    const StepType *type = step_type(game, step->type);
    return type == &FADE_STEP || type == &IRIS_STEP || type == &SHAKE_STEP || type == &FLASH_STEP ||
           type == &PICTURE_STEP || camera_step_is_timed(game, step);
}

static void tween_to(Tween *tween, float to, int32_t ticks) {
    *tween = (Tween){tween_at(*tween, 0), to, 0, ticks};
}

/* Whether the steps that put up the veil and the picture are still under way. */
static bool is_held(const World *world, const Staging *staging) {
    if (world->travel.leaving || world->ended) {
        return true;
    }
    if (!in_battle(world)) {
        return !staging->of_battle && world->script.running && world->script.in_control;
    }
    if (!staging->of_battle) {
        return world->battle.phase == PHASE_INTRO && world->battle.ticks < RELEASE_TICKS;
    }
    for (uint32_t bits = free_threads(world); bits; bits &= bits - 1) {
        if (world->script.threads[__builtin_ctz(bits)].step != NONE) {
            return true;
        }
    }
    return false;
}

void staging_update(Sim *sim) {
    Staging *staging = staging_of(sim);
    Tween *const tweens[] = {&staging->veil.cover, &staging->poster.shown, &staging->old_poster.shown, &staging->flash,
                             &staging->shake};
    for (size_t i = 0; i < COUNT(tweens); i++) {
        tweens[i]->age += tweens[i]->age < tweens[i]->ticks;
        if (tweens[i]->to > 0 && !is_held(sim->world, staging)) {
            tween_to(tweens[i], 0, RELEASE_TICKS);
        }
    }
    if (staging->camera.moving && staging->camera.age++ >= staging->camera.ticks) {
        staging->camera = (CameraMove){0};
    }
}

Vec3 camera_aim(const Game *game, const World *world) {
    const Framing *framing = &world->script.camera;
    Vec3 feet = framing->has_point ? framing->at : world->player.body.pos;
    actor_position(game, world, framing->focus, &feet);
    return feet;
}

void staging_move_camera(Sim *sim, int32_t ticks) {
    staging_of(sim)->camera =
        (CameraMove){true, 0, ticks, camera_aim(sim->game, sim->world), world_shown_view(sim->world)};
}

typedef struct VeilArgs {
    int32_t way, actor;
    Amount ticks;
    uint32_t color;
    Bool has_color;
} VeilArgs;

enum { WAY_OUT, WAY_IN };
static const char *const WAYS[] = {"out", "in", NULL};

#define VEIL_INK 0x38222BU /* as between rooms */

#define VEIL_FIELDS \
    {TICKS_KEY(VeilArgs), .initial = "30", .doc = "How long it takes, and the event waits."}, { \
        PROP(VeilArgs, color, COLOR), GIVEN(VeilArgs, has_color), \
            .doc = "By default, that of the cover which is up, or else the dark between rooms." \
    }

static const Field FADE_ARGS[] = {
    {KEY("fade", VeilArgs, way, CHOICE), .choices = WAYS, .required = true,
     .doc = "`out` covers the room, and `in` uncovers it. Lines, choices and pictures show over the cover, which lifts "
            "by itself when the event ends or a battle begins."},
    VEIL_FIELDS};

static const Field IRIS_ARGS[] = {{KEY("iris", VeilArgs, way, CHOICE), .choices = WAYS, .required = true,
                                   .doc = "Like `fade`, with a circle that closes or opens."},
                                  {PROP(VeilArgs, actor, ACTOR), .doc = "Its middle. By default, the leader."},
                                  VEIL_FIELDS};

static int32_t run_veil(Sim *sim, Thread *thread, const VeilArgs *step, bool iris) {
    int32_t next = wait_amount(sim, thread, step->ticks);
    if (thread->age == 0) {
        Staging *staging = staging_of(sim);
        Veil *veil = &staging->veil;
        bool up = tween_at(veil->cover, 0) > 0;
        staging->of_battle = in_battle(sim->world);
        veil->color = step->has_color ? step->color : up ? veil->color : VEIL_INK;
        veil->iris = iris;
        veil->actor = iris && step->actor != NONE ? step->actor : ACTOR_LEADER;
        tween_to(&veil->cover, step->way == WAY_OUT, thread->deadline);
        /* So an event can open with it. */
        veil->cover.from = step->way == WAY_IN && !up ? 1 : veil->cover.from;
    }
    return next;
}

static int32_t run_fade(Sim *sim, Thread *thread, const void *args) {
    return run_veil(sim, thread, args, false);
}

static int32_t run_iris(Sim *sim, Thread *thread, const void *args) {
    return run_veil(sim, thread, args, true);
}

const StepType FADE_STEP = {
    .args = {RECORD(VeilArgs, FADE_ARGS)}, .takes_control = true, .yields = true, .run = run_fade};
const StepType IRIS_STEP = {
    .args = {RECORD(VeilArgs, IRIS_ARGS)}, .takes_control = true, .yields = true, .run = run_iris};

typedef struct JoltArgs {
    float strength;
    uint32_t color;
    Amount ticks;
} JoltArgs;

static const Field SHAKE_ARGS[] = {
    {KEY("shake", JoltArgs, strength, FLOAT), .required = true, .max = 5,
     .doc = "Shakes the camera this hard, where 1 is a heavy blow, and goes on at once. The player's `shake` setting "
            "softens it."},
    {TICKS_KEY(JoltArgs), .initial = "30", .doc = "How long it takes to die away."}};

static const Field FLASH_ARGS[] = {
    {KEY("flash", JoltArgs, strength, FLOAT), .required = true, .max = 1,
     .doc = "Flashes the screen, where 1 hides the room, and goes on at once. The player's `shake` setting softens "
            "it."},
    {PROP(JoltArgs, color, COLOR), .initial = "\"#ffffff\"", .doc = "Its colour."},
    {TICKS_KEY(JoltArgs), .initial = "20", .doc = "How long it takes to die away."}};

/* The amount is worked out even in a skip, since it may draw a random number. */
static int32_t jolt(Sim *sim, Tween *tween, const JoltArgs *step) {
    int32_t ticks = step_amount(sim, step->ticks, 0, STEP_TICKS_MAX);
    *tween = sim->world->script.skipping ? (Tween){0} : (Tween){step->strength, 0, 0, ticks};
    return STEP_DONE;
}

static int32_t run_shake(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    return jolt(sim, &staging_of(sim)->shake, args);
}

static int32_t run_flash(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    staging_of(sim)->flash_color = ((const JoltArgs *)args)->color;
    return jolt(sim, &staging_of(sim)->flash, args);
}

const StepType SHAKE_STEP = {.args = {RECORD(JoltArgs, SHAKE_ARGS)}, .is_talk = true, .yields = true, .run = run_shake};
const StepType FLASH_STEP = {.args = {RECORD(JoltArgs, FLASH_ARGS)}, .is_talk = true, .yields = true, .run = run_flash};

typedef struct PosterArgs {
    Text picture;
    float size;
    Bool fill;
    Amount ticks;
} PosterArgs;

static const Field PICTURE_ARGS[] = {
    {PROP(PosterArgs, picture, TEXT), .asset = ASSET_POSTER, .required = true,
     .doc = "Shows `ui/NAME` over the room and under the dialogue box, until `none`, another picture, a battle or the "
            "end of the event."},
    {PROP(PosterArgs, size, FLOAT), .initial = "0.55", .min = 0.05F, .max = 1,
     .doc = "It fits in this part of the screen's width and height."},
    {PROP(PosterArgs, fill, BOOL), .doc = "It fills the screen instead, and may lose its edges."},
    {TICKS_KEY(PosterArgs), .initial = "15", .doc = "How long it takes to come or go, and the event waits."}};

static int32_t run_picture(Sim *sim, Thread *thread, const void *args) {
    const PosterArgs *step = args;
    int32_t next = wait_amount(sim, thread, step->ticks);
    if (thread->age == 0) {
        Staging *staging = staging_of(sim);
        bool none = strcmp(game_text(sim->game, step->picture), NO_PICTURE) == 0;
        staging->of_battle = in_battle(sim->world);
        staging->old_poster = staging->poster;
        tween_to(&staging->old_poster.shown, 0, thread->deadline);
        staging->poster = (Poster){none ? 0 : step->picture, step->size, step->fill, {0, !none, 0, thread->deadline}};
    }
    return next;
}

const StepType PICTURE_STEP = {
    .args = {RECORD(PosterArgs, PICTURE_ARGS)}, .takes_control = true, .yields = true, .run = run_picture};

typedef struct SprayArgs {
    Text picture;
    int32_t actor;
    Vec3 at;
    Bool has_at;
    Amount count;
    Spray spray;
} SprayArgs;

const char *const SPRAY_MOTIONS[] = {"burst", "fountain", "rise", "fall", "ring", NULL};

static const Field PARTICLES_ARGS[] = {
    {KEY("particles", SprayArgs, picture, TEXT), .asset = ASSET_PICTURE, .required = true,
     .doc =
         "Throws up copies of `ui/NAME`, such as `spark`, `star`, `dust`, `leaf`, `shard` or `heart`, and goes on at "
         "once."},
    {PROP(SprayArgs, actor, ACTOR),
     .doc = "From whom. By default whoever was talked to or acts in a battle, or else the leader."},
    {PROP(SprayArgs, at, VEC3), GIVEN(SprayArgs, has_at), .doc = "Or from a place."},
    {STEP_AMOUNT(SprayArgs, count), .initial = "12", .max = SPRAY_MAX, .doc = "How many."},
    {KEY("motion", SprayArgs, spray.motion, CHOICE), .choices = SPRAY_MOTIONS, .initial = "burst",
     .doc = "How they move."},
    {KEY("color", SprayArgs, spray.color, COLOR), .initial = "\"#ffffff\"", .doc = "Tints them."},
    {KEY("size", SprayArgs, spray.size, FLOAT), .initial = "0.6", .min = 0.05F, .max = 10, .unit = "units",
     .doc = "The height of each."},
    {KEY("spread", SprayArgs, spray.spread, FLOAT), .initial = "1", .max = 10, .doc = "Scales how far they go."}};

static const char *check_particles(const void *args) {
    const SprayArgs *step = args;
    return step->has_at && step->actor != NONE ? "'particles' takes 'actor' or 'at', not both" : NULL;
}

static int32_t run_particles(Sim *sim, Thread *thread, const void *args) {
    const SprayArgs *step = args;
    const World *world = sim->world;
    Spray spray = step->spray;
    spray.count = step_amount(sim, step->count, 0, SPRAY_MAX);
    Event event = spray_event(game_text(sim->game, step->picture), spray, step->at);
    int32_t actor = gesture_actor(world, step->actor);
    bool there = step->has_at;
    if (!there && in_battle(world)) {
        event.fighter = actor_fighter(&world->battle, actor);
        if (event.fighter == NONE) {
            return step_fault(sim, thread, "during a battle, 'particles' can come only from those who fight");
        }
        there = true;
    } else if (!there) {
        there = actor_position(sim->game, world, actor, &event.at);
        event.at.y += (actor >= 0 ? room_object(sim->game, sim->room, actor)->size : member_form(sim->game).size).y / 2;
    }
    if (there && !world->script.skipping) {
        emit_event(sim, event);
    }
    return STEP_DONE;
}

const StepType PARTICLES_STEP = {.args = {RECORD(SprayArgs, PARTICLES_ARGS), .check = check_particles},
                                 .is_talk = true,
                                 .yields = true,
                                 .run = run_particles};

typedef struct ThemeArgs {
    Text theme;
} ThemeArgs;

static const Field THEME_ARGS[] = {
    {PROP(ThemeArgs, theme, TEXT), .asset = ASSET_THEME, .required = true,
     .doc = "Changes the sky, light and default textures at once. That lasts until the party leaves the room, and a "
            "save keeps it."}};

static int32_t run_theme(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    sim->world->theme = ((const ThemeArgs *)args)->theme;
    return STEP_DONE;
}

const StepType THEME_STEP = {
    .args = {RECORD(ThemeArgs, THEME_ARGS)}, .is_talk = true, .yields = true, .run = run_theme};

Text find_step_theme(const Game *game, const char *name) {
    return find_step_text(game, &THEME_STEP, name);
}
