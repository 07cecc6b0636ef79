#include "sim/menus/screen.h"

#include "sim/game_state.h"
#include "sim/script/steps.h"

#include <stdlib.h>

enum { LIST_LEAP = 6, NUMBER_LEAP = 10 };

void screen_view_clear(ScreenView *view) {
    for (int32_t i = 0; i < view->row_count; i++) {
        const ScreenRow *row = &view->rows[i];
        char *texts[] = {row->title, row->detail, row->icon, row->look, row->number, row->disabled};
        for (size_t t = 0; t < COUNT(texts); t++) {
            free(texts[t]);
        }
    }
    for (int32_t i = 0; i < view->widget_count; i++) {
        free(view->widgets[i].text);
        free(view->widgets[i].picture);
        free(view->widgets[i].look);
    }
    free(view->title);
    free(view->empty);
    free(view->note);
    free(view->rows);
    free(view->widgets);
    *view = (ScreenView){0};
}

static const ScriptRows *rows_of(const Game *game) {
    static const ScriptRows NO_ROWS = {0};
    return game->scripts.files.count ? (const ScriptRows *)game_script_rows(game) : &NO_ROWS;
}

void screen_view(const Game *game, const World *world, bool draws, ScreenView *view) {
    if (screen_open(world) && rows_of(game)->screens) {
        rows_of(game)->screens->view_step(game, world, draws, view);
    }
}

void hud_view(const Game *game, const World *world, ScreenView *view) {
    if (rows_of(game)->huds.count) {
        rows_of(game)->screens->view_hud(game, world, view);
    }
}

int32_t tab_count(const Game *game) {
    return TAB_COUNT + rows_of(game)->pages.count;
}

bool tab_is_shown(const Game *game, const World *world, int32_t tab) {
    const ScreenCalls *calls = rows_of(game)->screens;
    return tab < TAB_COUNT || (calls && calls->view_page(game, world, tab - TAB_COUNT, false, NULL));
}

void page_view(const Game *game, const World *world, int32_t tab, bool with_rows, ScreenView *view) {
    if (tab >= TAB_COUNT && tab < tab_count(game)) {
        rows_of(game)->screens->view_page(game, world, tab - TAB_COUNT, with_rows, view);
    }
}

bool page_has_steps(const Game *game, int32_t tab) {
    return rows_of(game)->acting_pages >> (unsigned)(tab - TAB_COUNT) & 1U;
}

bool may_gain(const Game *game, const World *world, int32_t item, int32_t count, GainSource source) {
    const ScriptRows *rows = rows_of(game);
    return !rows->gain_rules.count || rows->screens->allows_gain(game, world, item, count, source);
}

const char *row_obstacle(const ScreenView *view, int32_t row) {
    return row >= view->row_count ? "no_rows" : view->rows[row].disabled ? "disabled" : NULL;
}

/* The nearest place in a direction, where straying to the side counts double. */
static int32_t place_towards(const ScreenView *view, int32_t from, float x, float y) {
    int32_t best = from;
    float least = 0;
    for (int32_t i = 0; i < view->row_count; i++) {
        float dx = view->rows[i].x - view->rows[from].x;
        float dy = view->rows[i].y - view->rows[from].y;
        float along = dx * x + dy * y;
        float cost = along + 2 * fabsf(dx * y - dy * x);
        if (along > 0 && (best == from || cost < least)) {
            best = i;
            least = cost;
        }
    }
    return best;
}

/* Up and down go round, and left and right leap and stop at the ends. */
static int32_t steer(Sim *sim, const ScreenView *view, int32_t cursor) {
    int32_t down = cursor_step(sim, TF_UP, TF_DOWN);
    int32_t right = cursor_step(sim, TF_LEFT, TF_RIGHT);
    if (view->kind == SCREEN_MAP) {
        return place_towards(view, cursor, (float)right, (float)down);
    }
    bool is_number = view->kind == SCREEN_NUMBER;
    int32_t least = is_number ? view->min : 0;
    int32_t most = is_number ? view->max : clampi(view->row_count - 1, 0, INT32_MAX);
    int64_t next = (int64_t)cursor + (is_number ? -down : down);
    next = next < least ? most : next > most ? least : next;
    return clampi(next + (int64_t)right * (is_number ? NUMBER_LEAP : LIST_LEAP), least, most);
}

static ScreenOutcome judge(Sim *sim, const ScreenView *view, Dialogue *dialogue) {
    if (view->kind == SCREEN_FILM && (dialogue->age >= view->ticks || sim->world->script.skipping)) {
        return SCREEN_PICKED;
    }
    int32_t cursor = view->kind < SCREEN_POSTER ? steer(sim, view, dialogue->cursor) : dialogue->cursor;
    if (cursor != dialogue->cursor) {
        dialogue->cursor = cursor;
        emit(sim, EVENT_CURSOR);
    }
    if (view->kind != SCREEN_FILM && claim(sim, TF_JUMP)) {
        sim->events->refused[TF_JUMP] = view->kind < SCREEN_NUMBER ? row_obstacle(view, cursor) : NULL;
        if (!sim->events->refused[TF_JUMP]) {
            emit(sim, EVENT_CONFIRM);
            return view->kind == SCREEN_POSTER ? SCREEN_CANCELLED : SCREEN_PICKED;
        }
    }
    if (claim(sim, TF_ABILITY)) {
        if (view->cancel) {
            emit(sim, EVENT_CANCEL);
            return SCREEN_CANCELLED;
        }
        sim->events->refused[TF_ABILITY] = "no_cancel";
    }
    return SCREEN_WAITS;
}

ScreenOutcome screen_update(Sim *sim, const Thread *thread, const ScreenView *view, int32_t *picked) {
    Script *script = &sim->world->script;
    Dialogue *dialogue = &script->dialogue;
    script_take_control(sim);
    if (view->kind == SCREEN_FILM) {
        script->chat = false;
    } else {
        script->skipping = false;
    }
    if (!dialogue_hold(sim, thread, NONE, NONE)) {
        if (dialogue->thread == thread_index(sim, thread)) {
            dialogue->page = (int32_t)view->kind;
            dialogue->cursor = view->first;
        }
        return SCREEN_WAITS;
    }
    ScreenOutcome outcome = judge(sim, view, dialogue);
    *picked = dialogue->cursor;
    if (outcome != SCREEN_WAITS) {
        *dialogue = NO_DIALOGUE;
    }
    return outcome;
}
