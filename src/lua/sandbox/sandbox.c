#include "lua/sandbox/sandbox.h"

#include "lua/sandbox/library.h"
#include "lua/sandbox/vm.h"

#include <glib.h>
#include <string.h>

enum {
    CALL_MEMORY = 16 << 20,
    LOAD_MEMORY = 64 << 20,
    MEMORY_PER_SOURCE_BYTE = 16,
    TRACEBACK_LINES = 12,
};

struct Sandbox {
    Meter meter; /* first, so that the state's pointer to it leads here too */
    lua_State *lua;
    SandboxHost host;
    GPtrArray *paths;
    const SandboxFile *files; /* only while loading */
    int file_count;
    bool failed; /* the error below is that of the call that is ending */
    const char *file;
    int line;
    GString *message, *traceback;
};

/* Keys in the registry: what each module gave, by its name, and the mark of one that is still running. */
static const char MODULES, RUNNING;

static Sandbox *sandbox_of(lua_State *lua) {
    return (Sandbox *)vm_meter(lua);
}

void sandbox_where(lua_State *lua, const char **file, int *line) {
    *file = "";
    *line = 0;
    lua_Debug frame;
    for (int level = 0; *line <= 0 && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) {
            *file = g_intern_string(frame.source + 1);
            *line = frame.currentline;
        }
    }
}

/* Takes "FILE:LINE: " from the start of a message as the error's place. Lua cuts the start off a long path. */
static const char *take_place(Sandbox *sandbox, const char *message) {
    for (guint i = 0; i < sandbox->paths->len; i++) {
        const char *path = sandbox->paths->pdata[i], *shown = path, *rest = message;
        if (strlen(path) >= LUA_IDSIZE && g_str_has_prefix(message, "...")) {
            shown += strlen(path) - (LUA_IDSIZE - sizeof "...");
            rest += strlen("...");
        }
        if (!g_str_has_prefix(rest, shown) || rest[strlen(shown)] != ':') {
            continue;
        }
        char *end;
        guint64 line = g_ascii_strtoull(rest + strlen(shown) + 1, &end, 10);
        if (line == 0 || line > G_MAXINT || !g_str_has_prefix(end, ": ")) {
            continue;
        }
        sandbox->file = path;
        sandbox->line = (int)line;
        return end + 2;
    }
    return message;
}

static void write_traceback(lua_State *lua, GString *text) {
    g_string_truncate(text, 0);
    lua_Debug frame;
    for (int level = 0, lines = 0; lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sln", &frame);
        if (frame.currentline <= 0) {
            continue;
        }
        if (lines) {
            g_string_append_c(text, '\n');
        }
        if (lines++ == TRACEBACK_LINES) {
            g_string_append(text, "...");
            return;
        }
        g_string_append_printf(text, "%s:%d", frame.source + 1, frame.currentline);
        if (frame.name) {
            g_string_append_printf(text, ": in %s", frame.name);
        }
    }
}

static void report(lua_State *lua, const char *message) {
    Sandbox *sandbox = sandbox_of(lua);
    sandbox->failed = true;
    sandbox_where(lua, &sandbox->file, &sandbox->line);
    g_autofree char *valid = g_utf8_make_valid(take_place(sandbox, message), -1);
    g_string_assign(sandbox->message, valid);
    library_explain(sandbox->message);
    write_traceback(lua, sandbox->traceback);
}

static const char *error_text(lua_State *lua) {
    return lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "error was called with a value that is not text";
}

static int handle_error(lua_State *lua) {
    report(lua, error_text(lua));
    return 1;
}

SandboxResult sandbox_call(Sandbox *sandbox, int arguments, int results, int64_t *work, SandboxError *error) {
    lua_State *lua = sandbox->lua;
    Meter *meter = &sandbox->meter;
    int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, handle_error);
    lua_insert(lua, handler);

    bool nested = meter->counting;
    if (!nested) {
        meter->work = *work;
        meter->memory = sandbox->files ? LOAD_MEMORY : CALL_MEMORY;
    }
    meter->counting = true;
    sandbox->failed = false;
    int status = lua_pcall(lua, arguments, results, handler);
    bool unwound = meter->ending && !sandbox->failed;
    meter->counting = meter->ending = false;
    *work = MAX(meter->work, 0);

    SandboxResult result = status == LUA_OK ? SANDBOX_DONE : unwound ? SANDBOX_UNWOUND : SANDBOX_FAILED;
    if (result == SANDBOX_FAILED) {
        if (!sandbox->failed) {
            report(lua, error_text(lua));
        }
        *error = (SandboxError){sandbox->file, sandbox->line, sandbox->message->str, sandbox->traceback->str};
    }
    if (result != SANDBOX_DONE) {
        lua_pop(lua, 1);
    }
    lua_remove(lua, handler);
    meter->counting = nested;
    sandbox->failed = false;
    return result;
}

void sandbox_unwind(lua_State *lua) {
    sandbox_of(lua)->failed = false;
    vm_end(lua, NULL);
}

void sandbox_fail(lua_State *lua, const char *message) {
    vm_end(lua, message);
}

void sandbox_charge(lua_State *lua, int64_t work) {
    vm_charge(lua, work);
}

uint32_t sandbox_random(lua_State *lua, uint64_t count) {
    Sandbox *sandbox = sandbox_of(lua);
    if (!sandbox->files && sandbox->host.random) {
        return sandbox->host.random(lua, sandbox->host.context, count);
    }
    return (uint32_t)luaL_error(lua, "there are no random numbers until the game runs; draw them inside a function");
}

void sandbox_print(lua_State *lua, const char *text) {
    Sandbox *sandbox = sandbox_of(lua);
    if (sandbox->host.print) {
        sandbox->host.print(lua, sandbox->host.context, text);
    }
}

/* Pushes what a file gives, and runs it if it has not run. */
static void push_module(lua_State *lua, const SandboxFile *file) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &MODULES);
    if (lua_getfield(lua, -1, file->module) == LUA_TNIL) {
        lua_pop(lua, 1);
        lua_pushlightuserdata(lua, (void *)&RUNNING);
        lua_setfield(lua, -2, file->module);

        size_t mark = file->length >= 3 && memcmp(file->text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
        const char *name = lua_pushfstring(lua, "@%s", file->path);
        if (file->length > (size_t)MAX(vm_meter(lua)->memory, 0) / MEMORY_PER_SOURCE_BYTE) {
            vm_end(lua, lua_pushfstring(lua, "%s:1: the scripts are too large", file->path));
        }
        vm_charge_memory(lua, (int64_t)file->length * MEMORY_PER_SOURCE_BYTE);
        if (file->length && memchr(file->text, 0, file->length)) {
            vm_end(lua, lua_pushfstring(lua, "%s:1: this is not text in UTF-8, as a script must be", file->path));
        }
        if (luaL_loadbufferx(lua, file->text + mark, file->length - mark, name, "t") != LUA_OK) {
            const char *why = error_text(lua);
            bool placed = take_place(sandbox_of(lua), why) != why;
            vm_end(lua, placed ? why : lua_pushfstring(lua, "%s:1: %s", file->path, why));
        }
        lua_remove(lua, -2);
        lua_pushstring(lua, file->module);
        lua_call(lua, 1, 1);
        if (lua_isnil(lua, -1)) {
            lua_pop(lua, 1);
            lua_pushboolean(lua, true);
        }
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -3, file->module);
    }
    if (lua_touserdata(lua, -1) == &RUNNING) {
        luaL_error(lua, "%s has not finished loading; scripts cannot require each other in a circle", file->path);
    }
    lua_remove(lua, -2);
}

static int require(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    vm_charge(lua, sandbox->file_count);
    for (int i = 0; i < sandbox->file_count; i++) {
        if (strcmp(sandbox->files[i].module, name) == 0) {
            push_module(lua, &sandbox->files[i]);
            return 1;
        }
    }
    lua_rawgetp(lua, LUA_REGISTRYINDEX, &MODULES);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        bool is_path = strpbrk(name, "/\\") || g_str_has_suffix(name, ".lua");
        luaL_error(lua, "there is no script '%s' to require%s", name,
                   is_path ? "; write a name such as \"tools\" or \"kit.roam\", not a path" : "");
    }
    return 1;
}

static int run_files(lua_State *lua) {
    Sandbox *sandbox = sandbox_of(lua);
    for (int i = 0; i < sandbox->file_count; i++) {
        if (!sandbox->files[i].on_request) {
            push_module(lua, &sandbox->files[i]);
            lua_pop(lua, 1);
        }
    }
    return 0;
}

bool sandbox_load(Sandbox *sandbox, const SandboxFile *files, int count, SandboxError *error) {
    for (int i = 0; i < count; i++) {
        g_ptr_array_add(sandbox->paths, g_strdup(files[i].path));
    }
    sandbox->files = files;
    sandbox->file_count = count;
    int64_t work = SANDBOX_LOAD_WORK;
    *error = (SandboxError){"", 0, "a script cannot wait while it loads", ""};
    lua_pushcfunction(sandbox->lua, run_files);
    SandboxResult result = sandbox_call(sandbox, 0, 0, &work, error);
    sandbox->files = NULL;
    sandbox->file_count = 0;
    vm_freeze(sandbox->lua);
    return result == SANDBOX_DONE;
}

Sandbox *sandbox_new(SandboxHost host) {
    Sandbox *sandbox = g_new(Sandbox, 1);
    *sandbox = (Sandbox){.meter.report = report,
                         .host = host,
                         .paths = g_ptr_array_new_with_free_func(g_free),
                         .message = g_string_new(""),
                         .traceback = g_string_new("")};
    lua_State *lua = sandbox->lua = vm_new(&sandbox->meter);
    library_open(lua);
    lua_register(lua, "require", require);
    lua_newtable(lua);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, &MODULES);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox) {
    if (!sandbox) {
        return;
    }
    lua_close(sandbox->lua);
    g_ptr_array_unref(sandbox->paths);
    g_string_free(sandbox->message, true);
    g_string_free(sandbox->traceback, true);
    g_free(sandbox);
}

lua_State *sandbox_lua(const Sandbox *sandbox) {
    return sandbox->lua;
}

void *sandbox_context(lua_State *lua) {
    return sandbox_of(lua)->host.context;
}
