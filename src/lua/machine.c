#include "lua/machine.h"

#include "base/random.h"
#include "lua/bindings.h"
#include "lua/memo.h"
#include "lua/replay.h"
#include "sim/script_reads.h"

#include <string.h>

enum {
    CALL_WORK = 10000000,
    VIEW_WORK = 2000000,
    MACHINES_KEPT = 3, /* by each thread: a reload has two games at once */
    HELD_MAX = 16,
};

static void machine_free(void *data) {
    Machine *machine = data;
    sandbox_free(machine->sandbox);
    g_array_unref(machine->hooks);
    g_string_chunk_free(machine->strings);
    g_array_unref(machine->held);
    g_array_unref(machine->memos);
    g_hash_table_unref(machine->told);
    for (size_t i = 0; i < COUNT(machine->texts); i++) {
        g_free(machine->texts[i]);
    }
    g_free(machine);
}

/* A GPtrArray of Machine, the last used first. */
static GPrivate kept_machines = G_PRIVATE_INIT((GDestroyNotify)g_ptr_array_unref);

static void keep(Machine *machine) {
    GPtrArray *kept = g_private_get(&kept_machines);
    if (!kept) {
        kept = g_ptr_array_new_with_free_func(machine_free);
        g_private_set(&kept_machines, kept);
    }
    g_ptr_array_insert(kept, 0, machine);
    g_ptr_array_set_size(kept, (gint)MIN(kept->len, MACHINES_KEPT));
}

static void clear_held(void *event) {
    g_free((void *)((Event *)event)->place);
}

/* A menu asks its conditions without a Sim, and again for each row and each frame. */
static bool is_new_fault(const Machine *machine, EventKind kind, ScriptPlace place) {
    for (guint i = 0; i < machine->held->len; i++) {
        const Event *held = &g_array_index(machine->held, Event, i);
        if (held->kind == kind && held->place->line == place.line && strcmp(held->place->file, place.file) == 0) {
            return false;
        }
    }
    return kind == EVENT_FAULT;
}

static void report(Machine *machine, Sim *sim, EventKind kind, const char *text, ScriptPlace place) {
    Event event = {.kind = kind, .object = NONE, .value = NONE, .text = text, .place = &place};
    if (sim && sim->events) {
        emit_script_event(sim, event);
    } else if ((sim ? sim->quiet : is_new_fault(machine, kind, place)) && machine->held->len < HELD_MAX) {
        event.text = g_string_chunk_insert_const(machine->strings, text);
        place.traceback = g_string_chunk_insert_const(machine->strings, place.traceback);
        place.file = g_string_chunk_insert_const(machine->strings, place.file);
        event.place = g_memdup2(&place, sizeof place);
        g_array_append_val(machine->held, event);
    }
}

static void print_line(lua_State *lua, void *context, const char *text) {
    Machine *machine = context;
    ScriptPlace place = {.traceback = ""};
    int line = 0;
    sandbox_where(lua, &place.file, &line);
    place.line = line;
    memo_spoil(machine->call);
    if (machine->call && !replaying(machine->call)) {
        report(machine, machine->call->sim, EVENT_PRINT, text, place);
    } else if (machine->prints) {
        g_auto(Problems) lines = {0};
        problem(&lines, place.file, (unsigned)line, "%s", text);
        problems_report(&lines);
    }
}

uint32_t call_draw(const Call *call, Draw draw) {
    /* The solver does not branch on what other hooks draw, which may be in every tick. */
    bool once = call->where & API_IN_STEP || call->hook == ENTRY_TYPE_INTERACT || call->hook == ENTRY_TYPE_STRIKE;
    if (once && !in_battle(call->sim->world)) {
        return (uint32_t)sim_draw(call->sim, draw);
    }
    call_is_unforeseen(call);
    return (uint32_t)(random_next(&call->sim->world->random) * draw.count >> 32U);
}

static uint32_t draw(lua_State *lua, void *context, uint64_t count) {
    Call *call = ((Machine *)context)->call;
    if (call->where == API_IN_FUNC) {
        refuse_call(lua, "a function for expressions cannot draw random numbers; have a step put one in a flag");
    }
    if (!(call->where & API_IN_CHANCE)) {
        refuse_call(lua, "this hook may be asked any number of times, so it cannot draw random numbers; draw them in "
                         "an occasion such as turn_start, or in aim");
    }
    return answer(call, replaying(call) ? 0 : call_draw(call, draw_among(count)));
}

static const ScriptSource *source_named(const ScriptSource *sources, uint32_t count, const char *name, size_t length) {
    while (count > 1 && (strncmp(sources[count - 1].name, name, length) != 0 || sources[count - 1].name[length])) {
        count--;
    }
    return &sources[count - 1];
}

/* An error inside the engine's own kit is put at the line of the game that called it, where the mistake will be. */
static void report_load_error(const ScriptSource *sources, uint32_t count, const SandboxError *error,
                              Problems *problems) {
    const ScriptSource *culprit = source_named(sources, count, error->file, strlen(error->file));
    g_auto(GStrv) frames = g_strsplit(error->traceback, "\n", 0);
    for (GStrv frame = frames; culprit->stock && *frame; frame++) {
        const char *end = strstr(*frame, ".lua:");
        const ScriptSource *caller = end ? source_named(sources, count, *frame, (size_t)(end - *frame) + 4) : NULL;
        if (caller && !caller->stock) {
            problem(problems, caller->path, (unsigned)g_ascii_strtoull(end + 5, NULL, 10), "%s", error->message);
            return;
        }
    }
    problem(problems, culprit->path, (unsigned)error->line, "%s", error->message);
}

static Machine *machine_new(LoadedScripts *scripts, const ScriptSource *sources, uint32_t count, Problems *problems) {
    Machine *machine = g_new(Machine, 1);
    *machine = (Machine){.hooks = g_array_new(false, true, sizeof(int[API_COUNT])),
                         .strings = g_string_chunk_new(256),
                         .told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                         .memos = memos_new(),
                         .held = g_array_new(false, false, sizeof(Event))};
    g_array_set_clear_func(machine->held, clear_held);
    memcpy(machine->key, scripts->key, sizeof machine->key);
    machine->sandbox = sandbox_new((SandboxHost){machine, draw, print_line});
    machine->lua = sandbox_lua(machine->sandbox);
    bind_api(machine);

    g_autofree SandboxFile *files = g_new(SandboxFile, count);
    for (uint32_t i = 0; i < count; i++) {
        g_autofree char *module = script_module(sources[i].name);
        files[i] = (SandboxFile){g_string_chunk_insert(machine->strings, sources[i].name),
                                 g_string_chunk_insert(machine->strings, module), sources[i].text,
                                 strlen(sources[i].text), script_is_kit(sources[i].name)};
    }
    scripts->declarations = g_array_new(false, false, sizeof(Declaration));
    scripts->document = document_new("scripts");
    machine->loading = scripts;
    machine->files = files;
    machine->file_count = count;
    machine->prints = problems != NULL;
    SandboxError error = {0};
    if (!sandbox_load(machine->sandbox, files, (int)count, &error)) {
        if (problems) {
            report_load_error(sources, count, &error, problems);
        }
        machine_free(machine);
        return NULL;
    }
    machine->loading = NULL;
    machine->files = NULL;
    machine->prints = false;
    keep(machine);
    return machine;
}

bool machine_load(LoadedScripts *scripts, const ScriptSource *sources, uint32_t count, Problems *problems) {
    return machine_new(scripts, sources, count, problems) != NULL;
}

Machine *machine_for(const Game *game) {
    GPtrArray *kept = g_private_get(&kept_machines);
    for (guint i = 0; kept && i < kept->len; i++) {
        Machine *machine = kept->pdata[i];
        if (memcmp(machine->key, game->scripts.key, sizeof machine->key) == 0) {
            if (i > 0) {
                keep(g_ptr_array_steal_index(kept, i));
            }
            return machine;
        }
    }
    Span files = game->scripts.files;
    ScriptSource *sources = g_new(ScriptSource, files.count);
    for (uint32_t i = 0; i < files.count; i++) {
        ScriptFile file = GAME_ARRAY(game, ScriptFile, files)[i];
        sources[i] =
            (ScriptSource){.name = (char *)game_text(game, file.name), .text = (char *)game_text(game, file.text)};
    }
    LoadedScripts again = {0};
    memcpy(again.key, game->scripts.key, sizeof again.key);
    Machine *machine = machine_new(&again, sources, files.count, NULL);
    scripts_clear(&again);
    g_free(sources);
    /* The same text has loaded before, and loading depends on nothing else. */
    g_assert(machine);
    return machine;
}

/* Runs within the sandbox's call, so that making the arguments and reading the result are protected and counted. */
static int run_hook(lua_State *lua) {
    const HookCall *hook = lua_touserdata(lua, 2);
    Call *call = machine_of(lua)->call;
    lua_settop(lua, 1);
    lua_call(lua, hook->push(lua, call), call->where == API_IN_COMMAND ? 2 : 1); /* an outcome and a score */
    if (hook->take) {
        hook->take(lua, call);
    }
    return 0;
}

/* For an error that no line of a script is running for, such as a wrong result: where the hook begins. */
static ScriptPlace place_of_hook(Machine *machine, int reference) {
    lua_Debug about;
    lua_rawgeti(machine->lua, LUA_REGISTRYINDEX, reference);
    lua_getinfo(machine->lua, ">S", &about);
    return (ScriptPlace){g_string_chunk_insert_const(machine->strings, about.source + 1), MAX(about.linedefined, 0),
                         ""};
}

static void report_held(Machine *machine, Sim *sim) {
    if (machine->held->len && sim && sim->events) {
        for (guint i = 0; i < machine->held->len; i++) {
            emit_script_event(sim, g_array_index(machine->held, Event, i));
        }
        g_array_set_size(machine->held, 0);
    }
}

void machine_report_held(Sim *sim) {
    report_held(machine_for(sim->game), sim);
}

SandboxResult machine_call(Call *call, HookCall hook) {
    Machine *machine = machine_for(call->game);
    Sim *sim = call->sim;
    report_held(machine, sim);
    int reference = ((const int *)(const void *)machine->hooks->data)[hook.row * API_COUNT + call->hook];
    if (!reference) {
        return SANDBOX_DONE;
    }
    note_read(call->game, READS_SOMETHING);
    int64_t allowed = sim ? CLAMP(WORK_MAX - (int64_t)sim->work, 0, CALL_WORK) : call->viewing ? VIEW_WORK : CALL_WORK;
    int64_t work = allowed;
    SandboxError error = {0};
    Call *outer = machine->call;
    machine->call = call;
    lua_pushcfunction(machine->lua, run_hook);
    lua_rawgeti(machine->lua, LUA_REGISTRYINDEX, reference);
    lua_pushlightuserdata(machine->lua, &hook);
    SandboxResult result = sandbox_call(machine->sandbox, 2, 0, &work, &error);
    machine->call = outer;
    /* A call within another spends that one's work, which is counted when it ends. */
    if (sim) {
        add_work(sim, (outer ? 0 : (uint32_t)(allowed - work)) + WORK_HEAVY);
    }
    if (result == SANDBOX_FAILED) {
        call->exhausted = work <= 0 && allowed == CALL_WORK;
        ScriptPlace place = {error.file, error.line, error.traceback};
        place = *error.file ? place : place_of_hook(machine, reference);
        if (!call->viewing || g_hash_table_add(machine->told, g_strdup_printf("%s:%d", place.file, place.line))) {
            report(machine, call->viewing ? NULL : sim, EVENT_FAULT, error.message, place);
        }
    }
    return result;
}

void refuse_call(lua_State *lua, const char *format, ...) {
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    luaL_error(lua, "%s", text);
    g_assert_not_reached();
}

void refuse_unknown(lua_State *lua, const char *what, const char *name, GPtrArray *known) {
    enum { WORK_PER_NAME = 200 };
    char shown[100];
    char advice[800];
    g_strlcpy(shown, name, sizeof shown);
    int64_t work = (int64_t)known->len * WORK_PER_NAME;
    g_ptr_array_add(known, NULL);
    char *made = suggestion(shown, (const char *const *)known->pdata);
    g_strlcpy(advice, made, sizeof advice);
    g_free(made);
    g_ptr_array_unref(known);
    sandbox_charge(lua, work);
    refuse_call(lua, "unknown %s '%s'%s", what, shown, advice);
}

GPtrArray *names_of_class(ApiIndex owner) {
    GPtrArray *names = g_ptr_array_new();
    EACH_API_ENTRY(i, owner) {
        g_ptr_array_add(names, (void *)SCRIPT_API[i].name);
    }
    return names;
}

/* Whether it reads nothing that the solver may be ignoring, or notes for itself what it reads. */
static bool reads_little(ApiIndex entry) {
    return entry == ENTRY_WAIT || entry == ENTRY_RUN || entry == ENTRY_START || entry == ENTRY_IN_EVENT ||
           entry == ENTRY_SOUND || entry == ENTRY_ITEM || entry == ENTRY_WORN || entry == ENTRY_FLAGS ||
           entry == ENTRY_SAY || entry == ENTRY_ITEMS || entry == ENTRY_ITEM_FACTS;
}

Call *call_for(lua_State *lua, ApiIndex entry) {
    Call *call = machine_of(lua)->call;
    uint32_t where = call ? call->where : API_AT_LOAD;
    uint32_t allowed = SCRIPT_API[entry].traits;
    if (allowed & where) {
        if (entry != ENTRY_ITEM && entry != ENTRY_WORN && entry != ENTRY_FLAGS) {
            memo_spoil(call);
        }
        if (call && !reads_little(entry)) {
            note_read(call->game, READS_ANYTHING);
        }
        return call;
    }
    refuse_call(lua, "'%s' can be used %s", SCRIPT_API[entry].name,
                api_places(call || (allowed & API_IN_ACTION) != API_IN_ACTION ? allowed : API_IN_PLAY));
}

void call_looks_around(const Call *call) {
    /* An expression is not worked out again when the leader moves. */
    if (!(call->where & (API_IN_OBJECT | API_IN_ABILITY | API_IN_STEP))) {
        call_is_unforeseen(call);
    } else if (call->sim && call->sim->events) {
        call->sim->events->scripted = true;
    }
}

void call_is_unforeseen(const Call *call) {
    if (call->sim && call->sim->events) {
        call->sim->events->unforeseen = true;
    }
}
