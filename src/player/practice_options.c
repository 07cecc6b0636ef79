#include "player/practice_options.h"

#include "session/practice.h"

static bool parse_overlays(const char *text, uint32_t *overlays) {
    static const char *const NAMES[TOOL_COUNT] = {
        [TOOL_HELP] = "help", [TOOL_INPUTS] = "inputs", [TOOL_COLLIDERS] = "colliders", [TOOL_STATUS] = "status"};
    g_auto(GStrv) words = g_strsplit(text, ",", 0);
    for (char **word = words; *word; word++) {
        Tool tool = TOOL_HELP;
        while (tool < TOOL_COUNT && g_ascii_strcasecmp(NAMES[tool], g_strstrip(*word)) != 0) {
            tool++;
        }
        if (tool == TOOL_COUNT) {
            return false;
        }
        *overlays |= TF_BIT(tool);
    }
    return true;
}

static bool parse_frames(const char *text, uint32_t ticks, TickRange *frames) {
    g_auto(GStrv) numbers = g_strsplit(text, ",", 4);
    return g_strv_length(numbers) == 3 && g_ascii_string_to_signed(numbers[0], 10, 0, ticks, &frames->first, NULL) &&
           g_ascii_string_to_signed(numbers[1], 10, frames->first, ticks, &frames->last, NULL) &&
           g_ascii_string_to_signed(numbers[2], 10, 1, UINT32_MAX, &frames->step, NULL);
}

bool practice_options_read(const PlayerDesc *desc, const Game *game, uint32_t ticks, PracticeOptions *options,
                           Problems *problems) {
    unsigned before = problems->count;
    if ((desc->seek || desc->show) && !game->tools) {
        problem(problems, "trefoil", 0, "%s: this game has turned the practice tools off",
                desc->seek ? "--seek" : "--show");
    } else if (desc->seek && !desc->inputs) {
        problem(problems, "trefoil", 0, "--seek needs --inputs");
    } else if (desc->seek && !g_ascii_string_to_signed(desc->seek, 10, 0, ticks, &options->seek, NULL)) {
        problem(problems, "trefoil", 0, "--seek %s: expected a tick from 0 to %u", desc->seek, ticks);
    } else if (desc->frames && (!desc->inputs || !desc->screenshot || desc->seek)) {
        problem(problems, "trefoil", 0, "--frames needs --inputs and --screenshot, and does not go with --seek");
    } else if (desc->frames && !parse_frames(desc->frames, ticks, &options->frames)) {
        problem(problems, "trefoil", 0, "--frames %s: expected FIRST,LAST,STEP, with ticks from 0 to %u", desc->frames,
                ticks);
    } else if (desc->show && !parse_overlays(desc->show, &options->overlays)) {
        problem(problems, "trefoil", 0, "--show %s: expected some of help, inputs, colliders and status, with commas",
                desc->show);
    }
    return problems->count == before;
}
