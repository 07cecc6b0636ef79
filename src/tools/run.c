/* `trefoil run`: plays an inputs file with no window. */
#include "tools/tools.h"

#include "session/console.h"
#include "session/output.h"
#include "stored/recordings/checker.h"
#include "stored/recordings/recorder.h"
#include "stored/recordings/start.h"
#include "tools/trace.h"

#include <stdio.h>

static void print_tick(Tracer *tracer, const Game *game, const World *world, const Events *events) {
    puts(trace_tick(tracer, game, world, events));
}

static int replay(const Game *game, const Inputs *inputs, const ReplayCommand *command) {
    g_autofree World *world = start_world(game, inputs);
    g_autofree Events *events = events_new(game);
    g_autoptr(Tracer) tracer = tracer_new();
    g_autoptr(GError) error = NULL;
    Recorder *recorder = command->record ? recorder_new(game, command->record, inputs) : NULL;
    InputCursor cursor = {0};
    Checker checker = {0};
    g_auto(Console) console = {0};
    int status = STATUS_FINE;
    for (uint32_t tick = 1; tick <= inputs->ticks && status == STATUS_FINE; tick++) {
        const TfInput *input = inputs_next(inputs, &cursor);
        world_step(game, world, input, events);
        console_tick(&console, game, events);
        if (command->trace) {
            print_tick(tracer, game, world, events);
        }
        if (!checker_tick(&checker, game, inputs, tick, world)) {
            Problems problems = {0};
            status = checker_report(&checker, command->inputs, command->force, &problems);
            problems_report(&problems);
        }
        /* The caller reports a failure to print. */
        if ((recorder && !recorder_add(recorder, input, world, &error)) || (command->trace && ferror(stdout))) {
            break;
        }
    }
    if (!command->trace) {
        print_tick(tracer, game, world, events);
    }
    recorder_close(recorder, world, error ? NULL : &error);
    return error ? tool_fail("%s", error->message) : status;
}

int tool_run(const ReplayCommand *command) {
    g_auto(Problems) problems = {0};
    if (!outputs_allowed(&(Output){command->record, OUTPUT_RECORDING}, 1, command->game, command->inputs, &problems)) {
        return tool_fail_with(&problems);
    }
    g_autofree Game *game = game_load_extended(command->game, command->extensions, &problems);
    g_autoptr(Inputs) inputs = inputs_load(command->inputs, &problems);
    if (!game || !inputs || !start_options_apply(&command->start, &inputs->start, &problems) ||
        !start_check(game, inputs, &problems)) {
        return tool_fail_with(&problems);
    }
    start_report_losses(game, inputs);
    return replay(game, inputs, command);
}
