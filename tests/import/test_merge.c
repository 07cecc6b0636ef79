#include "support/check.h"

#include "document/spell.h"
#include "tools/import/merge.h"

#include <string.h>

#define SCENE(objects) "{room: {spawn: [0, 0, 0]}, solids: [], objects: [" objects "]}"
#define ANN "{type: npc, name: ann, at: [1, 0, 0]}"
#define BOB "{type: npc, name: bob, at: [2, 0, 0]}"

static Document *parsed(const char *text) {
    g_auto(Problems) problems = {0};
    Document *document = document_parse("room", text, strlen(text), &problems);
    if (!document) {
        fail_msg("%s%s", problems_text(&problems), text);
    }
    return document;
}

/* Replaces the text, and returns how many losses there were. */
static unsigned merge(GString *text, const char *scene, const char *path) {
    g_auto(Problems) losses = {0};
    g_auto(Problems) problems = {0};
    g_autoptr(Document) document = parsed(scene);
    g_autoptr(GBytes) old = g_bytes_new(text->str, text->len);
    g_autoptr(GBytes) result = merge_scene(&document->root, path, old, &losses, &problems);
    assert_string_equal(problems_text(&problems), "");
    g_string_append_len(g_string_truncate(text, 0), g_bytes_get_data(result, NULL), (gssize)g_bytes_get_size(result));
    return losses.count;
}

TEST(the_makers_words_and_layout_stay) {
    g_autoptr(GString) text =
        g_string_new("# Café\nformat: 1\nobjects:\n- {type: goal, name: mine, at: [5, 0, 0]} # end\n");
    merge(text, SCENE(ANN), "room.yaml");
    assert_int_equal(g_string_replace(text, ANN, "type: npc\n  name: ann\n  at: [1, 0, 0] # é\n  say: |\n    Hi.", 0),
                     1);
    assert_int_equal(merge(text, SCENE("{type: npc, name: ann, at: [9, 0, 0], radius: 3}, " BOB), "room.yaml"), 0);
    assert_contains(text->str, "# Café\nformat: 1\nobjects:\n- {type: goal, name: mine, at: [5, 0, 0]} # end\n"
                               "- type: npc\n  name: ann\n  at: [9, 0, 0] # é\n  say: |\n    Hi.\n  radius: 3\n- " BOB);
}

TEST(only_the_loss_of_the_makers_words_is_a_warning) {
    g_autoptr(GString) text = g_string_new("");
    merge(text, SCENE(ANN ", " BOB), "room.yaml");
    g_string_replace(text, "[1, 0, 0]", "[1, 0, 0], say: Hi", 0);
    assert_int_equal(merge(text, SCENE(ANN), "room.yaml"), 0);
    assert_null(strstr(text->str, "bob"));
    g_string_replace(text, "[1, 0, 0]", "[7, 0, 0]", 0);
    assert_int_equal(merge(text, SCENE(ANN), "room.yaml"), 1);
    assert_int_equal(merge(text, SCENE(""), "room.yaml"), 1);
}

TEST(a_name_that_the_maker_has_used_is_refused) {
    g_auto(Problems) problems = {0};
    g_autoptr(Document) scene = parsed(SCENE(ANN));
    const char *text = "imported: {}\nobjects: [" ANN "]";
    g_autoptr(GBytes) old = g_bytes_new_static(text, strlen(text));
    assert_null(merge_scene(&scene->root, "room.yaml", old, &problems, &problems));
    assert_contains(problems_text(&problems), "room.yaml:2: the name 'ann' is repeated");
}

static char *random_scene(GRand *random) {
    GString *out = g_string_new("{solids: [], room: {spawn: [0, 0, 0]");
    g_string_append(out, g_rand_boolean(random) ? ", ice: true}, objects: [" : "}, objects: [");
    for (int i = 0; i < 3; i++) {
        if (g_rand_boolean(random)) {
            g_string_append_printf(out, "{%sname: n%d%s%s},", g_rand_boolean(random) ? "a: 1, " : "", i,
                                   g_rand_boolean(random) ? ", b: [2]" : ", b: \"é: #\"",
                                   g_rand_boolean(random) ? ", c: 3" : "");
        }
    }
    return g_string_free(g_string_append(out, "]}"), false);
}

TEST(any_run_of_scenes_leaves_the_last_in_any_layout) {
    static const char *const LAYOUTS[] = {
        "",
        "{\n\t\"title\": \"\\ud83d\\udc1d\"\n}",
        "{\"objects\": [], \"solids\": []}",
        "objects:\n- a: 1\n  name: n0\n  b:\n  - 2\n  c: 3\n-   a: 1 # one\n    name: n1\n    b: [2]",
        "objects: [ # first\n  {name: n0, b: [2]}, # second\n  {name: n1, b: [2]},\n]\n",
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t seed = 0; seed < seeds(500); seed++) {
        g_autoptr(GString) text = g_string_new(LAYOUTS[seed % G_N_ELEMENTS(LAYOUTS)]);
        merge(text, SCENE("{a: 1, name: n0, b: [2], c: 3}, {a: 1, name: n1, b: [2]}"), "room.json");
        for (int round = 0; round < 4; round++) {
            g_autofree char *scene = random_scene(random);
            merge(text, scene, "room.json");
            g_autoptr(Document) want = parsed(scene);
            g_autoptr(Document) got = parsed(text->str);
            const Node *lists[] = {node_get(&want->root, "objects"), node_get(&got->root, "objects")};
            uint64_t sums[2] = {0};
            for (int k = 0; k < 2; k++) {
                for (uint32_t i = 0; i < lists[k]->count; i++) {
                    sums[k] += value_hash(&lists[k]->items[i]);
                }
            }
            if (sums[0] != sums[1] || !node_get(&got->root, "ice") != !strstr(scene, "ice")) {
                fail_msg("%s gave\n%s", scene, text->str);
            }
            /* JSON allows no comma before a closing bracket. */
            assert_false(*text->str == '{' && g_regex_match_simple(",\\s*[]}]", text->str, 0, 0));
            g_autofree char *before = g_strdup(text->str);
            merge(text, scene, "room.json");
            assert_string_equal(text->str, before);
        }
    }
}

RUN_TESTS(cmocka_unit_test(the_makers_words_and_layout_stay),
          cmocka_unit_test(only_the_loss_of_the_makers_words_is_a_warning),
          cmocka_unit_test(a_name_that_the_maker_has_used_is_refused),
          cmocka_unit_test(any_run_of_scenes_leaves_the_last_in_any_layout))
