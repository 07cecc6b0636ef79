#include "bout.h"

TEST(the_dummy_takes_hits_and_does_nothing) {
    g_autoptr(Bout) bout = bout_new(1);
    bout_start(bout, "dummy");
    bout_order(bout, ORDER_ATTACK, 0, FOE);
    assert_log(bout->log->str, "dummy-3 ");
    assert_log(bout_turn(bout), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_dummy_takes_hits_and_does_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
