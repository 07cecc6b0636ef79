/* An inputs file, which must read back as it is written, and whose start is then played. */
#include "support.h"

#include "stored/recordings/checker.h"
#include "stored/recordings/start.h"

static void replay(const Game *game, const Inputs *inputs) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    InputCursor cursor = {0};
    Checker checker = {0};
    for (uint32_t tick = 1; tick <= MIN(inputs->ticks, 130); tick++) {
        world_step(game, world, inputs_next(inputs, &cursor), events);
        if (!checker_tick(&checker, game, inputs, tick, world)) {
            g_free(checker_message(&checker));
        }
    }
}

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_autoptr(Inputs) inputs = inputs_parse("run.inputs", data, size, &problems);
    if (!accepted(inputs, &problems)) {
        return 0;
    }
    g_autofree char *text = inputs_format(inputs);
    g_autoptr(Inputs) again = inputs_parse("again.inputs", text, strlen(text), &problems);
    g_assert_cmpstr(problems_text(&problems), ==, "");
    g_autofree char *text_again = inputs_format(again);
    g_assert_cmpstr(text, ==, text_again);
    if (accepted(start_check(gallery(), inputs, &problems) ? inputs : NULL, &problems)) {
        replay(gallery(), inputs);
    }
    return 0;
}
