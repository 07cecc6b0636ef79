/* Trefoil's side of the tick benchmark. */
#include "support/check.h"
#include "tick/course.h"

#include <glib.h>

static const Course COURSE = {.cells = 64, .boxes = 16, .triggers = 16, .launches = 1};
enum { TICKS = 16 * RATE };

/* AddressSanitizer's, which sees the C library's own allocations too. */
int watch_heap(void (*allocated)(const volatile void *, size_t),
               void (*freed)(const volatile void *)) __asm__("__sanitizer_install_malloc_and_free_hooks")
    __attribute__((weak));

static volatile size_t allocations;

static void count_allocation(const volatile void *memory G_GNUC_UNUSED, size_t size G_GNUC_UNUSED) {
    allocations++;
}

static void ignore_free(const volatile void *memory G_GNUC_UNUSED) {
}

TEST(everything_on_the_course_moves_and_its_world_fits_in_8_kb) {
    void *play = TREFOIL.open(&COURSE);
    const char *fault = course_check(&COURSE, &TREFOIL, play, TICKS);
    assert_string_equal(fault ? fault : "", "");
    assert_in_range(TREFOIL.snapshot(play), 1, 8000);
    TREFOIL.close(play);
}

static void stand_still(void *self G_GNUC_UNUSED, int tick G_GNUC_UNUSED) {
}

TEST(an_engine_that_does_nothing_fails_the_check) {
    Engine idle = TREFOIL;
    idle.tick = stand_still;
    void *play = idle.open(&COURSE);
    assert_non_null(course_check(&COURSE, &idle, play, TICKS));
    idle.close(play);
}

TEST(step_allocates_nothing) {
    if (!watch_heap) {
        skip();
        return;
    }
    watch_heap(count_allocation, ignore_free);
    void *play = TREFOIL.open(&COURSE);
    assert_true(allocations > 0);
    allocations = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        TREFOIL.tick(play, tick);
    }
    assert_int_equal(allocations, 0);
    TREFOIL.close(play);
}

RUN_TESTS(cmocka_unit_test(everything_on_the_course_moves_and_its_world_fits_in_8_kb),
          cmocka_unit_test(an_engine_that_does_nothing_fails_the_check), cmocka_unit_test(step_allocates_nothing))
