#include "os/names.h"
#include "support/check.h"

TEST(windows_refuses_devices_streams_and_final_dots) {
    for (const char *const *name = (const char *[]){"NUL", "con.saves", "Aux .tar.gz", "com1", "LPT².x", "conout$",
                                                    "a:b", "a.", "a ", "a\\b", "a?", "a\tb", NULL};
         *name; name++) {
        assert_false(name_suits_windows(*name));
    }
}

TEST(windows_takes_names_that_only_resemble_them) {
    for (const char *const *name = (const char *[]){"console", "com", "com10", "a.con", ".nul", " a", "é 日本", NULL};
         *name; name++) {
        assert_true(name_suits_windows(*name));
    }
}

RUN_TESTS(cmocka_unit_test(windows_refuses_devices_streams_and_final_dots),
          cmocka_unit_test(windows_takes_names_that_only_resemble_them))
