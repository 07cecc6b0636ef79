#include "extend/registry.h"

#include "document/reader.h"
#include "sim/objects/object.h"

#include <string.h>

/* A range is kept as floats, which hold every whole number up to here. */
enum { RANGE_MAX = 1 << 24 };

typedef struct Registry {
    Extensions extensions; /* first, so that registry_free can find the rest */
    GPtrArray *types[EXTENSION_KINDS];
    GPtrArray *memory;
} Registry;

static G_GNUC_PRINTF(2, 3) void refuse(RegistryBuilder *builder, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (builder->file) {
        problem(builder->problems, builder->file, builder->line, "%s: %s", builder->subject, why);
    } else {
        problem(builder->problems, builder->subject, 0, "%s", why);
    }
}

void *registry_allocate(RegistryBuilder *builder, size_t size) {
    void *memory = g_malloc0(size);
    g_ptr_array_add(builder->registry->memory, memory);
    return memory;
}

static bool is_name(const char *name) {
    return name && g_ascii_islower(*name) && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static const char *type_name(const Game *game, ExtensionKind kind, int32_t index) {
    if (kind == EXTENSION_OBJECT) {
        const ObjectType *type = object_type(game, index);
        return type ? type->name : NULL;
    }
    if (kind == EXTENSION_STEP) {
        const StepType *type = step_type(game, index);
        return !type ? NULL : type->yields ? "" : type->args.fields[0].name;
    }
    if (kind == EXTENSION_FUNCTION) {
        const FunctionType *type = extension_type(game, kind, (uint32_t)index);
        return type ? type->name : NULL;
    }
    if (kind == EXTENSION_ABILITY) {
        const AbilityType *type = extension_type(game, kind, (uint32_t)index);
        return type ? type->name : NULL;
    }
    if (kind == EXTENSION_MOVE) {
        const MoveType *type = extension_type(game, kind, (uint32_t)index);
        return type ? type->name : NULL;
    }
    if (kind == EXTENSION_STATUS) {
        const StatusType *type = extension_type(game, kind, (uint32_t)index);
        return type ? type->name : NULL;
    }
    const CommandType *type = command_type(game, index);
    return type ? type->name : NULL;
}

/* Makes a type the subject of messages, and returns whether its name will do. */
static bool begin_type(RegistryBuilder *builder, ExtensionKind kind, const char *name) {
    static const char *const KINDS[] = {"object type", "step", "command", "ability", "function", "move", "status"};
    g_snprintf(builder->subject, sizeof builder->subject, "%s '%.64s'", KINDS[kind], name ? name : "");
    if (!is_name(name)) {
        refuse(builder, "a name is a lower-case letter, and then such letters, digits and underscores");
        return false;
    }
    const char *other = NULL;
    /* See object_type_has_name and command_type_has_name. */
    int32_t first = kind == EXTENSION_OBJECT    ? (int32_t)BUILT_IN_OBJECT_COUNT
                    : kind == EXTENSION_COMMAND ? (int32_t)BUILT_IN_COMMAND_COUNT
                                                : 0;
    for (int32_t i = first; (other = type_name(&builder->game, kind, i)); i++) {
        if (strcmp(other, name) == 0) {
            refuse(builder, "that name is taken");
            return false;
        }
    }
    return true;
}

static void *add_type(RegistryBuilder *builder, ExtensionKind kind, const void *type, size_t size) {
    Registry *registry = builder->registry;
    void *row = g_memdup2(type, size);
    g_ptr_array_add(registry->types[kind], row);
    registry->extensions.types[kind] = (const void *const *)registry->types[kind]->pdata;
    registry->extensions.counts[kind]++;
    return row;
}

static const FieldType TYPES[] = {
    [TF_INT] = FIELD_INT,       [TF_BOOL] = FIELD_BOOL,     [TF_FLOAT] = FIELD_FLOAT,           [TF_VEC3] = FIELD_VEC3,
    [TF_CHOICE] = FIELD_CHOICE, [TF_FLAG] = FIELD_VARIABLE, [TF_EXPRESSION] = FIELD_EXPRESSION, [TF_TEXT] = FIELD_TEXT,
    [TF_LITERAL] = FIELD_TEXT,  [TF_ITEM] = FIELD_ITEM,
};
static const Mark MARKS[] = {[TF_PUZZLE] = MARK_PUZZLE, [TF_TIMER] = MARK_TIMER, [TF_INCIDENTAL] = MARK_INCIDENTAL};

/* What is wrong with a field that should begin at `offset`, or NULL. */
static const char *field_fault(const TfField *field, size_t offset, bool is_state, bool of_script) {
    if (!is_name(field->name)) {
        return "needs a name of lower-case letters, digits and underscores";
    }
    if ((size_t)field->type >= (of_script ? COUNT(TYPES) : TF_TEXT) || (size_t)field->mark >= COUNT(MARKS)) {
        return "has an unknown type or mark";
    }
    if (!field->size || field->size > TF_STRUCT_MAX ||
        field->size % field_value_size(&(Field){.type = TYPES[field->type]})) {
        return "has a size that does not fit its type; use int32_t, float, TfVec3, TfFlag or TfExpression";
    }
    if (field->offset != offset) {
        return "does not begin where the field before it ends; list every member, in order";
    }
    if ((field->type == TF_CHOICE) != (field->choices && *field->choices)) {
        return "must have choices if it is a TF_CHOICE, and only then";
    }
    if (!(-RANGE_MAX <= field->min && field->min <= field->max && field->max <= RANGE_MAX)) {
        return "needs min <= max, both within 16,777,216 of zero";
    }
    if (is_state && (field->type == TF_FLAG || field->type == TF_EXPRESSION)) {
        return "is state, so it cannot be a flag or an expression";
    }
    if (is_state && !of_script && (field->initial || field->required || field->min > 0 || field->max < 0)) {
        return "is state, which starts as zero";
    }
    return NULL;
}

/* Flags and expressions mean something only in a game, so their defaults are judged when one is loaded. */
static void check_initial(RegistryBuilder *builder, const Field *field) {
    if (field->initial && field->type <= FIELD_CHOICE) {
        g_auto(Problems) problems = {0};
        Reader reader = reader_new("its default", &problems);
        g_autofree void *value = g_malloc0(field->offset + field->size);
        if (!read_fields(&reader, NULL, field->name, &(Record){.fields = field, .count = 1}, value)) {
            refuse(builder, "field '%s' cannot take its default, '%s'", field->name, field->initial);
        }
        reader_clear(&reader);
    }
}

/* `beside` has the keys that files write beside these. It is NULL for state. */
static Record convert(RegistryBuilder *builder, TfStruct given, size_t most, const Record *beside) {
    const char *what = beside ? "properties" : "state";
    if (given.size > most) {
        refuse(builder, "%zu bytes of %s is too large; the most is %zu", given.size, what, most);
        return (Record){0};
    }
    Field *fields = registry_allocate(builder, sizeof(Field) * (given.size / sizeof(int32_t) + 1));
    Record record = {.fields = fields};
    for (const TfField *own = given.fields; own && own->name; own++) {
        const char *fault = field_fault(own, record.size, !beside, builder->file);
        if (!fault && (record_field(&record, own->name) || (beside && record_field(beside, own->name)))) {
            fault = "has a name that is taken";
        }
        if (fault || own->size > given.size - record.size) {
            refuse(builder, "field '%s' %s", own->name, fault ? fault : "goes past the struct's size");
            return record;
        }
        fields[record.count] = (Field){.name = own->name,
                                       .type = TYPES[own->type],
                                       .offset = record.size,
                                       .size = (uint32_t)own->size,
                                       .mark = MARKS[own->mark],
                                       .required = own->required,
                                       .literal = own->type == TF_LITERAL,
                                       .initial = own->initial,
                                       .min = own->min,
                                       .max = own->max,
                                       .choices = own->choices,
                                       .unit = own->unit,
                                       .doc = own->doc};
        check_initial(builder, &fields[record.count++]);
        record.size += (uint32_t)own->size;
    }
    if (record.size != given.size) {
        refuse(builder, "the fields cover %u of the %zu bytes of its %s", record.size, given.size, what);
    }
    return record;
}

OwnObject *registry_add_object(RegistryBuilder *builder, const TfObjectType *own) {
    if (!begin_type(builder, EXTENSION_OBJECT, own->name)) {
        return NULL;
    }
    Vec3 size = vec3(own->size.x, own->size.y, own->size.z);
    size = vzero(size) ? vec3(1, 1, 1) : size;
    for (int axis = 0; axis < 3; axis++) {
        if (!(size.axis[axis] > 0 && size.axis[axis] <= COORDINATE_MAX)) {
            refuse(builder, "its size must be positive on every axis, and at most %d", COORDINATE_MAX);
            break;
        }
    }
    OwnObject object = {.own = *own,
                        .type = {.name = own->name,
                                 .doc = own->doc ? own->doc : "",
                                 .active = own->active,
                                 .look = own->look,
                                 .size = size,
                                 .traits = (own->solid ? TRAIT_SOLID : 0U) | (own->moves ? TRAIT_MOVES : 0U)}};
    object.type.props = convert(builder, own->props, TF_STRUCT_MAX, builder->object_keys);
    object.type.state = convert(builder, own->state, TF_STRUCT_MAX, NULL);
    hook_object(&object);
    return add_type(builder, EXTENSION_OBJECT, &object, sizeof object);
}

OwnStep *registry_add_step(RegistryBuilder *builder, const TfStepType *own) {
    if (!begin_type(builder, EXTENSION_STEP, own->args.fields ? own->args.fields[0].name : NULL)) {
        return NULL;
    }
    if (!own->run) {
        refuse(builder, "it needs a run hook");
    }
    OwnStep step = {.own = *own, .type = {.takes_control = own->waits, .is_talk = !own->waits}};
    step.type.args = convert(builder, own->args, TF_STRUCT_MAX, &(Record){0});
    hook_step(&step);
    return step.type.args.count ? add_type(builder, EXTENSION_STEP, &step, sizeof step) : NULL;
}

OwnCommand *registry_add_command(RegistryBuilder *builder, const TfCommandType *own) {
    static const Field TYPE[] = {{PROP(CommandDef, type, OTHER)}};
    if (!begin_type(builder, EXTENSION_COMMAND, own->name)) {
        return NULL;
    }
    if (!own->update) {
        refuse(builder, "it needs an update hook");
    }
    OwnCommand command = {
        .own = *own,
        .type = {.name = own->name, .doc = own->doc ? own->doc : "", .advice = own->advice ? own->advice : ""}};
    command.type.params = convert(builder, own->params, TF_STRUCT_MAX, &(Record){RECORD(CommandDef, TYPE)});
    command.state = convert(builder, own->state, TF_COMMAND_STATE_MAX, NULL);

    /* The whole of its state: the Gauge, and then the program's fields. */
    Field *fields = registry_allocate(builder, sizeof(Field) * (command.state.count + 2));
    fields[0] = (Field){KEY("prompt-key", Gauge, key, INT)};
    fields[1] = (Field){KEY("prompt-part", Gauge, part, FLOAT)};
    command.type.state = (Record){.fields = fields, .count = 2, .size = (uint32_t)sizeof(Gauge) + command.state.size};
    EACH_FIELD (field, &command.state) {
        fields[command.type.state.count] = *field;
        fields[command.type.state.count++].offset += sizeof(Gauge);
    }
    hook_command(&command);
    return add_type(builder, EXTENSION_COMMAND, &command, sizeof command);
}

FunctionType *registry_add_function(RegistryBuilder *builder, const FunctionType *own) {
    return begin_type(builder, EXTENSION_FUNCTION, own->name) ? add_type(builder, EXTENSION_FUNCTION, own, sizeof *own)
                                                              : NULL;
}

OwnStatus *registry_add_status(RegistryBuilder *builder, const StatusType *type, TfStruct state) {
    if (!begin_type(builder, EXTENSION_STATUS, type->name)) {
        return NULL;
    }
    OwnStatus status = {.type = *type};
    status.type.doc = type->doc ? type->doc : "";
    status.type.state = convert(builder, state, TF_STRUCT_MAX, NULL);
    return add_type(builder, EXTENSION_STATUS, &status, sizeof status);
}

/* What is wrong with an ability, or NULL. */
static const char *ability_fault(const Game *game, const TfAbilityType *own, const AbilityType *after) {
    if (ability_count(game) == ABILITIES_MAX) {
        return "a game can have 21 abilities of its own";
    }
    if (strlen(own->name) >= ABILITY_NAME_MAX || strcmp(own->name, "none") == 0) {
        return "its name must have at most 31 letters, and cannot be 'none'";
    }
    if ((unsigned)own->gesture > TF_AIR_JUMP || own->window < 0 || own->air_uses < 0 || own->ticks < 0) {
        return "it has an unknown gesture, or a negative number";
    }
    if (own->gesture == TF_SECOND_PRESS && (!after || after->gesture != GESTURE_TAP)) {
        return "a second press needs 'after', the name of a tap that is built in or has been added before it";
    }
    if (own->gesture != TF_SECOND_PRESS && (own->after || own->window)) {
        return "only a second press has 'after' or 'window'";
    }
    return own->release && own->gesture != TF_HOLD ? "only a hold has 'release'" : NULL;
}

OwnAbility *registry_add_ability(RegistryBuilder *builder, const TfAbilityType *own) {
    enum { WINDOW = 15 };
    static const Gesture GESTURES[] = {[TF_TAP] = GESTURE_TAP,
                                       [TF_SECOND_PRESS] = GESTURE_SECOND_PRESS,
                                       [TF_HOLD] = GESTURE_HOLD,
                                       [TF_AIR_JUMP] = GESTURE_AIR_JUMP};
    if (!begin_type(builder, EXTENSION_ABILITY, own->name)) {
        return NULL;
    }
    const Game *game = &builder->game;
    const AbilityType *after = own->after ? ability_type(game, ability_named(game, own->after)) : NULL;
    const char *fault = ability_fault(game, own, after);
    if (fault) {
        refuse(builder, "%s", fault);
        return NULL;
    }
    OwnAbility ability = {
        .own = *own,
        .type = {
            .title = own->title ? own->title : own->name,
            .how = own->hint ? own->hint : "",
            .look = own->look,
            .gesture = GESTURES[own->gesture],
            .air_uses = own->air_uses,
            .prerequisite = after,
            .tags = own->strikes_with,
            .partner = own->partner,
            .fixed_reach = {.length = own->reach, .ticks = own->ticks, .window = own->window ? own->window : WINDOW}}};
    g_strlcpy(ability.type.name, own->name, sizeof ability.type.name);
    ability.state = convert(builder, own->state, TF_STRUCT_MAX, NULL);
    ability.type.state = ability.state;
    OwnAbility *row = add_type(builder, EXTENSION_ABILITY, &ability, sizeof ability);
    hook_ability(row);
    return row;
}

OwnMove *registry_add_move(RegistryBuilder *builder, const MoveType *type) {
    OwnMove move = {.type = *type};
    return begin_type(builder, EXTENSION_MOVE, type->name) ? add_type(builder, EXTENSION_MOVE, &move, sizeof move)
                                                           : NULL;
}

Record registry_add_state(RegistryBuilder *builder, const char *subject, TfStruct state) {
    g_strlcpy(builder->subject, subject, sizeof builder->subject);
    return convert(builder, state, TF_STRUCT_MAX, NULL);
}

RegistryBuilder registry_begin(const Extensions *before, const Record *object_keys, Problems *problems) {
    Registry *registry = g_new0(Registry, 1);
    registry->memory = g_ptr_array_new_with_free_func(g_free);
    for (int kind = 0; kind < EXTENSION_KINDS; kind++) {
        registry->types[kind] = g_ptr_array_new_with_free_func(g_free);
    }
    RegistryBuilder builder = {.registry = registry, .object_keys = object_keys, .problems = problems};
    game_extend(&builder.game, before);
    game_set_script_rows(&builder.game, &registry->extensions);
    return builder;
}

Extensions *registry_rows(const RegistryBuilder *builder) {
    return &builder->registry->extensions;
}

static void add_own_status(RegistryBuilder *builder, const TfStatusType *own) {
    OwnStatus *status = registry_add_status(builder, &(StatusType){.name = own->name, .keys = own->keys}, own->state);
    if (status) {
        status->own = *own;
        const char *wrong = hook_status(status);
        if (wrong) {
            refuse(builder, "the hook '%s' is unknown, or the function that answers it is missing", wrong);
        }
    }
}

/* A program that was built with a later header has a longer struct, which is fine if it leaves the rest unused. */
static const char *size_fault(const TfTypes *types) {
    if (types->size < sizeof *types) {
        return "set its 'size' to sizeof(TfTypes)";
    }
    for (size_t i = sizeof *types; i < types->size; i++) {
        if (((const char *)types)[i]) {
            return "it has a kind of type that needs a later release of Trefoil";
        }
    }
    return NULL;
}

Extensions *registry_new(const TfTypes *types, const Record *object_keys, Problems *problems) {
    if (!types) {
        return NULL;
    }
    if (size_fault(types)) {
        problem(problems, "TfTypes", 0, "%s", size_fault(types));
        return NULL;
    }
    const TfExtensions *given = types->extensions;
    if (!given && !types->abilities && !types->statuses && !types->moves) {
        return NULL;
    }
    static const TfExtensions NO_TYPES = {0};
    given = given ? given : &NO_TYPES;
    unsigned before = problems->count;
    RegistryBuilder builder = registry_begin(NULL, object_keys, problems);
    for (const TfObjectType *own = given->objects; own && own->name; own++) {
        registry_add_object(&builder, own);
    }
    for (const TfStepType *own = given->steps; own && (own->args.fields || own->run); own++) {
        registry_add_step(&builder, own);
    }
    for (const TfCommandType *own = given->commands; own && (own->name || own->update); own++) {
        registry_add_command(&builder, own);
    }
    for (const TfAbilityType *own = types->abilities; own && own->name; own++) {
        registry_add_ability(&builder, own);
    }
    for (const TfStatusType *own = types->statuses; own && own->name; own++) {
        add_own_status(&builder, own);
    }
    for (const TfMoveType *own = types->moves; own && own->name; own++) {
        OwnMove *move = registry_add_move(&builder, &(MoveType){.name = own->name, .keys = own->keys});
        if (move) {
            move->own = *own;
            hook_move(move);
        }
    }
    if (problems->count != before) {
        registry_free(registry_rows(&builder));
        return NULL;
    }
    return registry_rows(&builder);
}

void registry_free(Extensions *extensions) {
    Registry *registry = (Registry *)extensions;
    if (registry) {
        for (int kind = 0; kind < EXTENSION_KINDS; kind++) {
            g_ptr_array_unref(registry->types[kind]);
        }
        g_ptr_array_unref(registry->memory);
        g_free(registry);
    }
}
