#include "puzzle.h"

#include <stdbool.h>
#include <stdint.h>

/* A bit for each cell, eight to a row. The first row is the farthest. */
typedef uint64_t Cells;

typedef struct Board {
    Cells cubes, walked; /* the second is all that the player can walk to */
    int pushes;
} Board;

enum { WAYS = 4, WALLS_IN_100 = 18 };

static Cells cell(int x, int z) {
    return 1ULL << (unsigned)(8 * z + x);
}

/* Opposite ways differ in their lowest bit. */
static Cells shifted(Cells cells, unsigned way) {
    const Cells first_column = 0x0101010101010101ULL;
    const Cells ways[WAYS] = {cells << 1U & ~first_column, (cells & ~first_column) >> 1U, cells << 8U, cells >> 8U};
    return ways[way];
}

static Cells flood(Cells from, Cells open) {
    for (Cells before = 0; before != from;) {
        before = from;
        for (unsigned way = 0; way < WAYS; way++) {
            from |= shifted(from, way) & open;
        }
    }
    return from;
}

static Cells random_cell(GRand *rand, Cells among) {
    Cells one = 0;
    while (!(one & among)) {
        one = 1ULL << (unsigned)g_rand_int_range(rand, 0, 64);
    }
    return one;
}

static void add_pushes(GArray *boards, GHashTable *seen, Board board, Cells floor) {
    for (unsigned way = 0; way < WAYS; way++) {
        for (Cells left = board.cubes & shifted(board.walked, way); left; left &= left - 1) {
            Cells cube = left & -left;
            Cells rest = cube;
            while (shifted(rest, way) & floor & ~board.cubes) {
                rest = shifted(rest, way);
            }
            Cells cubes = board.cubes ^ cube ^ rest;
            Cells key[] = {cubes, flood(shifted(cube, way ^ 1U), floor & ~cubes)};
            if (g_hash_table_add(seen, g_bytes_new(key, sizeof key))) {
                g_array_append_vals(boards, &(Board){key[0], key[1], board.pushes + 1}, 1);
            }
        }
    }
}

/* The first places for the cubes that take just so many pushes and leave the way to the gate open, or 0. */
static Cells find_plates(Board start, Cells floor, Cells by_gate, int pushes) {
    g_autoptr(GArray) boards = g_array_new(false, false, sizeof(Board));
    g_autoptr(GHashTable) seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_array_append_val(boards, start);
    for (guint i = 0; i < boards->len; i++) {
        Board board = g_array_index(boards, Board, i);
        if (board.pushes < pushes) {
            add_pushes(boards, seen, board, floor);
            continue;
        }
        guint first = 0;
        while (g_array_index(boards, Board, first).cubes != board.cubes) {
            first++;
        }
        if (first == i && board.walked & by_gate) {
            return board.cubes;
        }
    }
    return 0;
}

static void add_each(GString *text, Cells cells, const char *name, const char *rest) {
    for (int count = 0; cells; cells &= cells - 1) {
        int at = __builtin_ctzll(cells);
        g_string_append_printf(text, "- {name: %s%d, at: [%d, 0, %d], %s}\n", name, count++, at % 8 * 2, at / 8 * -2,
                               rest);
    }
}

static char *room_text(PuzzleKind kind, Cells floor, Cells player, Cells cubes, Cells plates) {
    GString *text = g_string_new("format: 1\nice: true\nparty: [beetle]\nabilities: [slash]\n");
    int spawn = __builtin_ctzll(player);
    g_string_append_printf(text, "spawn: [%d, 0, %d]\nsolids:\n- {min: [-3, -1, %d], max: [%d, 0, 3]}\n", spawn % 8 * 2,
                           spawn / 8 * -2, -2 * kind.side - 1, 2 * kind.side + 7);
    for (int z = -1; z <= kind.side; z++) {
        for (int x = -1; x <= kind.side + 3; x++) {
            bool corridor = z == 0 && x >= kind.side && x < kind.side + 3;
            if (!corridor && !(MIN(x, z) >= 0 && MAX(x, z) < kind.side && floor & cell(x, z))) {
                g_string_append_printf(text, "- {min: [%d, 0, %d], max: [%d, 4, %d]}\n", 2 * x - 1, -2 * z - 1,
                                       2 * x + 1, -2 * z + 1);
            }
        }
    }
    g_string_append(text, "objects:\n");
    add_each(text, plates, "plate", "type: plate, size: [1, 0.2, 1]");
    add_each(text, cubes, "cube", "type: push_rock, size: [2, 2, 2], mode: ice, push: 12");
    g_string_append_printf(text, "- {type: goal, name: goal, at: [%d, 0, 0], size: [1, 2, 1]}\n", 2 * kind.side + 4);
    g_string_append_printf(text, "- {type: gate, name: gate, at: [%d, 0, 0], size: [2, 4, 2], opens_with: [plate0",
                           2 * kind.side);
    for (int i = 1; i < kind.cubes; i++) {
        g_string_append_printf(text, ", plate%d", i);
    }
    return g_string_free(g_string_append(text, "]}\n"), false);
}

char *puzzle_room(PuzzleKind kind, guint32 seed) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Cells by_gate = cell(kind.side - 1, 0);
    for (;;) {
        Cells floor = by_gate;
        for (int i = 0; i < kind.side * kind.side; i++) {
            floor |= g_rand_int_range(rand, 0, 100) < WALLS_IN_100 ? 0 : cell(i % kind.side, i / kind.side);
        }
        Cells cubes = 0;
        for (int i = 0; i < kind.cubes; i++) {
            cubes |= random_cell(rand, floor & ~cubes);
        }
        Cells player = random_cell(rand, floor & ~cubes);
        Cells plates = find_plates((Board){cubes, flood(player, floor & ~cubes), 0}, floor, by_gate, kind.pushes);
        if (plates) {
            return room_text(kind, floor, player, cubes, plates);
        }
    }
}
