/* The settings screen. It changes a Settings and nothing else. options.c decides, and options_draw.c draws. */
#ifndef UI_MENUS_OPTIONS_H
#define UI_MENUS_OPTIONS_H

#include "stored/settings/settings.h"
#include "ui/sounds.h"
#include "ui/widgets.h"

enum { CAPTURE_TICKS = 5 * TICKS_PER_SECOND, TRIAL_TICKS = 10 * TICKS_PER_SECOND };

typedef enum OptionsPage { PAGE_TOP, PAGE_GENERAL, PAGE_ASSISTS, PAGE_KEYBOARD, PAGE_PAD, PAGE_COUNT } OptionsPage;

typedef enum OptionsState {
    OPTIONS_CLOSED,
    OPTIONS_BROWSING,
    OPTIONS_CAPTURING, /* a key or button for the row */
    OPTIONS_ASKING,    /* before what the row does */
    OPTIONS_TRYING,    /* pads were turned off by a pad, and come back unless a key confirms it */
    OPTIONS_TO_TITLE,  /* these two are for the owner to act on */
    OPTIONS_QUIT,
} OptionsState;

typedef enum RowKind { ROW_PAGE, ROW_SETTING, ROW_LANGUAGE, ROW_BINDING, ROW_RESET, ROW_TITLE, ROW_QUIT } RowKind;

typedef struct OptionsRow {
    OptionsPage page;
    RowKind kind;
    const char *title;
    const char *setting; /* its name */
    int which;           /* the OptionsPage that it opens, or the TfKey that it binds */
    const char *about;   /* without one, the setting's own description */
} OptionsRow;

/* To open it, set the first five, and `input` to what is held; the rest starts zeroed. */
typedef struct Options {
    Settings *settings;
    char **languages; /* the game's translations, ending with NULL; or NULL */
    bool in_game;     /* so leaving loses what is not saved */
    bool has_title;   /* to go back to */
    OptionsState state;

    OptionsPage page;
    int32_t cursors[PAGE_COUNT];
    int32_t ticks_left; /* of a capture or a trial */
    bool yes;
    char message[160]; /* about the last press */
    bool refused;
    uint32_t steered; /* what has been pressed since it opened, and so may repeat */
    bool by_touch;    /* which works without pads, though it counts as one */
    InputState input;
    Slide sheet, question;
} Options;

void options_tick(Options *options, const TfInput *input, Sounds *sounds);

/* Hands a capture the press that was caught. */
void options_catch(Options *options, const Signals *signals, Sounds *sounds);

/* Shows a message until the next press. */
void options_tell(Options *options, bool refused, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The rows of the page that is open. Past the last is NULL. */
const OptionsRow *options_row(const Options *options, int32_t index);
int32_t options_row_count(const Options *options);

static inline const OptionsRow *options_current(const Options *options) {
    return options_row(options, options->cursors[options->page]);
}

/* Of a page of bindings. */
static inline TfDevice options_device(const Options *options) {
    return options->page == PAGE_PAD ? TF_PAD : TF_KEYBOARD;
}

static inline int32_t *options_value(const Options *options, const Field *field) {
    return (void *)((char *)options->settings + field->offset);
}

/* The index of the language that is chosen, or NONE for the game's own. */
int options_language(const Options *options);

/* The frame's labels are those of menus, and `bound` are those of the game. */
void options_draw(const Options *options, const Frame *frame, const Labels *bound);

#endif
