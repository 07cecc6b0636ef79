#include "media/bitmap.h"

#include <stdbool.h>
#include <string.h>

static const char DAMAGED[] = "its header is damaged";

static uint32_t big_endian(const uint8_t *at, int bytes) {
    return bytes ? big_endian(at, bytes - 1) << 8U | at[bytes - 1] : 0;
}

static uint32_t little_endian(const uint8_t *at, int bytes) {
    return bytes ? little_endian(at + 1, bytes - 1) << 8U | *at : 0;
}

static Bitmap png_header(const uint8_t *bytes, size_t size) {
    if (size < 24 || memcmp(bytes + 12, "IHDR", 4) != 0) {
        return (Bitmap){BITMAP_PNG, .fault = DAMAGED};
    }
    return (Bitmap){BITMAP_PNG, big_endian(bytes + 16, 4), big_endian(bytes + 20, 4), NULL};
}

/* Each segment is 0xFF, a marker and a length. The size is in the one that starts a frame. */
static Bitmap jpeg_header(const uint8_t *bytes, size_t size) {
    for (size_t at = 2; at + 10 <= size && bytes[at] == 0xFF;) {
        uint8_t marker = bytes[at + 1];
        if (marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            return (Bitmap){BITMAP_JPEG, big_endian(bytes + at + 7, 2), big_endian(bytes + at + 5, 2),
                            bytes[at + 9] == 4 ? "its colours are CMYK, not RGB" : NULL};
        }
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA)) {
            break; /* these have no length, or come after the frame's start */
        }
        at += marker == 0xFF ? 1 : 2 + big_endian(bytes + at + 2, 2);
    }
    return (Bitmap){BITMAP_JPEG, .fault = DAMAGED};
}

/* The first chunk is that of a lossy, a lossless or an extended file. */
static Bitmap webp_header(const uint8_t *bytes, size_t size) {
    const uint32_t side = 0x3FFF;
    if (size >= 30 && memcmp(bytes + 12, "VP8 ", 4) == 0) {
        return (Bitmap){BITMAP_WEBP, little_endian(bytes + 26, 2) & side, little_endian(bytes + 28, 2) & side, NULL};
    }
    if (size >= 25 && memcmp(bytes + 12, "VP8L", 4) == 0) {
        uint32_t sides = little_endian(bytes + 21, 4);
        return (Bitmap){BITMAP_WEBP, (sides & side) + 1, (sides >> 14U & side) + 1, NULL};
    }
    if (size >= 30 && memcmp(bytes + 12, "VP8X", 4) == 0) {
        return (Bitmap){BITMAP_WEBP, little_endian(bytes + 24, 3) + 1, little_endian(bytes + 27, 3) + 1,
                        bytes[20] & 2U ? "it is animated" : NULL};
    }
    return (Bitmap){BITMAP_WEBP, .fault = DAMAGED};
}

Bitmap bitmap_header(GBytes *file) {
    gsize size = 0;
    const uint8_t *bytes = g_bytes_get_data(file, &size);
    if (size >= 4 && memcmp(bytes, "\x89PNG", 4) == 0) {
        return png_header(bytes, size);
    }
    if (size >= 2 && memcmp(bytes, "\xFF\xD8", 2) == 0) {
        return jpeg_header(bytes, size);
    }
    if (size >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WEBP", 4) == 0) {
        return webp_header(bytes, size);
    }
    return (Bitmap){0};
}
