#include "support/check.h"

#include <string.h>

uint32_t seeds(uint32_t quick) {
    const char *effort = g_getenv("TREFOIL_TEST_EFFORT");
    return effort ? quick * (uint32_t)g_ascii_strtoull(effort, NULL, 10) : quick;
}

void check_near(double got, double want, double within, const char *file, int line) {
    if (!(fabs(got - want) <= within)) {
        print_error("got %.7g, want %.7g within %g\n", got, want, within);
        _fail(file, line);
    }
}

void check_at(Vec3 got, Vec3 want, double within, const char *file, int line) {
    Vec3 off = vabs(vsub(got, want));
    if (!(off.x <= within && off.y <= within && off.z <= within)) {
        print_error("got (%.7g, %.7g, %.7g), want (%g, %g, %g) within %g\n", got.x, got.y, got.z, want.x, want.y,
                    want.z, within);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("no \"%s\" in \"%s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}

char *file_text(const char *path) {
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL)) {
        fail_msg("%s cannot be read", path);
    }
    return text;
}

void assert_file_text(const char *path, const char *want) {
    g_autofree char *text = file_text(path);
    assert_string_equal(text, want);
}
