/* Compares a frame with one of the pictures in pictures/. */
#ifndef TESTS_PLAYER_PICTURE_MATCH_H
#define TESTS_PLAYER_PICTURE_MATCH_H

#include "player/image_load.h"
#include "support/check.h"

#define PICTURES SOURCE_DIR "/tests/player/pictures/"

/* A frame is drawn four times as large and then shrunk, which averages away how a driver places edges. */
enum { WIDTH = 256, HEIGHT = 144, DRAWN_SCALE = 4 };

/* Two pictures match if few pixels are far apart in any channel, and on average they are close. */
enum { FAR_APART = 40, FAR_PIXELS_MAX = 8 };
#define MEAN_MAX 2.5

typedef struct Difference {
    int far_pixels;
    double mean;
} Difference;

static inline Difference difference_from(const char *path, const Image *frame) {
    g_autoptr(Image) reference = image_load(path, HEIGHT, NULL);
    assert_non_null(reference);
    assert_true(reference->width == frame->width && reference->height == frame->height);
    Difference difference = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int most = 0;
            for (int channel = 0; channel < 3; channel++) {
                most = MAX(most, abs(image_pixel(frame, x, y)[channel] - image_pixel(reference, x, y)[channel]));
            }
            if (most > FAR_APART) {
                difference.far_pixels++;
            }
            difference.mean += (double)most / (WIDTH * HEIGHT);
        }
    }
    print_message("%d pixels are far apart, and the mean difference is %.2f\n", difference.far_pixels, difference.mean);
    return difference;
}

static inline bool is_small(Difference difference) {
    return difference.far_pixels <= FAR_PIXELS_MAX && difference.mean <= MEAN_MAX;
}

#endif
