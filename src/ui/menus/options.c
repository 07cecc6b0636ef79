#include "ui/menus/options.h"

#include <string.h>

#define BINDING_ROWS(page) \
    {page, ROW_BINDING, "Up", .which = TF_UP}, {page, ROW_BINDING, "Down", .which = TF_DOWN}, \
        {page, ROW_BINDING, "Left", .which = TF_LEFT}, {page, ROW_BINDING, "Right", .which = TF_RIGHT}, \
        {page, ROW_BINDING, "Jump", .which = TF_JUMP}, {page, ROW_BINDING, "Ability", .which = TF_ABILITY}, \
        {page, ROW_BINDING, "Change the leader", .which = TF_SWITCH}, \
        {page, ROW_BINDING, "Show the party", .which = TF_HUD}, {page, ROW_BINDING, "Pause", .which = TF_PAUSE}, \
        {page, ROW_BINDING, "Hint", .which = TF_HELP}, { \
        page, ROW_RESET, "Reset to the defaults", .about = "Puts all ten back where they were at first." \
    }

static const OptionsRow ROWS[] = {
    {PAGE_TOP, ROW_PAGE, "General", .which = PAGE_GENERAL, .about = "Sound, screen and text."},
    {PAGE_TOP, ROW_PAGE, "Assists", .which = PAGE_ASSISTS, .about = "Help with timing, mashing, aiming and battles."},
    {PAGE_TOP, ROW_PAGE, "Keyboard", .which = PAGE_KEYBOARD, .about = "Choose your keys."},
    {PAGE_TOP, ROW_PAGE, "Pad", .which = PAGE_PAD, .about = "Choose your buttons, and how the stick walks."},
    {PAGE_TOP, ROW_TITLE, "Back to the title", .about = "Leave this game, and pick a slot."},
    {PAGE_TOP, ROW_QUIT, "Quit", .about = "Close the game."},
    {PAGE_GENERAL, ROW_SETTING, "Music", .setting = "music"},
    {PAGE_GENERAL, ROW_SETTING, "Sounds", .setting = "sound"},
    {PAGE_GENERAL, ROW_SETTING, "Full screen", .setting = "full_screen"},
    {PAGE_GENERAL, ROW_SETTING, "Shake and flashes", .setting = "shake"},
    {PAGE_GENERAL, ROW_SETTING, "Text speed", .setting = "text_speed"},
    {PAGE_GENERAL, ROW_SETTING, "Hold to skip text", .setting = "text_skip"},
    {PAGE_GENERAL, ROW_LANGUAGE, "Language", .setting = "language"},
    {PAGE_ASSISTS, ROW_SETTING, "Mashing", .setting = "mash"},
    {PAGE_ASSISTS, ROW_SETTING, "Timing", .setting = "windows"},
    {PAGE_ASSISTS, ROW_SETTING, "Action commands", .setting = "commands"},
    {PAGE_ASSISTS, ROW_SETTING, "Display lag", .setting = "lag"},
    {PAGE_ASSISTS, ROW_SETTING, "Aim", .setting = "aim"},
    {PAGE_ASSISTS, ROW_SETTING, "Enemies", .setting = "enemies"},
    {PAGE_ASSISTS, ROW_SETTING, "Battles", .setting = "battles"},
    BINDING_ROWS(PAGE_KEYBOARD),
    {PAGE_PAD, ROW_SETTING, "Use pads", .setting = "pads"},
    {PAGE_PAD, ROW_SETTING, "Analog walking", .setting = "analog"},
    BINDING_ROWS(PAGE_PAD),
};

const OptionsRow *options_row(const Options *options, int32_t index) {
    for (const OptionsRow *row = ROWS; row < ROWS + COUNT(ROWS); row++) {
        bool hidden = (row->kind == ROW_TITLE && !(options->in_game && options->has_title)) ||
                      (row->kind == ROW_LANGUAGE && !(options->languages && *options->languages));
        if (row->page == options->page && !hidden && index-- == 0) {
            return row;
        }
    }
    return NULL;
}

int32_t options_row_count(const Options *options) {
    int32_t count = 1; /* no page is empty */
    while (options_row(options, count)) {
        count++;
    }
    return count;
}

int options_language(const Options *options) {
    return name_index((const char *const *)options->languages, options->settings->language);
}

void options_tell(Options *options, bool refused, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(options->message, sizeof options->message, format, arguments);
    va_end(arguments);
    options->refused = refused;
}

static bool tapped(const Options *options, TfKey key) {
    return options->input.pressed & TF_BIT(key);
}

static bool cancelled(const Options *options) {
    return tapped(options, TF_ABILITY) || tapped(options, TF_PAUSE);
}

static int lean(uint32_t directions, TfKey less, TfKey more) {
    return !!(directions & TF_BIT(more)) - !!(directions & TF_BIT(less));
}

/* Each of these returns the sound for what it did, or NULL. */

static const char *change_setting(Options *options, const Field *field, int by) {
    int32_t *value = options_value(options, field);
    int32_t old = *value;
    if (field->type == FIELD_INT) {
        *value = clampi(old + by * (field->max == VOLUME_MAX ? 10 : 1), (int32_t)field->min, (int32_t)field->max);
    } else {
        int32_t count = field->choices ? (int32_t)g_strv_length((char **)field->choices) : 2;
        *value = (old + count + by) % count;
    }
    if (value == &options->settings->pads && !*value && options->input.device == TF_PAD && !options->by_touch) {
        options->state = OPTIONS_TRYING;
        options->ticks_left = TRIAL_TICKS;
    }
    return *value == old ? NULL : "cursor";
}

static const char *change_language(Options *options, int by) {
    int count = (int)g_strv_length(options->languages) + 1;
    int index = (options_language(options) + 1 + count + by) % count - 1;
    strncpy(options->settings->language, index == NONE ? "" : options->languages[index], LANGUAGE_SIZE - 1);
    return "cursor";
}

static const char *pick(Options *options, const OptionsRow *row) {
    if (row->kind == ROW_PAGE) {
        options->page = (OptionsPage)row->which;
    } else if (row->kind == ROW_BINDING) {
        options->state = OPTIONS_CAPTURING;
        options->ticks_left = CAPTURE_TICKS;
    } else {
        options->state = OPTIONS_ASKING;
        options->yes = false;
    }
    return "confirm";
}

static const char *browse(Options *options) {
    const OptionsRow *row = options_current(options);
    if (cancelled(options)) {
        options->state = options->page == PAGE_TOP ? OPTIONS_CLOSED : OPTIONS_BROWSING;
        options->page = PAGE_TOP;
        return "cancel";
    }
    uint32_t moves = options->input.pressed | (options->input.repeated & options->steered);
    if (lean(moves, TF_UP, TF_DOWN)) {
        int32_t count = options_row_count(options);
        int32_t *cursor = &options->cursors[options->page];
        *cursor = (*cursor + count + lean(moves, TF_UP, TF_DOWN)) % count;
        return "cursor";
    }
    if (!row->setting) {
        return tapped(options, TF_JUMP) ? pick(options, row) : NULL;
    }
    /* Only numbers repeat: a held key must not flick the screen in and out of full. */
    const Field *field = settings_field(row->setting);
    bool number = field->type == FIELD_INT;
    int by = !number && tapped(options, TF_JUMP) ? 1 : lean(number ? moves : options->input.pressed, TF_LEFT, TF_RIGHT);
    if (!by) {
        return NULL;
    }
    return row->kind == ROW_LANGUAGE ? change_language(options, by) : change_setting(options, field, by);
}

static const char *ask(Options *options) {
    if (cancelled(options) || (tapped(options, TF_JUMP) && !options->yes)) {
        options->state = OPTIONS_BROWSING;
        return "cancel";
    }
    if (tapped(options, TF_JUMP)) {
        RowKind kind = options_current(options)->kind;
        TfDevice device = options_device(options);
        if (kind == ROW_RESET) {
            memcpy(options->settings->bindings.codes[device], DEFAULT_BINDINGS.codes[device],
                   sizeof DEFAULT_BINDINGS.codes[device]);
        }
        options->state = kind == ROW_TITLE ? OPTIONS_TO_TITLE : kind == ROW_QUIT ? OPTIONS_QUIT : OPTIONS_BROWSING;
        return "confirm";
    }
    options->yes ^= (options->input.pressed & DIRECTION_BITS) != 0;
    return options->input.pressed & DIRECTION_BITS ? "cursor" : NULL;
}

static const char *try_without_pads(Options *options) {
    bool by_key = options->input.device == TF_KEYBOARD;
    if (by_key && tapped(options, TF_JUMP)) {
        options->state = OPTIONS_BROWSING;
        return "confirm";
    }
    if (--options->ticks_left > 0 && !cancelled(options) && !options->settings->pads) {
        return NULL;
    }
    options->settings->pads = true;
    options->state = OPTIONS_BROWSING;
    options_tell(options, false, "Pads are on again.");
    return "cancel";
}

static const char *give_up(Options *options) {
    options->state = OPTIONS_BROWSING;
    options_tell(options, false, "Nothing was changed.");
    return "cancel";
}

static const char *bind(Options *options, const Signals *caught) {
    TfDevice device = options_device(options);
    TfKey key = options_current(options)->which;
    bool way_out = caught->code == DEFAULT_BINDINGS.codes[device][TF_PAUSE] && key != TF_PAUSE;
    if (caught->device != device || way_out) {
        return give_up(options);
    }
    const char *obstacle = binding_obstacle(device, caught->code);
    options->state = OPTIONS_BROWSING;
    if (obstacle) {
        options_tell(options, true, "%s", obstacle);
        return "buzz";
    }
    TfKey other = bindings_find(&options->settings->bindings, device, caught->code);
    bindings_assign(&options->settings->bindings, device, key, caught->code);
    if (other != TF_UNBOUND && other != key) {
        options_tell(options, false, "“%s” had that, so the two have swapped.",
                     options_row(options, options->cursors[options->page] - key + other)->title);
    } else if (caught->is_tool) {
        options_tell(options, false, "The practice tool that was there gives way to it.");
    }
    return "confirm";
}

void options_catch(Options *options, const Signals *signals, Sounds *sounds) {
    if (options->state == OPTIONS_CAPTURING) {
        sounds_add(sounds, bind(options, signals));
    }
}

void options_tick(Options *options, const TfInput *input, Sounds *sounds) {
    input_read(&options->input, input);
    options->steered |= options->input.pressed;
    if (options->input.pressed) {
        options->message[0] = '\0';
    }
    const char *sound = NULL;
    if (options->state == OPTIONS_BROWSING) {
        sound = browse(options);
    } else if (options->state == OPTIONS_ASKING) {
        sound = ask(options);
    } else if (options->state == OPTIONS_TRYING) {
        sound = try_without_pads(options);
    } else if (options->state == OPTIONS_CAPTURING && (--options->ticks_left == 0 || input->suspend)) {
        sound = give_up(options);
    }
    if (sound) {
        sounds_add(sounds, sound);
    }
    slide_tick(&options->sheet, true, 8);
    slide_tick(&options->question, options->state > OPTIONS_BROWSING, 6);
}
