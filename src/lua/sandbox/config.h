/* lua.h includes this after luaconf.h, as LUA_USER_H. */
#ifndef LUA_SANDBOX_CONFIG_H
#define LUA_SANDBOX_CONFIG_H

/* Lua's own size depends on that of a pointer, and outgrowing it is charged. */
#undef LUAL_BUFFERSIZE
#define LUAL_BUFFERSIZE 512

#endif
