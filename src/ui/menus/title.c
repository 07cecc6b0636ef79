#include "ui/menus/title.h"

Title *title_new(const Game *game) {
    Title *title = g_new0(Title, 1);
    for (int i = 0; i < SLOT_COUNT; i++) {
        title->slots[i] = slot_read(game, i + 1);
        if (title->slots[i].written > title->slots[title->chosen].written) {
            title->chosen = i;
        }
    }
    return title;
}

void title_free(Title *title) {
    for (int i = 0; title && i < SLOT_COUNT; i++) {
        slot_clear(&title->slots[i]);
    }
    g_free(title);
}

static void ask(Title *title) {
    title->page = TITLE_ASK;
    title->yes = false;
}

void title_choose(Title *title, int index) {
    const Slot *slot = &title->slots[index];
    title->chosen = index;
    title->fresh = slot->state == SLOT_EMPTY;
    title->first_note = 0;
    if (slot->state == SLOT_DAMAGED) {
        ask(title);
    } else if (slot->state != SLOT_NEWER) {
        title->page = !title->fresh && slot->loaded.notes[0] ? TITLE_NOTES : TITLE_LEAVING;
    }
}

static bool tapped(const Title *title, TfKey key) {
    return title->input.pressed & TF_BIT(key);
}

/* Each page returns the sound for what it did, or NULL. */

static const char *tick_slots(Title *title) {
    SlotState state = title->slots[title->chosen].state;
    int move = tapped(title, TF_DOWN) - tapped(title, TF_UP);
    if (move) {
        title->chosen = (title->chosen + SLOT_COUNT + move) % SLOT_COUNT;
        return "cursor";
    }
    if (tapped(title, TF_JUMP) || tapped(title, TF_HELP)) {
        title_choose(title, title->chosen);
        return state == SLOT_NEWER ? "buzz" : "confirm";
    }
    if (tapped(title, TF_SWITCH) && state == SLOT_USED) {
        ask(title);
        return "confirm";
    }
    return NULL;
}

static const char *tick_sheet(Title *title) {
    bool asking = title->page == TITLE_ASK;
    bool confirmed = tapped(title, TF_JUMP) || tapped(title, TF_HELP);
    if (tapped(title, TF_ABILITY) || tapped(title, TF_PAUSE) || (confirmed && asking && !title->yes)) {
        title->page = TITLE_SLOTS;
        return "cancel";
    }
    if (confirmed) {
        title->fresh = asking;
        if (!asking && title->first_note + NOTES_ON_PAGE < g_strv_length(title->slots[title->chosen].loaded.notes)) {
            title->first_note += NOTES_ON_PAGE;
        } else {
            title->page = TITLE_LEAVING;
        }
        return "confirm";
    }
    if (asking && title->input.pressed & DIRECTION_BITS) {
        title->yes = !title->yes;
        return "cursor";
    }
    return NULL;
}

void title_tick(Title *title, const TfInput *input, Sounds *sounds) {
    input_read(&title->input, input);
    const char *sound = NULL;
    if (title->page == TITLE_SLOTS) {
        sound = tick_slots(title);
    } else if (title->page < TITLE_LEAVING) {
        sound = tick_sheet(title);
    } else if (title->gone.now == 1 && !(title->input.held & BUTTON_BITS)) {
        /* The game would take a button that is still down for a press. */
        title->page = TITLE_DONE;
    }
    if (sound) {
        sounds_add(sounds, sound);
    }
    slide_tick(&title->sheet, title->page == TITLE_ASK || title->page == TITLE_NOTES, 8);
    slide_tick(&title->gone, title->page >= TITLE_LEAVING, 14);
}
