/* Translators' tables, through edits of the game and trips through a spreadsheet. */
#include "document/csv.h"
#include "document/text.h"
#include "strings/translation.h"
#include "support/run.h"

#include <string.h>

#define HEAD "id,source,translation\n"

static Game *game_of(const char *body) {
    g_auto(Problems) problems = {0};
    g_autofree char *yarn = g_strdup_printf("title: Start\n---\n%s\n===", body);
    Game *game = game_load_yarn("{format: 1, spawn: [0, 0, 0], solids: [" FLOOR "], on_enter: {run: Start}}", yarn,
                                strlen(yarn), &problems);
    assert_string_equal(problems_text(&problems), "");
    return game;
}

static Translation *table_of(const char *csv) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = text_decode("fr.csv", csv, strlen(csv), &problems);
    Translation *table = translation_parse("fr.csv", text, &problems);
    assert_string_equal(problems_text(&problems), "");
    return table;
}

static char *updated(const char *csv, const char *body, const char *note) {
    g_auto(Problems) notes = {0};
    g_autofree Game *game = game_of(body);
    g_autoptr(Translation) table = table_of(csv);
    char *result = translation_update(table, game, &notes);
    assert_int_equal(notes.count, *note != '\0');
    assert_contains(problems_text(&notes), note);
    return result;
}

static void assert_shows(const char *csv, const char *body, const char *line) {
    g_autoptr(Run) plain = run_new(game_of(body), 0);
    g_autoptr(Translation) table = table_of(csv);
    g_autoptr(Run) run = run_new(translation_apply(table, plain->game), 0);
    play_on(plain, "2");
    play_on(run, "2");
    assert_string_equal(line_at(run, LAST), line);
    assert_memory_equal(run->world, plain->world, run->game->layout.size);
}

TEST(a_space_after_the_separator_is_not_part_of_the_cell) {
    const char *at = "a, b, \" c\"";
    g_autoptr(GPtrArray) cells = csv_read_row(&at, ',');
    assert_string_equal(cells->pdata[1], "b");
    assert_string_equal(cells->pdata[2], " c");
}

TEST(no_cell_is_a_formula_and_every_cell_comes_back) {
    static const char *const CELLS[] = {"=1+1", "+", "-a", "@b", "\tc", "'=d", " =e", "'Tis", "a,\"b\";\nc", ""};
    for (size_t i = 0; i < COUNT(CELLS); i++) {
        g_autoptr(GPtrArray) cells = g_ptr_array_new();
        g_ptr_array_add(cells, (void *)CELLS[i]);
        g_ptr_array_add(cells, "");
        g_autoptr(GString) out = g_string_new(NULL);
        csv_append_row(out, cells, ',');
        assert_null(strchr("=+-@\t ", out->str[1]));
        const char *at = out->str;
        g_autoptr(GPtrArray) back = csv_read_row(&at, ',');
        assert_string_equal(back->pdata[0], CELLS[i]);
    }
}

TEST(a_table_reads_the_same_however_it_was_saved) {
    assert_shows(HEAD "line:a,Hi,Salut", "Hi #line:a", "Salut");
    assert_shows("\xEF\xBB\xBFTranslation;ID;Source\r\n;;\r\n\"Salut\";line:a ;Hi\r\n", "Hi #line:a", "Salut");
    assert_shows("id\tsource\ttranslation\nline:a\tHi\tSalut\n", "Hi #line:a", "Salut");
    g_auto(Problems) problems = {0};
    assert_null(translation_parse("fr.csv", HEAD "a,\"b\nc\",d\ne,\"f", &problems));
    assert_null(translation_parse("fr.csv", "a,b", &problems));
    assert_contains(problems_text(&problems), "fr.csv:4: a quotation mark");
    assert_contains(problems_text(&problems), "fr.csv:1: the first row must have");
}

TEST(a_changed_line_is_stale_until_it_is_revised_or_changed_back) {
    g_autofree char *once = updated(HEAD "line:a,Hi,Salut", "Bee: Bye #line:a", "fr.csv:2: stale: room.yarn:3");
    assert_contains(once, "\"line:a\",\"Bee\",\"room.yarn:3\",\"Bye\",\"Salut\",\"Hi\"\r\n");
    g_autofree char *twice = updated(once, "Bee: Bye #line:a", "stale");
    assert_string_equal(twice, once);
    assert_shows(HEAD "line:a,Hi,Salut", "Bye #line:a", "Bye");
    assert_shows(once, "Bye #line:a", "Bye");
    assert_shows(once, "Hi #line:a", "Salut");
}

TEST(the_columns_that_would_be_added_count_towards_the_limit) {
    for (int columns = 97; columns <= 98; columns++) {
        g_auto(Problems) problems = {0};
        g_autofree char *commas = g_strnfill((gsize)columns - 1, ',');
        g_autofree char *text = g_strconcat("id,source,translation\na", commas, "b\n", NULL);
        g_autoptr(Translation) translation = translation_parse("fr.csv", text, &problems);
        assert_int_equal(translation != NULL, columns == 97);
        assert_string_equal(problems_text(&problems),
                            translation ? "" : "fr.csv:2: the row has more than 100 columns\n");
    }
}

TEST(work_outlasts_its_line_and_follows_it) {
    g_autofree char *gone = updated("id,source,translation,Notes\nline:a,Hi,Salut,ask", "Bye", "no longer has 'Hi'");
    assert_contains(gone, "\"gone\",\"Hi\",\"Salut\",\"\",\"ask\"\r\n");
    g_autofree char *back = updated(gone, "Hi", "");
    assert_contains(back, "\"room.yarn:3\",\"Hi\",\"Salut\",\"\",\"ask\"\r\n");
    assert_shows(back, "// Moved down\n<<set $a to 1>>\nHi\nMore", "Salut");
}

TEST(a_translation_shows_only_its_sources_counters) {
    g_free(updated(HEAD "line:a,{$berries},{baies}", "{$berries} #line:a", "shows {baies}"));
    assert_shows(HEAD "line:a,{$berries},{baies}", "{$berries} #line:a", "{$berries}");
    assert_shows(HEAD "line:a,{$berries},{berries} baies", "{$berries} #line:a", "{berries} baies");
}

RUN_TESTS(cmocka_unit_test(a_space_after_the_separator_is_not_part_of_the_cell),
          cmocka_unit_test(no_cell_is_a_formula_and_every_cell_comes_back),
          cmocka_unit_test(a_table_reads_the_same_however_it_was_saved),
          cmocka_unit_test(a_changed_line_is_stale_until_it_is_revised_or_changed_back),
          cmocka_unit_test(the_columns_that_would_be_added_count_towards_the_limit),
          cmocka_unit_test(work_outlasts_its_line_and_follows_it),
          cmocka_unit_test(a_translation_shows_only_its_sources_counters))
