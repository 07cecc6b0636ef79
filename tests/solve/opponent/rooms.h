/* Makes small rooms whose answer could go either way: a row of platforms, with a gap or a gate between each two. */
#ifndef SOLVE_OPPONENT_ROOMS_H
#define SOLVE_OPPONENT_ROOMS_H

#include <glib.h>
#include <stdint.h>

typedef struct RoomText {
    char *yaml; /* without `format` and `spawn`, which is the origin */
    char *lua;  /* or NULL */
} RoomText;

RoomText room_generate(uint32_t seed);

void room_text_clear(RoomText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RoomText, room_text_clear)

#endif
