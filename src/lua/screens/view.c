#include "lua/screens/view.h"

#include "lua/handles.h"
#include "lua/signature.h"
#include "lua/text.h"
#include "lua/values.h"
#include "strings/line.h"

#include <string.h>

enum { ROWS_MAX = 10000, WIDGETS_MAX = 2000, ENTRY_WORK = 50, TEXT_SIZE = 30, TEXT_SIZE_MAX = 400 };

void check_keys_of(lua_State *lua, int table, ApiIndex owner) {
    if (!lua_istable(lua, table)) {
        refuse_call(lua, "a %s is a table, not a %s", SCRIPT_API[owner].name, luaL_typename(lua, table));
    }
    luaL_checkstack(lua, 8, NULL);
    sandbox_charge(lua, ENTRY_WORK);
    int count = sandbox_keys(lua, table);
    for (int i = 1; i <= count; i++) {
        if (lua_rawgeti(lua, -1, i) != LUA_TSTRING) {
            refuse_call(lua, "every value of a %s needs a key", SCRIPT_API[owner].name);
        }
        if (api_find(owner, lua_tostring(lua, -1)) == NONE) {
            refuse_unknown(lua, "key", lua_tostring(lua, -1), names_of_class(owner));
        }
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

bool push_key(lua_State *lua, int table, ApiIndex key) {
    lua_pushstring(lua, SCRIPT_API[key].name);
    if (lua_rawget(lua, table) != LUA_TNIL) {
        return true;
    }
    if (SCRIPT_API[key].traits & API_REQUIRED) {
        refuse_call(lua, "this table needs '%s'", SCRIPT_API[key].name);
    }
    lua_pop(lua, 1);
    return false;
}

static bool read_word(lua_State *lua, int table, ApiIndex key, Field field, void *word) {
    if (!push_key(lua, table, key)) {
        return false;
    }
    field.name = SCRIPT_API[key].name;
    uint32_t bits = check_word(lua, lua_gettop(lua), &field);
    memcpy(word, &bits, sizeof bits);
    lua_pop(lua, 1);
    return true;
}

int32_t read_whole(lua_State *lua, int table, ApiIndex key, int32_t otherwise) {
    read_word(lua, table, key, (Field){.type = FIELD_INT}, &otherwise);
    return otherwise;
}

bool read_truth(lua_State *lua, int table, ApiIndex key, bool otherwise) {
    Bool truth = otherwise;
    read_word(lua, table, key, (Field){.type = FIELD_BOOL}, &truth);
    return truth;
}

static bool read_real(lua_State *lua, int table, ApiIndex key, float *real) {
    return read_word(lua, table, key, (Field){.type = FIELD_FLOAT}, real);
}

static void keep(char **place, char *text) {
    g_free(*place);
    *place = text;
}

/* It pops the value. False is no words, as `full and reason` gives. */
static void take_words(lua_State *lua, const char *name, char **words) {
    const Call *call = machine_of(lua)->call;
    if (lua_toboolean(lua, -1)) {
        check_text(lua, -1, name);
        keep(words, call->viewing ? format_text(lua, -1, call->game, call->world) : g_strdup(""));
    }
    lua_pop(lua, 1);
}

void read_words(lua_State *lua, int table, ApiIndex key, char **words) {
    if (push_key(lua, table, key)) {
        take_words(lua, SCRIPT_API[key].name, words);
    }
}

/* `folder` is that of a name that has none. */
static void read_art(lua_State *lua, int table, ApiIndex key, const char *folder, char **name) {
    if (push_key(lua, table, key)) {
        size_t length = 0;
        const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : NULL;
        if (!text || length > TEXT_ARGUMENT_MAX || !g_utf8_validate_len(text, length, NULL)) {
            refuse_call(lua, "'%s' must be a name of at most %d bytes", SCRIPT_API[key].name, TEXT_ARGUMENT_MAX);
        }
        keep(name, length ? g_strconcat(strchr(text, '/') ? "" : folder, text, NULL) : NULL);
        lua_pop(lua, 1);
    }
}

static int32_t read_name(lua_State *lua, int table, ApiIndex key) {
    if (!push_key(lua, table, key)) {
        return NONE;
    }
    const ValueType *type = value_type(api_signature(key)->results->type);
    int32_t index = check_name(lua, -1, machine_of(lua)->call->game, type, SCRIPT_API[key].name);
    lua_pop(lua, 1);
    return index;
}

const char *look_of_item(const Game *game, int32_t item) {
    return game_item(game, item)->look ? game_text(game, game_item(game, item)->look) : "item";
}

static void describe(const Call *call, ScreenRow *row, int32_t title, int32_t description, const char *look) {
    if (call->viewing) {
        keep(&row->title, line_text(call->game, call->world, title));
        keep(&row->detail, description == NONE ? NULL : line_text(call->game, call->world, description));
        keep(&row->look, g_strdup(look));
    }
}

/* Returns whether it has a place. */
static bool read_row(lua_State *lua, int table, ScreenRow *row) {
    const Call *call = machine_of(lua)->call;
    const Game *game = call->game;
    if (!lua_istable(lua, table) || lua_rawlen(lua, table) > 0) {
        lua_pushvalue(lua, table);
        take_words(lua, "a row", &row->title);
        return false;
    }
    check_keys_of(lua, table, ENTRY_ROW_CLASS);
    int32_t item = read_name(lua, table, ENTRY_ROW_ITEM);
    int32_t enemy = read_name(lua, table, ENTRY_ROW_ENEMY);
    if (item != NONE) {
        describe(call, row, game_item(game, item)->title, game_item(game, item)->description, look_of_item(game, item));
    } else if (enemy != NONE) {
        const EnemyDef *def = game_enemy(game, enemy);
        describe(call, row, def->title, def->description, def->look ? game_text(game, def->look) : NULL);
    }
    read_words(lua, table, ENTRY_ROW_TITLE, &row->title);
    read_words(lua, table, ENTRY_ROW_DETAIL, &row->detail);
    read_words(lua, table, ENTRY_ROW_NUMBER, &row->number);
    read_words(lua, table, ENTRY_ROW_DISABLED, &row->disabled);
    read_art(lua, table, ENTRY_ROW_PICTURE, "ui/", &row->icon);
    read_art(lua, table, ENTRY_ROW_LOOK, "", &row->look);
    if (push_key(lua, table, ENTRY_ROW_STEPS)) {
        Handle steps = handle_at(lua, -1);
        if (steps.kind != HANDLE_STEPS || call->hook != ENTRY_PAGE_ROWS) {
            refuse_call(lua, "'steps' is for a page's rows, and takes what trefoil.steps has prepared");
        }
        if (!call->count) {
            refuse_call(lua, "a page whose rows have 'steps' needs 'acts = true'");
        }
        row->steps = GAME_ARRAY(game, int32_t, game->scripts.lists)[steps.index];
        lua_pop(lua, 1);
    }
    bool has_x = read_real(lua, table, ENTRY_ROW_X, &row->x);
    return read_real(lua, table, ENTRY_ROW_Y, &row->y) && has_x;
}

static int32_t list_length(lua_State *lua, const char *what, int32_t most) {
    if (!lua_toboolean(lua, -1)) {
        return 0;
    }
    luaL_checkstack(lua, 8, NULL);
    int count = lua_istable(lua, -1) ? sandbox_keys(lua, lua_gettop(lua)) : NONE;
    if (count == NONE || (lua_Unsigned)count != lua_rawlen(lua, -2)) {
        refuse_call(lua, "the %s must be a list with no gaps, as in { { ... }, { ... } }", what);
    }
    if (count > most) {
        refuse_call(lua, "there can be at most %d %s", most, what);
    }
    lua_pop(lua, 1);
    return count;
}

void read_rows(lua_State *lua, ScreenView *view) {
    int32_t count = list_length(lua, "rows", ROWS_MAX);
    view->rows = g_renew(ScreenRow, view->rows, (gsize)(view->row_count + count));
    for (int32_t i = 1; i <= count; i++) {
        ScreenRow *row = &view->rows[view->row_count++];
        *row = (ScreenRow){.steps = NONE};
        lua_rawgeti(lua, -1, i);
        bool placed = read_row(lua, lua_gettop(lua), row);
        if (i > 1 && placed != (view->kind == SCREEN_MAP)) {
            refuse_call(lua, "either every row has 'x' and 'y', or none has");
        }
        view->kind = placed ? SCREEN_MAP : SCREEN_LIST;
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}

static Field choice_of(const char *const *choices) {
    return (Field){.type = FIELD_CHOICE, .choices = choices};
}

static void read_widget(lua_State *lua, int table, Widget *widget) {
    static const char *const BOXES[] = {"plain", "card", NULL};
    static const char *const ALIGNS[] = {"left", "center", "right", NULL};
    check_keys_of(lua, table, ENTRY_WIDGET_CLASS);
    read_words(lua, table, ENTRY_WIDGET_TEXT, &widget->text);
    read_art(lua, table, ENTRY_WIDGET_PICTURE, "ui/", &widget->picture);
    read_art(lua, table, ENTRY_WIDGET_LOOK, "", &widget->look);
    widget->has_bar = read_real(lua, table, ENTRY_WIDGET_BAR, &widget->bar);
    if (read_word(lua, table, ENTRY_WIDGET_TIMER, (Field){.type = FIELD_INT}, &widget->timer)) {
        widget->timer = MAX(widget->timer, 0);
    }
    int32_t box = NONE;
    read_word(lua, table, ENTRY_WIDGET_BOX, choice_of(BOXES), &box);
    widget->box = (WidgetBox)(box + 1);
    widget->placed = read_real(lua, table, ENTRY_WIDGET_X, &widget->x);
    if (read_real(lua, table, ENTRY_WIDGET_Y, &widget->y) != widget->placed) {
        refuse_call(lua, "give both 'x' and 'y', or neither");
    }
    read_real(lua, table, ENTRY_WIDGET_WIDTH, &widget->width);
    read_real(lua, table, ENTRY_WIDGET_HEIGHT, &widget->height);
    read_real(lua, table, ENTRY_WIDGET_ANGLE, &widget->angle);
    read_real(lua, table, ENTRY_WIDGET_OPACITY, &widget->opacity);
    read_word(lua, table, ENTRY_WIDGET_SIZE, (Field){.type = FIELD_FLOAT, .min = 1, .max = TEXT_SIZE_MAX},
              &widget->size);
    read_word(lua, table, ENTRY_WIDGET_ALIGN, choice_of(ALIGNS), &widget->align);
    if (push_key(lua, table, ENTRY_WIDGET_COLOR)) {
        widget->color = check_color(lua, -1, "color");
        lua_pop(lua, 1);
    }
}

void read_widgets(lua_State *lua, ScreenView *view) {
    int32_t count = list_length(lua, "widgets", WIDGETS_MAX);
    view->widgets = g_renew(Widget, view->widgets, (gsize)(view->widget_count + count));
    for (int32_t i = 1; i <= count; i++) {
        Widget *widget = &view->widgets[view->widget_count++];
        *widget = (Widget){.size = TEXT_SIZE, .opacity = 1, .timer = NONE, .color = NONE, .align = 1};
        lua_rawgeti(lua, -1, i);
        read_widget(lua, lua_gettop(lua), widget);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
}
