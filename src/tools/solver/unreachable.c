#include "tools/solver/unreachable.h"

#include "os/os.h"
#include "sim/script/steps.h"
#include "solve/map.h"
#include "tools/solver/report.h"

#define FIRST_ROUND_SECONDS 1.0

typedef struct Sightings {
    const Game *game;
    Sights sights;
    bool *rooms;
} Sightings;

static void add_lists(const Game *game, GArray *firsts, const Record *record, const void *values) {
    /* The search does not play battles out, so it cannot tell what is said in them. */
    if (record == &BATTLE_TRIGGER_RECORD) {
        return;
    }
    EACH_FIELD (field, record) {
        const char *value = (const char *)values + field->offset;
        bool listed = field->list && field->type != FIELD_OTHER;
        uint32_t count = listed ? ((const Span *)(const void *)value)->count : 1;
        value = listed ? GAME_ARRAY(game, char, *(const Span *)(const void *)value) : value;
        for (uint32_t i = 0; i < count; i++, value += field_value_size(field)) {
            if (field->type == FIELD_RECORD || field->type == FIELD_INLINE) {
                add_lists(game, firsts, field->record, value);
            } else if (field->type == FIELD_STEPS || field->type == FIELD_THREAD || field->type == FIELD_EVENT) {
                g_array_append_vals(firsts, value, 1);
            }
        }
    }
}

/* For each Step, the Line that it says, if an event of a room or of one of its objects leads to it. */
static int32_t *wanted_lines(const Game *game) {
    g_autoptr(GArray) firsts = ARRAY_OF(int32_t);
    for (int32_t index = 0; index < (int32_t)game->rooms.count; index++) {
        const Room *room = game_room(game, index);
        g_array_append_val(firsts, room->on_enter);
        for (int32_t i = 0; i < (int32_t)room->objects.count; i++) {
            const ObjectDef *def = room_object(game, room, i);
            g_array_append_val(firsts, def->on_active);
            add_lists(game, firsts, &def_type(game, def)->props, GAME_AT(game, char, def->props));
        }
    }
    int32_t *lines = g_new(int32_t, game->steps.count + 1);
    for (uint32_t i = 0; i < game->steps.count; i++) {
        lines[i] = NONE;
    }
    g_autofree bool *walked = g_new0(bool, game->steps.count + 1);
    for (guint i = 0; i < firsts->len; i++) {
        for (int32_t at = *AT(firsts, int32_t, i); at != NONE && !walked[at]; at = game_step(game, at)->next) {
            const Step *step = game_step(game, at);
            const StepType *type = step_type(game, step->type);
            walked[at] = true;
            lines[at] = type == &SAY_STEP ? *GAME_AT(game, int32_t, step->args) : NONE;
            add_lists(game, firsts, &type->args, GAME_AT(game, char, step->args));
        }
    }
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): it does not see that g_autofree frees. */
    return lines;
}

/* A prefab's line has a Step for each copy, and counts as said if any of them is. */
static char *line_in_words(const Game *game, int32_t step, int32_t line) {
    return g_strdup_printf("the line at %s:%d, \"%s\"", game_text(game, game_step(game, step)->file),
                           game_step(game, step)->line, game_line(game, line));
}

static GPtrArray *list_unseen(const Sightings *survey) {
    const Game *game = survey->game;
    GPtrArray *unseen = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < (int32_t)game->rooms.count; i++) {
        if (!survey->rooms[i]) {
            g_ptr_array_add(unseen, g_strdup_printf("the room '%s'", game_text(game, game_room(game, i)->name)));
        }
    }
    for (int32_t i = 0; i < (int32_t)game->items.count; i++) {
        if (!survey->sights.items[i]) {
            g_ptr_array_add(unseen, g_strdup_printf("the item '%s'", game_text(game, game_item(game, i)->name)));
        }
    }
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int said = 1; said >= 0; said--) {
        for (int32_t step = 0; step < (int32_t)game->steps.count; step++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.Assign): it is filled for every step. */
            int32_t line = survey->sights.wanted_lines[step];
            if (line != NONE && survey->sights.lines[line] == said &&
                g_hash_table_add(done, line_in_words(game, step, line)) && !said) {
                g_ptr_array_add(unseen, line_in_words(game, step, line));
            }
        }
    }
    return unseen;
}

static guint count_unseen(const Sightings *survey) {
    g_autoptr(GPtrArray) unseen = list_unseen(survey);
    return unseen->len;
}

/* Each thing that is yet to be seen makes the search tell more states apart, as a chest's flag does for its second
 * line. So it starts again with twice the time, without what it has seen meanwhile. */
static Report search(Sightings *survey, const SolveCommand *command, const Inputs *start) {
    Progress progress = progress_new();
    SolveOptions options = {.target = {TARGET_NOTHING, 0},
                            .whole_game = true,
                            .seconds = FIRST_ROUND_SECONDS / 2,
                            .bytes = (size_t)command->memory << 20U,
                            .threads = (unsigned)command->threads,
                            .sights = &survey->sights,
                            .should_stop = os_interrupted,
                            .progress = progress_show,
                            .context = &progress};
    Report report = {0};
    os_catch_interruptions(INTERRUPTION_HANDLED);
    double left = command->seconds;
    for (bool again = true; again;) {
        guint before = count_unseen(survey);
        options.seconds = MIN(2 * options.seconds, left);
        report_clear(&report);
        report = solve(survey->game, start, &options);
        left -= MAX(options.seconds, report.effort.seconds);
        for (uint32_t room = 0; room < survey->game->rooms.count; room++) {
            survey->rooms[room] |= report.entered[room] != 0;
        }
        guint after = count_unseen(survey);
        again = after && left > 0 && report.stop_reason != STOP_INTERRUPTED &&
                (report.stop_reason == STOP_TIME || (report.stop_reason && after < before));
    }
    os_release_interruptions();
    progress_end(&progress);
    return report;
}

int report_unreachable(const SolveCommand *command, const Game *game, const Inputs *start) {
    g_autofree gint *lines = g_new0(gint, game->lines.count + 1);
    g_autofree gint *items = g_new0(gint, game->items.count + 1);
    g_autofree int32_t *wanted = wanted_lines(game);
    g_autofree bool *rooms = g_new0(bool, game->rooms.count);
    Sightings survey = {game, {lines, items, wanted}, rooms};
    g_auto(Report) report = search(&survey, command, start);
    g_autoptr(GPtrArray) unseen = list_unseen(&survey);
    print_script_error(game, &report);
    if (!unseen->len) {
        say("Every room, item and line can be reached.");
        return STATUS_FINE;
    }
    if (report.route == ANSWER_NO) {
        say("These can never be reached. The search was exhausted at a resolution of %g.",
            (double)report.effort.resolution);
    } else {
        say("Whether these can be reached is unknown, because %s.", stop_reason_in_words(report.stop_reason));
    }
    print_assumptions(report.assumed, "");
    for (guint i = 0; i < unseen->len; i++) {
        say("  %s", (const char *)unseen->pdata[i]);
    }
    return report.route == ANSWER_NO ? STATUS_WRONG : STATUS_UNKNOWN;
}
