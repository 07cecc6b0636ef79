/* Ice puzzles, against a search of their grids that shares nothing with the solver. */
#include "solving.h"

#include "base/random.h"

enum { WIDTH = 12, DEPTH = 8, CELLS = WIDTH * DEPTH, CUBES = 3 };

/* Cells are 2 wide: # wall, = gate, G goal, _ plate. A position is a byte for the party's cell, then each cube's. */
typedef struct Puzzle {
    char cells[CELLS];
    int cubes;
    uint32_t start;
} Puzzle;

static const int WAYS[] = {1, WIDTH, -1, -WIDTH};

static int cell_of(uint32_t position, int piece) {
    return (int)(position >> 8U * (unsigned)piece & 255U);
}

static uint32_t with_cell(uint32_t position, int piece, int cell) {
    return position ^ (uint32_t)(cell_of(position, piece) ^ cell) << 8U * (unsigned)piece;
}

static bool is_open(const Puzzle *puzzle, uint32_t position, int cell) {
    return !strchr("#=", puzzle->cells[cell]) && cell != cell_of(position, 1) && cell != cell_of(position, 2) &&
           cell != cell_of(position, 3);
}

static bool is_won(const Puzzle *puzzle, uint32_t position) {
    bool won = puzzle->cells[cell_of(position, 0) + 1] == '=';
    for (int cube = 1; cube <= puzzle->cubes; cube++) {
        won &= puzzle->cells[cell_of(position, cube)] == '_';
    }
    return won;
}

static void add_position(GArray *positions, GHashTable *seen, uint32_t position) {
    if (g_hash_table_add(seen, GUINT_TO_POINTER(position))) {
        g_array_append_val(positions, position);
    }
}

/* Every position that steps and pushes lead to. With `slants`, a cube is also pushed from beside the cell behind it. */
static GArray *positions_from(const Puzzle *puzzle, uint32_t start, bool slants) {
    GArray *positions = g_array_new(false, false, sizeof start);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    add_position(positions, seen, start);
    for (guint i = 0; i < positions->len; i++) {
        uint32_t position = g_array_index(positions, uint32_t, i);
        for (int way = 0; way < 4; way++) {
            int ahead = cell_of(position, 0) + WAYS[way];
            if (is_open(puzzle, position, ahead)) {
                add_position(positions, seen, with_cell(position, 0, ahead));
            }
            for (int cube = 1; cube <= puzzle->cubes; cube++) {
                int cell = cell_of(position, cube);
                bool struck = cell == ahead || (slants && abs(cell - ahead) == abs(WAYS[(way + 1) % 4]));
                while (struck && is_open(puzzle, position, cell + WAYS[way])) {
                    cell += WAYS[way];
                }
                add_position(positions, seen, with_cell(position, cube, cell));
            }
        }
    }
    return positions;
}

static bool can_be_won(const Puzzle *puzzle, uint32_t start, bool slants) {
    g_autoptr(GArray) positions = positions_from(puzzle, start, slants);
    bool won = false;
    for (guint i = 0; i < positions->len; i++) {
        won |= is_won(puzzle, g_array_index(positions, uint32_t, i));
    }
    return won;
}

static int open_cell(const Puzzle *puzzle, uint32_t *random) {
    int cell = 0;
    while (!is_open(puzzle, puzzle->start, cell) || cell % WIDTH > 6) {
        cell = random_int(random, 0, CELLS - 1);
    }
    return cell;
}

/* The plates are where the cubes are in the last position that straight pushes reach. */
static Puzzle random_puzzle(uint32_t *random, int cubes) {
    for (;;) {
        Puzzle puzzle = {.cubes = cubes};
        int side = random_int(random, 4, cubes < 3 ? 6 : 5);
        for (int cell = 0; cell < CELLS; cell++) {
            bool inside = cell % WIDTH > 6 - side && cell % WIDTH <= 6 && cell >= WIDTH && cell / WIDTH <= side;
            puzzle.cells[cell] = inside && random_int(random, 1, 6) > 1 ? '.' : '#';
        }
        memcpy(puzzle.cells + WIDTH + 6, (char[]){'.', '=', '.', 'G'}, 4);
        for (int piece = cubes; piece >= 0; piece--) {
            puzzle.start = with_cell(puzzle.start, piece, open_cell(&puzzle, random));
        }
        g_autoptr(GArray) positions = positions_from(&puzzle, puzzle.start, false);
        uint32_t last = g_array_index(positions, uint32_t, positions->len - 1);
        bool moved = true;
        for (int cube = 1; cube <= cubes; cube++) {
            puzzle.cells[cell_of(last, cube)] = '_';
            moved &= is_open(&puzzle, puzzle.start, cell_of(last, cube));
        }
        if (moved && can_be_won(&puzzle, puzzle.start, false)) {
            return puzzle;
        }
    }
}

static Game *game_of(const Puzzle *puzzle) {
    g_autoptr(GString) solids = g_string_new(BOX(-1, -1, -15, 23, 0, 1));
    g_autoptr(GString) objects = g_string_new("");
    g_autoptr(GString) plates = g_string_new("");
    for (int cube = 1; cube <= puzzle->cubes; cube++) {
        int cell = cell_of(puzzle->start, cube);
        g_string_append_printf(objects, "{type: push_rock, name: cube%d, at: [%d, 0, %d], mode: ice, push: 12}, ", cube,
                               cell % WIDTH * 2, cell / WIDTH * -2);
    }
    for (int cell = CELLS - 1; cell >= 0; cell--) {
        int x = cell % WIDTH * 2;
        int z = cell / WIDTH * -2;
        if (puzzle->cells[cell] == '#') {
            g_string_append_printf(solids, "{min: [%d, 0, %d], max: [%d, 4, %d]}, ", x - 1, z - 1, x + 1, z + 1);
        } else if (puzzle->cells[cell] == '_') {
            g_string_append_printf(objects, "{type: plate, name: p%d, at: [%d, 0, %d], size: [1, 0.2, 1]}, ", cell, x,
                                   z);
            g_string_append_printf(plates, "p%d, ", cell);
        }
    }
    int party = cell_of(puzzle->start, 0);
    g_autofree char *yaml = g_strdup_printf(
        WITH("beetle", "slash") "ice: true\nspawn: [%d, 0, %d]\n" ROOM(
            "%s", "%s" GOAL(18, 0, -2) "{type: gate, name: gate, at: [14, 0, -2], size: [2, 4, 2], opens_with: [%s]}"),
        party % WIDTH * 2, party / WIDTH * -2, solids->str, objects->str, plates->str);
    return test_room(yaml);
}

static int cell_at(Vec3 pos) {
    return (int)lroundf(pos.x / 2) + (int)lroundf(pos.z / -2) * WIDTH;
}

static uint32_t position_after(const Puzzle *puzzle, const Game *game, const Route *route) {
    int goals = 0;
    g_autofree World *world = replay(game, route, &goals);
    uint32_t position = (uint32_t)cell_at(world->player.body.pos);
    for (int cube = 1; cube <= puzzle->cubes; cube++) {
        position = with_cell(position, cube, cell_at(object_read(world, object_def(game, world, cube - 1))->body.pos));
    }
    return position;
}

static bool can_be_ruined(const Puzzle *puzzle) {
    g_autoptr(GArray) positions = positions_from(puzzle, puzzle->start, false);
    for (guint i = positions->len; i-- > 0;) {
        if (!can_be_won(puzzle, g_array_index(positions, uint32_t, i), true)) {
            return true;
        }
    }
    return false;
}

TEST(no_puzzle_that_the_grid_solves_is_missed) {
    for (uint32_t seed = 1; seed <= seeds(6); seed++) {
        uint32_t random = seed;
        Puzzle puzzle = random_puzzle(&random, 1 + (int)(seed % CUBES));
        g_autofree Game *game = game_of(&puzzle);
        g_auto(Report) report = solve_game(game, "", (SolveOptions){0});
        if (report.route != ANSWER_YES) {
            fail_msg("seed %u: the route is %s", seed, answer_name(report.route));
        }
    }
}

TEST(a_puzzle_that_the_grid_ruins_has_a_soft_lock_that_the_grid_cannot_win) {
    for (uint32_t seed = 1; seed <= seeds(4); seed++) {
        uint32_t random = seed;
        Puzzle puzzle = random_puzzle(&random, 1 + (int)(seed % 2));
        g_autofree Game *game = game_of(&puzzle);
        g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true});
        if (report.soft_lock == ANSWER_YES
                ? can_be_won(&puzzle, position_after(&puzzle, game, &report.way_to_lock), false)
                : report.soft_lock == ANSWER_UNKNOWN || can_be_ruined(&puzzle)) {
            fail_msg("seed %u: the soft lock is %s", seed, answer_name(report.soft_lock));
        }
    }
}

TEST(a_strike_past_a_corner_wins_what_straight_pushes_cannot) {
    Puzzle puzzle = {.cubes = 1, .start = with_cell(WIDTH + 2, 1, 2 * WIDTH + 3)};
    memset(puzzle.cells, '#', CELLS);
    memcpy(puzzle.cells + WIDTH,
           "##.....=.G####"
           "#..._",
           19);
    assert_false(can_be_won(&puzzle, puzzle.start, false));
    g_autofree Game *game = game_of(&puzzle);
    assert_string_equal(verdict(game, "", (SolveOptions){0}), "yes");
}

TEST(routes_are_the_same_for_any_number_of_threads) {
    uint32_t random = 7;
    Puzzle puzzle = random_puzzle(&random, 2);
    g_autofree Game *game = game_of(&puzzle);
    static const unsigned THREADS[] = {1, 2, 5};
    g_autofree char *first = NULL;
    for (size_t i = 0; i < COUNT(THREADS); i++) {
        g_auto(Report) report = solve_game(game, "", (SolveOptions){.soft_locks = true, .threads = THREADS[i]});
        assert_int_equal(report.soft_lock, ANSWER_YES);
        g_autofree char *way = inputs_format(report.way.inputs);
        g_autofree char *way_to_lock = inputs_format(report.way_to_lock.inputs);
        g_autofree char *both = g_strconcat(way, way_to_lock, NULL);
        first = first ? first : g_strdup(both);
        assert_string_equal(both, first);
    }
}

RUN_TESTS(cmocka_unit_test(no_puzzle_that_the_grid_solves_is_missed),
          cmocka_unit_test(a_puzzle_that_the_grid_ruins_has_a_soft_lock_that_the_grid_cannot_win),
          cmocka_unit_test(a_strike_past_a_corner_wins_what_straight_pushes_cannot),
          cmocka_unit_test(routes_are_the_same_for_any_number_of_threads))
