#include "document/rewrite.h"

#include "document/json.h"

#include <string.h>
#include <yaml.h>

enum { PLACE_DEPTH = 3 };

typedef struct Edit {
    size_t start, end;
    char *text;
} Edit;

struct Rewrite {
    const char *text;
    Place *root;
    GArray *edits;
    const Place *measured; /* the last whose indent was needed */
    size_t indent;
    bool drops_comment;
};

static void place_free(void *place) {
    if (place) {
        g_ptr_array_unref(((Place *)place)->items);
        g_free(place);
    }
}

/* The same shape in ASCII, where libyaml's letters are bytes, and without the corners of JSON that it lacks. */
static char *masked(const char *text) {
    g_autofree char *json = json_as_yaml(text);
    char *mask = g_strdup(text);
    for (char *at = mask; *at; at++) {
        if ((unsigned char)*at >= 0x7F) {
            *at = 'x';
        } else if (json && *at == '\t') {
            *at = ' ';
        } else if (json && *at == '\\') {
            at[0] = at[1] = 'x';
        }
    }
    return mask;
}

static bool advance(yaml_parser_t *parser, yaml_event_t *event) {
    yaml_event_delete(event);
    return yaml_parser_parse(parser, event);
}

/* Reads the value that starts with the current event. */
static Place *read_place(const char *text, yaml_parser_t *parser, yaml_event_t *event, int depth) {
    Place *place = g_new(Place, 1);
    *place = (Place){event->start_mark.index, event->end_mark.index, .items = g_ptr_array_new_full(0, place_free)};
    if (event->type == YAML_SCALAR_EVENT) {
        while (place->end > place->start && g_ascii_isspace(text[place->end - 1])) {
            place->end--;
        }
        return place;
    }
    place->kind = event->type == YAML_MAPPING_START_EVENT ? NODE_MAP : NODE_LIST;
    place->flow = place->kind == NODE_MAP ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                          : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    while (!parser->error && advance(parser, event) && event->type != YAML_MAPPING_END_EVENT &&
           event->type != YAML_SEQUENCE_END_EVENT) {
        Place *item = read_place(text, parser, event, depth + 1);
        place->end = item->end;
        if (depth < PLACE_DEPTH) {
            g_ptr_array_add(place->items, item);
        } else {
            place_free(item);
        }
    }
    place->end = place->flow ? event->end_mark.index : place->end;
    return place;
}

static void edit_clear(void *edit) {
    g_free(((Edit *)edit)->text);
}

Rewrite *rewrite_new(const char *text) {
    Rewrite *rewrite = g_new(Rewrite, 1);
    *rewrite = (Rewrite){.text = text, .edits = g_array_new(false, false, sizeof(Edit))};
    g_array_set_clear_func(rewrite->edits, edit_clear);
    g_autofree char *mask = masked(text);
    yaml_parser_t parser;
    yaml_event_t event = {0};
    bool fine = yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)mask, strlen(mask));
    while (fine && event.type != YAML_MAPPING_START_EVENT) {
        fine = advance(&parser, &event) && event.type != YAML_STREAM_END_EVENT;
    }
    rewrite->root = fine ? read_place(mask, &parser, &event, 0) : NULL;
    fine = fine && !parser.error;
    yaml_event_delete(&event);
    yaml_parser_delete(&parser);
    if (!fine) {
        rewrite_free(rewrite);
        return NULL;
    }
    return rewrite;
}

void rewrite_free(Rewrite *rewrite) {
    place_free(rewrite->root);
    g_array_unref(rewrite->edits);
    g_free(rewrite);
}

Place *rewrite_root(const Rewrite *rewrite) {
    return rewrite->root;
}

Place *place_value(const Place *parent, uint32_t index) {
    return parent->items->pdata[parent->kind == NODE_MAP ? 2 * index + 1 : index];
}

static size_t item_start(const Place *parent, uint32_t index) {
    return ((const Place *)parent->items->pdata[parent->kind == NODE_MAP ? 2 * index : index])->start;
}

/* Takes the text. */
static void add_edit(Rewrite *rewrite, size_t start, size_t end, char *text) {
    for (size_t i = MAX(start, 1); i < end; i++) {
        rewrite->drops_comment |= rewrite->text[i] == '#' && g_ascii_isspace(rewrite->text[i - 1]);
    }
    g_array_set_size(rewrite->edits, rewrite->edits->len + 1);
    Edit *edit = &g_array_index(rewrite->edits, Edit, rewrite->edits->len - 1);
    edit->start = start;
    edit->end = end;
    edit->text = text;
}

static size_t line_start(const char *text, size_t at) {
    while (at && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

/* The next place that is neither space nor comment. */
static size_t next_sign(const char *text, size_t at) {
    for (at += strspn(text + at, " \t\n"); text[at] == '#'; at += strspn(text + at, " \t\n")) {
        at += strcspn(text + at, "\n");
    }
    return at;
}

/* The text with its later lines indented. */
static char *indented(const char *text, size_t columns) {
    g_autofree char *indent = g_strdup_printf("\n%*s", (int)columns, "");
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    return g_strjoinv(indent, lines);
}

/* How far a block's items are indented, or the lines within brackets. */
static size_t item_indent(const char *text, const Place *parent) {
    size_t start = parent->flow && parent->items->len ? item_start(parent, 0) : parent->start;
    size_t line = line_start(text, start);
    return parent->flow ? strspn(text + line, " \t") + (line <= parent->start ? 2 : 0) : start - line;
}

void rewrite_set(Rewrite *rewrite, const Place *map, uint32_t index, const char *value) {
    const Place *key = map->items->pdata[(size_t)2 * index];
    g_autofree char *pair = g_strconcat(*value == '\n' ? ":" : ": ", value, NULL);
    size_t indent = strchr(value, '\n') ? item_indent(rewrite->text, map) : 0;
    add_edit(rewrite, key->end, place_value(map, index)->end, indented(pair, indent));
}

void rewrite_keep(Place *parent) {
    parent->kept = true;
}

void rewrite_remove(Rewrite *rewrite, Place *parent, uint32_t index) {
    const char *text = rewrite->text;
    size_t before = index ? next_sign(text, place_value(parent, index - 1)->end) : parent->start;
    size_t start = parent->kind == NODE_LIST && !parent->flow ? before : item_start(parent, index);
    size_t end = place_value(parent, index)->end;
    /* The space before it goes too, unless that would bring what follows into a comment or out of line. */
    bool ends_line = text[end + strspn(text + end, " \t,")] == '\n';
    while (start && (ends_line || parent->flow) && (text[start - 1] == ' ' || text[start - 1] == '\t')) {
        start--;
    }
    start -= start && ends_line && text[start - 1] == '\n' && (!parent->flow || !parent->kept || text[end] != ',');
    add_edit(rewrite, start, end, NULL);
    size_t comma = parent->kept ? before : next_sign(text, end);
    if (parent->flow && text[comma] == ',') {
        add_edit(rewrite, comma, comma + 1, NULL);
    }
}

void rewrite_append(Rewrite *rewrite, Place *parent, const char *item, bool own_line) {
    const char *text = rewrite->text;
    const GPtrArray *items = parent->items;
    size_t at = items->len ? ((const Place *)items->pdata[items->len - 1])->end : parent->start + 1;
    const char *lead = parent->kind == NODE_LIST ? "\n- " : "\n";
    if (!parent->flow) {
        at += strcspn(text + at, "\n");
    } else if (parent->kept) {
        lead = own_line ? ",\n" : ", ";
    } else {
        lead = own_line ? "\n" : "";
    }
    g_autofree char *whole = g_strconcat(lead, item, NULL);
    /* Measuring goes back to the start of the line, which may be the whole file. */
    if (parent != rewrite->measured && strchr(whole, '\n')) {
        rewrite->measured = parent;
        rewrite->indent = item_indent(text, parent);
    }
    add_edit(rewrite, at, at, indented(whole, parent == rewrite->measured ? rewrite->indent : 0));
    parent->kept = true;
}

bool rewrite_drops_comment(const Rewrite *rewrite) {
    return rewrite->drops_comment;
}

static int compare_edits(const void *left, const void *right) {
    const Edit *a = left;
    const Edit *b = right;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start) : (a->end > b->end) - (a->end < b->end);
}

char *rewrite_result(Rewrite *rewrite) {
    /* The sort is stable, so additions at one place keep their order. */
    g_array_sort(rewrite->edits, compare_edits);
    GString *out = g_string_new(NULL);
    size_t done = 0;
    for (guint i = 0; i < rewrite->edits->len; i++) {
        const Edit *edit = &g_array_index(rewrite->edits, Edit, i);
        g_string_append_len(out, rewrite->text + done, (gssize)(MAX(edit->start, done) - done));
        g_string_append(out, edit->text ? edit->text : "");
        done = MAX(edit->end, done);
    }
    return g_string_free(g_string_append(out, rewrite->text + done), false);
}
