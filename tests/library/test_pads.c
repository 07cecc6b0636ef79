#include "support/check.h"
#include "trefoil/app.h"

#include <SDL.h>
#include <stdlib.h>

static void attach(const char *name) {
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                   .name = name};
    assert_true(SDL_JoystickAttachVirtualEx(&pad) >= 0);
}

TEST(the_pads_names_come_in_one_block_without_those_of_one_character) {
    char *errors = "";
    char **real = tf_pad_names(&errors);
    assert_null(errors);
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    attach("First pad");
    attach("x");
    attach("Second pad");
    char **names = tf_pad_names(NULL);
    assert_int_equal(g_strv_length(names), g_strv_length(real) + 2);
    assert_true(g_strv_contains((const char *const *)names, "First pad"));
    assert_true(g_strv_contains((const char *const *)names, "Second pad"));
    free((void *)names);
    free((void *)real);
    SDL_Quit();
}

RUN_TESTS(cmocka_unit_test(the_pads_names_come_in_one_block_without_those_of_one_character))
