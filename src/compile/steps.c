#include "compile/steps.h"

#include "compile/mentions.h"
#include "compile/variables.h"

#include <string.h>

static const char *step_name(const StepType *type) {
    return type->args.fields[0].name;
}

/* One step's name can be another's key, so the type that knows the most of the mapping's keys wins. */
static int32_t find_type(const Game *game, const Node *map) {
    int32_t best = NONE;
    uint32_t most = 0;
    const StepType *type = NULL;
    for (int32_t index = 0; (type = step_type(game, index)); index++) {
        if (!node_get(map, step_name(type)) || !step_type_has_name(game, index)) {
            continue;
        }
        uint32_t known = 0;
        for (uint32_t i = 0; i < map->count; i++) {
            known += record_field(&type->args, node_key(map, i)->text) != NULL;
        }
        if (known > most) {
            most = known;
            best = index;
        }
    }
    return best;
}

static bool any_step_has_key(const Game *game, const char *key) {
    const StepType *type = NULL;
    for (int32_t index = 0; (type = step_type(game, index)); index++) {
        if (record_field(&type->args, key)) {
            return true;
        }
    }
    return false;
}

static void refuse_step(Loader *loader, const Node *node) {
    Reader *reader = &loader->reader;
    if (node->kind != NODE_MAP || node->count == 0) {
        reader_problem(reader, node, "a step is a line of text, or a mapping such as {say: Hello}");
        return;
    }
    uint32_t stray = 0;
    while (stray + 1 < node->count && any_step_has_key(&loader->game, node_key(node, stray)->text)) {
        stray++;
    }
    const Node *key = node_key(node, stray);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    for (const StepType *type; (type = step_type(&loader->game, (int32_t)names->len));) {
        g_ptr_array_add(names, (void *)step_name(type));
    }
    problem_unknown(reader->problems, reader->file, key->line, "step", key->text, (const char *const *)names->pdata);
}

static Step read_step(Loader *loader, const Node *node, int32_t next) {
    const Node pair[] = {{.text = "say", .line = node->line}, *node};
    const Node line = {.kind = NODE_MAP, .line = node->line, .count = 1, .items = pair};
    if (node->kind == NODE_SCALAR) {
        node = &line;
    }
    Step step = {
        .type = find_type(&loader->game, node), .next = next, .file = loader->file, .line = (int32_t)node->line};
    step.room = loader->scope.room;
    mention_steps(&loader->reader, step.file);
    if (step.type == NONE) {
        refuse_step(loader, node);
        return step;
    }
    const StepType *type = step_type(&loader->game, step.type);
    check_keys(&loader->reader, node, "a step", (const Record *[]){&type->args, NULL});
    int32_t outer = loader->after;
    const Node *outer_step = loader->step;
    loader->after = next;
    loader->step = node;
    step.args = add_fields(loader, node, "the step", &type->args);
    loader->after = outer;
    loader->step = outer_step;
    return step;
}

/* Makes room for a list, so that its first step has an index before any of it is read. */
static int32_t reserve_steps(Loader *loader, const Node *node) {
    uint32_t first = loader->steps->len;
    g_array_set_size(loader->steps, first + node_as_list(node).count);
    return loader->steps->len > first ? (int32_t)first : NONE;
}

static void fill_steps(Loader *loader, const Node *node, int32_t first, int32_t after) {
    Node list = node_as_list(node);
    RoomScope outer = loader->scope;
    bool left = false;
    for (int32_t i = 0; i < (int32_t)list.count; i++) {
        bool last = i + 1 == (int32_t)list.count;
        Step step = read_step(loader, &list.items[i], last ? after : first + i + 1);
        /* Only the rest of its own list runs in the next room, and that knows nothing of this one. */
        if (!left && step.type != NONE && step_type(&loader->game, step.type)->leaves_room) {
            left = true;
            after = NONE;
            step.next = last ? NONE : step.next;
            loader->scope = scope_new("steps after a warp have left their room");
        }
        g_array_index(loader->steps, Step, first + i) = step;
    }
    if (left) {
        scope_clear(&loader->scope);
        loader->scope = outer;
    }
}

int32_t read_steps(Loader *loader, const Node *node, int32_t after) {
    int32_t first = reserve_steps(loader, node);
    fill_steps(loader, node, first, after);
    return first;
}

/* A mapping of events, and the file that has it. */
typedef struct EventSource {
    const Node *map;
    const char *path;
    Text file;
    const Yarn *yarn;
} EventSource;

static const Node *enter_source(Loader *loader, const EventSource *source) {
    loader->reader.file = source->path;
    loader->file = source->file;
    loader->yarn = source->yarn;
    return source->map;
}

static void declare_events(Loader *loader, const Node *map, Table *events) {
    for (uint32_t i = 0; map && i < map->count; i++) {
        const Node *name = node_key(map, i);
        if (events != &loader->events && table_find(&loader->events, name->text) != NONE) {
            reader_problem(&loader->reader, name, "the game has an event called '%s' too", name->text);
        }
        int32_t index = table_declare(events, &loader->reader, name);
        *TABLE_ROW(events, int32_t, index) = reserve_steps(loader, node_value(map, i));
        if (loader->sources->len) {
            NamedEvent event = {reader_add_text(&loader->reader, name->text), loader->scope.room,
                                *TABLE_ROW(events, int32_t, index)};
            g_array_append_val(loader->named_events, event);
        }
    }
}

void read_events(Loader *loader, const Node *map, Table *events) {
    if (map && map->kind != NODE_MAP) {
        reader_expected(&loader->reader, map, "events", "a mapping of names to lists of steps");
        map = NULL;
    }
    const EventSource own = {map, loader->reader.file, loader->file, NULL};
    g_autoptr(GArray) sources = g_array_new(false, false, sizeof(EventSource));
    g_array_append_val(sources, own);
    guint row = events->rows->len;
    declare_events(loader, map, events);
    guint place = (guint)(loader->scope.room + 1);
    const GPtrArray *yarns = place < loader->yarns->len ? loader->yarns->pdata[place] : NULL;
    for (guint i = 0; yarns && i < yarns->len; i++) {
        const Yarn *yarn = yarns->pdata[i];
        EventSource source = {&yarn->document->root, yarn->document->name, reader_add_text(&loader->reader, yarn->file),
                              yarn};
        g_array_append_val(sources, source);
        declare_events(loader, enter_source(loader, &source), events);
        read_flags(loader, &yarn->flags);
    }
    for (guint i = 0; i < sources->len; i++) {
        map = enter_source(loader, &g_array_index(sources, EventSource, i));
        for (uint32_t k = 0; map && k < map->count; k++) {
            fill_steps(loader, node_value(map, k), *TABLE_ROW(events, int32_t, row++), NONE);
        }
    }
    enter_source(loader, &own);
}
