#include "session/practice.h"

enum { NOTE_TIME = 120, TIMELINE_TIME = 150, REPEAT_AFTER = 24, REPEAT_EVERY = 4 };

void tools_forget_states(Tools *tools) {
    for (int i = 0; i < STATE_SLOTS; i++) {
        g_clear_pointer(&tools->states[i], inputs_free);
    }
    tools->refusal = NULL;
}

void tools_clear(Tools *tools) {
    tools_forget_states(tools);
    *tools = (Tools){0};
}

static void note_state(Tools *tools, const char *what) {
    g_snprintf(tools->note, sizeof tools->note, "State %d %s", tools->state + 1, what);
    tools->note_time = NOTE_TIME;
}

static void note(Tools *tools, const char *text) {
    g_strlcpy(tools->note, text, sizeof tools->note);
    tools->note_time = NOTE_TIME;
}

static void move(Tools *tools, const Session *session, FramePlan *plan, int64_t by) {
    plan->jumps = true;
    plan->to = (uint32_t)CLAMP(plan->to + by, 0, session->record->ticks);
    tools->timeline_time = TIMELINE_TIME;
}

/* Outside a playback it freezes, because the next live tick would replace all that is ahead. */
static void browse(Tools *tools, const Session *session, FramePlan *plan, int64_t by) {
    move(tools, session, plan, by);
    tools->frozen |= !session->playing || plan->to == session->record->ticks;
}

static void load_state(Tools *tools, Session *session, FramePlan *plan) {
    const Inputs *state = tools->states[tools->state];
    note_state(tools, state ? "loaded" : "is empty");
    if (state) {
        session_load_state(session, state);
        *plan = (FramePlan){.jumps = true, .to = session->tick};
    }
}

static void press(Tools *tools, Session *session, FramePlan *plan, Tool tool) {
    switch (tool) {
    case TOOL_REWIND:
    case TOOL_FAST:
        break;
    case TOOL_SLOW:
        tools->slow = (tools->slow + 1) % (SLOWEST + 1);
        tools->phase = 0;
        break;
    case TOOL_FREEZE:
        tools->frozen = !tools->frozen;
        break;
    case TOOL_ADVANCE:
        plan->ticks++;
        tools->frozen = true;
        break;
    case TOOL_RETREAT:
        move(tools, session, plan, -1);
        tools->frozen = true;
        break;
    case TOOL_EARLIER:
    case TOOL_LATER:
        browse(tools, session, plan, tool == TOOL_LATER ? HOP_TICKS : -HOP_TICKS);
        break;
    case TOOL_START:
    case TOOL_END:
        browse(tools, session, plan, tool == TOOL_END ? INT32_MAX : -INT32_MAX);
        break;
    case TOOL_SAVE:
        session_seek(session, plan->to);
        inputs_free(tools->states[tools->state]);
        tools->states[tools->state] = session_state(session);
        note_state(tools, "saved");
        break;
    case TOOL_NEXT_STATE:
        tools->state = (tools->state + 1) % STATE_SLOTS;
        note_state(tools, tools->states[tools->state] ? "is in use" : "is empty");
        break;
    case TOOL_LOAD:
        load_state(tools, session, plan);
        break;
    case TOOL_TAKE_OVER:
        session->playing = !session->playing && plan->to < session->record->ticks;
        note(tools, session->playing ? "Playing back" : "The controls are yours");
        break;
    default:
        tools->shown ^= TF_BIT(tool);
    }
}

int tools_rewind_speed(const Tools *tools) {
    return (int)TF_BIT(MIN(tools->rewinding / TICKS_PER_SECOND, REWIND_DOUBLINGS));
}

/* A sixtieth of a real second. */
static void pass_time(Tools *tools, Session *session, const ToolKeys *keys, FramePlan *plan) {
    count_down(&tools->note_time);
    count_down(&tools->timeline_time);
    tools->stepping = keys->down[TOOL_ADVANCE] || keys->down[TOOL_RETREAT] ? tools->stepping + 1 : 0;
    if (tools->stepping >= REPEAT_AFTER && tools->stepping % REPEAT_EVERY == 0) {
        press(tools, session, plan, keys->down[TOOL_ADVANCE] ? TOOL_ADVANCE : TOOL_RETREAT);
    }
    tools->rewinding = keys->down[TOOL_REWIND] ? tools->rewinding + 1 : 0;
    tools->fast = keys->down[TOOL_FAST];
    if (tools->rewinding) {
        move(tools, session, plan, -tools_rewind_speed(tools));
    } else if (tools->fast) {
        plan->ticks += FAST_SPEED;
    } else if (!tools_holding(tools)) {
        tools->phase = (tools->phase + 1) % (int32_t)TF_BIT(tools->slow);
        plan->ticks += tools->phase == 0;
    }
}

FramePlan tools_plan(Tools *tools, Session *session, ToolKeys *keys, int due) {
    FramePlan plan = {.to = session->tick};
    for (int i = 0; i < keys->press_count; i++) {
        press(tools, session, &plan, keys->presses[i]);
    }
    keys->press_count = 0;
    for (int i = 0; i < due; i++) {
        pass_time(tools, session, keys, &plan);
    }
    if (plan.jumps) {
        tools->refusal = NULL;
    }
    return plan;
}

void tools_watch(Tools *tools, const Session *session) {
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        if (session->events->refused[key]) {
            tools->refusal = session->events->refused[key];
            tools->refused = key;
            tools->refused_tick = session->tick;
        }
    }
}

float tools_blend(const Tools *tools, float blend) {
    if (tools->rewinding) {
        return tools_rewind_speed(tools) == 1 ? 1 - blend : 1;
    }
    return tools->fast || tools_holding(tools) ? 1 : ((float)tools->phase + blend) / (float)TF_BIT(tools->slow);
}
