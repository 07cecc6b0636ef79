/* What every row has to say, for the code that reads rows and names none. */
#include "support/run.h"

#include <string.h>

static void check_row(const AbilityType *type, const Tuning *tuning) {
    bool begins = type->gesture == GESTURE_TAP || type->gesture == GESTURE_HOLD;
    bool second = type->gesture == GESTURE_SECOND_PRESS;
    assert_non_null(memchr(type->name, 0, ABILITY_NAME_MAX));
    assert_true(type->title && type->how);
    assert_int_equal(type->states[0] != NULL, begins || second);
    assert_int_equal(type->cue != EVENT_JUMP, begins);
    assert_true(!second || ability_reach(type, tuning).window > 0);
    assert_true(begins || type->gesture == GESTURE_HELP || type->prerequisite);
    assert_int_equal(type->effect.update != NULL, type->effect.name != NULL);
    uint32_t kinds = 0;
    for (int i = 0; i < ABILITY_STATES_MAX && type->states[i]; i++) {
        assert_non_null(type->states[i]->name);
        kinds = type->states[i]->kinds;
    }
    assert_int_equal(type->kinds, kinds); /* those of the state that it ends up in */
}

TEST(every_ability_has_what_its_gesture_needs) {
    g_autofree Game *game = test_room("");
    for (int32_t i = 0; i < ability_count(game); i++) {
        check_row(ability_type(game, i), &game->tuning);
    }
}

TEST(an_object_type_has_tags_if_and_only_if_it_can_be_struck) {
    for (int32_t i = 0; object_type(NULL, i); i++) {
        if ((object_type(NULL, i)->tags != 0) != (object_type(NULL, i)->strike != NULL)) {
            fail_msg("%s needs both `tags` and `strike`, or neither", object_type(NULL, i)->name);
        }
    }
}

TEST(every_tag_is_struck_with_and_answered) {
    uint32_t struck = 0;
    uint32_t answered = 0;
    for (int32_t i = 0; ability_type(NULL, i); i++) {
        struck |= ability_type(NULL, i)->tags;
    }
    for (int32_t i = 0; object_type(NULL, i); i++) {
        answered |= object_type(NULL, i)->tags;
    }
    for (unsigned tag = 0; TAG_NAMES[tag]; tag++) {
        if (!(struck & answered & 1U << tag)) {
            fail_msg("the tag '%s' is not used on both sides", TAG_NAMES[tag]);
        }
    }
}

RUN_TESTS(cmocka_unit_test(every_ability_has_what_its_gesture_needs),
          cmocka_unit_test(an_object_type_has_tags_if_and_only_if_it_can_be_struck),
          cmocka_unit_test(every_tag_is_struck_with_and_answered))
