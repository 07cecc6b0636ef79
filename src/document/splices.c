/* Nodes do not keep their places, so libyaml goes over the text again, in step with the tree. An entry is an item of a
 * list with its dash, or a key with its value. A flow list or mapping is in brackets, and a block one is not. */
#include "document/splices.h"

#include "document/json.h"

#include <string.h>
#include <yaml.h>

enum { INDENT = 2 };

/* Where a value is in the text. */
typedef struct Extent {
    size_t start, end;
    size_t column; /* of the start */
    bool block;    /* it is a block list or mapping */
} Extent;

typedef struct EntryExtent {
    size_t start, column;
    size_t lead_end; /* just after its colon or dash; 0 if it has neither */
    Extent value;
    const NodeChange *change; /* of the value, or NULL */
} EntryExtent;

typedef struct Splicer {
    const char *text;
    Syntax syntax;
    GHashTable *changes;
    yaml_parser_t parser;
    yaml_event_t event;
    bool lost; /* the events do not match the tree */
    GArray *splices;
} Splicer;

/* A list or mapping whose entries are being added and removed. */
typedef struct Collection {
    const Node *node;
    Extent extent;
    const EntryExtent *entries;
    const Insertion *next, *last; /* the insertions still to make are from `next` up to, but without, `last` */
    size_t remaining;             /* how many entries of the result are still to come */
    bool trailing_comma;
} Collection;

/* Takes the text, which may be NULL. */
static void splice(Splicer *splicer, size_t start, size_t end, GString *text) {
    Splice made = {start, end, text ? g_string_free(text, false) : NULL};
    g_array_append_val(splicer->splices, made);
}

/* Looking at the text. */

static size_t skip_blanks(const char *text, size_t at) {
    return at + strspn(text + at, " \t");
}

static size_t back_over_blanks(const char *text, size_t at) {
    while (at && (text[at - 1] == ' ' || text[at - 1] == '\t')) {
        at--;
    }
    return at;
}

static size_t line_end(const char *text, size_t at) {
    return at + strcspn(text + at, "\n");
}

static bool is_line_end(char letter) {
    return letter == '\n' || letter == '\0';
}

/* Whether only blanks lie between it and an earlier line. */
static bool starts_line(const char *text, size_t at) {
    at = back_over_blanks(text, at);
    return at && text[at - 1] == '\n';
}

/* The next place that is neither space nor comment. */
static size_t next_token(const char *text, size_t at) {
    for (at += strspn(text + at, " \t\n"); text[at] == '#'; at += strspn(text + at, " \t\n")) {
        at = line_end(text, at);
    }
    return at;
}

/* How far the line of a place is indented, counting the dashes of lists. */
static size_t line_indent(const char *text, size_t at, size_t column) {
    return MIN(strspn(text + at - column, " \t-"), column);
}

/* Writing new values and entries. */

static void break_line(GString *out, size_t indent) {
    g_string_append_printf(out, "\n%*s", (int)indent, "");
}

static bool takes_lines(const Node *value, SpellStyle style) {
    return style == SPELL_BLOCK && value->count > 0;
}

/* A key and its colon, or in a block list a dash, with the space after them. */
static void write_lead(const Splicer *splicer, GString *out, const char *key, bool in_block) {
    if (key) {
        spell_text(out, key, splicer->syntax);
        g_string_append(out, ": ");
    } else if (in_block) {
        g_string_append(out, "- ");
    }
}

/* Each entry on a line of its own, the first of which has been begun. */
static void write_lines(const Splicer *splicer, GString *out, const Node *value, bool in_block, size_t indent) {
    bool map = value->kind == NODE_MAP;
    for (uint32_t i = 0; i < value->count; i++) {
        if (i > 0) {
            break_line(g_string_append(out, in_block ? "" : ","), indent);
        }
        write_lead(splicer, out, map ? node_key(value, i)->text : NULL, in_block);
        spell_value(out, node_item(value, i), splicer->syntax);
    }
}

/* `out` ends with the space after any colon or dash, and `indent` is that of the value's entry. */
static void write_value(const Splicer *splicer, GString *out, const Node *value, SpellStyle style,
                        const Collection *parent, size_t indent) {
    if (!takes_lines(value, style)) {
        spell_value(out, value, splicer->syntax);
    } else if (parent->extent.block) {
        if (parent->node->kind == NODE_MAP) {
            break_line(g_string_truncate(out, out->len - 1), indent + INDENT);
        }
        write_lines(splicer, out, value, true, indent + INDENT);
    } else {
        break_line(g_string_append_c(out, value->kind == NODE_MAP ? '{' : '['), indent + INDENT);
        write_lines(splicer, out, value, false, indent + INDENT);
        break_line(out, indent);
        g_string_append_c(out, value->kind == NODE_MAP ? '}' : ']');
    }
}

static void replace_value(Splicer *splicer, const Collection *parent, const EntryExtent *entry) {
    const NodeChange *change = entry->change;
    bool block = parent->extent.block;
    bool lines = takes_lines(&change->value, change->style);
    size_t start = entry->value.start;
    GString *out = g_string_new(NULL);
    if (entry->value.block || start == entry->value.end || (block && lines)) {
        start = entry->lead_end ? entry->lead_end : start;
        g_string_append(out, entry->lead_end ? " " : ": ");
    }
    size_t indent = block || !lines ? entry->column : line_indent(splicer->text, entry->start, entry->column);
    write_value(splicer, out, &change->value, change->style, parent, indent);
    splice(splicer, start, entry->value.end, out);
}

/* Adding and removing entries. */

static bool is_removed(const EntryExtent *entry) {
    return entry->change && entry->change->removed;
}

/* The first entry that stays from `index` on, or else their count. */
static uint32_t next_kept(const Collection *parent, uint32_t index) {
    while (index < parent->node->count && is_removed(&parent->entries[index])) {
        index++;
    }
    return index;
}

/* Whether an insertion is still to be made before this entry. */
static bool inserts_before(const Collection *parent, uint32_t index) {
    return parent->next != parent->last && parent->next->index <= index;
}

/* Counts off an entry of the result, and returns whether a comma follows it. */
static bool count_entry(Collection *parent) {
    parent->remaining--;
    return !parent->extent.block && (parent->remaining > 0 || parent->trailing_comma);
}

/* How new entries are set off from their neighbours. */
typedef struct Spacing {
    bool own_line;
    size_t indent;
} Spacing;

/* Like the entry beside them, which may be NULL. In a list of mappings, new ones always get a line each. */
static Spacing spacing_beside(const Splicer *splicer, const Collection *parent, const EntryExtent *entry) {
    if (parent->extent.block || (entry && starts_line(splicer->text, entry->start))) {
        return (Spacing){true, entry->column};
    }
    bool in_mappings = !entry || splicer->text[entry->start] == '{';
    return (Spacing){parent->node->kind == NODE_LIST && parent->next->value.kind == NODE_MAP && in_mappings,
                     line_indent(splicer->text, parent->extent.start, parent->extent.column) + INDENT};
}

static void write_gap(GString *out, Spacing spacing) {
    if (spacing.own_line) {
        break_line(out, spacing.indent);
    } else {
        g_string_append_c(out, ' ');
    }
}

/* Writes the insertions that come before an entry, with gaps only between them. */
static void write_insertions(const Splicer *splicer, GString *out, Collection *parent, uint32_t index,
                             Spacing spacing) {
    while (inserts_before(parent, index)) {
        const Insertion *insertion = parent->next++;
        write_lead(splicer, out, insertion->key, parent->extent.block);
        write_value(splicer, out, &insertion->value, insertion->style, parent, spacing.indent);
        g_string_append(out, count_entry(parent) ? "," : "");
        if (inserts_before(parent, index)) {
            write_gap(out, spacing);
        }
    }
}

/* Makes the insertions that come before all that stays. If nothing stays, they take the first entry's place. */
static void insert_first(Splicer *splicer, Collection *parent, uint32_t kept) {
    bool any_kept = kept < parent->node->count;
    const EntryExtent *entry = parent->node->count ? &parent->entries[any_kept ? kept : 0] : NULL;
    Spacing spacing = spacing_beside(splicer, parent, entry);
    GString *out = g_string_new(NULL);
    write_insertions(splicer, out, parent, kept, spacing);
    if (any_kept) {
        write_gap(out, spacing);
    }
    size_t at = entry ? entry->start : parent->extent.start + 1;
    splice(splicer, at, at, out);
}

/* Gives an entry that stays the comma that it now needs, and makes the insertions that follow it. */
static void keep_entry(Splicer *splicer, Collection *parent, uint32_t index) {
    const char *text = splicer->text;
    const EntryExtent *entry = &parent->entries[index];
    size_t at = entry->value.end;
    size_t comma = next_token(text, at);
    bool has_comma = !parent->extent.block && text[comma] == ',';
    bool needs_comma = count_entry(parent);
    if (has_comma && !needs_comma) {
        splice(splicer, comma, comma + 1, NULL);
    } else if (needs_comma && !has_comma) {
        splice(splicer, at, at, g_string_new(at == entry->lead_end ? " ," : ","));
    }
    uint32_t following = next_kept(parent, index + 1);
    if (!inserts_before(parent, following)) {
        return;
    }
    Spacing spacing = spacing_beside(splicer, parent, entry);
    at = has_comma ? comma + 1 : at;
    /* A comment stays on the line that it is about. */
    char after = text[skip_blanks(text, at)];
    at = spacing.own_line && (after == '#' || is_line_end(after)) ? line_end(text, at) : at;
    GString *out = g_string_new(NULL);
    write_gap(out, spacing);
    write_insertions(splicer, out, parent, following, spacing);
    splice(splicer, at, at, out);
}

/* What goes with a removed entry. */
typedef enum Removal {
    REMOVAL_BARE,    /* nothing, since new text takes its place */
    REMOVAL_LEADING, /* the gap after it, since it is the first on its line */
    REMOVAL_USUAL,   /* its line if it has that to itself, or else the gap before it */
} Removal;

/* Returns whether the next entry moves up into its place. */
static bool remove_entry(Splicer *splicer, const Collection *parent, uint32_t index, Removal removal) {
    const char *text = splicer->text;
    size_t start = parent->entries[index].start;
    size_t end = parent->entries[index].value.end;
    size_t comma = next_token(text, end);
    if (!parent->extent.block && text[comma] == ',') {
        splice(splicer, comma, comma + 1, NULL);
        end = comma == skip_blanks(text, end) ? comma + 1 : end;
    }
    size_t after = end + strspn(text + end, " \t\n");
    bool pulls_next = false;
    if (removal == REMOVAL_LEADING) {
        pulls_next = index + 1 < parent->node->count && after == parent->entries[index + 1].start;
        end = pulls_next ? after : end;
    } else if (removal == REMOVAL_USUAL && !starts_line(text, start)) {
        start = back_over_blanks(text, start);
    } else if (removal == REMOVAL_USUAL) {
        end = skip_blanks(text, end);
        start = is_line_end(text[end]) ? back_over_blanks(text, start) - 1 : start;
    }
    splice(splicer, start, end, NULL);
    return pulls_next;
}

/* `lead_end` is that of the entry which has the collection, or 0. */
static void change_entries(Splicer *splicer, Collection *parent, size_t lead_end) {
    uint32_t count = parent->node->count;
    uint32_t kept = next_kept(parent, 0);
    bool leading = count > 0 && !starts_line(splicer->text, parent->entries[0].start);
    bool first_replaced = false;
    if (inserts_before(parent, kept)) {
        insert_first(splicer, parent, kept);
        first_replaced = kept == count;
    } else if (kept == count && parent->extent.block) {
        /* Only brackets can be empty. */
        first_replaced = leading || !lead_end;
        size_t at = first_replaced ? parent->extent.start : lead_end;
        GString *out = g_string_new(first_replaced ? "" : " ");
        splice(splicer, at, at, g_string_append(out, parent->node->kind == NODE_MAP ? "{}" : "[]"));
    }
    for (uint32_t i = 0; i < count; i++) {
        const EntryExtent *entry = &parent->entries[i];
        if (is_removed(entry)) {
            Removal removal = leading ? REMOVAL_LEADING : REMOVAL_USUAL;
            leading = remove_entry(splicer, parent, i, i == 0 && first_replaced ? REMOVAL_BARE : removal);
            continue;
        }
        leading = false;
        if (entry->change && entry->change->replaced) {
            replace_value(splicer, parent, entry);
        }
        keep_entry(splicer, parent, i);
    }
}

/* A mapping of one pair needs no braces inside a flow list, as in [a, b: c]. With more or fewer pairs it does. */
static void change_bare_pair(Splicer *splicer, Collection *parent) {
    const EntryExtent *entry = parent->entries;
    GString *out = g_string_new("{");
    write_insertions(splicer, out, parent, is_removed(entry) ? 1 : 0, (Spacing){false, entry->column});
    if (is_removed(entry)) {
        splice(splicer, entry->start, entry->value.end, g_string_append_c(out, '}'));
        return;
    }
    spell_text(g_string_append(out, out->len > 1 ? " " : ""), node_key(parent->node, 0)->text, splicer->syntax);
    splice(splicer, entry->start, entry->lead_end, g_string_append_c(out, ':'));
    if (entry->change && entry->change->replaced) {
        replace_value(splicer, parent, entry);
    }
    out = g_string_new(count_entry(parent) ? ", " : "");
    write_insertions(splicer, out, parent, 1, (Spacing){false, entry->column});
    splice(splicer, entry->value.end, entry->value.end, g_string_append_c(out, '}'));
}

/* Going over the text. */

static void advance(Splicer *splicer) {
    yaml_event_delete(&splicer->event);
    splicer->lost = splicer->lost || !yaml_parser_parse(&splicer->parser, &splicer->event);
}

static Extent walk_value(Splicer *splicer, const Node *node, size_t lead_end, bool goes);

/* `from` is where the entry before it ended, or the parent starts. */
static EntryExtent walk_entry(Splicer *splicer, const Collection *parent, uint32_t index, size_t from, bool goes) {
    const char *text = splicer->text;
    const Node *value = node_item(parent->node, index);
    EntryExtent entry = {splicer->event.start_mark.index, splicer->event.start_mark.column,
                         .change = g_hash_table_lookup(splicer->changes, value)};
    if (parent->node->kind == NODE_MAP) {
        from = walk_value(splicer, node_key(parent->node, index), 0, true).end;
        size_t colon = next_token(text, from);
        entry.lead_end = text[colon] == ':' ? colon + 1 : 0;
    } else if (parent->extent.block) {
        entry.start = next_token(text, from);
        entry.column = parent->extent.column;
        entry.lead_end = entry.start + 1;
    }
    goes = goes || (entry.change && (entry.change->removed || entry.change->replaced));
    entry.value = walk_value(splicer, value, entry.lead_end, goes);
    if (entry.value.start == entry.value.end) {
        /* libyaml may put an empty value at whatever comes next. */
        entry.value.start = entry.value.end = entry.lead_end ? entry.lead_end : from;
    }
    return entry;
}

/* Takes the events of a value, and makes the changes inside it unless it `goes` as a whole. */
static Extent walk_value(Splicer *splicer, const Node *node, size_t lead_end, bool goes) {
    static const yaml_event_type_t EVENTS[] = {[NODE_SCALAR] = YAML_SCALAR_EVENT,
                                               [NODE_LIST] = YAML_SEQUENCE_START_EVENT,
                                               [NODE_MAP] = YAML_MAPPING_START_EVENT};
    const char *text = splicer->text;
    const yaml_event_t *event = &splicer->event;
    Extent extent = {event->start_mark.index, event->end_mark.index, event->start_mark.column, false};
    splicer->lost = splicer->lost || event->type != EVENTS[node->kind];
    if (node->kind == NODE_SCALAR) {
        while (extent.end > extent.start && g_ascii_isspace(text[extent.end - 1])) {
            extent.end--;
        }
        advance(splicer);
        return extent;
    }
    extent.block = node->kind == NODE_MAP ? event->data.mapping_start.style != YAML_FLOW_MAPPING_STYLE
                                          : event->data.sequence_start.style != YAML_FLOW_SEQUENCE_STYLE;
    advance(splicer);
    EntryExtent *entries = g_new0(EntryExtent, node->count);
    Collection parent = {.node = node, .extent = extent, .entries = entries};
    const NodeChange *change = g_hash_table_lookup(splicer->changes, node);
    if (change && change->insertions->len) {
        parent.next = &g_array_index(change->insertions, Insertion, 0);
        parent.last = parent.next + change->insertions->len;
        parent.remaining = change->insertions->len;
    }
    bool changed = parent.remaining > 0;
    size_t end = extent.start;
    for (uint32_t i = 0; i < node->count && !splicer->lost; i++) {
        entries[i] = walk_entry(splicer, &parent, i, end, goes);
        end = entries[i].value.end;
        changed = changed || entries[i].change;
        parent.remaining += is_removed(&entries[i]) ? 0 : 1;
    }
    bool bare = !extent.block && node->kind == NODE_MAP && text[extent.start] != '{';
    extent.end = extent.block || bare ? end : event->end_mark.index;
    advance(splicer);
    changed = changed && !goes && !splicer->lost;
    if (changed && !bare) {
        parent.trailing_comma = text[next_token(text, end)] == ',';
        change_entries(splicer, &parent, lead_end);
    } else if (changed && (parent.next || is_removed(entries))) {
        change_bare_pair(splicer, &parent);
    } else if (changed && entries->change && entries->change->replaced) {
        replace_value(splicer, &parent, entries);
    }
    g_free(entries);
    return extent;
}

static void walk_root(Splicer *splicer, const Node *root) {
    /* The stream starts, then the document, and then the root. */
    for (int i = 0; i < 3; i++) {
        advance(splicer);
    }
    const NodeChange *change = g_hash_table_lookup(splicer->changes, root);
    bool replaced = change && change->replaced;
    Extent extent = walk_value(splicer, root, 0, replaced);
    if (replaced) {
        GString *out = g_string_new(NULL);
        if (extent.block && takes_lines(&change->value, change->style)) {
            write_lines(splicer, out, &change->value, true, extent.column);
        } else {
            write_value(splicer, out, &change->value, change->style, &(Collection){.node = root}, 0);
        }
        splice(splicer, extent.start, extent.end, out);
    }
}

/* libyaml counts letters, not bytes, and lacks some corners of JSON. So it is given a text of the same shape that has
 * only ASCII, and in JSON no tabs or escapes. Free with g_free. */
static char *masked(const char *text, Syntax syntax) {
    char *mask = g_strdup(text);
    for (char *at = mask; *at; at++) {
        if ((unsigned char)*at >= 0x7F) {
            *at = 'x';
        } else if (syntax == SYNTAX_JSON && *at == '\t') {
            *at = ' ';
        } else if (syntax == SYNTAX_JSON && *at == '\\') {
            at[0] = at[1] = 'x';
        }
    }
    return mask;
}

static void splice_clear(void *element) {
    g_free(((Splice *)element)->text);
}

static int compare_splices(const void *left, const void *right) {
    const Splice *a = left;
    const Splice *b = right;
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    return a->end == b->end ? 0 : a->end < b->end ? -1 : 1;
}

GArray *splices_for(const char *text, const Node *root, GHashTable *changes) {
    g_autofree char *json = json_as_yaml(text);
    g_autoptr(GArray) splices = g_array_new(false, false, sizeof(Splice));
    g_array_set_clear_func(splices, splice_clear);
    Splicer splicer = {.syntax = json ? SYNTAX_JSON : SYNTAX_YAML, .changes = changes, .splices = splices};
    g_autofree char *mask = masked(text, splicer.syntax);
    splicer.text = mask;
    if (!yaml_parser_initialize(&splicer.parser)) {
        return NULL;
    }
    yaml_parser_set_input_string(&splicer.parser, (const unsigned char *)mask, strlen(mask));
    walk_root(&splicer, root);
    yaml_event_delete(&splicer.event);
    yaml_parser_delete(&splicer.parser);
    /* The sort is stable, so of the additions at one place, those inside a value come before those after it. */
    g_array_sort(splices, compare_splices);
    return splicer.lost ? NULL : g_steal_pointer(&splices);
}
