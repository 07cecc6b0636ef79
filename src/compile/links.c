#include "compile/links.h"

#include "compile/expression.h"
#include "compile/lines.h"
#include "compile/moves.h"
#include "compile/speakers.h"
#include "compile/statuses.h"
#include "compile/steps.h"
#include "compile/variables.h"

#include <string.h>

static const char *command_name(const Game *game, int32_t index) {
    const CommandType *type = command_type(game, index);
    return !type ? NULL : command_type_has_name(game, index) ? type->name : "";
}

static CommandDef read_command(Loader *loader, const Node *map) {
    static const Field FIELDS[] = {{PROP(CommandDef, type, OTHER)}};
    static const Record COMMON = {RECORD(CommandDef, FIELDS)};
    CommandDef def = {.type = read_type(loader, map, "a command", command_name)};
    if (def.type != NONE) {
        const CommandType *type = command_type(&loader->game, def.type);
        check_keys(&loader->reader, map, type->name, (const Record *[]){&COMMON, &type->params, NULL});
        def.params = add_fields(loader, map, type->name, &type->params);
    }
    return def;
}

static Span read_assignments(Loader *loader, const Node *map, const char *key) {
    if (map->kind != NODE_MAP) {
        reader_expected(&loader->reader, map, key, "a mapping such as {door_open: true}");
        return (Span){0};
    }
    g_autoptr(GArray) assignments = g_array_new(false, false, sizeof(Assignment));
    for (uint32_t i = 0; i < map->count; i++) {
        const Node *name = node_key(map, i);
        const Node *value = node_value(map, i);
        if (node_is_null(value)) {
            reader_problem(&loader->reader, name, "'%s' has no value", name->text);
        }
        Assignment assignment = {.variable = variable_written(loader, name, key)};
        assignment.value = read_expression(loader, value, name->text);
        if (!node_bool(value, &(bool){false}) && !expression_tests(loader, assignment.value)) {
            variable_counts(loader, assignment.variable);
        }
        g_array_append_val(assignments, assignment);
    }
    return reader_add_array(&loader->reader, assignments);
}

/* Reports a name that is not among `known`, nor in `local`, which is one of the scope's tables. */
static int32_t refuse_name(Loader *loader, const Node *node, const char *what, GPtrArray *known, const Table *local) {
    Reader *reader = &loader->reader;
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
    if (!problems_full(reader->problems)) {
        g_ptr_array_extend(names, known, NULL, NULL);
        g_ptr_array_extend(names, local->names, NULL, NULL);
    }
    g_autofree char *advice = suggestion(node->text, (const char *const *)names->pdata);
    if (loader->scope.roomless) {
        reader_problem(reader, node, "unknown %s '%s' (%s, so they cannot name a room's %ss)%s", what, node->text,
                       loader->scope.roomless, local->what, advice);
    } else {
        reader_problem(reader, node, "unknown %s '%s'%s", what, node->text, advice);
    }
    return NONE;
}

static int32_t find_object(Loader *loader, const Node *node) {
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    int32_t object = mention_object(loader, node->text);
    return object == NONE ? refuse_name(loader, node, "object", others, &loader->scope.objects) : object;
}

static int32_t find_event(Loader *loader, const Node *node) {
    const Table *tables[] = {&loader->scope.events, &loader->events};
    for (size_t i = 0; i < COUNT(tables); i++) {
        int32_t event = table_find(tables[i], node->text);
        if (event != NONE) {
            return *TABLE_ROW(tables[i], int32_t, event);
        }
    }
    return loader->broken_yarn ? NONE : refuse_name(loader, node, "event", loader->events.names, &loader->scope.events);
}

static int32_t find_room(Loader *loader, const Node *node) {
    if (strcmp(node->text, "here") == 0 && loader->scope.room != NONE && table_find(&loader->rooms, "here") == NONE) {
        return loader->scope.room;
    }
    int32_t room = match_room(loader, node->text);
    if (room != NONE) {
        return room;
    }
    if (loader->game.lone) {
        reader_problem(&loader->reader, node, "unknown room '%s': a lone room has no others, so pass the game's folder",
                       node->text);
        return NONE;
    }
    return table_refer(&loader->rooms, &loader->reader, node, node->text);
}

static int32_t read_entrance(Loader *loader, const Field *field, const Node *node, int32_t room) {
    const char *name = read_scalar(&loader->reader, node, field->name, "a name");
    const Table *names = room == NONE ? NULL : &g_array_index(loader->entrances, Table, room);
    return name && names && names->rows ? table_refer(names, &loader->reader, node, name) : NONE;
}

static int32_t find_actor(Loader *loader, const Node *node) {
    if (loader->yarn && g_hash_table_contains(loader->yarn->speakers, node->text)) {
        return find_speaker(loader, node->text);
    }
    int32_t object = mention_object(loader, node->text);
    int32_t member = table_find(&loader->members, node->text);
    if (object != NONE) {
        return object;
    }
    if (strcmp(node->text, "leader") == 0) {
        return ACTOR_LEADER;
    }
    if (member != NONE) {
        return ACTOR_MEMBER - member;
    }
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    g_ptr_array_add(known, "leader");
    g_ptr_array_extend(known, loader->members.names, NULL, NULL);
    return refuse_name(loader, node, "actor", known, &loader->scope.objects);
}

static int32_t read_name(Loader *loader, const Field *field, const Node *node) {
    Reader *reader = &loader->reader;
    const char *text = read_scalar(reader, node, field->name, field->type == FIELD_LINE ? "text" : "a name");
    if (!text) {
        return NONE;
    }
    switch (field->type) {
    case FIELD_LINE:
        return read_line(loader, field, node);
    case FIELD_ROOM:
        return find_room(loader, node);
    case FIELD_OBJECT:
        return find_object(loader, node);
    case FIELD_ACTOR:
        return find_actor(loader, node);
    case FIELD_MEMBER:
        return table_refer(&loader->members, reader, node, text);
    case FIELD_ITEM:
        return table_refer(&loader->items, reader, node, text);
    case FIELD_ENEMY:
        return table_refer(&loader->enemies, reader, node, text);
    case FIELD_MOVE:
        return table_refer(&loader->moves, reader, node, text);
    case FIELD_VARIABLE: {
        int32_t variable = variable_written(loader, node, field->name);
        bool counts = strcmp(field->name, "counter") == 0 || strcmp(field->name, "score") == 0;
        variable_counts(loader, counts ? variable : NONE);
        return variable;
    }
    case FIELD_EVENT:
        return find_event(loader, node);
    default:
        g_assert_not_reached();
    }
}

void read_linked(Reader *reader, const Field *field, const Node *node, void *value) {
    Loader *loader = (Loader *)reader;
    loader->draws = field->draws || field->literal;
    switch (field->type) {
    case FIELD_STEPS:
        *(int32_t *)value = read_steps(loader, node, loader->after);
        break;
    case FIELD_THREAD:
        *(int32_t *)value = read_steps(loader, node, NONE);
        break;
    case FIELD_ENTRANCE:
        *(int32_t *)value = read_entrance(loader, field, node, ((const int32_t *)value)[-1]);
        break;
    case FIELD_EXPRESSION:
        *(Expression *)value = read_expression(loader, node, field->name);
        break;
    case FIELD_TEXT:
        *(Text *)value = read_worked_out(loader, node, field->name);
        break;
    case FIELD_ASSIGNMENTS:
        *(Span *)value = read_assignments(loader, node, field->name);
        break;
    case FIELD_RECORD:
        read_skill(loader, field, node, value);
        break;
    case FIELD_AMOUNT:
        *(Amount *)value = read_amount(loader, field, node);
        break;
    case FIELD_TAGS:
    case FIELD_TAG_FILTER:
        *(TagSet *)value = read_tags(loader, field, node);
        break;
    case FIELD_STATUSES:
    case FIELD_STATUS_GROUPS:
    case FIELD_TAG_AMOUNTS:
        *(Span *)value = read_ratings(loader, field, node);
        break;
    case FIELD_COMMAND:
        *(CommandDef *)value = read_command(loader, node);
        break;
    default:
        *(int32_t *)value = read_name(loader, field, node);
    }
    loader->draws = false;
}
