#include "support/check.h"

#include <string.h>

TEST(the_generated_pages_are_up_to_date_and_explain_every_key) {
    static const char *const PAGES[][3] = {{"reference", "objects", "objects.md"},
                                           {"reference", "steps", "steps.md"},
                                           {"reference", "commands", "commands.md"},
                                           {"reference", "tuning", "tuning.md"},
                                           {"reference", "battles", "battle-keys.md"},
                                           {"reference", "scripts", "script-api.md"},
                                           {"schema", "lua", "trefoil.lua"}};
    for (size_t i = 0; i < G_N_ELEMENTS(PAGES); i++) {
        const char *arguments[] = {PROGRAM, PAGES[i][0], PAGES[i][1], NULL};
        g_autofree char *path = g_build_filename(SOURCE_DIR, "docs", PAGES[i][2], NULL);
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
