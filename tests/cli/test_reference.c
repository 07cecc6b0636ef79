#include "support/check.h"

#include <string.h>

TEST(the_generated_pages_are_up_to_date_and_explain_every_key) {
    const char *pages[] = {"objects", "steps", "commands", "tuning", "battles"};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        const char *arguments[] = {PROGRAM, "reference", pages[i], NULL};
        g_autofree char *path =
            g_strdup_printf("%s/docs/%s.md", SOURCE_DIR, g_str_equal(pages[i], "battles") ? "battle-keys" : pages[i]);
        g_autofree char *printed = NULL;
        g_autofree char *stored = NULL;
        assert_true(g_spawn_sync(NULL, (char **)arguments, NULL, 0, NULL, NULL, &printed, NULL, NULL, NULL));
        assert_true(g_file_get_contents(path, &stored, NULL, NULL));
        if (strcmp(printed, stored) != 0) {
            fail_msg("%s is out of date: run ./dev docs", path);
        }
        assert_null(strstr(printed, "|  |\n"));
    }
}

RUN_TESTS(cmocka_unit_test(the_generated_pages_are_up_to_date_and_explain_every_key))
