#include "lua/calls.h"

#include "lua/handles.h"
#include "lua/objects/common.h"
#include "lua/replay.h"
#include "lua/values.h"
#include "sim/bodies.h"
#include "sim/menus/screen.h"

Call call_in(TfContext *context, uint32_t where, ApiIndex hook) {
    Sim *sim = context->sim;
    return (Call){.where = where, .game = sim->game, .world = sim->world, .context = context, .sim = sim, .hook = hook};
}

/* Objects. */

static int push_object(lua_State *lua, Call *call) {
    push_handle(lua, (Handle){HANDLE_OBJECT, call->context->obj->index});
    if (call->hook == ENTRY_TYPE_TOUCH) {
        lua_pushboolean(lua, (int)call->count);
    } else if (call->hook == ENTRY_TYPE_STRIKE) {
        lua_newtable(lua);
        for (int32_t tag = 0; strike_tag_name(call->game, tag); tag++) {
            lua_pushboolean(lua, (int)(call->count >> (uint32_t)tag & 1U));
            lua_setfield(lua, -2, strike_tag_name(call->game, tag));
        }
        const Strike *blow = call->context->blow;
        Vec3 from = blow->by ? blow->by->is->body.pos : call->world->player.body.pos;
        Vec3 away = vsub(call->context->obj->is->body.pos, from);
        away = vunit(vec3(away.x, 0, away.z), blow->along);
        lua_pushnumber(lua, away.x);
        lua_pushnumber(lua, away.z);
        return 4;
    }
    return call->hook == ENTRY_TYPE_TOUCH ? 2 : 1;
}

void take_false(lua_State *lua, Call *call) {
    call->result = lua_isboolean(lua, -1) && !lua_toboolean(lua, -1);
}

/* Returns whether the hook returned false. */
static bool call_object(TfContext *context, ApiIndex hook, uint32_t argument) {
    Call call = call_in(context, API_IN_OBJECT, hook);
    call.count = argument;
    if (hook != ENTRY_TYPE_UPDATE && hook != ENTRY_TYPE_START) {
        set_dormant(context->obj, false);
        context->sim->events->scripted = true;
    }
    machine_call(&call, (HookCall){((const OwnObject *)context->obj->type)->row, push_object, take_false});
    /* An endless loop would otherwise slow every tick. */
    if (call.exhausted) {
        set_dormant(context->obj, true);
    }
    return call.result;
}

void call_start(TfContext *context, const void *props, void *state) {
    (void)props, (void)state;
    call_object(context, ENTRY_TYPE_START, 0);
}

/* Returns whether it is still in the air. */
static bool fall(Sim *sim, Obj obj, bool moved) {
    if (!moved) {
        Move move = falling(sim);
        object_move(sim, obj, &move);
    }
    catch_fallen(sim, obj);
    return !obj.is->body.grounded && !obj.is->trapped;
}

bool call_update(TfContext *context, const void *props, void *state) {
    (void)props;
    const Obj *obj = context->obj;
    const OwnObject *type = (const OwnObject *)obj->type;
    Sim *sim = context->sim;
    if (type->wakes_within > 0) {
        Vec3 feet = sim->world->player.body.pos;
        sim->events->scripted = true;
        if (box_gap(obj_box(*obj), (Box){feet, feet}) <= type->wakes_within) {
            set_dormant(obj, false);
        }
    }
    if (type->sleeps && !*(Bool *)state) {
        call_object(context, ENTRY_TYPE_UPDATE, 0);
    } else {
        machine_report_held(sim);
    }
    bool falls = obj->type->traits & TRAIT_LOOSE && obj->is->present && fall(sim, *obj, context->moved);
    return falls || type->wakes_within > 0 || (type->sleeps && !*(Bool *)state);
}

void call_touch(TfContext *context, const void *props, void *state, bool entered) {
    (void)props, (void)state;
    call_object(context, ENTRY_TYPE_TOUCH, entered);
}

bool call_strike(TfContext *context, const void *props, void *state, uint32_t tags) {
    (void)props, (void)state;
    return !call_object(context, ENTRY_TYPE_STRIKE, tags);
}

void call_interact(TfContext *context, const void *props, void *state) {
    (void)props, (void)state;
    call_object(context, ENTRY_TYPE_INTERACT, 0);
}

void wake_watcher(Sim *sim, Obj obj) {
    set_dormant(&obj, false);
    object_wake(sim, obj.index);
}

/* Steps. */

/* The expression of a step whose value is worked out, or NULL. */
static const Expression *step_expression(const Call *call) {
    Text value = *(const Text *)call->fields.props;
    char sign = *game_text(call->game, value);
    bool worked_out = sign == WORKED_OUT_NUMBER || sign == WORKED_OUT_TRUTH;
    return worked_out ? GAME_AT(call->game, Expression, value - sizeof(Expression)) : NULL;
}

/* A lone flag is true or false, as it is in trefoil.flags. */
static bool is_lone_flag(const Game *game, Expression expression) {
    const Op *op = GAME_ARRAY(game, Op, expression);
    return expression.count == 1 && op->code == OP_VARIABLE &&
           !GAME_ARRAY(game, Variable, game->variables)[op->operand].counter;
}

static int push_step(lua_State *lua, Call *call) {
    Text value = *(const Text *)call->fields.props;
    const Expression *expression = step_expression(call);
    if (!expression) {
        push_word(lua, call->game, call->fields.props_record->fields, value);
    } else if (*game_text(call->game, value) == WORKED_OUT_TRUTH || is_lone_flag(call->game, *expression)) {
        lua_pushboolean(lua, call->result != 0);
    } else {
        lua_pushinteger(lua, call->result);
    }
    push_handle(lua, (Handle){HANDLE_PROPS, 0});
    return 2;
}

bool call_routine(Call call, HookCall hook) {
    Sim *sim = call.sim;
    Thread *thread = call.context->thread;
    StepReplay replay = replay_begin(sim, thread);
    if (thread->age == 0) {
        replay_erase(&replay);
    } else if (thread->age < replay.page->until || script_has_forks(&sim->world->script, thread)) {
        return false;
    }
    call.replay = &replay;
    const Expression *expression = call.hook == ENTRY_STEP_RUN ? step_expression(&call) : NULL;
    if (expression) {
        call.result = (int32_t)answer(&call, replaying(&call) ? 0 : (uint32_t)sim_evaluate(sim, *expression));
    }
    if (machine_call(&call, hook) == SANDBOX_UNWOUND) {
        return false;
    }
    replay_erase(&replay);
    return true;
}

bool run_step(Call call, const void *args) {
    const OwnStep *step = (const OwnStep *)step_type(call.game, game_step(call.game, call.context->thread->step)->type);
    call.fields = (OwnFields){.props_record = &step->type.args, .props = args};
    return call_routine(call, (HookCall){step->row, push_step, NULL});
}

bool call_step(TfContext *context, const void *args) {
    ScreenView view = {0};
    Call call = call_in(context, API_IN_STEP, ENTRY_STEP_RUN);
    call.view = &view;
    bool ended = run_step(call, args);
    screen_view_clear(&view);
    /* An error may have ended it at a screen. */
    Script *script = &context->sim->world->script;
    if (ended && script->dialogue.thread == context->thread - script->threads) {
        script->dialogue = NO_DIALOGUE;
    }
    return ended;
}

/* Commands. */

static int push_command(lua_State *lua, Call *call) {
    (void)call;
    push_handle(lua, (Handle){HANDLE_COMMAND, 0});
    return 1;
}

static void take_outcome(lua_State *lua, Call *call) {
    if (!lua_isnil(lua, -2) && !lua_isboolean(lua, -2)) {
        refuse_call(lua, "a command's update returns true, false or nothing, not a %s", luaL_typename(lua, -2));
    }
    call->result = lua_isnil(lua, -2) ? TF_PENDING : lua_toboolean(lua, -2) ? TF_SUCCESS : TF_FAIL;
    if (call->result != TF_PENDING && !lua_isnil(lua, -1)) {
        static const Field SCORE = {.name = "score", .type = FIELD_INT, .max = SCORE_MAX};
        tf_score(call->context, (int32_t)check_word(lua, lua_gettop(lua), &SCORE));
    }
}

TfOutcome call_command(TfContext *context, const void *params, void *state) {
    const OwnCommand *command = (const OwnCommand *)command_type(tf_game(context), tf_world(context)->command.def.type);
    Call call = call_in(context, API_IN_COMMAND, ENTRY_PROMPT_UPDATE);
    call.fields = (OwnFields){&command->state, &command->type.params, state, params};
    /* One that fails in every tick would never end. */
    bool done = machine_call(&call, (HookCall){command->row, push_command, take_outcome}) == SANDBOX_DONE;
    return done ? (TfOutcome)call.result : TF_FAIL;
}

/* Functions. */

static int push_arguments(lua_State *lua, Call *call) {
    for (uint32_t i = 0; i < call->count; i++) {
        if (call->texts >> i & 1U) {
            lua_pushstring(lua, game_text(call->game, (Text)call->arguments[i]));
        } else {
            lua_pushinteger(lua, call->arguments[i]);
        }
    }
    return (int)call->count;
}

static void take_value(lua_State *lua, Call *call) {
    Field field = {.name = "the function's result", .type = lua_isboolean(lua, -1) ? FIELD_BOOL : FIELD_INT};
    call->result = (int32_t)check_word(lua, lua_gettop(lua), &field);
}

int32_t call_function(const FunctionType *type, const Game *game, const World *world, Sim *sim,
                      FunctionArguments arguments) {
    Call call = {.where = API_IN_FUNC,
                 .game = game,
                 .world = world,
                 .sim = sim,
                 .hook = ENTRY_FUNC_RUN,
                 .arguments = arguments.values,
                 .count = arguments.count,
                 .texts = arguments.texts};
    machine_call(&call, (HookCall){type->row, push_arguments, take_value});
    return call.result;
}
