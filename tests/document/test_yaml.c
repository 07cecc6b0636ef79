#include "document/text.h"
#include "document/yaml.h"
#include "support/content.h"

#include <glib/gstdio.h>
#include <unistd.h>

static Document *parse(const char *text) {
    g_auto(Problems) problems = {0};
    Document *document = document_parse("f", text, strlen(text), &problems);
    assert_string_equal(problems_text(&problems), "");
    return document;
}

static void assert_bytes_refused(const char *text, size_t size, const char *pattern) {
    g_auto(Problems) problems = {0};
    g_autoptr(Document) document = document_parse("f", text, size, &problems);
    assert_problems(&problems, 1, pattern);
    assert_null(document);
}

#define ASSERT_REFUSED(literal, pattern) assert_bytes_refused(literal, sizeof(literal) - 1, pattern)

TEST(every_key_of_a_large_map_is_found) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (uint32_t count = 1; count <= 70; count++) {
        g_string_append_printf(text, "k%u: v\n", count * 37 % 71);
        g_auto(Problems) problems = {0};
        g_autoptr(Document) document = document_parse("a.yaml", text->str, text->len, &problems);
        for (uint32_t i = 0; i < count; i++) {
            assert_ptr_equal(node_get(&document->root, node_key(&document->root, i)->text),
                             node_value(&document->root, i));
        }
        assert_null(node_get(&document->root, "k0"));
    }
    g_string_append(text, "k37: w\n");
    g_auto(Problems) problems = {0};
    assert_null(document_parse("a.yaml", text->str, text->len, &problems));
    assert_string_equal(problems_text(&problems), "a.yaml:71: the key 'k37' is repeated from line 1\n");
}

TEST(every_value_knows_its_line) {
    g_autoptr(Document) document = parse("# note\na: 1\r\nb:\r  - x\n  - 'y'\n");
    assert_int_equal(node_get(&document->root, "a")->line, 2);
    const Node *list = node_get(&document->root, "b");
    assert_int_equal(list->count, 2);
    assert_int_equal(list->items[1].line, 5);
    assert_true(list->items[1].quoted && !list->items[0].quoted);
}

TEST(any_valid_json_loads) {
    g_autoptr(Document) document =
        parse("\t{\"face\":\"\\ud83d\\uDE00\",\n\t\"odd\"\n\t:\t\"\x7F\xC2\x85\xE2\x80\xA8 \\/\","
              "\"not a pair\":\"\\\\ud83d\\\\\",\"n\":[-1.5E+2,true,null]}\n\t\n");
    const Node *root = &document->root;
    assert_string_equal(node_get(root, "face")->text, "\xF0\x9F\x98\x80");
    assert_string_equal(node_get(root, "odd")->text, "\x7F\xC2\x85\xE2\x80\xA8 /");
    assert_int_equal(node_get(root, "odd")->line, 3);
    assert_string_equal(node_get(root, "not a pair")->text, "\\ud83d\\");
    double number = 0;
    assert_true(node_number(&node_get(root, "n")->items[0], &number) && number == -150);
    assert_true(node_is_null(&node_get(root, "n")->items[2]));
}

TEST(what_we_do_not_read_is_named) {
    ASSERT_REFUSED("", "f: the file is empty\n");
    ASSERT_REFUSED("a: 1\nb: *a\n", "f:2: *aliases*");
    ASSERT_REFUSED("a: &x [1]\n", "f:1: *anchors*");
    ASSERT_REFUSED("when: !open\n", "f:1: *tags*in quotes\n");
    ASSERT_REFUSED("a: 1\n---\na: 2\n", "f:2: a second document*");
    ASSERT_REFUSED("a: 1\nb: 2\na: 3\n", "f:3: the key 'a' is repeated from line 1\n");
    ASSERT_REFUSED("[a]: 1\n", "f:1: a key must be text*");
    ASSERT_REFUSED("a: 1\nb: \0\n", "f:2: *NUL*");
    ASSERT_REFUSED("{\"a\": \"\\u0000\"}", "f:1: *NUL*");
    ASSERT_REFUSED("a: 1\nb: caf\xE9\n", "f:2: this is not UTF-8*");
    ASSERT_REFUSED("a: 1\nb: \x1B[2J\n", "f:2: control characters*(U+001B)\n");
    ASSERT_REFUSED("a:\n\tb: 1\n", "f:2: *tab\n");
    ASSERT_REFUSED("{\"a\": [1,\n2", "f:*: the file ends too soon*line 1\n");
    ASSERT_REFUSED("x:\xC2\xA0y\nz: 1\n", "f:2: *line 1 has a no-break space after a colon\n");
    ASSERT_REFUSED("// note\n{\n\"a\": 1}", "f:3: *line 1 has //, but comments start with #\n");
    ASSERT_REFUSED("a: \xC3\xA9\n```yaml\n", "f:2: * at '```yaml'\n");
    ASSERT_REFUSED("say: Note: this\n", "f:1: *in quotes*");
    ASSERT_REFUSED("\xFF\xFE"
                   "a\0:",
                   "f: *UTF-16*");
}

TEST(nesting_has_a_limit) {
    g_autofree char *open = repeated("", "[", YAML_MAX_DEPTH, "");
    g_autofree char *deepest = repeated(open, "]", YAML_MAX_DEPTH, "");
    document_free(parse(deepest));
    g_autofree char *deeper = repeated("", "[", 1000000, "");
    assert_bytes_refused(deeper, strlen(deeper), "f:1: *more than 100 deep\n");
}

TEST(a_repeat_is_found_among_many_keys) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i <= 100000; i++) {
        g_string_append_printf(text, "k%d: 0\n", i % 100000);
    }
    assert_bytes_refused(text->str, text->len, "f:100001: the key 'k0' is repeated from line 1\n");
}

TEST(a_file_that_cannot_be_read_is_named) {
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(NULL, &path, NULL);
    assert_int_equal(ftruncate(file, ((off_t)FILE_MAX_MIB << 20U) + 1), 0);
    close(file);
    g_auto(Problems) problems = {0};
    assert_null(document_load(path, &problems));
    g_unlink(path);
    assert_null(document_load(path, &problems));
    assert_null(document_load(g_get_tmp_dir(), &problems));
    assert_problems(&problems, 3, "*larger than 256 MiB\n*: cannot open the file: *\n*: cannot read the file: *\n");
}

TEST(numbers_are_decimal_and_finite) {
    double value = 0;
    assert_true(text_number("+.5e1", &value) && value == 5);
    assert_true(text_number("010", &value) && value == 10);
    const char *wrong[] = {"", "-", ".", "1,5", "0x10", "nan", "inf", ".inf", "1e999", "1 ", "1.2.3", "1_000"};
    for (size_t i = 0; i < COUNT(wrong); i++) {
        assert_false(text_number(wrong[i], &value));
    }
}

TEST(floats_are_written_with_the_fewest_digits) {
    g_autoptr(GString) text = g_string_new(NULL);
    const float values[] = {0.1F, -1, 100000, 1.0F / 3, 0};
    for (size_t i = 0; i < COUNT(values); i++) {
        append_float(g_string_append_c(text, ' '), values[i]);
    }
    assert_string_equal(text->str, " 0.1 -1 100000 0.33333334 0");
}

TEST(messages_are_short_and_printable) {
    g_auto(Problems) problems = {0};
    g_autofree char *name = repeated("\x1B[2J\n\xE2\x80\x8B", "\xC3\xA9", 100000, "");
    problem_unknown(&problems, "a\nb", 7, "key", name, (const char *[]){"size", NULL});
    assert_problems(&problems, 1, "a<U+000A>b:7: unknown key '<U+001B>[2J<U+000A><U+200B>*...*' (known: size)\n");
    assert_true(problems.text->len < 400 && g_utf8_validate(problems.text->str, -1, NULL));
}

TEST(problems_are_in_line_order_and_capped) {
    g_auto(Problems) problems = {0};
    problem(&problems, "f", 10, "c");
    problem(&problems, "g", 1, "d");
    problem(&problems, "f", 9, "a");
    problem(&problems, "f", 9, "b");
    assert_string_equal(problems_text(&problems), "f:9: a\nf:9: b\nf:10: c\ng:1: d\n");
    for (unsigned i = 0; i < 1000; i++) {
        problem(&problems, "h", i + 1, "e");
    }
    assert_problems(&problems, 1004, "*h:196: e\nonly 200 of the problems are shown\n");
}

RUN_TESTS(cmocka_unit_test(every_key_of_a_large_map_is_found), cmocka_unit_test(every_value_knows_its_line),
          cmocka_unit_test(any_valid_json_loads), cmocka_unit_test(what_we_do_not_read_is_named),
          cmocka_unit_test(nesting_has_a_limit), cmocka_unit_test(a_repeat_is_found_among_many_keys),
          cmocka_unit_test(a_file_that_cannot_be_read_is_named), cmocka_unit_test(numbers_are_decimal_and_finite),
          cmocka_unit_test(floats_are_written_with_the_fewest_digits),
          cmocka_unit_test(messages_are_short_and_printable), cmocka_unit_test(problems_are_in_line_order_and_capped))
