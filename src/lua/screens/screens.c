/* The screens that a step waits at. Opening one is a wait. In each tick after it the step is replayed up to there,
 * which describes the screen afresh, until the player's choice becomes its next answer. */
#include "lua/replay.h"
#include "lua/screens/view.h"
#include "sim/script/steps.h"
#include "sim/script_reads.h"

static ScreenView *begin_screen(lua_State *lua, Call *call, ApiIndex owner, ScreenKind kind) {
    lua_settop(lua, 1);
    check_keys_of(lua, 1, owner);
    screen_view_clear(call->view);
    call->view->kind = kind;
    return call->view;
}

static void check_function(lua_State *lua, ApiIndex key) {
    if (!lua_isfunction(lua, -1)) {
        refuse_call(lua, "'%s' must be a function, not a %s", SCRIPT_API[key].name, luaL_typename(lua, -1));
    }
}

/* Leaves the function, or nil, on top of the stack. */
static void push_function(lua_State *lua, ApiIndex key) {
    push_key(lua, 1, key) ? check_function(lua, key) : lua_pushnil(lua);
}

static void draw(lua_State *lua, Call *call) {
    const Dialogue *dialogue = &call->world->script.dialogue;
    call->where = API_IN_QUESTION;
    call->replay = NULL;
    lua_pushinteger(lua, dialogue->age);
    lua_pushinteger(lua, (lua_Integer)dialogue->cursor + 1);
    lua_call(lua, 2, 1);
    read_widgets(lua, call->view);
}

/* The screen's drawing function, or nil, is on top of the stack. Returns whether something was picked. */
static bool await_choice(lua_State *lua, Call *call, int32_t *picked) {
    bool opens = begin_wait(lua, call, 0);
    ScreenOutcome outcome = SCREEN_WAITS;
    if (opens || !replaying(call)) {
        if (!call->viewing) {
            outcome = screen_update(call->sim, call->replay->thread, call->view, picked);
        } else if (call->draws && lua_isfunction(lua, -1)) {
            draw(lua, call);
        }
        if (outcome == SCREEN_WAITS) {
            sandbox_unwind(lua);
        }
    }
    bool is_picked = answer(call, outcome == SCREEN_PICKED);
    *picked = is_picked ? (int32_t)answer(call, (uint32_t)*picked) : 0;
    return is_picked;
}

/* A list from which nothing can be picked must still have a way out. */
static void allow_way_out(ScreenView *view) {
    int32_t row = 0;
    while (row < view->row_count && row_obstacle(view, row)) {
        row++;
    }
    view->cancel |= row == view->row_count;
}

static int show_list(lua_State *lua, Call *call) {
    ScreenView *view = begin_screen(lua, call, ENTRY_LIST_CLASS, SCREEN_LIST);
    read_words(lua, 1, ENTRY_LIST_TITLE, &view->title);
    read_words(lua, 1, ENTRY_LIST_EMPTY, &view->empty);
    read_words(lua, 1, ENTRY_LIST_NOTE, &view->note);
    push_key(lua, 1, ENTRY_LIST_ROWS);
    read_rows(lua, view);
    view->first = clampi((int64_t)read_whole(lua, 1, ENTRY_LIST_CURSOR, 1) - 1, 0, MAX(view->row_count - 1, 0));
    view->cancel = read_truth(lua, 1, ENTRY_LIST_CANCEL, true);
    allow_way_out(view);
    push_function(lua, ENTRY_LIST_DRAW);
    int32_t row = 0;
    await_choice(lua, call, &row) ? lua_pushinteger(lua, row + 1) : lua_pushnil(lua);
    return 1;
}

/* Whether the filter, which is the second value on the stack, lists the item. */
static bool is_listed(lua_State *lua, const Game *game, int32_t item) {
    if (lua_isnil(lua, 2)) {
        return !game_item(game, item)->traits.key;
    }
    lua_pushvalue(lua, 2);
    push_typed(lua, game, ENTRY_ITEM_NAME, item);
    lua_call(lua, 1, 1);
    bool listed = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return listed;
}

static int32_t next_held(lua_State *lua, Call *call, int32_t after) {
    int32_t item = after + 1;
    int32_t count = (int32_t)call->game->items.count;
    while (!replaying(call) && item < count && !script_item_count(call->game, call->world, item)) {
        item++;
    }
    item = (int32_t)answer(call, (uint32_t)item);
    sandbox_charge(lua, item - after);
    return item < count ? item : NONE;
}

static int pick_item(lua_State *lua, Call *call) {
    if (lua_isnoneornil(lua, 1)) {
        lua_settop(lua, 0);
        lua_newtable(lua);
    }
    lua_settop(lua, 1);
    check_keys_of(lua, 1, ENTRY_ITEM_PICKER_CLASS);
    push_function(lua, ENTRY_ITEM_PICKER_FILTER);
    lua_newtable(lua);
    int rows = 0;
    for (int32_t item = next_held(lua, call, NONE); item != NONE; item = next_held(lua, call, item)) {
        if (is_listed(lua, call->game, item)) {
            lua_createtable(lua, 0, 1);
            push_typed(lua, call->game, ENTRY_ITEM_NAME, item);
            lua_setfield(lua, -2, "item");
            lua_pushinteger(lua, script_item_count(call->game, call->world, item));
            lua_setfield(lua, -2, "number");
            lua_rawseti(lua, 3, ++rows);
        }
    }
    ScreenView *view = call->view;
    screen_view_clear(view);
    view->kind = SCREEN_LIST;
    read_words(lua, 1, ENTRY_ITEM_PICKER_TITLE, &view->title);
    read_words(lua, 1, ENTRY_ITEM_PICKER_EMPTY, &view->empty);
    read_words(lua, 1, ENTRY_ITEM_PICKER_NOTE, &view->note);
    view->cancel = read_truth(lua, 1, ENTRY_ITEM_PICKER_CANCEL, true);
    lua_pushvalue(lua, 3);
    read_rows(lua, view);
    allow_way_out(view);
    lua_pushnil(lua);
    int32_t row = 0;
    if (await_choice(lua, call, &row)) {
        lua_rawgeti(lua, 3, row + 1);
        lua_getfield(lua, -1, "item");
    }
    return 1;
}

static int pick_number(lua_State *lua, Call *call) {
    ScreenView *view = begin_screen(lua, call, ENTRY_NUMBER_PICKER_CLASS, SCREEN_NUMBER);
    read_words(lua, 1, ENTRY_NUMBER_PICKER_TITLE, &view->title);
    read_words(lua, 1, ENTRY_NUMBER_PICKER_NOTE, &view->note);
    view->min = read_whole(lua, 1, ENTRY_NUMBER_PICKER_MIN, 1);
    view->max = read_whole(lua, 1, ENTRY_NUMBER_PICKER_MAX, 0);
    if (view->max < view->min) {
        refuse_call(lua, "'max' is %d, which is less than 'min', %d", view->max, view->min);
    }
    view->first = clampi(read_whole(lua, 1, ENTRY_NUMBER_PICKER_INITIAL, view->min), view->min, view->max);
    view->cancel = read_truth(lua, 1, ENTRY_NUMBER_PICKER_CANCEL, true);
    lua_pushnil(lua);
    int32_t number = 0;
    if (await_choice(lua, call, &number)) {
        lua_pushinteger(lua, number);
    }
    return 1;
}

static int show_screen(lua_State *lua, Call *call) {
    ScreenView *view = begin_screen(lua, call, ENTRY_SCREEN_CLASS, SCREEN_POSTER);
    view->cancel = read_truth(lua, 1, ENTRY_SCREEN_CANCEL, true);
    if (push_key(lua, 1, ENTRY_SCREEN_TICKS)) {
        view->kind = SCREEN_FILM;
        view->ticks = read_whole(lua, 1, ENTRY_SCREEN_TICKS, 0);
    }
    if (view->ticks < 0 || view->ticks > STEP_TICKS_MAX) {
        refuse_call(lua, "'ticks' must be from 0 to %d, not %d", STEP_TICKS_MAX, view->ticks);
    }
    push_function(lua, ENTRY_SCREEN_DRAW);
    lua_pushboolean(lua, await_choice(lua, call, &(int32_t){0}));
    return 1;
}

static int begin_again(lua_State *lua, Call *call) {
    script_take_control(call->sim);
    replay_erase(call->replay);
    sandbox_unwind(lua);
}

const Binding SCREEN_BINDINGS[] = {
    {ENTRY_LIST, .raw = show_list},          {ENTRY_PICK_ITEM, .raw = pick_item},
    {ENTRY_PICK_NUMBER, .raw = pick_number}, {ENTRY_SCREEN, .raw = show_screen},
    {ENTRY_AGAIN, .raw = begin_again},       {ENTRY_PAGE, .make = make_hooked},
    {ENTRY_HUD, .make = make_hooked},        {0},
};
