#ifndef SUPPORT_LEAKS_H
#define SUPPORT_LEAKS_H

#include <sanitizer/lsan_interface.h>
#include <stdbool.h>

/* SDL_image loses its parse of an SVG that it then refuses. */
static inline void excuse_svg_leaks(bool excused) {
#ifdef __SANITIZE_ADDRESS__
    (excused ? __lsan_disable : __lsan_enable)();
#else
    (void)excused;
#endif
}

#endif
