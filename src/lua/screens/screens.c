#include "lua/request.h"

static int unfinished(lua_State *lua, Call *call) {
    (void)call;
    refuse_call(lua, "this is not available yet");
}

const Binding SCREEN_BINDINGS[] = {{ENTRY_LIST, .raw = unfinished},        {ENTRY_PICK_ITEM, .raw = unfinished},
                                   {ENTRY_PICK_NUMBER, .raw = unfinished}, {ENTRY_SCREEN, .raw = unfinished},
                                   {ENTRY_AGAIN, .raw = unfinished},       {0}};
const Binding GOODS_BINDINGS[] = {{ENTRY_ALL_ITEMS, .raw = unfinished},  {ENTRY_ALL_ENEMIES, .raw = unfinished},
                                  {ENTRY_ITEM_FACTS, .raw = unfinished}, {ENTRY_ENEMY_FACTS, .raw = unfinished},
                                  {ENTRY_STUDIED, .raw = unfinished},    {0}};
