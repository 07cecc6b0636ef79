/* Read ahead of SDL's blitters. SDL unrolls each of their loops eight times, and has no switch for that. */
#include "SDL_internal.h"

#include "SDL_video.h"
#include "video/SDL_blit.h"

#undef DUFFS_LOOP4
#undef DUFFS_LOOP8
#define DUFFS_LOOP4(copy_pixel, width) \
    for (int n = (width); n > 0; n--) { \
        copy_pixel; \
    }
#define DUFFS_LOOP8 DUFFS_LOOP4
