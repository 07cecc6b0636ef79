/* What a fighter says and shows, and the quoted text that the loader has kept for that. */
#include "lua/battle/common.h"
#include "lua/handles.h"
#include "sim/script/steps.h"

#include <string.h>

static const char *name_of_word(const Game *game, int32_t word) {
    return word < (int32_t)game->scripts.words.count ? game_text(game, script_word(game, word)->text) : NULL;
}

static void check_literal(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    value->whole = lua_type(lua, index) == LUA_TSTRING ? word_find(game, lua_tostring(lua, index)) : NONE;
    if (value->whole == NONE) {
        refuse_call(lua, "'%s' must be text that a script has in quotation marks, and not text that it puts together",
                    name);
    }
}

static void show(ApiRequest *request) {
    const char *text = request->arguments->text;
    int32_t word = word_find(request->game, text);
    int32_t line = word == NONE ? NONE : script_word(request->game, word)->line;
    emit_script_event(request->sim, (Event){.kind = EVENT_WORD,
                                            .object = NONE,
                                            .fighter = request->self,
                                            .text = line == NONE ? text : game_line(request->game, line)});
}

/* The thread's deadline keeps the id of whoever the battle's steps were about, until these have ended. */
static void run_for(ApiRequest *request, int32_t steps) {
    if (request->self == NONE || steps == NONE) {
        return;
    }
    Thread *thread = request->call->context->thread;
    request->waits = script_fork(request->sim, steps, thread);
    if (request->waits) {
        Battle *battle = &request->sim->world->battle;
        thread->deadline = battle->subject == NONE ? 0 : battle->fighters[battle->subject].id;
        battle->subject = request->self;
    } else {
        request->refusal = "there are " QUOTED(SCRIPT_THREADS) " lists of steps under way already";
    }
}

static void restore_subject(ApiRequest *request) {
    if (request->waited && in_battle(request->world)) {
        request->sim->world->battle.subject = index_of(request, request->call->context->thread->deadline);
    }
}

static void run_word(ApiRequest *request) {
    const Game *game = request->game;
    int32_t steps = script_word(game, request->arguments->whole)->steps;
    const StepType *type = steps == NONE ? NULL : step_type(game, game_step(game, steps)->type);
    if (type && strcmp(type->args.fields->name, SCRIPT_API[request->entry].name) == 0) {
        run_for(request, steps);
    } else {
        request->refusal =
            "write the text in the call, as in user:say(\"Mine!\"), and use it for only one of say, play and emote";
    }
}

static void run_steps(ApiRequest *request) {
    run_for(request, GAME_ARRAY(request->game, int32_t, request->game->scripts.lists)[request->arguments->whole]);
}

static void check_steps(lua_State *lua, int index, const Game *game, const char *name, ApiValue *value) {
    (void)game;
    if (handle_at(lua, index).kind != HANDLE_STEPS) {
        refuse_call(lua, "'%s' must be steps that trefoil.steps prepared while the scripts loaded", name);
    }
    value->whole = handle_at(lua, index).index;
}

const Binding SPEECH_BINDINGS[] = {
    {ENTRY_LITERAL, .type = &(const ValueType){.what = "text", .name_of = name_of_word, .check = check_literal}},
    {ENTRY_STEPS_CLASS, .type = &(const ValueType){.what = "steps", .check = check_steps}},
    {ENTRY_FIGHTER_SHOW, .run = show},
    {ENTRY_FIGHTER_SAY, .run = run_word, .then = restore_subject},
    {ENTRY_FIGHTER_PLAY, .run = run_word, .then = restore_subject},
    {ENTRY_FIGHTER_EMOTE, .run = run_word, .then = restore_subject},
    {ENTRY_FIGHTER_RUN, .run = run_steps, .then = restore_subject},
    {0},
};
