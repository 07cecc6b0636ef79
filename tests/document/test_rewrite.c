#include "support/check.h"

#include "document/rewrite.h"
#include "document/text.h"

#include <string.h>

#define PATH(...) ((const char *[]){__VA_ARGS__, NULL})

static Document *parsed(const char *text, size_t size) {
    g_auto(Problems) problems = {0};
    Document *document = document_parse("test", text, size, &problems);
    assert_string_equal(problems_text(&problems), "");
    return document;
}

static Rewrite *opened(const char *text, size_t size) {
    g_auto(Problems) problems = {0};
    g_autoptr(GBytes) bytes = g_bytes_new(text, size);
    Rewrite *rewrite = rewrite_new("test", bytes, &problems);
    assert_string_equal(problems_text(&problems), "");
    return rewrite;
}

/* NULL if it is refused. Free with g_free. */
static char *result_text(Rewrite *rewrite, bool *drops_comment) {
    g_auto(Problems) problems = {0};
    g_autoptr(GBytes) bytes = rewrite_result(rewrite, drops_comment, &problems);
    assert_int_equal(problems.count, bytes ? 0 : 1);
    return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
}

typedef enum Action { SET, INSERT, REMOVE } Action;

TEST(each_edit_follows_the_layout_around_it) {
    static const struct {
        const char *before;
        Action action;
        const char *path[4], *value, *after, *key;
        uint32_t index;
        SpellStyle style;
    } CASES[] = {
        {"a:   1 # one\n", SET, {"a"}, "x y", .after = "a:   \"x y\" # one\n"},
        {"a: [ 'x',1 ]", SET, {"a"}, "[x, 1]", .after = "a: [ 'x',1 ]"},
        {"a:\nb: 2", SET, {"a"}, "~", .after = "a:\nb: 2"},
        {"a:\nb: 2", SET, {"a"}, "1", .after = "a: 1\nb: 2"},
        {"{a, b: 2}", SET, {"a"}, "1", .after = "{a: 1, b: 2}"},
        {"a:\n- 1\nb: 2", SET, {"a"}, "3", .after = "a: 3\nb: 2"},
        {"a: 1\n", SET, {"a"}, "[1, {b: 2}]", "a:\n  - 1\n  - {b: 2}\n", .style = SPELL_BLOCK},
        {"- 1\n", SET, {"0"}, "{a: 1, b: 2}", "- a: 1\n  b: 2\n", .style = SPELL_BLOCK},
        {"{\n  \"a\": 1\n}",
         SET,
         {"a"},
         "[x, y]",
         "{\n  \"a\": [\n    \"x\",\n    \"y\"\n  ]\n}",
         .style = SPELL_BLOCK},
        {"# top\na: 1\n", SET, {NULL}, "{b: 1, c: 2}", "# top\nb: 1\nc: 2\n", .style = SPELL_BLOCK},
        {"é: [{b: [1, 2]}]", SET, {"é", "0", "b"}, "3", .after = "é: [{b: 3}]"},
        {"a: [1, 3]", INSERT, {"a"}, "2", "a: [1, 2, 3]", .index = 1},
        {"a: [1]", INSERT, {"a"}, "0", "a: [0, 1]", .index = 0},
        {"a: []", INSERT, {"a"}, "0", "a: [0]", .index = 0},
        {"[\n  1, # one\n]", INSERT, {NULL}, "2", "[\n  1, # one\n  2,\n]", .index = 1},
        {"[\n  1 # one\n]", INSERT, {NULL}, "2", "[\n  1, # one\n  2\n]", .index = 1},
        {"- b: 2", INSERT, {"0"}, "1", "- a: 1\n  b: 2", .key = "a"},
        {"a: |\n  Hi.", INSERT, {NULL}, "1", "a: |\n  Hi.\nb: 1", .index = 1, .key = "b"},
        {"a: 1\r\nb: 2\nc: 3", INSERT, {NULL}, "4", "a: 1\r\nb: 2\nc: 3\r\nd: 4", .index = 3, .key = "d"},
        {"a: 1", INSERT, {NULL}, "2", NULL, .key = "a"},
        {"[1, 2, 3]", REMOVE, {"0"}, .after = "[2, 3]"},
        {"[1, 2, 3]", REMOVE, {"1"}, .after = "[1, 3]"},
        {"[1, 2, 3]", REMOVE, {"2"}, .after = "[1, 2]"},
        {"{\n \"a\": 1,\n \"b\": 2\n}", REMOVE, {"b"}, .after = "{\n \"a\": 1\n}"},
        {"- a: 1\n  b: 2", REMOVE, {"0", "a"}, .after = "- b: 2"},
        {"- a: 1\n- 2", REMOVE, {"0", "a"}, .after = "- {}\n- 2"},
        {"a: # list\n- 1\nb: 2", REMOVE, {"a", "0"}, .after = "a: [] # list\nb: 2"},
        {"a: 1\n# above\nb: 2 # after\nc: 3", REMOVE, {"b"}, .after = "a: 1\n# above\n# after\nc: 3"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Rewrite) rewrite = opened(CASES[i].before, strlen(CASES[i].before));
        g_autoptr(Document) value = CASES[i].value ? parsed(CASES[i].value, strlen(CASES[i].value)) : NULL;
        const Node *node = node_at(rewrite_root(rewrite), CASES[i].path);
        if (!value) {
            rewrite_remove(rewrite, node);
        } else if (CASES[i].action == SET) {
            rewrite_set(rewrite, node, &value->root, CASES[i].style);
        } else {
            rewrite_insert(rewrite, node, CASES[i].index, CASES[i].key, &value->root, CASES[i].style);
        }
        bool drops_comment = false;
        g_autofree char *text = result_text(rewrite, &drops_comment);
        if (g_strcmp0(text, CASES[i].after) != 0 || drops_comment) {
            fail_msg("%s\nbecame\n%s", CASES[i].before, text ? text : "nothing");
        }
    }
}

TEST(a_path_that_leads_nowhere_gives_null) {
    g_autoptr(Document) document = parsed("a: [1]", 6);
    assert_string_equal(node_at(&document->root, PATH("a", "0"))->text, "1");
    assert_null(node_at(&document->root, PATH("a", "1")));
    assert_null(node_at(&document->root, PATH("a", "b")));
    assert_null(node_at(&document->root, PATH("a", "0", "c", "d")));
}

TEST(a_comment_that_goes_is_told_of) {
    const char *text = "a:\n- 1 # one\n- 2\nb: 3\n";
    g_autoptr(Rewrite) rewrite = opened(text, strlen(text));
    rewrite_remove(rewrite, node_get(rewrite_root(rewrite), "a"));
    bool drops_comment = false;
    g_autofree char *result = result_text(rewrite, &drops_comment);
    assert_string_equal(result, "b: 3\n");
    assert_true(drops_comment);
}

TEST(the_encoding_and_its_mark_are_kept) {
    static const char *const ENCODINGS[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    for (size_t i = 0; i < G_N_ELEMENTS(ENCODINGS); i++) {
        size_t size = 0;
        g_autofree char *before = g_convert("\uFEFFa: é\r\n", -1, ENCODINGS[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(Rewrite) rewrite = opened(before, size);
        rewrite_put(rewrite, rewrite_root(rewrite), "b", &(Node){.text = "ü"}, SPELL_FLOW);
        g_auto(Problems) problems = {0};
        g_autoptr(GBytes) result = rewrite_result(rewrite, NULL, &problems);
        g_autofree char *after = g_convert("\uFEFFa: é\r\nb: \"ü\"\r\n", -1, ENCODINGS[i], "UTF-8", NULL, &size, NULL);
        assert_int_equal(g_bytes_get_size(result), size);
        assert_memory_equal(g_bytes_get_data(result, NULL), after, size);
    }
}

/* Makes random edits, and builds the tree that they should give. */
typedef struct Editor {
    GRand *random;
    Rewrite *rewrite;
    Document *expected;
    const Node *values;
    double chance; /* of each edit, at each entry */
    bool *touched; /* for each line, from 1: whether it may change */
    char **lines;
    uint32_t line_count;
    unsigned edits;
} Editor;

static uint32_t last_line(const Node *node) {
    return node->count ? last_line(node_item(node, node->count - 1)) : node->line;
}

/* Nodes know only where they start, so an entry is taken to end where the next one starts. */
static void touch(Editor *editor, uint32_t first, uint32_t last) {
    for (uint32_t line = first; line <= last; line++) {
        editor->touched[line] = true;
    }
}

static bool happens(Editor *editor) {
    bool happens = g_rand_double(editor->random) < editor->chance;
    editor->edits += happens ? 1 : 0;
    return happens;
}

static const Node *any_value(Editor *editor) {
    return &editor->values->items[g_rand_int_range(editor->random, 0, (int)editor->values->count)];
}

static SpellStyle any_style(Editor *editor) {
    return g_rand_boolean(editor->random) ? SPELL_FLOW : SPELL_BLOCK;
}

static uint32_t entry_line(const Node *parent, uint32_t index) {
    return parent->kind == NODE_MAP ? node_key(parent, index)->line : parent->items[index].line;
}

static void add_entry(Node *parent, const char *key, Node value) {
    parent->count++;
    *(Node *)node_item(parent, parent->count - 1) = value;
    if (key) {
        *(Node *)node_key(parent, parent->count - 1) = (Node){.text = key};
    }
}

/* The node's entry lies within the lines `first` to `last`. */
static Node edited(Editor *editor, const Node *node, uint32_t first, uint32_t last) {
    if (node->kind == NODE_SCALAR) {
        return *node;
    }
    Node made = {.kind = node->kind, .items = document_nodes(editor->expected, 4 * (size_t)node->count + 2)};
    for (uint32_t i = 0; i <= node->count; i++) {
        uint32_t before = i > 0 ? last_line(node_item(node, i - 1)) : first;
        uint32_t own = i < node->count ? entry_line(node, i) : last;
        if (happens(editor)) {
            g_autofree char *name = g_strdup_printf("new %u", editor->edits);
            const char *key = node->kind == NODE_MAP ? g_string_chunk_insert(editor->expected->strings, name) : NULL;
            const Node *value = any_value(editor);
            rewrite_insert(editor->rewrite, node, i, key, value, any_style(editor));
            add_entry(&made, key, *value);
            touch(editor, before, own);
        }
        if (i == node->count) {
            break;
        }
        const Node *old = node_item(node, i);
        const char *key = node->kind == NODE_MAP ? node_key(node, i)->text : NULL;
        uint32_t next = i + 1 < node->count ? entry_line(node, i + 1) : last;
        if (happens(editor)) {
            rewrite_remove(editor->rewrite, old);
            touch(editor, before, next);
        } else if (happens(editor)) {
            const Node *value = any_value(editor);
            rewrite_set(editor->rewrite, old, value, any_style(editor));
            add_entry(&made, key, *value);
            touch(editor, own, next);
        } else {
            add_entry(&made, key, edited(editor, old, own, next));
        }
    }
    if (made.count == 0 && node->count > 0) {
        touch(editor, first, first);
    }
    return made;
}

static void assert_lines_stay(const Editor *editor, const char *result) {
    g_auto(GStrv) lines = g_strsplit(result, "\n", -1);
    char **at = lines;
    for (uint32_t i = 0; i < editor->line_count; i++) {
        while (!editor->touched[i + 1] && *at && strcmp(*at, editor->lines[i]) != 0) {
            at++;
        }
        if (!editor->touched[i + 1] && !*at++) {
            fail_msg("line %u, '%s', is not in\n%s", i + 1, editor->lines[i], result);
        }
    }
}

/* Returns how many edits it made. */
static unsigned edit_at_random(const char *text, uint32_t seed) {
    static const double CHANCES[] = {0, 0.003, 0.02, 0.1, 0.5};
    static const char VALUES[] =
        "[1.50, word, 'no', 'é: #x', \"two\\nlines\", '', ~, [], {}, [1, [2]], {a: {b: c}, d: 1}]";
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(Document) values = parsed(VALUES, strlen(VALUES));
    g_autoptr(Document) expected = document_new("expected");
    g_autoptr(Rewrite) rewrite = opened(text, strlen(text));
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    uint32_t count = g_strv_length(lines);
    g_autoptr(GArray) marks = g_array_set_size(g_array_new(false, true, sizeof(bool)), count + 2);
    bool *touched = (bool *)marks->data;
    double chance = CHANCES[seed % G_N_ELEMENTS(CHANCES)];
    Editor editor = {random, rewrite, expected, &values->root, chance, touched, lines, count, 0};
    expected->root = edited(&editor, rewrite_root(rewrite), 1, count);
    g_autofree char *result = result_text(rewrite, NULL);
    if (!result) {
        fail_msg("seed %u was refused for\n%s", seed, text);
        return 0;
    }
    g_autoptr(Document) got = parsed(result, strlen(result));
    if (!node_equal(&got->root, &expected->root)) {
        fail_msg("seed %u gave\n%s", seed, result);
    }
    assert_lines_stay(&editor, result);
    if (editor.edits == 0) {
        assert_string_equal(result, text);
    }
    /* JSON allows no comma before a closing bracket. */
    assert_false(g_str_has_prefix(text, "{\"") && g_regex_match_simple(",\\s*[]}]", result, 0, 0));
    return editor.edits;
}

static void find_rooms(const char *folder, GPtrArray *texts) {
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_auto(Problems) problems = {0};
        g_autofree char *text = g_str_has_suffix(name, ".yaml") ? text_load(path, &problems) : NULL;
        if (text && (strstr(text, "spawn:") || strcmp(name, "game.yaml") == 0)) {
            g_ptr_array_add(texts, g_steal_pointer(&text));
        }
        find_rooms(path, texts);
    }
}

TEST(random_edits_to_every_room_read_back_and_leave_other_lines_alone) {
    g_autoptr(GPtrArray) rooms = g_ptr_array_new_with_free_func(g_free);
    find_rooms(SOURCE_DIR "/games", rooms);
    find_rooms(SOURCE_DIR "/examples", rooms);
    find_rooms(SOURCE_DIR "/tests", rooms);
    assert_true(rooms->len > 100);
    unsigned edits = 0;
    for (guint i = 0; i < rooms->len; i++) {
        g_autoptr(GString) windows = g_string_new(rooms->pdata[i]);
        g_string_replace(g_string_prepend(windows, "\uFEFF"), "\n", "\r\n", 0);
        g_autoptr(Document) document = parsed(windows->str, windows->len);
        g_autoptr(GString) json = g_string_new(NULL);
        spell_value(json, &document->root, SYNTAX_JSON);
        g_string_replace(json, "}, {", "},\n\t{", 0);
        const char *forms[] = {rooms->pdata[i], windows->str, json->str};
        for (uint32_t seed = 0; seed < seeds(15); seed++) {
            edits += edit_at_random(forms[seed % G_N_ELEMENTS(forms)], seed + 15 * g_str_hash(rooms->pdata[i]) % 15000);
        }
    }
    assert_true(edits > 10000);
}

TEST(random_edits_to_odd_layouts_do_too) {
    static const char *const LAYOUTS[] = {
        "a:\n- - 1\n  - 2 # two\n-   b: 1 # one\n    c:\n    - x\n\n# gap\n-\n  d: 1\n-\ne:\n",
        "---\n  a: [ # first\n    {b: 1 , c: }, # second\n    [1,2,], 3\n    , 4,\n  ]\n  d: 'x\n    y'\n...\n",
        "{\"a\":{\"b\":[],\"c\":[[1],[2]]},\n\t\"d\" : \"\\ud83d\\udc1d\"\n}",
        "[a, b: 1, c: [d: 2],\n  e: 3]",
        "- a: >-\n    folded\n    text\n  b: |\n    kept\n- plain\n  text\n",
    };
    for (uint32_t seed = 0; seed < seeds(4000); seed++) {
        edit_at_random(LAYOUTS[seed % G_N_ELEMENTS(LAYOUTS)], seed);
    }
}

RUN_TESTS(cmocka_unit_test(each_edit_follows_the_layout_around_it),
          cmocka_unit_test(a_path_that_leads_nowhere_gives_null), cmocka_unit_test(a_comment_that_goes_is_told_of),
          cmocka_unit_test(the_encoding_and_its_mark_are_kept),
          cmocka_unit_test(random_edits_to_every_room_read_back_and_leave_other_lines_alone),
          cmocka_unit_test(random_edits_to_odd_layouts_do_too))
