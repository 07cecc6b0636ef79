#include "session/likeness.h"

#include "sim/objects/object.h"

typedef struct Likeness {
    Scope scope;
    GString *out;
    GArray *steps;    /* int32_t, in the order that they were met */
    GHashTable *seen; /* a step to its place in `steps`, both counted from 1 */
} Likeness;

static void add_record(Likeness *likeness, const Record *record, const void *value);

static void add_word(Likeness *likeness, int32_t word) {
    g_string_append_len(likeness->out, (const char *)&word, sizeof word);
}

static void add_text(Likeness *likeness, const char *text) {
    g_string_append_c(g_string_append(likeness->out, text), '\0');
}

static void add_name(Likeness *likeness, FieldType kind, int32_t index) {
    add_text(likeness, index < 0 ? "" : scope_name(likeness->scope, kind, index));
}

static void add_step(Likeness *likeness, int32_t step) {
    void *key = GINT_TO_POINTER(step + 1);
    if (step != NONE && !g_hash_table_contains(likeness->seen, key)) {
        g_array_append_val(likeness->steps, step);
        g_hash_table_insert(likeness->seen, key, GUINT_TO_POINTER(likeness->steps->len));
    }
    add_word(likeness, GPOINTER_TO_INT(g_hash_table_lookup(likeness->seen, key)));
}

static void add_expression(Likeness *likeness, Expression expression) {
    for (uint32_t i = 0; i < expression.count; i++) {
        Op op = GAME_ARRAY(likeness->scope.game, Op, expression)[i];
        add_word(likeness, op.code);
        if (op.code == OP_VARIABLE || op.code == OP_ITEM) {
            add_name(likeness, op.code == OP_ITEM ? FIELD_ITEM : FIELD_VARIABLE, op.operand);
        } else if (op.code == OP_TEXT) {
            add_text(likeness, game_text(likeness->scope.game, (Text)op.operand));
        } else if (op.code == OP_OBJECT) {
            add_name(likeness, FIELD_OBJECT, op.operand);
        } else if (op.code == OP_MEMBER || op.code == OP_LEADER) {
            add_name(likeness, FIELD_MEMBER, op.operand);
        } else if (op.code != OP_HEALTH) {
            add_word(likeness, op.operand);
        }
    }
}

static void add_assignments(Likeness *likeness, Span span) {
    for (uint32_t i = 0; i < span.count; i++) {
        Assignment assignment = GAME_ARRAY(likeness->scope.game, Assignment, span)[i];
        add_name(likeness, FIELD_VARIABLE, assignment.variable);
        add_expression(likeness, assignment.value);
    }
}

static void add_value(Likeness *likeness, const Field *field, const void *value) {
    const Game *game = likeness->scope.game;
    const int32_t *word = value;
    switch (field->type) {
    case FIELD_TEXT:
        add_text(likeness, game_text(game, (Text)*word));
        break;
    case FIELD_LINE:
        add_text(likeness, game_line(game, *word));
        break;
    case FIELD_ROOM:
    case FIELD_OBJECT:
    case FIELD_MEMBER:
    case FIELD_ITEM:
    case FIELD_VARIABLE:
        add_name(likeness, field->type, *word);
        break;
    case FIELD_ACTOR:
        add_name(likeness, FIELD_OBJECT, *word);
        add_name(likeness, FIELD_MEMBER, *word > ACTOR_FOE && *word < 0 ? ACTOR_MEMBER - *word : NONE);
        break;
    case FIELD_ENTRANCE:
        add_text(likeness, *word == NONE ? "" : scope_name((Scope){game, word[-1]}, FIELD_OBJECT, *word));
        break;
    case FIELD_ENEMY:
        add_text(likeness, *word == NONE ? "" : game_text(game, game_enemy(game, *word)->name));
        break;
    case FIELD_MOVE:
        add_text(likeness, *word == NONE ? "" : game_text(game, game_move(game, *word)->name));
        break;
    case FIELD_STEPS:
    case FIELD_THREAD:
        add_step(likeness, *word);
        break;
    case FIELD_EXPRESSION:
        add_expression(likeness, *(const Expression *)value);
        break;
    case FIELD_ASSIGNMENTS:
        add_assignments(likeness, *(const Span *)value);
        break;
    case FIELD_COMMAND:
        add_word(likeness, ((const CommandDef *)value)->type);
        break;
    case FIELD_RECORD:
    case FIELD_INLINE:
        add_record(likeness, field->record, value);
        break;
    case FIELD_EVENT:
    case FIELD_OTHER:
        break;
    default:
        g_string_append_len(likeness->out, value, (gssize)field_value_size(field));
    }
}

static void add_record(Likeness *likeness, const Record *record, const void *value) {
    EACH_FIELD (field, record) {
        const void *member = (const char *)value + field->offset;
        const Span *list = field->list ? member : NULL;
        const char *first = list ? GAME_ARRAY(likeness->scope.game, char, *list) : member;
        uint32_t count = list ? list->count : 1;
        add_word(likeness, (int32_t)count);
        for (size_t i = 0; i < count; i++) {
            add_value(likeness, field, first + i * field_value_size(field));
        }
    }
}

GBytes *object_likeness(Scope scope, const ObjectDef *def) {
    const Game *game = scope.game;
    g_autoptr(GArray) steps = g_array_new(false, false, sizeof(int32_t));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Likeness likeness = {scope, g_string_new(NULL), steps, seen};
    add_text(&likeness, def_type(game, def)->name);
    add_word(&likeness, (int32_t)def->persistent);
    append_vector(likeness.out, def->at);
    append_vector(likeness.out, def->size);
    add_expression(&likeness, def->when);
    add_step(&likeness, def->on_active);
    add_record(&likeness, &def_type(game, def)->props, GAME_AT(game, char, def->props));
    /* A creature's behaviours are among its parts. */
    for (uint32_t i = 0; i < def->parts.count; i++) {
        const ObjectDef *part = room_object(game, game_room(game, scope.room), (int32_t)(def->parts.offset + i));
        add_text(&likeness, game_text(game, part->name));
        add_text(&likeness, def_type(game, part)->name);
        add_record(&likeness, &def_type(game, part)->props, GAME_AT(game, char, part->props));
    }
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = game_step(game, g_array_index(steps, int32_t, i));
        add_text(&likeness, step_type(game, step->type)->args.fields[0].name);
        add_record(&likeness, &step_type(game, step->type)->args, GAME_AT(game, char, step->args));
        add_step(&likeness, step->next);
    }
    return g_string_free_to_bytes(likeness.out);
}
