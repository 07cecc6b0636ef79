/* The window, the devices and the speakers. Nothing outside this folder knows how they are reached. A Platform is an
 * opaque handle to one window with its OpenGL context, the keyboard and pads (devices.h) and the mixer (audio.h). It
 * knows no game: it writes what the player does into a Controls that the caller owns, and plays the sounds that it is
 * handed. loop.h calls the caller's frame, and pacer.h turns the time between frames into ticks. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "media/assets.h"
#include "media/cue.h"
#include "platform/exchange.h"
#include "platform/touch.h"
#include "sim/music.h"
#include "stored/settings/settings.h"

#define PLATFORM_ERROR g_quark_from_static_string("trefoil-platform")

typedef struct Platform Platform;

typedef struct PixelSize {
    int width, height;
} PixelSize;

typedef struct PlatformOptions {
    const char *title;
    PixelSize size;
    bool off_screen; /* draws without a display, and has no pads or sound */
    bool exact_size; /* even if that is larger than the display */
    bool gles;       /* OpenGL ES 3.0 even on a desktop, to draw as the web does */
} PlatformOptions;

/* Leaves a context current: OpenGL 3.3 core, or OpenGL ES 3.0 on the web. There is one at a time, and `assets` must
 * outlive it. While it is open, a request to end the program only makes os_interrupted true. */
Platform *platform_open(PlatformOptions options, Assets *assets, GError **error);
void platform_close(Platform *platform);

/* A function of that context, or NULL. */
void *platform_gl_function(const char *name);

typedef enum ContextState {
    CONTEXT_FINE,
    CONTEXT_LOST,     /* a browser has taken it away, with all that was made in it */
    CONTEXT_RESTORED, /* it is back, and empty */
} ContextState;

/* As of the last platform_poll. It stays restored until platform_context_refilled. */
ContextState platform_context(const Platform *platform);
void platform_context_refilled(Platform *platform);

/* Follows the settings for the window, the devices and the speakers. */
void platform_apply(Platform *platform, const Settings *settings);

/* Hands `controls` what has happened since the last call. False once the program is told to quit. */
bool platform_poll(Platform *platform, Controls *controls);

const Touch *platform_touch(const Platform *platform);
Exchange *platform_exchange(const Platform *platform);

PixelSize platform_size(const Platform *platform);
Labels platform_labels(const Platform *platform);
Labels platform_menu_labels(const Platform *platform); /* see bindings_in_menus */

/* Shows what was drawn, and waits until the display can use another frame. */
void platform_present(Platform *platform);

/* Starts sounds/NAME.wav or .ogg. Without that file, or an audio device, it does nothing. */
void platform_play(Platform *platform, Cue cue, int64_t now_us);

/* Called in every frame, with what should be playing. */
void platform_music(Platform *platform, Music music, int64_t now_us);

/* The names of the connected pads, without those of one character or none. Needs no Platform. Free with g_strfreev. */
char **platform_pad_names(GError **error);

#endif
