/* The trials' figures, as a table or as JSON. */
#include "tools/battle/trials.h"

#include <cjson/cJSON.h>
#include <math.h>
#include <stdio.h>

/* Standard deviations that hold 95% of a normal distribution. */
#define Z_95 1.959964

static const char *const VERDICT_NAMES[VERDICT_COUNT] = {"won", "lost", "fled", "interrupted", "unfinished"};

static const struct {
    const char *key, *title;
} MEASURES[MEASURE_COUNT] = {
    {"turns", "Turns"},        {"health", "Health left"}, {"fallen", "Members fallen"},
    {"points", "Points left"}, {"items", "Items used"},
};

typedef struct Interval {
    double low, high;
} Interval;

typedef struct Spread {
    double mean, deviation;
    Interval interval; /* of the mean */
    int32_t least, tenth, median, ninetieth, most;
} Spread;

typedef struct Summary {
    int verdicts[VERDICT_COUNT];
    Interval wins;                  /* in percent */
    Spread measures[MEASURE_COUNT]; /* of the battles that were won */
    Spread turns_lost;
    Rate commands, blocks;
} Summary;

/* Wilson's, which still means something when all are won, or none. */
static Interval share_interval(double successes, double tries) {
    double z2 = Z_95 * Z_95;
    double middle = (successes + z2 / 2) / (tries + z2);
    double half = Z_95 * sqrt(successes * (tries - successes) / tries + z2 / 4) / (tries + z2);
    return (Interval){100 * MAX(middle - half, 0), 100 * MIN(middle + half, 1)};
}

static int compare(const void *one, const void *other) {
    return (*(const int32_t *)one > *(const int32_t *)other) - (*(const int32_t *)one < *(const int32_t *)other);
}

/* By nearest rank. */
static int32_t percentile(const GArray *sorted, guint percent) {
    return g_array_index(sorted, int32_t, MAX((sorted->len * percent + 99) / 100, 1) - 1);
}

static Spread spread_of(const Trial *trials, int count, Verdict verdict, Measure measure) {
    g_autoptr(GArray) values = g_array_new(false, false, sizeof(int32_t));
    double sum = 0;
    for (int i = 0; i < count; i++) {
        if (trials[i].verdict == verdict) {
            g_array_append_vals(values, &trials[i].measures[measure], 1);
            sum += trials[i].measures[measure];
        }
    }
    if (!values->len) {
        return (Spread){0};
    }
    g_array_sort(values, compare);
    double mean = sum / values->len;
    double squares = 0;
    for (guint i = 0; i < values->len; i++) {
        squares += pow(g_array_index(values, int32_t, i) - mean, 2);
    }
    double deviation = sqrt(squares / MAX(values->len - 1, 1));
    double half = Z_95 * deviation / sqrt(values->len);
    return (Spread){.mean = mean,
                    .deviation = deviation,
                    .interval = {MAX(mean - half, 0), mean + half},
                    .least = percentile(values, 0),
                    .tenth = percentile(values, 10),
                    .median = percentile(values, 50),
                    .ninetieth = percentile(values, 90),
                    .most = percentile(values, 100)};
}

static void add_rate(Rate *sum, Rate more) {
    sum->tries += more.tries;
    sum->successes += more.successes;
}

static Summary summarise(const Trial *trials, int count) {
    Summary summary = {.turns_lost = spread_of(trials, count, VERDICT_LOST, MEASURE_TURNS)};
    for (int i = 0; i < count; i++) {
        summary.verdicts[trials[i].verdict]++;
        add_rate(&summary.commands, trials[i].commands);
        add_rate(&summary.blocks, trials[i].blocks);
    }
    summary.wins = share_interval(summary.verdicts[VERDICT_WON], count);
    for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
        summary.measures[measure] = spread_of(trials, count, VERDICT_WON, measure);
    }
    return summary;
}

static const char *fighter_name(const Game *game, const Battle *battle, int32_t fighter) {
    int32_t kind = battle->fighters[fighter].kind;
    return game_text(game, is_foe(fighter) ? game_enemy(game, kind)->name : game_member(game, kind)->name);
}

/* As a table. */

static void print_side(const Game *game, const Battle *battle, int32_t first, int32_t end) {
    for (int32_t i = first; i < end && battle->fighters[i].present; i++) {
        printf("%s%s", i == first ? "" : ", ", fighter_name(game, battle, i));
    }
}

static void print_rate(const char *what, Rate rate) {
    if (rate.tries) {
        printf("%s: %.1f%% of %" G_GINT64_FORMAT ".\n", what, 100.0 * (double)rate.successes / (double)rate.tries,
               rate.tries);
    }
}

static void print_heading(const char *title) {
    printf("\n%-16s %7s %18s %7s %6s %6s %6s %6s %6s\n", title, "mean", "95% interval", "s.d.", "least", "10%",
           "median", "90%", "most");
}

static void print_spread(const char *title, const Spread *spread) {
    g_autofree char *interval = g_strdup_printf("%.2f to %.2f", spread->interval.low, spread->interval.high);
    printf("  %-14s %7.2f %18s %7.2f %6d %6d %6d %6d %6d\n", title, spread->mean, interval, spread->deviation,
           spread->least, spread->tenth, spread->median, spread->ninetieth, spread->most);
}

static void print_table(const TrialsCommand *command, const Game *game, const World *start, const Summary *summary) {
    printf("Party: ");
    print_side(game, &start->battle, 0, FIRST_FOE);
    printf(", at level %d, with %d health and %d points.\nEnemies: ", start->growth.levels + 1,
           party_health(&start->battle), start->battle.points);
    print_side(game, &start->battle, FIRST_FOE, FIGHTERS);
    printf(".\nTrials: %d, with the policy '%s', commands %d%%, blocks %d%%, super blocks %d%% and seed %u.\n\n",
           command->trials, command->policy, command->commands, command->blocks, command->super_blocks, command->seed);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        int count = summary->verdicts[verdict];
        if (!count && verdict > VERDICT_LOST) {
            continue;
        }
        printf("%-11s %7d %6.1f%%", VERDICT_NAMES[verdict], count, 100.0 * count / command->trials);
        if (verdict == VERDICT_WON) {
            printf("   95%% interval: %.1f%% to %.1f%%", summary->wins.low, summary->wins.high);
        } else if (verdict == VERDICT_UNFINISHED) {
            printf("   stuck, or still going after turn %d", command->turns);
        }
        putchar('\n');
    }
    if (summary->verdicts[VERDICT_WON]) {
        print_heading("When won");
        for (Measure measure = 0; measure < MEASURE_COUNT; measure++) {
            print_spread(MEASURES[measure].title, &summary->measures[measure]);
        }
    }
    if (summary->verdicts[VERDICT_LOST]) {
        print_heading("When lost");
        print_spread(MEASURES[MEASURE_TURNS].title, &summary->turns_lost);
    }
    putchar('\n');
    print_rate("Commands that succeeded", summary->commands);
    print_rate("Hits that were blocked", summary->blocks);
}

/* As JSON. */

static double rounded(double value) {
    return round(value * 1e4) / 1e4;
}

static void add_interval(cJSON *parent, const char *key, Interval interval) {
    cJSON_AddItemToObject(parent, key,
                          cJSON_CreateDoubleArray((double[]){rounded(interval.low), rounded(interval.high)}, 2));
}

static void add_spread(cJSON *parent, const char *key, const Spread *spread) {
    cJSON *json = cJSON_AddObjectToObject(parent, key);
    cJSON_AddNumberToObject(json, "mean", rounded(spread->mean));
    add_interval(json, "interval", spread->interval);
    cJSON_AddNumberToObject(json, "deviation", rounded(spread->deviation));
    cJSON_AddNumberToObject(json, "least", spread->least);
    cJSON_AddNumberToObject(json, "p10", spread->tenth);
    cJSON_AddNumberToObject(json, "median", spread->median);
    cJSON_AddNumberToObject(json, "p90", spread->ninetieth);
    cJSON_AddNumberToObject(json, "most", spread->most);
}

static cJSON *add_measured(cJSON *parent, const char *key, int given, Rate rate) {
    cJSON *json = cJSON_AddObjectToObject(parent, key);
    cJSON_AddNumberToObject(json, "percent", given);
    cJSON_AddNumberToObject(json, "tries", (double)rate.tries);
    cJSON_AddNumberToObject(json, "successes", (double)rate.successes);
    return json;
}

static void add_start(cJSON *json, const Game *game, const World *start) {
    cJSON *party = cJSON_AddArrayToObject(json, "party");
    cJSON *enemies = cJSON_AddArrayToObject(json, "enemies");
    for (int32_t i = 0; i < FIGHTERS; i++) {
        if (start->battle.fighters[i].present) {
            cJSON_AddItemToArray(is_foe(i) ? enemies : party,
                                 cJSON_CreateString(fighter_name(game, &start->battle, i)));
        }
    }
    cJSON_AddNumberToObject(json, "level", start->growth.levels + 1);
    cJSON_AddNumberToObject(json, "health", party_health(&start->battle));
    cJSON_AddNumberToObject(json, "points", start->battle.points);
}

static void print_json(const TrialsCommand *command, const Game *game, const World *start, const Summary *summary) {
    cJSON *json = cJSON_CreateObject();
    add_start(json, game, start);
    cJSON_AddNumberToObject(json, "trials", command->trials);
    cJSON_AddStringToObject(json, "policy", command->policy);
    cJSON_AddNumberToObject(json, "seed", command->seed);
    add_measured(json, "commands", command->commands, summary->commands);
    cJSON *blocks = add_measured(json, "blocks", command->blocks, summary->blocks);
    cJSON_AddNumberToObject(blocks, "super_percent", command->super_blocks);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        cJSON_AddNumberToObject(json, VERDICT_NAMES[verdict], summary->verdicts[verdict]);
    }
    cJSON_AddNumberToObject(json, "win_percent", rounded(100.0 * summary->verdicts[VERDICT_WON] / command->trials));
    add_interval(json, "win_interval", summary->wins);
    cJSON *won = (summary->verdicts[VERDICT_WON] ? cJSON_AddObjectToObject : cJSON_AddNullToObject)(json, "when_won");
    for (Measure measure = 0; measure < MEASURE_COUNT && cJSON_IsObject(won); measure++) {
        add_spread(won, MEASURES[measure].key, &summary->measures[measure]);
    }
    cJSON *lost =
        (summary->verdicts[VERDICT_LOST] ? cJSON_AddObjectToObject : cJSON_AddNullToObject)(json, "when_lost");
    if (cJSON_IsObject(lost)) {
        add_spread(lost, MEASURES[MEASURE_TURNS].key, &summary->turns_lost);
    }
    char *text = cJSON_PrintUnformatted(json);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
}

void trials_report(const TrialsCommand *command, const Game *game, const World *start, const Trial *trials) {
    Summary summary = summarise(trials, command->trials);
    (command->json ? print_json : print_table)(command, game, start, &summary);
}
