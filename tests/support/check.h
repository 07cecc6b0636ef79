/* cmocka, with what it needs before it, and assertions that print both values. */
#ifndef SUPPORT_CHECK_H
#define SUPPORT_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

#include "base/vec.h"

#define TEST(name) static void name(G_GNUC_UNUSED void **state)

/* A program's main: RUN_TESTS(cmocka_unit_test(a), ...). */
#define RUN_TESTS(...) \
    int main(void) { \
        const struct CMUnitTest tests[] = {__VA_ARGS__}; \
        return cmocka_run_group_tests(tests, NULL, NULL); \
    }

#define assert_near(got, want, within) check_near(got, want, within, __FILE__, __LINE__)
#define assert_at(got, x, y, z, within) \
    check_at(got, vec3((float)(x), (float)(y), (float)(z)), within, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

/* How many seeds a property test tries: `quick`, times the environment's TREFOIL_TEST_EFFORT if that is set. */
uint32_t seeds(uint32_t quick);

/* The file must exist. Free with g_free. */
char *file_text(const char *path);
void assert_file_text(const char *path, const char *want);

void check_near(double got, double want, double within, const char *file, int line);
void check_at(Vec3 got, Vec3 want, double within, const char *file, int line);
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
