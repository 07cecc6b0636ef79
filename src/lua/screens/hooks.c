/* What the engine asks of the scripts' screens and rules for gaining items. */
#include "lua/calls.h"
#include "lua/rows.h"
#include "lua/screens/view.h"
#include "lua/text.h"
#include "sim/script/steps.h"

void make_hooked(RowMaker *maker, const Node *map, uint32_t row) {
    ApiIndex function = g_array_index(maker->declarations, Declaration, row).function;
    HookRows *list = function == ENTRY_PAGE  ? &maker->rows->pages
                     : function == ENTRY_HUD ? &maker->rows->huds
                                             : &maker->rows->gain_rules;
    if (list->count == HOOK_ROWS_MAX) {
        reader_problem(&maker->reader, map, "a game can call trefoil.%s %d times", SCRIPT_API[function].name,
                       HOOK_ROWS_MAX);
        return;
    }
    const Node *acts = function == ENTRY_PAGE ? node_get(map, "acts") : NULL;
    maker->rows->acting_pages |= acts && g_str_equal(acts->text, "true") ? 1ULL << (unsigned)list->count : 0;
    list->rows[list->count++] = row;
}

static const ScriptRows *rows_of(const Game *game) {
    return (const ScriptRows *)game_script_rows(game);
}

static Call question(const Game *game, const World *world, ScreenView *view) {
    return (Call){.where = API_IN_QUESTION, .game = game, .world = world, .view = view, .viewing = true};
}

static int push_nothing(lua_State *lua, Call *call) {
    (void)lua, (void)call;
    return 0;
}

static void ask(Call *call, uint32_t row, ApiIndex hook, void (*take)(lua_State *lua, Call *call)) {
    call->hook = hook;
    machine_call(call, (HookCall){row, push_nothing, take});
}

static void take_widgets(lua_State *lua, Call *call) {
    read_widgets(lua, call->view);
}

static void take_rows(lua_State *lua, Call *call) {
    read_rows(lua, call->view);
}

static void take_truth(lua_State *lua, Call *call) {
    call->result = lua_toboolean(lua, -1);
}

static void take_heading(lua_State *lua, Call *call) {
    char **words = call->hook == ENTRY_PAGE_TITLE ? &call->view->title : &call->view->empty;
    *words = format_text(lua, -1, call->game, call->world);
}

static void view_hud(const Game *game, const World *world, ScreenView *view) {
    Call call = question(game, world, view);
    for (int32_t i = 0; i < rows_of(game)->huds.count; i++) {
        ask(&call, rows_of(game)->huds.rows[i], ENTRY_HUD_DRAW, take_widgets);
    }
}

static bool view_page(const Game *game, const World *world, int32_t page, bool with_rows, ScreenView *view) {
    uint32_t row = rows_of(game)->pages.rows[page];
    Call call = question(game, world, view);
    call.result = true;
    call.count = rows_of(game)->acting_pages >> (unsigned)page & 1U; /* whether its rows may have steps */
    ask(&call, row, ENTRY_PAGE_WHEN, take_truth);
    if (view && call.result) {
        ask(&call, row, ENTRY_PAGE_TITLE, take_heading);
    }
    if (view && call.result && with_rows) {
        ask(&call, row, ENTRY_PAGE_EMPTY, take_heading);
        ask(&call, row, ENTRY_PAGE_ROWS, take_rows);
        view->kind = SCREEN_LIST;
    }
    return call.result;
}

/* A replay has no effects, but it takes a World that it could write to. */
static void view_step(const Game *game, const World *world, bool draws, ScreenView *view) {
    g_autofree World *copy = world_copy(game, world);
    TfInput input = {0};
    Sim sim = sim_begin(game, copy, &input, NULL);
    Thread *thread = &copy->script.threads[copy->script.dialogue.thread];
    TfContext context = {.sim = &sim, .thread = thread, .age = thread->age};
    Call call = call_in(&context, API_IN_STEP, ENTRY_STEP_RUN);
    call.view = view;
    call.viewing = true;
    call.draws = draws;
    run_step(call, GAME_AT(game, char, game_step(game, thread->step)->args));
}

static int push_gain(lua_State *lua, Call *call) {
    push_typed(lua, call->game, ENTRY_ITEM_NAME, call->arguments[0]);
    lua_pushinteger(lua, call->arguments[1]);
    push_typed(lua, call->game, ENTRY_GAIN_SOURCE, call->arguments[2]);
    return 3;
}

static bool allows_gain(const Game *game, const World *world, int32_t item, int32_t count, GainSource source) {
    const int32_t arguments[] = {item, count, (int32_t)source};
    Call call = question(game, world, NULL);
    call.hook = ENTRY_GAIN_ALLOW;
    call.arguments = arguments;
    for (int32_t i = 0; !call.result && i < rows_of(game)->gain_rules.count; i++) {
        machine_call(&call, (HookCall){rows_of(game)->gain_rules.rows[i], push_gain, take_false});
    }
    return !call.result;
}

const ScreenCalls SCREEN_CALLS = {view_step, view_hud, view_page, allows_gain};
