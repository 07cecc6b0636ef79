/* Steps that change only what is seen and heard. */
#include "sim/script/show.h"

#include "sim/script/staging.h"
#include "sim/script/steps.h"

typedef struct CameraStep {
    Framing camera;
    Amount ticks;
    Bool timed;
} CameraStep;

static const Field FRAMING_FIELDS[] = {
    {KEY("yaw", Framing, view.yaw, FLOAT), GIVEN(Framing, has_yaw), .min = -360, .max = 360, .unit = "degrees",
     .doc = "Clockwise from +z."},
    {KEY("pitch", Framing, view.pitch, FLOAT), GIVEN(Framing, has_pitch), .min = -89, .max = 89, .unit = "degrees",
     .doc = "Downwards."},
    {KEY("distance", Framing, view.distance, FLOAT), .min = 1, .max = 1000, .unit = "units", .doc = "From its focus."},
    {PROP(Framing, focus, ACTOR), .doc = "Whom it follows, in place of the leader."},
    {PROP(Framing, at, VEC3), GIVEN(Framing, has_point), .doc = "Or a place that it looks at, as if one stood there."},
};

static const char *check_framing(const void *value) {
    const Framing *framing = value;
    return framing->has_point && framing->focus != NONE ? "'camera' takes 'focus' or 'at', not both" : NULL;
}

static const Record FRAMING_KEYS = {RECORD(Framing, FRAMING_FIELDS), .check = check_framing};

static const Field CAMERA_ARGS[] = {
    {PROP(CameraStep, camera, RECORD), .record = &FRAMING_KEYS, .required = true,
     .doc =
         "Sends the camera gliding to a new shot, until the event ends or leaves the room. What is left out is as in "
         "play, so `camera: {}` goes back."},
    {TICKS_KEY(CameraStep), GIVEN(CameraStep, timed),
     .doc = "It takes exactly this long, and the event waits. 0 is a cut."}};

static int32_t run_camera(Sim *sim, Thread *thread, const void *args) {
    if (in_battle(sim->world)) {
        return step_fault(sim, thread, "the camera cannot move during a battle");
    }
    const CameraStep *step = args;
    int32_t next = wait_amount(sim, thread, step->ticks);
    if (thread->age == 0) {
        if (step->timed) {
            staging_move_camera(sim, thread->deadline);
        }
        sim->world->script.camera = step->camera;
    }
    return next;
}

bool camera_step_is_timed(const Game *game, const Step *step) {
    return step_type(game, step->type) == &CAMERA_STEP && GAME_AT(game, CameraStep, step->args)->timed;
}

const StepType CAMERA_STEP = {.args = {RECORD(CameraStep, CAMERA_ARGS)}, .takes_control = true, .run = run_camera};

typedef struct Sound {
    Text sound;
    float volume, pitch;
} Sound;

static const Field SOUND_ARGS[] = {
    {PROP(Sound, sound, TEXT), .asset = ASSET_SOUND, .required = true,
     .doc = "Plays `sounds/NAME.wav` or `.ogg`, and goes on at once."},
    {PROP(Sound, volume, FLOAT), .initial = "1", .max = 1, .doc = "A part of the file's own level."},
    {PROP(Sound, pitch, FLOAT), .initial = "1", .min = 0.25F, .max = 4,
     .doc = "Its speed: 2 is an octave higher and half as long."},
};

static int32_t run_sound(Sim *sim, Thread *thread, const void *args) {
    (void)thread;
    if (!sim->world->script.skipping) {
        const Sound *sound = args;
        emit_event(sim, (Event){.kind = EVENT_SOUND,
                                .object = NONE,
                                .text = game_text(sim->game, sound->sound),
                                .volume = sound->volume,
                                .pitch = sound->pitch});
    }
    return STEP_DONE;
}

const StepType SOUND_STEP = {.args = {RECORD(Sound, SOUND_ARGS)}, .is_talk = true, .run = run_sound};

/* A `play`, an `emote` or a `hop` shows for as long as its thread waits on it, so it needs no state. */
typedef struct GestureArgs {
    Text name;
    int32_t actor;
    Amount ticks;
    float height;
    int32_t times;
} GestureArgs;

#define GESTURE_FIELDS \
    {PROP(GestureArgs, actor, ACTOR), \
     .doc = "Who. By default whoever was talked to or acts in a battle, or else the leader."}, \
    { \
        TICKS_KEY(GestureArgs), .initial = "60", .min = 1, .doc = "How long it shows, and the event waits." \
    }

static const Field PLAY_ARGS[] = {{KEY("play", GestureArgs, name, TEXT), .asset = ASSET_CLIP, .required = true,
                                   .doc = "Shows a clip of an actor's look, such as `cheer`."},
                                  GESTURE_FIELDS};
static const Field EMOTE_ARGS[] = {{KEY("emote", GestureArgs, name, TEXT), .asset = ASSET_EMOTE, .required = true,
                                    .doc = "Shows `ui/bubble_NAME` over an actor. Every game has `alert`, `inspect`, "
                                           "`talk`, `heart`, `note` and `sweat`."},
                                   GESTURE_FIELDS};
static const Field HOP_ARGS[] = {
    {KEY("hop", GestureArgs, actor, ACTOR), .required = true,
     .doc = "An actor hops on the spot. Only its picture leaves the ground."},
    {PROP(GestureArgs, height, FLOAT), .initial = "1", .max = 20, .unit = "units", .doc = "How high."},
    {PROP(GestureArgs, times, INT), .initial = "1", .min = 1, .max = 100, .doc = "How many hops share the time."},
    {TICKS_KEY(GestureArgs), .initial = "24", .min = 1, .doc = "How long it takes in all, and the event waits."}};

int32_t gesture_actor(const World *world, int32_t named) {
    int32_t otherwise = in_battle(world) ? battle_speaker(&world->battle) : world->script.speaker;
    int32_t actor = named == NONE ? otherwise : named;
    return actor == NONE || actor == ACTOR_LEADER ? ACTOR_MEMBER - world->party.shown[0] : actor;
}

static int32_t actor_of(const World *world, const GestureArgs *gesture) {
    return gesture_actor(world, gesture->actor);
}

static int32_t run_gesture(Sim *sim, Thread *thread, const void *args) {
    const World *world = sim->world;
    if (in_battle(world) && thread->age == 0 && actor_fighter(&world->battle, actor_of(world, args)) == NONE) {
        step_fault(sim, thread, "during a battle, only those who fight can 'play', 'emote' or 'hop'");
    }
    return wait_amount(sim, thread, ((const GestureArgs *)args)->ticks);
}

const StepType PLAY_STEP = {.args = {RECORD(GestureArgs, PLAY_ARGS)}, .takes_control = true, .run = run_gesture};
const StepType EMOTE_STEP = {.args = {RECORD(GestureArgs, EMOTE_ARGS)}, .takes_control = true, .run = run_gesture};
const StepType HOP_STEP = {
    .args = {RECORD(GestureArgs, HOP_ARGS)}, .takes_control = true, .yields = true, .run = run_gesture};

/* NULL also while a battle has stopped the thread, so that a gesture from the room is not shown in the battle. */
static const GestureArgs *gesture_of(const Game *game, const World *world, int32_t thread, const StepType *type) {
    const GestureArgs *gesture = thread_args(game, &world->script.threads[thread], type);
    return gesture && free_threads(world) >> (uint32_t)thread & 1U ? gesture : NULL;
}

const char *actor_clip(const Game *game, const World *world, int32_t actor) {
    for (int i = 0; world->script.running && i < SCRIPT_THREADS; i++) {
        const GestureArgs *play = gesture_of(game, world, i, &PLAY_STEP);
        if (play && actor_of(world, play) == actor) {
            return game_text(game, play->name);
        }
    }
    return NULL;
}

Emote thread_emote(const Game *game, const World *world, int32_t thread) {
    const GestureArgs *emote = gesture_of(game, world, thread, &EMOTE_STEP);
    const Thread *own = &world->script.threads[thread];
    return emote ? (Emote){game_text(game, emote->name), actor_of(world, emote), own->age, own->deadline - own->age}
                 : (Emote){0};
}

float actor_hop(const Game *game, const World *world, int32_t actor, float blend) {
    for (int i = 0; world->script.running && i < SCRIPT_THREADS; i++) {
        const GestureArgs *hop = gesture_of(game, world, i, &HOP_STEP);
        const Thread *thread = &world->script.threads[i];
        if (hop && thread->age > 0 && actor_of(world, hop) == actor) {
            float hops = ((float)thread->age - 1 + blend) * (float)hop->times / (float)thread->deadline;
            float part = hops - (float)(int32_t)hops;
            return 4 * hop->height * part * (1 - part);
        }
    }
    return 0;
}
