/* Calls a program's hooks, and answers the calls that they make. */
#include "extend/hooks.h"

#include "base/random.h"
#include "sim/bodies.h"

#include <string.h>

enum { TALK_RADIUS = 2, LINGER = 18, WINDOW_MAX = 1000000 };

_Static_assert(sizeof(Gauge) + TF_COMMAND_STATE_MAX <= COMMAND_WORDS * sizeof(uint32_t), "a command's state fits");
_Static_assert(sizeof(TfExpression) == sizeof(Expression), "an expression is read in place");
_Static_assert(+TF_HORN == TAG_HORN && +TF_HORN_DASH == TAG_HORN_DASH && +TF_BOOMERANG == TAG_BOOMERANG &&
                   +TF_HALT == TAG_HALT && +TF_FREEZE == TAG_FREEZE && +TF_ICICLE == TAG_ICICLE &&
                   +TF_UPROOT == TAG_UPROOT,
               "tags are passed as they are");

static float held_to(float value, float min, float max) {
    return minf(maxf(isnan(value) ? 0 : value, min), max) + 0.0F;
}

static void tidy_word(const Field *field, void *word) {
    bool ranged = field->min != 0 || field->max != 0;
    int32_t *whole = word;
    int32_t choices = 0;
    switch (field->type) {
    case FIELD_BOOL:
        *whole = *whole != 0;
        break;
    case FIELD_INT:
        *whole = ranged ? (int32_t)fmin(fmax(*whole, field->min), field->max) : *whole;
        break;
    case FIELD_CHOICE:
        while (field->choices[choices]) {
            choices++;
        }
        *whole = clampi(*whole, 0, choices - 1);
        break;
    default:
        *(float *)word =
            held_to(*(float *)word, ranged ? field->min : -COORDINATE_MAX, ranged ? field->max : COORDINATE_MAX);
    }
}

/* Whatever a hook leaves in its state, the World has no NaN, and a save of it loads. */
void tidy_state(const Record *record, void *state) {
    EACH_FIELD (field, record) {
        for (uint32_t at = 0; at < field->size; at += sizeof(int32_t)) {
            tidy_word(field, (char *)state + field->offset + at);
        }
    }
}

/* Objects. */

static const TfObjectType *own(Obj obj) {
    return &((const OwnObject *)obj.type)->own;
}

static void after_hook(Sim *sim, Obj obj) {
    tidy_state(&obj.type->state, obj.state);
    object_wake(sim, obj.index);
}

static void start(Sim *sim, Obj obj) {
    own(obj)->start(&(TfContext){.sim = sim, .obj = &obj}, obj.props, obj.state);
    after_hook(sim, obj);
}

static bool update(Sim *sim, Obj obj) {
    if (!obj.is->present || !(in_field(sim) || ((const OwnObject *)obj.type)->updates_in_events)) {
        return obj.is->present;
    }
    bool awake = own(obj)->update(&(TfContext){.sim = sim, .obj = &obj}, obj.props, obj.state);
    tidy_state(&obj.type->state, obj.state);
    return awake;
}

static void sense(Sim *sim, Obj obj) {
    object_wake(sim, obj.index);
}

static void touch(Sim *sim, Obj obj, bool entered) {
    own(obj)->touch(&(TfContext){.sim = sim, .obj = &obj}, obj.props, obj.state, entered);
    after_hook(sim, obj);
}

static bool strike(Sim *sim, Obj obj, const Strike *hit) {
    bool reacted =
        own(obj)->strike(&(TfContext){.sim = sim, .obj = &obj, .blow = hit}, obj.props, obj.state, hit->tags);
    after_hook(sim, obj);
    return reacted;
}

static float talk_radius(const void *props) {
    (void)props;
    return TALK_RADIUS;
}

static void interact(Sim *sim, Obj obj) {
    own(obj)->interact(&(TfContext){.sim = sim, .obj = &obj}, obj.props, obj.state);
    after_hook(sim, obj);
}

void hook_object(OwnObject *object) {
    ObjectType *type = &object->type;
    type->start = object->own.start ? start : NULL;
    type->update = object->own.update ? update : NULL;
    type->sense = object->own.update ? sense : NULL;
    type->touch = object->own.touch ? touch : NULL;
    type->strike = object->own.strike ? strike : NULL;
    type->tags = object->own.strike ? ALL_TAGS : 0;
    type->talk_radius = object->own.interact ? talk_radius : NULL;
    type->interact = object->own.interact ? interact : NULL;
}

/* Steps and commands. */

static int32_t run_step(Sim *sim, Thread *thread, const void *args) {
    const OwnStep *step = (const OwnStep *)step_type(sim->game, game_step(sim->game, thread->step)->type);
    bool done =
        step->own.run(&(TfContext){.sim = sim, .thread = thread, .age = thread->age + (thread->age < INT32_MAX)}, args);
    return done || !step->own.waits ? STEP_DONE : STEP_WAIT;
}

void hook_step(OwnStep *step) {
    step->type.run = run_step;
}

static void start_command(Sim *sim, const void *params, void *state) {
    (void)params;
    const OwnCommand *command = (const OwnCommand *)command_type(sim->game, sim->world->command.def.type);
    Gauge *gauge = state;
    gauge->key = TF_JUMP;
    sim->world->command.result.score = NONE; /* until tf_score */
    if (command->initial) {
        memcpy(gauge + 1, command->initial, command->state.size);
    }
}

static void perfect_command(Sim *sim, const void *params, void *state) {
    (void)sim, (void)params;
    ((Gauge *)state)->part = 1;
}

static void update_command(Sim *sim, const void *params, void *state) {
    const Command *running = &sim->world->command;
    const OwnCommand *command = (const OwnCommand *)command_type(sim->game, running->def.type);
    Gauge *gauge = state;
    TfOutcome outcome =
        command->own.update(&(TfContext){.sim = sim, .gauge = gauge, .age = running->tick}, params, gauge + 1);
    tidy_state(&command->state, gauge + 1);
    if (outcome != TF_PENDING) {
        command_finish(sim, outcome == TF_SUCCESS ? OUTCOME_SUCCESS : OUTCOME_FAIL, LINGER);
    }
}

static int32_t score_command(const Command *command, const void *params, const void *state) {
    (void)params, (void)state;
    return command->result.score != NONE ? command->result.score : command->outcome == OUTCOME_SUCCESS ? SCORE_MAX : 0;
}

void hook_command(OwnCommand *command) {
    command->type.start = start_command;
    command->type.perfect = perfect_command;
    command->type.update = update_command;
    command->type.score = score_command;
}

/* What hooks call. */

const TfGame *tf_game(const TfContext *context) {
    return context->sim->game;
}

const TfWorld *tf_world(const TfContext *context) {
    return context->sim->world;
}

bool tf_take_press(TfContext *context, TfKey key) {
    return (unsigned)key < TF_KEY_COUNT && claim(context->sim, key);
}

int32_t tf_random(TfContext *context, int32_t low, int32_t high) {
    /* Wider than random_int, whose range must fit in 31 bits. */
    uint64_t choices = high > low ? (uint64_t)((int64_t)high - low) + 1 : 1;
    return (int32_t)(low + (int64_t)(random_next(&context->sim->world->random) * choices >> 32U));
}

int32_t tf_evaluate(const TfContext *context, TfExpression expression) {
    return evaluate(tf_game(context), tf_world(context), (Expression){expression.opaque[0], expression.opaque[1]});
}

void tf_set_flag(TfContext *context, TfFlag flag, int32_t value) {
    Sim *sim = context->sim;
    /* Only a change wakes the objects that watch, or one that sets a flag in `update` would never rest. */
    if ((uint32_t)flag.opaque < sim->game->variables.count &&
        world_variable(sim->game, sim->world, flag.opaque) != value) {
        set_variable(sim, flag.opaque, value);
    }
}

Event sound_event(const TfContext *context, const char *name) {
    const Obj *obj = context->obj;
    return (Event){.kind = EVENT_SOUND,
                   .object = obj ? obj->index : NONE,
                   .text = name,
                   .volume = 1,
                   .pitch = 1,
                   .at = obj ? obj->is->body.pos : tf_world(context)->player.body.pos};
}

void tf_sound(TfContext *context, const char *name) {
    if (name) {
        emit_event(context->sim, sound_event(context, name));
    }
}

int32_t tf_age(const TfContext *context) {
    return context->age;
}

TfObject tf_self(const TfContext *context) {
    return tf_object(tf_game(context), tf_world(context), context->obj ? context->obj->index : NONE);
}

bool tf_set_active(TfContext *context, bool active) {
    return context->obj && object_set_active(context->sim, *context->obj, active);
}

bool tf_set_solid(TfContext *context, bool solid) {
    return context->obj && object_set_solid(context->sim, *context->obj, solid);
}

bool tf_move(TfContext *context, TfVec3 to) {
    bool within = fabsf(to.x) <= COORDINATE_MAX && fabsf(to.y) <= COORDINATE_MAX && fabsf(to.z) <= COORDINATE_MAX;
    return within && context->obj && own(*context->obj)->moves &&
           object_drive(context->sim, *context->obj, vec3(to.x, to.y, to.z));
}

void tf_prompt(TfContext *context, TfKey key, float part) {
    if (context->gauge && (unsigned)key < TF_KEY_COUNT) {
        *context->gauge = (Gauge){key, held_to(part, 0, 1)};
    }
}

void tf_score(TfContext *context, int32_t score) {
    if (context->gauge) {
        context->sim->world->command.result.score = clampi(score, 0, SCORE_MAX);
    }
}

int32_t tf_window(const TfContext *context, int32_t first, int32_t last) {
    if (!context->gauge) {
        return 0;
    }
    first = clampi(first, 0, WINDOW_MAX);
    Window window = command_window(&tf_world(context)->command, first, clampi(last, first, WINDOW_MAX));
    return clampi((int64_t)context->age - clampi(context->age, window.first, window.last), INT32_MIN, INT32_MAX);
}
