/* Random play tries to prove the solver wrong in generated rooms.
 *
 * TREFOIL_OPPONENT=FIRST,SECONDS makes it a long run: it begins at that seed, plays harder, and goes on for so many
 * seconds of processor time. Each counter-example is saved in opponent/SEED, under the current folder. */
#include "solving.h"

#include "../lua/scripted.h"
#include "opponent/explorer.h"
#include "opponent/rooms.h"
#include "solve/target.h"

#include <stdio.h>
#include <time.h>

typedef struct Budget {
    uint32_t first, rooms;
    double seconds;
    uint64_t search_ticks; /* a search is stopped by its ticks, so that a seed does the same on every machine */
    uint32_t play_ticks;
    guint suspects;
} Budget;

typedef enum Claim { NO_ROUTE, SOFT_LOCK, NO_SOFT_LOCK, OUT_OF_BUDGET, IN_DOUBT, NO_REPLAY, CLAIM_COUNT } Claim;

static const char *const CLAIM_NAMES[CLAIM_COUNT] = {"no route",
                                                     "a soft lock",
                                                     "no soft lock",
                                                     "unknown: out of budget",
                                                     "unknown: an assumption",
                                                     "unknown: a way did not replay"};

/* Random play may hit on a trick that needs more precision than the solver has. It is enough that the answer named it.
 */
#define TRICKS (1U << ASSUME_REACH | 1U << ASSUME_RESPAWN_FOLLOWS | 1U << ASSUME_LURES)

static uint64_t ticks_allowed;
static bool over_budget;

static void watch_ticks(const Effort *effort, G_GNUC_UNUSED void *context) {
    over_budget = effort->ticks > ticks_allowed;
}

static bool is_over_budget(void) {
    return over_budget;
}

static Report ask(const Game *game, const Inputs *start, const Budget *budget, bool soft_locks) {
    ticks_allowed = budget->search_ticks;
    over_budget = false;
    return solve(game, start,
                 &(SolveOptions){.soft_locks = soft_locks,
                                 .threads = 1,
                                 .seconds = 30,
                                 .should_stop = is_over_budget,
                                 .progress = watch_ticks});
}

static Claim claim_of(const Report *report) {
    if (report->route == ANSWER_NO) {
        return NO_ROUTE;
    }
    if (report->route == ANSWER_YES && report->soft_lock != ANSWER_UNKNOWN) {
        return report->soft_lock == ANSWER_YES ? SOFT_LOCK : NO_SOFT_LOCK;
    }
    return report->stop_reason == STOP_ASSUMPTION ? IN_DOUBT
           : report->stop_reason == STOP_REPLAY   ? NO_REPLAY
                                                  : OUT_OF_BUDGET;
}

/* Inputs that reach the goal from where the solver saw no way, or NULL. */
static Inputs *find_way(const Game *game, const Inputs *start, uint32_t seed, const Budget *budget) {
    g_auto(Exploration) found = explore(game, start, seed, budget->play_ticks, 0);
    assert_true(!found.to_goal || inputs_reach(game, found.to_goal, (Target){0}));
    return g_steal_pointer(&found.to_goal);
}

/* Inputs after which the solver itself sees no way, or NULL. */
static Inputs *get_stuck(const Game *game, const Inputs *start, uint32_t seed, const Budget *budget) {
    g_auto(Exploration) found = explore(game, start, seed, budget->play_ticks, budget->suspects);
    for (guint i = 0; i < found.suspects->len; i++) {
        g_auto(Report) report = ask(game, found.suspects->pdata[i], budget, false);
        if (report.route == ANSWER_NO) {
            return g_ptr_array_steal_index(found.suspects, i);
        }
    }
    return NULL;
}

static void save_file(const char *folder, const char *name, const char *text) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    assert_true(!text || g_file_set_contents(path, text, -1, NULL));
}

static void save(uint32_t seed, const RoomText *room, Claim claim, const Inputs *proof) {
    g_autofree char *folder = g_strdup_printf("opponent/%u", seed);
    g_autofree char *yaml =
        g_strdup_printf("# The solver said: %s\nformat: 1\nspawn: [0, 0, 0]\n%s", CLAIM_NAMES[claim], room->yaml);
    g_autofree char *inputs = proof ? inputs_format(proof) : NULL;
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    save_file(folder, "room.yaml", yaml);
    save_file(folder, "room.lua", room->lua);
    save_file(folder, "proof.inputs", inputs);
    printf("%s: %s%s\n", folder, proof ? "random play disproved: " : "", CLAIM_NAMES[claim]);
    fflush(stdout);
}

typedef struct Tally {
    unsigned claims[CLAIM_COUNT], disproved[CLAIM_COUNT];
    unsigned warned; /* of those disproved, the answers that named one of TRICKS */
} Tally;

static void contest(uint32_t seed, const Budget *budget, Tally *tally) {
    g_auto(RoomText) room = room_generate(seed);
    g_autofree Game *game = scripted(room.yaml, room.lua, NULL);
    g_autoptr(Inputs) start = inputs_new(seed);
    g_auto(Report) report = ask(game, start, budget, true);
    assert_true(report.route != ANSWER_YES || inputs_reach(game, report.way.inputs, (Target){0}));
    Claim claim = claim_of(&report);
    g_autoptr(Inputs) proof = claim == NO_ROUTE       ? find_way(game, start, seed, budget)
                              : claim == SOFT_LOCK    ? find_way(game, report.way_to_lock.inputs, seed, budget)
                              : claim == NO_SOFT_LOCK ? get_stuck(game, start, seed, budget)
                                                      : NULL;
    if (proof || claim == NO_REPLAY) {
        save(seed, &room, claim, proof);
    }
    tally->claims[claim]++;
    tally->disproved[claim] += proof != NULL;
    tally->warned += proof && report.assumed & TRICKS;
}

static Budget budget_asked_for(void) {
    const char *asked = g_getenv("TREFOIL_OPPONENT");
    if (!asked) {
        return (Budget){1, seeds(12), seeds(8), 1000000, 20000, 1};
    }
    g_auto(GStrv) parts = g_strsplit(asked, ",", -1);
    guint64 first = 0;
    guint64 seconds = 0;
    if (g_strv_length(parts) != 2 || !g_ascii_string_to_unsigned(parts[0], 10, 0, INT32_MAX, &first, NULL) ||
        !g_ascii_string_to_unsigned(parts[1], 10, 0, INT32_MAX, &seconds, NULL)) {
        fail_msg("TREFOIL_OPPONENT must be a first seed and a number of seconds, such as 1000,3600");
    }
    return (Budget){(uint32_t)first, INT32_MAX, (double)seconds, 4000000, 300000, 3};
}

TEST(random_play_does_not_beat_the_solver) {
    Budget budget = budget_asked_for();
    Tally tally = {0};
    uint32_t rooms = 0;
    clock_t began = clock();
    do {
        contest(budget.first + rooms++, &budget, &tally);
    } while (rooms < budget.rooms && (double)(clock() - began) / CLOCKS_PER_SEC < budget.seconds);
    printf("Seeds %u to %u:\n", budget.first, budget.first + rooms - 1);
    for (Claim claim = 0; claim < CLAIM_COUNT; claim++) {
        printf("%6u %s", tally.claims[claim], CLAIM_NAMES[claim]);
        printf(claim <= NO_SOFT_LOCK ? ", %u disproved\n" : "\n", tally.disproved[claim]);
    }
    printf("Of those disproved, %u had named a trick of precision as an assumption.\n", tally.warned);
    assert_int_equal(tally.disproved[NO_ROUTE] + tally.disproved[SOFT_LOCK] + tally.disproved[NO_SOFT_LOCK],
                     tally.warned);
}

/* The contest means nothing unless random play can win it. */
TEST(random_play_finds_a_way_and_a_trap) {
    g_autofree Game *game = test_room(ON_FOOT "flags: {open: false, shut: false}\n" ROOM(
        LANE, GATED("open and not shut") "{type: npc, name: a, at: [3, 0, 0], radius: 1, say: [{set: {open: true}}]}, "
                                         "{type: npc, name: b, at: [0, 0, 1], radius: 1, say: [{set: {shut: true}}]}"));
    g_autoptr(Inputs) start = inputs_new(0);
    Budget budget = {.search_ticks = 1000000, .play_ticks = 30000, .suspects = 3};
    g_autoptr(Inputs) way = find_way(game, start, 1, &budget);
    g_autoptr(Inputs) trap = get_stuck(game, start, 1, &budget);
    assert_non_null(way);
    assert_non_null(trap);
}

RUN_TESTS(cmocka_unit_test(random_play_finds_a_way_and_a_trap), cmocka_unit_test(random_play_does_not_beat_the_solver))
