#include "document/yaml.h"

#include "document/json.h"
#include "document/text.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { INDEXED_PAIRS = 32 };

typedef struct YamlParser {
    yaml_parser_t yaml;
    yaml_event_t event;
    const char *text;
    const char *place; /* in the text, */
    size_t letters;    /* and how many come before it */
    Document *document;
    Problems *problems;
    GArray *pending; /* Node: the items so far of every list and map that is open */
} YamlParser;

static uint32_t line_at(yaml_mark_t mark) {
    return (uint32_t)mark.line + 1;
}

#define REFUSE(parser, line, ...) (problem((parser)->problems, (parser)->document->name, line, __VA_ARGS__), false)

/* Slips that libyaml takes for text, and so stumbles over only later, if at all. */
static void append_advice(GString *cause, const char *text, const char *place) {
    static const struct {
        const char *sign, *advice;
    } SLIPS[] = {
        {":\xC2\xA0", "has a no-break space after a colon"},
        {"\xC2\xA0\xC2\xA0", "has no-break spaces"},
        {"// ", "has //, but comments start with #"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(SLIPS); i++) {
        const char *slip = strstr(text, SLIPS[i].sign);
        if (slip && slip <= place) {
            g_string_append_printf(cause, "; line %u %s", text_line(text, slip), SLIPS[i].advice);
            return;
        }
    }
    if (*place == ':') {
        g_string_append(cause, "; check the indentation, and put text that holds ': ' in quotes");
    }
}

/* Marks count letters, not bytes. They mostly come in order, so this goes on from the last. */
static const char *place_of(YamlParser *parser, yaml_mark_t mark) {
    if (!parser->place || mark.index < parser->letters) {
        parser->place = parser->text;
        parser->letters = 0;
    }
    for (; parser->letters < mark.index && *parser->place; parser->letters++) {
        parser->place = g_utf8_next_char(parser->place);
    }
    return parser->place;
}

static bool refuse_syntax(YamlParser *parser) {
    const yaml_parser_t *yaml = &parser->yaml;
    if (yaml->error == YAML_MEMORY_ERROR) {
        return REFUSE(parser, 0, "out of memory");
    }
    if (yaml->error == YAML_READER_ERROR) {
        return REFUSE(parser, text_line(parser->text, parser->text + yaml->problem_offset), "%s (U+%04X)",
                      yaml->problem, (unsigned)yaml->problem_value);
    }
    uint32_t line = line_at(yaml->problem_mark);
    const char *place = place_of(parser, yaml->problem_mark);
    if (*place == '\t') {
        return REFUSE(parser, line, "YAML is indented with spaces, and this line has a tab");
    }
    g_autoptr(GString) cause = g_string_new(*place ? yaml->problem : "the file ends too soon");
    if (*place) {
        g_string_append_printf(cause, " at '%.*s'", (int)strcspn(place, "\n"), place);
    }
    if (yaml->context && line_at(yaml->context_mark) != line) {
        g_string_append_printf(cause, ", %s from line %u", yaml->context, line_at(yaml->context_mark));
    }
    append_advice(cause, parser->text, place);
    return REFUSE(parser, line, "%s", cause->str);
}

static bool advance(YamlParser *parser) {
    yaml_event_delete(&parser->event);
    return yaml_parser_parse(&parser->yaml, &parser->event) || refuse_syntax(parser);
}

static int compare_keys(const void *left, const void *right) {
    const Node *a = *(const Node *const *)left;
    const Node *b = *(const Node *const *)right;
    int order = strcmp(a->text, b->text);
    return order ? order : (a > b) - (a < b);
}

static const Node **key_index(const Node *map) {
    return (const Node **)(void *)node_key(map, map->count);
}

/* Fills in the index, if the map has one, and finds repeated keys. */
static void sort_keys(YamlParser *parser, const Node *map) {
    const Node *few[INDEXED_PAIRS];
    const Node **keys = map->indexed ? key_index(map) : few;
    for (uint32_t i = 0; i < map->count; i++) {
        keys[i] = node_key(map, i);
    }
    qsort((void *)keys, map->count, sizeof(Node *), compare_keys);
    for (uint32_t i = 1; i < map->count; i++) {
        const Node *before = keys[i - 1];
        const Node *key = keys[i];
        if (strcmp(before->text, key->text) == 0) {
            problem(parser->problems, parser->document->name, key->line, "the key '%s' is repeated from line %u",
                    key->text, before->line);
        }
    }
}

static bool parse_node(YamlParser *parser, Node *node, int depth);

static bool parse_items(YamlParser *parser, Node *node, int depth) {
    if (depth == YAML_MAX_DEPTH) {
        return REFUSE(parser, node->line, "lists and mappings are nested more than %d deep", YAML_MAX_DEPTH);
    }
    GArray *pending = parser->pending;
    guint first = pending->len;
    for (;;) {
        if (!advance(parser)) {
            return false;
        }
        if (parser->event.type == YAML_SEQUENCE_END_EVENT || parser->event.type == YAML_MAPPING_END_EVENT) {
            break;
        }
        Node item;
        if (!parse_node(parser, &item, depth + 1)) {
            return false;
        }
        if (node->kind == NODE_MAP && (pending->len - first) % 2 == 0 && item.kind != NODE_SCALAR) {
            return REFUSE(parser, item.line, "a key must be text, not a list or a mapping");
        }
        g_array_append_val(pending, item);
    }
    guint count = pending->len - first;
    node->count = node->kind == NODE_MAP ? count / 2 : count;
    node->indexed = node->kind == NODE_MAP && node->count >= INDEXED_PAIRS;
    if (count) {
        size_t size = count * sizeof(Node);
        void *block = g_malloc(size + (node->indexed ? node->count * sizeof(Node *) : 0));
        node->items = memcpy(block, &g_array_index(pending, Node, first), size);
        g_ptr_array_add(parser->document->blocks, (void *)node->items);
        g_array_set_size(pending, first);
    }
    if (node->kind == NODE_MAP) {
        sort_keys(parser, node);
    }
    return true;
}

/* Whether it has an anchor or a tag, or is an alias. Read past, they would turn `when: !open` into nothing. */
static bool is_marked(const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        return event->data.scalar.anchor || event->data.scalar.tag;
    case YAML_SEQUENCE_START_EVENT:
        return event->data.sequence_start.anchor || event->data.sequence_start.tag;
    case YAML_MAPPING_START_EVENT:
        return event->data.mapping_start.anchor || event->data.mapping_start.tag;
    default:
        return true;
    }
}

/* Reads the value that starts with the current event. */
static bool parse_node(YamlParser *parser, Node *node, int depth) {
    const yaml_event_t *event = &parser->event;
    *node = (Node){.line = line_at(event->start_mark)};
    if (is_marked(event)) {
        return REFUSE(
            parser, node->line,
            "YAML aliases, anchors and tags are not supported; put text that starts with *, & or ! in quotes");
    }
    if (event->type != YAML_SCALAR_EVENT) {
        node->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
        return parse_items(parser, node, depth);
    }
    const char *text = (const char *)event->data.scalar.value;
    if (strlen(text) != event->data.scalar.length) {
        return REFUSE(parser, node->line, "text cannot hold a NUL character");
    }
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    if (!node->quoted && parser->problems->observer) {
        /* People put a space after the # of a comment. */
        const char *after = place_of(parser, event->end_mark);
        after += strspn(after, " \t");
        node->cut = *after == '#' && !strchr(" \t\n#", after[1]) ? CUT_YAML_COMMENT : CUT_NONE;
    }
    node->text = g_string_chunk_insert(parser->document->strings, text);
    return true;
}

/* Goes past the event that ends one thing, to the one that starts the next. */
static bool advance_twice(YamlParser *parser) {
    bool fine = advance(parser);
    return fine && advance(parser);
}

static bool parse_stream(YamlParser *parser) {
    if (!advance_twice(parser)) {
        return false;
    }
    if (parser->event.type == YAML_STREAM_END_EVENT) {
        return REFUSE(parser, 0, "the file is empty");
    }
    if (!advance(parser) || !parse_node(parser, &parser->document->root, 0) || !advance_twice(parser)) {
        return false;
    }
    return parser->event.type == YAML_STREAM_END_EVENT ||
           REFUSE(parser, line_at(parser->event.start_mark), "a second document starts here; a file holds one");
}

/* Refuses at a glance what libyaml would take seconds over. Each mark brings one value, or a key and its value. */
static bool check_bulk(const char *name, const char *text, Problems *problems) {
    static const bool MARKS[256] = {[','] = true, [':'] = true, ['['] = true, ['{'] = true, ['?'] = true};
    uint32_t marks = 0;
    for (const char *at = text; *at; at++) {
        unsigned char letter = (unsigned char)*at;
        marks += MARKS[letter] || (letter == '-' && !g_ascii_isgraph(at[1]));
        if (marks > YAML_MAX_VALUES) {
            problem(problems, name, 0, "the file has more than %d values", YAML_MAX_VALUES);
            return false;
        }
        /* It compares each of these with every one before. */
        if (letter == '%' && strncmp(at, "%TAG", 4) == 0 && at[4 + strspn(at + 4, " \t")] == '!') {
            problem(problems, name, text_line(text, at), "YAML tags are not supported");
            return false;
        }
    }
    return true;
}

Document *document_from_text(const char *name, char *decoded, Problems *problems) {
    g_autofree char *text = decoded;
    if (!text || !check_bulk(name, text, problems)) {
        return NULL;
    }
    char *respelled = json_as_yaml(text);
    if (respelled) {
        g_free(text);
        text = respelled;
    }
    g_autoptr(Document) document = document_new(name);
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(Node));
    YamlParser parser = {.text = text, .document = document, .problems = problems, .pending = pending};
    unsigned before = problems->count;
    if (!yaml_parser_initialize(&parser.yaml)) {
        refuse_syntax(&parser);
        return NULL;
    }
    yaml_parser_set_input_string(&parser.yaml, (const unsigned char *)text, strlen(text));
    parse_stream(&parser);
    yaml_event_delete(&parser.event);
    yaml_parser_delete(&parser.yaml);
    return problems->count == before ? g_steal_pointer(&document) : NULL;
}

Document *document_load(const char *path, Problems *problems) {
    return document_from_text(path, text_load(path, problems), problems);
}

Document *document_parse(const char *name, const char *text, size_t size, Problems *problems) {
    return document_from_text(name, text_decode(name, text, size, problems), problems);
}

Document *document_new(const char *name) {
    Document *document = g_new0(Document, 1);
    document->name = g_strdup(name);
    document->strings = g_string_chunk_new(4096);
    document->blocks = g_ptr_array_new_with_free_func(g_free);
    return document;
}

Node *document_nodes(Document *document, size_t count) {
    Node *nodes = g_new0(Node, count + 1);
    g_ptr_array_add(document->blocks, nodes);
    return nodes;
}

void document_free(Document *document) {
    if (document) {
        g_free(document->name);
        g_string_chunk_free(document->strings);
        g_ptr_array_unref(document->blocks);
        g_free(document);
    }
}

static int compare_text_to_key(const void *text, const void *key) {
    return strcmp(text, (*(const Node *const *)key)->text);
}

const Node *node_get(const Node *map, const char *key) {
    if (map && map->indexed) {
        const Node **found =
            (const Node **)bsearch(key, (void *)key_index(map), map->count, sizeof(Node *), compare_text_to_key);
        return found ? *found + 1 : NULL;
    }
    for (uint32_t i = 0; map && map->kind == NODE_MAP && i < map->count; i++) {
        if (strcmp(node_key(map, i)->text, key) == 0) {
            return node_value(map, i);
        }
    }
    return NULL;
}

const Node *node_at(const Node *root, const char *const *path) {
    const Node *node = root;
    for (; node && *path; path++) {
        guint64 index = 0;
        if (node->kind != NODE_LIST) {
            node = node_get(node, *path);
        } else if (g_ascii_string_to_unsigned(*path, 10, 0, UINT32_MAX, &index, NULL) && index < node->count) {
            node = &node->items[index];
        } else {
            node = NULL;
        }
    }
    return node;
}

bool node_equal(const Node *a, const Node *b) {
    if (a->kind != b->kind || a->count != b->count || node_is_null(a) != node_is_null(b)) {
        return false;
    }
    if (a->kind == NODE_SCALAR) {
        return node_is_null(a) || (strcmp(a->text, b->text) == 0 && node_is_literal(a) == node_is_literal(b));
    }
    for (uint32_t i = 0; i < a->count; i++) {
        if ((a->kind == NODE_MAP && strcmp(node_key(a, i)->text, node_key(b, i)->text) != 0) ||
            !node_equal(node_item(a, i), node_item(b, i))) {
            return false;
        }
    }
    return true;
}

bool node_is_literal(const Node *node) {
    if (node->kind != NODE_SCALAR || node->quoted) {
        return false;
    }
    double number = 0;
    const char *digits = *node->text == '-' ? node->text + 1 : node->text;
    bool padded = *digits == '0' && g_ascii_isdigit(digits[1]);
    return strcmp(node->text, "true") == 0 || strcmp(node->text, "false") == 0 ||
           (g_ascii_isdigit(*digits) && !padded && node_number(node, &number));
}

bool node_is_null(const Node *node) {
    static const char *const WORDS[] = {"", "~", "null", "Null", "NULL", NULL};
    return node->kind == NODE_SCALAR && !node->quoted && name_index(WORDS, node->text) >= 0;
}

bool node_number(const Node *node, double *value) {
    return node->kind == NODE_SCALAR && text_number(node->text, value);
}

bool node_bool(const Node *node, bool *value) {
    static const char *const WORDS[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; node->kind == NODE_SCALAR && i < G_N_ELEMENTS(WORDS); i++) {
        if (g_ascii_strcasecmp(node->text, WORDS[i]) == 0) {
            *value = i % 2;
            return true;
        }
    }
    return false;
}
