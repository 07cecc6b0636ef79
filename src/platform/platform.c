#include "platform/platform.h"

#include "media/icon.h"
#include "os/os.h"
#include "platform/audio.h"
#include "platform/devices.h"
#include "platform/full_screen.h"
#include "platform/video.h"

struct Platform {
    VideoSystem system;
    SDL_Window *window;
    SDL_GLContext context;
    ContextState context_state;
    PixelSize off_screen_size; /* or 0 by 0 */
    bool full_screen;
    Devices devices;
    Exchange *exchange;
    Audio *audio;
    int64_t presented_us;
};

static bool fail(GError **error, const char *what) {
    g_set_error(error, PLATFORM_ERROR, 0, "%s: %s", what, SDL_GetError());
    return false;
}

static bool open_video(VideoSystem system, bool off_screen, GError **error) {
    if (off_screen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, system.off_screen_driver, SDL_HINT_OVERRIDE);
    } else {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, system.drivers, SDL_HINT_DEFAULT);
    }
    if (SDL_Init(SDL_INIT_VIDEO) == 0) {
        return true;
    }
    return fail(error, off_screen ? "cannot draw off screen"
                                  : "there is no display to open a window on (--screenshot PNG needs none)");
}

/* Shrinks a window that its display cannot show whole, with its frame, and keeps its shape. */
static void fit_to_display(SDL_Window *window, PixelSize size) {
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room) != 0) {
        return;
    }
    int top = 0;
    int left = 0;
    int bottom = 0;
    int right = 0;
    SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    room = (SDL_Rect){room.x + left, room.y + top, room.w - left - right, room.h - top - bottom};
    if (!SDL_RectEmpty(&room) && (size.width > room.w || size.height > room.h)) {
        size =
            (PixelSize){MIN(room.w, size.width * room.h / size.height), MIN(room.h, size.height * room.w / size.width)};
        SDL_SetWindowSize(window, size.width, size.height);
        SDL_SetWindowPosition(window, room.x + (room.w - size.width) / 2, room.y + (room.h - size.height) / 2);
    }
}

static bool open_window(Platform *platform, PlatformOptions options, GError **error) {
    bool gles = options.gles || platform->system.gles;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gles ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    /* WebGL promises only 16 bits of depth, whatever is asked, but with a stencil browsers use their 24-bit format. */
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, platform->system.in_page ? 8 : 0);
    /* Off screen the window only holds the context, and gfx draws in a frame of its own. */
    PixelSize size = options.off_screen ? (PixelSize){1, 1} : options.size;
    platform->off_screen_size = options.off_screen ? options.size : (PixelSize){0};
    Uint32 flags = options.off_screen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    platform->window = SDL_CreateWindow(options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                        size.height, SDL_WINDOW_OPENGL | flags);
    if (platform->window && !options.exact_size && !platform->system.in_page) {
        fit_to_display(platform->window, size);
    }
    platform->context = platform->window ? SDL_GL_CreateContext(platform->window) : NULL;
    if (!platform->context) {
        return fail(error, gles ? "cannot start OpenGL ES 3.0 (WebGL 2)" : "cannot start OpenGL 3.3");
    }
    if (!platform->system.in_page) {
        SDL_GL_SetSwapInterval(1);
    }
    SDL_StopTextInput(); /* or an input method would take the keys */
    return true;
}

static void set_icon(SDL_Window *window, Assets *assets) {
    enum { SIDE = 128 };
    g_autoptr(GError) error = NULL;
    g_autofree uint8_t *pixels = icon_pixels(assets, SIDE, &error);
    if (!pixels) {
        assets_complain(assets, "ui/icon", error->message);
        return;
    }
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(pixels, SIDE, SIDE, 32, SIDE * 4, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window, icon);
    SDL_FreeSurface(icon);
}

Platform *platform_open(PlatformOptions options, Assets *assets, GError **error) {
    Platform *platform = g_new0(Platform, 1);
    /* SDL's own handler misses a closed terminal, and is heard only by a loop that polls for events. */
    os_catch_interruptions(INTERRUPTION_HANDLED);
    /* Otherwise the C library would keep the memory of every picture that was drawn and freed. */
    os_return_freed_memory();
    platform->system = video_prepare();
    if (!open_video(platform->system, options.off_screen, error) || !open_window(platform, options, error)) {
        platform_close(platform);
        return NULL;
    }
    if (platform->system.needs_icon && !options.off_screen) {
        set_icon(platform->window, assets);
    }
    devices_init(&platform->devices);
    platform->exchange = exchange_new();
    if (!options.off_screen) {
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); /* if this fails, the keyboard still plays */
        platform->audio = audio_open(assets, platform->system.in_page);
    }
    return platform;
}

void platform_close(Platform *platform) {
    if (platform) {
        audio_close(platform->audio);
        exchange_free(platform->exchange);
        g_clear_pointer(&platform->context, SDL_GL_DeleteContext);
        g_clear_pointer(&platform->window, SDL_DestroyWindow);
        SDL_Quit();
        g_free(platform);
    }
}

void *platform_gl_function(const char *name) {
    return SDL_GL_GetProcAddress(name);
}

ContextState platform_context(const Platform *platform) {
    return platform->context_state;
}

void platform_context_refilled(Platform *platform) {
    platform->context_state = CONTEXT_FINE;
}

static void set_full_screen(Platform *platform, bool full) {
    if (full != platform->full_screen) {
        platform->full_screen = full;
        full_screen_set(platform->window, full);
    }
}

void platform_apply(Platform *platform, const Settings *settings) {
    set_full_screen(platform, settings->full_screen);
    platform->devices.bindings = settings->bindings;
    platform->devices.pads_off = !settings->pads;
    audio_set_volumes(platform->audio, (float)settings->music / VOLUME_MAX, (float)settings->sound / VOLUME_MAX);
}

bool platform_poll(Platform *platform, Controls *controls) {
    if (platform->full_screen && full_screen_was_left()) {
        set_full_screen(platform, false);
        controls->signals.full_screen ^= true;
    }
    PixelSize window = platform->off_screen_size;
    if (!window.width) {
        SDL_GetWindowSize(platform->window, &window.width, &window.height);
    }
    touch_fit(&platform->devices.touch, (float)window.width, (float)window.height, controls);
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (event.type == VIDEO_CONTEXT_LOST || event.type == VIDEO_CONTEXT_RESTORED) {
            platform->context_state = event.type == VIDEO_CONTEXT_LOST ? CONTEXT_LOST : CONTEXT_RESTORED;
        }
        if (event.type == SDL_KEYDOWN && !event.key.repeat && event.key.keysym.scancode == SDL_SCANCODE_F11 &&
            controls->listening != LISTEN_CAPTURE) {
            set_full_screen(platform, !platform->full_screen);
            controls->signals.full_screen ^= true;
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            exchange_drop(platform->exchange, event.type == SDL_DROPFILE ? event.drop.file : NULL);
            SDL_free(event.drop.file);
        }
        devices_event(&platform->devices, &event, controls);
    }
    return !os_interrupted();
}

const Touch *platform_touch(const Platform *platform) {
    return &platform->devices.touch;
}

Exchange *platform_exchange(const Platform *platform) {
    return platform->exchange;
}

PixelSize platform_size(const Platform *platform) {
    PixelSize size = platform->off_screen_size;
    if (!size.width) {
        SDL_GL_GetDrawableSize(platform->window, &size.width, &size.height);
    }
    return size;
}

Labels platform_labels(const Platform *platform) {
    return devices_labels(&platform->devices, &platform->devices.bindings);
}

Labels platform_menu_labels(const Platform *platform) {
    Bindings bindings = bindings_in_menus(&platform->devices.bindings);
    return devices_labels(&platform->devices, &bindings);
}

void platform_present(Platform *platform) {
    if (platform->system.in_page) {
        return; /* the browser shows the frame once it has ended */
    }
    SDL_GL_SwapWindow(platform->window);
    /* The swap does not wait on a hidden window, or with every driver. This stays a little short of a refresh, so
     * that it never delays a swap that does. */
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(platform->window), &mode);
    int64_t least_us = G_USEC_PER_SEC * 3 / 4 / MAX(mode.refresh_rate, 60);
    int64_t early_us = platform->presented_us + least_us - os_now_us();
    if (early_us > 0) {
        os_sleep_us(early_us);
    }
    platform->presented_us = os_now_us();
}

void platform_music(Platform *platform, Music music, int64_t now_us) {
    audio_music(platform->audio, music, now_us);
}

void platform_play(Platform *platform, Cue cue, int64_t now_us) {
    audio_cue(platform->audio, cue, now_us);
}
