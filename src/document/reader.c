#include "document/reader.h"

#include "base/vec.h"
#include "document/text.h"

#include <string.h>

static const uint8_t ZEROS[4];

Reader reader_new(const char *file, Problems *problems) {
    return (Reader){
        .problems = problems,
        .file = file,
        .block = g_byte_array_append(g_byte_array_new(), ZEROS, sizeof ZEROS),
        .defaults = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)document_free),
    };
}

void reader_clear(Reader *reader) {
    g_clear_pointer(&reader->block, g_byte_array_unref);
    g_clear_pointer(&reader->defaults, g_hash_table_unref);
}

uint32_t reader_add(Reader *reader, const void *bytes, size_t size) {
    GByteArray *block = reader->block;
    uint32_t offset = block->len;
    if (!reader->full && offset + size > (size_t)BLOCK_MAX_MIB << 20U) {
        reader->full = true;
        problem(reader->problems, reader->file, 0, "it takes more than %d MiB once loaded", BLOCK_MAX_MIB);
    }
    if (reader->full || size == 0) {
        return 0;
    }
    g_byte_array_append(block, bytes, (guint)size);
    g_byte_array_append(block, ZEROS, (guint)(-size % sizeof ZEROS));
    return offset;
}

Span reader_add_array(Reader *reader, GArray *array) {
    uint32_t offset = reader_add(reader, array->data, (size_t)array->len * g_array_get_element_size(array));
    return (Span){offset, offset ? array->len : 0};
}

Text reader_add_text(Reader *reader, const char *text) {
    return *text ? reader_add(reader, text, strlen(text) + 1) : 0;
}

void reader_problem(Reader *reader, const Node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    problem_va(reader->problems, reader->file, node ? node->line : 0, format, arguments);
    va_end(arguments);
}

void reader_expected(Reader *reader, const Node *node, const char *key, const char *expected) {
    if (node->kind == NODE_SCALAR) {
        reader_problem(reader, node, "'%s' must be %s, not '%s'", key, expected, node->text);
    } else if (node->kind == NODE_LIST) {
        reader_problem(reader, node, "'%s' must be %s, not a list of %u", key, expected, node->count);
    } else {
        reader_problem(reader, node, "'%s' must be %s, not a mapping", key, expected);
    }
}

const Node *node_given(const Node *map, const char *key) {
    const Node *node = node_get(map, key);
    return node && !node_is_null(node) ? node : NULL;
}

Node node_as_list(const Node *node) {
    if (node && node->kind == NODE_LIST) {
        return *node;
    }
    return (Node){
        .kind = NODE_LIST, .line = node ? node->line : 0, .count = node && !node_is_null(node), .items = node};
}

const char *read_scalar(Reader *reader, const Node *node, const char *key, const char *expected) {
    if (node->kind != NODE_SCALAR || node_is_null(node)) {
        reader_expected(reader, node, key, expected);
        return NULL;
    }
    return node->text;
}

int32_t read_choice(Reader *reader, const Node *node, const char *what, const char *const *names) {
    const char *name = read_scalar(reader, node, what, "a name");
    int32_t index = name ? name_index(names, name) : NONE;
    if (name && index == NONE) {
        problem_unknown(reader->problems, reader->file, node->line, what, name, names);
    }
    return index;
}

static void refuse_range(Reader *reader, const Field *field, const Node *node, float min, float max) {
    g_autoptr(GString) range = g_string_new("from ");
    append_float(range, min);
    g_string_append(range, " to ");
    append_float(range, max);
    reader_expected(reader, node, field->name, range->str);
}

static double read_number(Reader *reader, const Field *field, const Node *node) {
    bool whole = field->type == FIELD_INT;
    bool ranged = field->min != 0 || field->max != 0;
    float min = ranged ? field->min : -COORDINATE_MAX;
    float max = ranged ? field->max : COORDINATE_MAX;
    double number = 0;
    if (!node_number(node, &number) || (whole && number != floor(number))) {
        reader_expected(reader, node, field->name, whole ? "a whole number" : "a number such as 1.5");
        return 0;
    }
    /* A limit such as 0.1 is itself rounded to a float. Adding zero turns -0 into 0. */
    number = (whole ? number : (float)CLAMP(number, -G_MAXFLOAT, G_MAXFLOAT)) + 0.0;
    if (field->type == FIELD_SIZE && number <= 0) {
        reader_expected(reader, node, field->name, "positive on every axis");
        return 0;
    }
    if (number < min || number > max) {
        refuse_range(reader, field, node, field->type == FIELD_SIZE ? maxf(min, 0) : min, max);
        return 0;
    }
    return number;
}

static Vec3 read_vector(Reader *reader, const Field *field, const Node *node) {
    Vec3 vector = vec3(0, 0, 0);
    if (node->kind != NODE_LIST || node->count != 3) {
        reader_expected(reader, node, field->name, "three numbers, [x, y, z]");
        return vector;
    }
    for (int axis = 0; axis < 3; axis++) {
        vector.axis[axis] = (float)read_number(reader, field, &node->items[axis]);
    }
    return vector;
}

static Bool read_bool(Reader *reader, const Field *field, const Node *node) {
    bool value = false;
    if (!node_bool(node, &value)) {
        reader_expected(reader, node, field->name, "true or false");
    }
    return value;
}

static const char *const *choices_of(Reader *reader, const Field *field) {
    return field->open && reader->choices_of ? reader->choices_of(reader, field) : field->choices;
}

static uint32_t read_set(Reader *reader, const Field *field, const Node *node) {
    Node list = node_as_list(node);
    uint32_t bits = 0;
    for (uint32_t i = 0; i < list.count; i++) {
        int32_t choice = read_choice(reader, &list.items[i], field->name, choices_of(reader, field));
        uint32_t bit = choice == NONE ? 0 : 1U << (unsigned)choice;
        if (bits & bit) {
            reader_problem(reader, &list.items[i], "'%s' is repeated in '%s'", list.items[i].text, field->name);
        }
        bits |= bit;
    }
    return bits;
}

static uint32_t read_color(Reader *reader, const Field *field, const Node *node) {
    guint64 color = 0;
    if (node->kind != NODE_SCALAR || strlen(node->text) != 7 || node->text[0] != '#' ||
        !g_ascii_string_to_unsigned(node->text + 1, 16, 0, 0xFFFFFF, &color, NULL)) {
        reader_expected(reader, node, field->name, "a colour such as \"#80c0ff\"");
    }
    return (uint32_t)color;
}

static Text read_text(Reader *reader, const Field *field, const Node *node) {
    const char *text = read_scalar(reader, node, field->name, "text");
    if (!text || !field->literal) {
        return text ? reader_add_text(reader, text) : 0;
    }
    /* Only Yarn can start with a brace and have no quotes. */
    bool names = *text == '$' && (g_unichar_isalpha(g_utf8_get_char(text + 1)) || text[1] == '_');
    if (!node->quoted && (names || *text == '{')) {
        Text worked_out = 0;
        reader->read_linked(reader, field, node, &worked_out);
        return worked_out;
    }
    bool truth = g_ascii_strcasecmp(text, "true") == 0 || g_ascii_strcasecmp(text, "false") == 0;
    bool plain = !node->quoted && (truth || text_number(text, &(double){0}));
    g_autofree char *kept = plain ? g_ascii_strdown(text, -1) : g_strconcat("\"", text, NULL);
    return reader_add_text(reader, kept);
}

static void read_nested(Reader *reader, const Field *field, const Node *node, void *value) {
    g_autofree char *what = g_strdup_printf(field->list ? "an entry of '%s'" : "'%s'", field->name);
    read_record(reader, node, what, field->record, value);
}

bool read_value(Reader *reader, const Field *field, const Node *node, void *value) {
    unsigned before = reader->problems->count;
    switch (field->type) {
    case FIELD_BOOL:
        *(Bool *)value = read_bool(reader, field, node);
        break;
    case FIELD_INT:
        *(int32_t *)value = (int32_t)fmin(read_number(reader, field, node), INT32_MAX);
        break;
    case FIELD_FLOAT:
        *(float *)value = (float)read_number(reader, field, node);
        break;
    case FIELD_VEC3:
    case FIELD_SIZE:
        *(Vec3 *)value = read_vector(reader, field, node);
        break;
    case FIELD_CHOICE: {
        int32_t choice = read_choice(reader, node, field->name, choices_of(reader, field));
        *(int32_t *)value = MAX(choice, 0);
        break;
    }
    case FIELD_SET:
        *(uint32_t *)value = read_set(reader, field, node);
        break;
    case FIELD_COLOR:
        *(uint32_t *)value = read_color(reader, field, node);
        break;
    case FIELD_TEXT:
        *(Text *)value = read_text(reader, field, node);
        break;
    case FIELD_RECORD:
        (field->based ? reader->read_linked : read_nested)(reader, field, node, value);
        break;
    default:
        reader->read_linked(reader, field, node, value);
    }
    bool fine = reader->problems->count == before;
    if (reader->problems->observer) {
        reader->problems->observer->value(reader, field, node, fine ? value : NULL);
    }
    return fine;
}

static Span read_list(Reader *reader, const Field *field, const Node *node) {
    Node list = node_as_list(node);
    uint32_t size = field_value_size(field);
    g_autoptr(GArray) values = g_array_new(false, true, size);
    for (uint32_t i = 0; i < list.count; i++) {
        g_array_set_size(values, i + 1);
        read_value(reader, field, &list.items[i], values->data + (size_t)i * size);
    }
    return reader_add_array(reader, values);
}

/* A member that is an array. A shorter list leaves the rest as it is. */
static void read_array(Reader *reader, const Field *field, const Node *node, char *member) {
    Node list = node_as_list(node);
    uint32_t size = field_value_size(field);
    if (list.count > field->size / size) {
        reader_problem(reader, node, "'%s' holds at most %u values", field->name, field->size / size);
        return;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        read_value(reader, field, &list.items[i], member + (size_t)i * size);
    }
}

const char *field_default(const Field *field) {
    if (field->required || field->initial) {
        return field->initial;
    }
    bool zero =
        !field->given && !field->list && (field->type <= FIELD_FLOAT || field->type == FIELD_AMOUNT) && field->min <= 0;
    return !zero ? NULL : field->type == FIELD_BOOL ? "false" : "0";
}

static const Node *default_of(Reader *reader, const Field *field) {
    if (!field->initial) {
        return NULL;
    }
    Document *document = g_hash_table_lookup(reader->defaults, field->initial);
    if (!document) {
        document = document_parse(field->name, field->initial, strlen(field->initial), reader->problems);
        g_hash_table_insert(reader->defaults, (void *)field->initial, document);
    }
    return document ? &document->root : NULL;
}

/* Whether nothing after the colon is a value of its own: an empty list or mapping. */
static bool may_be_empty(const Field *field) {
    return field->list || field->type == FIELD_SET || field->type == FIELD_STEPS || field->type == FIELD_THREAD ||
           field->type == FIELD_RECORD || field->type == FIELD_OTHER ||
           (field->type >= FIELD_TAGS && field->type <= FIELD_TAG_AMOUNTS);
}

/* What the mapping says for the field, or else its default, or else NULL. */
static const Node *value_of(Reader *reader, const Node *map, const char *what, const Field *field) {
    const Node *node = node_get(map, field->name);
    if (node && !node_is_null(node)) {
        return node;
    }
    if (node && !*node->text) {
        if (may_be_empty(field)) {
            return node;
        }
        reader_problem(reader, node, "'%s' has no value (put text that starts with # in quotes)", field->name);
    } else if (field->required) {
        reader_problem(reader, map, "%s needs '%s'", what, field->name);
    }
    return default_of(reader, field);
}

static void read_field(Reader *reader, const Node *map, const char *what, const Field *field, char *member) {
    if (field->type == FIELD_INLINE) {
        read_fields(reader, map, what, field->record, member);
        return;
    }
    const Node *node = value_of(reader, map, what, field);
    if (field->type == FIELD_OTHER) {
        return;
    }
    memset(member, field_is_index(field) && !field->list ? 0xFF : 0, field->size);
    bool outer = reader->in_default;
    reader->in_default = outer || (field->initial && node && node != node_get(map, field->name));
    if (field->list) {
        *(Span *)(void *)member = read_list(reader, field, node);
    } else if (field->size > field_value_size(field)) {
        read_array(reader, field, node, member);
    } else if (node) {
        read_value(reader, field, node, member);
    } else if (field->type == FIELD_COMMAND) {
        ((CommandDef *)(void *)member)->type = NONE;
    } else if (field->type == FIELD_RECORD) {
        read_fields(reader, NULL, what, field->record, member);
    }
    reader->in_default = outer;
}

static void check_record(Reader *reader, const Node *map, const Record *record, const void *value, unsigned before) {
    const char *wrong = record->check && reader->problems->count == before ? record->check(value) : NULL;
    if (wrong) {
        reader_problem(reader, map, "%s", wrong);
    }
}

static void note_given(const Node *map, const Field *field, void *value) {
    if (field->given) {
        *(Bool *)(void *)((char *)value + field->given - 1) = node_given(map, field->name) != NULL;
    }
}

void read_given_fields(Reader *reader, const Node *map, const char *what, const Record *record, void *value) {
    unsigned before = reader->problems->count;
    EACH_FIELD (field, record) {
        if (field->type == FIELD_INLINE) {
            read_given_fields(reader, map, what, field->record, (char *)value + field->offset);
        } else if (node_get(map, field->name)) {
            read_field(reader, map, what, field, (char *)value + field->offset);
            note_given(map, field, value);
        }
    }
    check_record(reader, map, record, value, before);
}

bool read_fields(Reader *reader, const Node *map, const char *what, const Record *record, void *value) {
    unsigned before = reader->problems->count;
    /* In the record's order, so that the order of a file's keys changes nothing. */
    EACH_FIELD (field, record) {
        read_field(reader, map, what, field, (char *)value + field->offset);
        note_given(map, field, value);
    }
    if (reader->problems->observer) {
        reader->problems->observer->record(reader, map, what, record);
    }
    check_record(reader, map, record, value, before);
    return reader->problems->count == before;
}

/* Scripts look up fields in every tick, so the first letter is tried before the whole name. */
const Field *record_field(const Record *record, const char *key) {
    EACH_FIELD (field, record) {
        const Field *found = field->type == FIELD_INLINE ? record_field(field->record, key) : field;
        if (found && *found->name == *key && strcmp(found->name, key) == 0) {
            return found;
        }
    }
    return NULL;
}

static void list_keys(const Record *record, GPtrArray *keys) {
    EACH_FIELD (field, record) {
        if (field->type == FIELD_INLINE) {
            list_keys(field->record, keys);
        } else {
            g_ptr_array_add(keys, (void *)field->name);
        }
    }
}

bool check_keys(Reader *reader, const Node *map, const char *what, const Record *const *records) {
    if (!map || node_is_null(map)) {
        return true;
    }
    if (map->kind != NODE_MAP) {
        reader_problem(reader, map, "%s must be a mapping of keys to values, not %s", what,
                       map->kind == NODE_LIST ? "a list" : "text");
        return false;
    }
    g_autoptr(GPtrArray) keys = g_ptr_array_new_null_terminated(16, NULL, true);
    for (; *records; records++) {
        list_keys(*records, keys);
    }
    const char *const *known = (const char *const *)keys->pdata;
    for (uint32_t i = 0; i < map->count; i++) {
        const Node *key = node_key(map, i);
        if (name_index(known, key->text) < 0) {
            problem_unknown(reader->problems, reader->file, key->line, "key", key->text, known);
        }
    }
    return true;
}

bool read_record(Reader *reader, const Node *map, const char *what, const Record *record, void *value) {
    unsigned before = reader->problems->count;
    if (check_keys(reader, map, what, (const Record *[]){record, NULL})) {
        read_fields(reader, map, what, record, value);
    }
    return reader->problems->count == before;
}
