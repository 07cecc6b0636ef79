/* `trefoil battle`, and the start lines that it is made of. */
#include "cli/program.h"

#include <string.h>

#define EXAMPLE "'" SOURCE_DIR "/games/example'"
#define SURE " --commands 100 --blocks 0 --trials 20 --json"
#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [-9, -1, -9], max: [9, 0, 9]}]\n"

/* A spread in which every trial had the same figure. */
#define ALWAYS(key, n) "\"" key "\":{\"mean\":" #n ",\"interval\":[" #n "," #n "],\"deviation\":0,"
#define WON_IN(turns, health) "*\"won\":20,*\"when_won\":{" ALWAYS("turns", turns) "*" ALWAYS("health", health) "*"

/* Ann does 4 a turn, or 2 after a failed command. The rat does 3, or 2 through a block and 1 through a super block. */
static void write_game(void) {
    put("game.yaml",
        "format: 1\nid: trials\nstart: hall\nparty: [ann]\n"
        "tuning: {block_defence: 1, super_block_defence: 2, max_level: 9, equip_slots: 1, points: 6}\n"
        "members:\n"
        "  - {name: ann, hp: 20, hp_per_level: 5, attack: 4, basic: {command: {type: hold_key_countdown}}}\n"
        "  - {name: bob, hp: 20, attack: 1, skills: [{title: Nap, target: self}, {title: Boom, cost: 3, damage: 6}]}\n"
        "items:\n"
        "  - {name: pin, equip: {attack: 2}}\n"
        "  - {name: cap, equip: {hp: 3}}\n"
        "  - {name: bun, use: {target: ally, heal: 15}}\n"
        "enemies:\n"
        "  - {name: rat, hp: 12, attack: 3}\n"
        "  - {name: ogre, hp: 20, attack: 6}\n"
        "  - {name: wall, hp: 9, defence: 99, moves: [{target: self}]}\n"
        "  - {name: bore, hp: 9, triggers: [{when: true, steps: [{wait: 30000}, {wait: 30000}]}]}\n"
        "  - {name: usher, hp: 9, triggers: [{when: true, steps: [{warp: den}]}]}\n"
        "  - {name: host, hp: 1, triggers: [{when: true, steps: [{battle: [rat]}]}]}\n");
    put("rooms/hall.yaml", ROOM "objects: [{type: enemy, name: twin, at: [7, 0, 7], sight: 0, battle: [rat]}]\n");
    put("rooms/den.yaml", ROOM "objects:\n"
                               "  - {type: enemy, name: twin, at: [7, 0, 7], sight: 0, battle: [ogre]}\n"
                               "  - {type: enemy, name: coward, at: [-7, 0, 7], sight: 0, battle: [ogre],\n"
                               "     triggers: [{when: turn() == 2, steps: [Spare me!, {end_battle: won}]}]}\n");
    put("rooms/trap.yaml", ROOM "on_enter: [{battle: [ogre]}]\n");
}

static double figure(const char *json, const char *after, const char *key) {
    const char *at = strstr(strstr(json, after), key);
    return g_ascii_strtod(at + strlen(key) + strlen("\":"), NULL);
}

TEST(a_failed_command_scores_for_part_of_a_bar_but_not_for_a_missed_press) {
    put("yard.yaml", ROOM "members:\n- {name: ann, basic: {damage: score(), command: {type: tapping_key}}}\n"
                          "- {name: bob, basic: {damage: score(), command: {type: press_key}}}\n"
                          "enemies: [{name: rat, hp: 490, moves: [{when: 'false'}]}]\n");
    g_auto(Done) bar = trefoil("battle g/yard.yaml rat --party ann --commands 0 --trials 100 --json");
    /* Half of a score of 49 or so, in each turn. */
    assert_in_range(figure(bar.out, "when_won", "mean"), 19, 22);
    assert_call("battle g/yard.yaml rat --party bob --commands 0 --trials 2 --json", 0, "*\"unfinished\":2*", "");
}

TEST(rates_of_0_and_100_give_what_can_be_worked_out_by_hand) {
    write_game();
    assert_call("battle g rat" SURE, 0, WON_IN(3, 14), "");
    assert_call("battle g rat" SURE " --blocks 100", 0, WON_IN(3, 16), "");
    assert_call("battle g rat" SURE " --blocks 100 --super-blocks 100", 0, WON_IN(3, 18), "");
    assert_call("battle g rat" SURE " --commands 0", 0, WON_IN(6, 5), "");
    assert_call("battle g rat,rat" SURE " --policy attack --blocks 100", 0, WON_IN(6, 6), "");
    assert_call("battle g rat rat" SURE " --policy attack --blocks 100", 0, WON_IN(6, 6), "");
    assert_call(
        "battle g ogre" SURE, 0,
        "*\"won\":0,\"lost\":20,*\"win_interval\":[0,16.1125],\"when_won\":null,\"when_lost\":{" ALWAYS("turns", 4) "*",
        "");
    assert_call("battle g rat --trials 20 --commands 100 --blocks 0", 0,
                "Party: ann, at level 1, with 20 health and 6 points.\nEnemies: rat.\n*"
                "won * 20  100.0%   95% interval: 83.9% to 100.0%\n*Health left * 14.00 *",
                "");
}

TEST(a_level_and_worn_items_count) {
    write_game();
    assert_call("battle g rat --level 3" SURE, 0, WON_IN(3, 24), "");
    assert_call("battle g rat --wear pin" SURE, 0, WON_IN(2, 17), "");
    assert_call("battle g rat --party ann,bob --wear cap=bob --wear cap=ann" SURE, 0, "*\"health\":46,*", "");
}

TEST(the_sensible_policy_uses_skills_and_heals) {
    write_game();
    assert_call("battle g rat --party bob" SURE, 0, WON_IN(2, 17) ALWAYS("points", 0) "*", "");
    assert_call("battle g rat --party bob --policy attack" SURE, 0, "*\"lost\":20,*", "");
    /* She eats when two blows have left her 8, and then takes three more. */
    assert_call("battle g ogre --give bun" SURE, 0, WON_IN(6, 2) ALWAYS("items", 1) "*", "");
    assert_call("battle g ogre --give bun --policy attack" SURE, 0, "*\"lost\":20,*", "");
    g_auto(Done) done = trefoil("battle g rat --party bob --policy random --trials 200 --blocks 0 --json");
    assert_in_range(figure(done.out, "", "\"won"), 100, 199);
}

TEST(every_policy_copes_with_free_moves_forbidden_orders_and_counters) {
    put("game.yaml",
        "format: 1\nid: trials\nstart: hall\n"
        "moves: [{name: maul, damage: 30}]\n"
        "statuses: [{name: restless, forbids: [wait]}, {name: cross, counter: maul, provoked_by: [contact]}]\n"
        "members:\n"
        "  - {name: ann, hp: 20, statuses: [restless], basic: {free: true, damage: 0},\n"
        "     skills: [{title: Hit, damage: 4}, {title: Toss, damage: 3, delivery: throw}]}\n"
        "enemies:\n"
        "  - {name: rat, hp: 12, attack: 3}\n"
        "  - {name: bear, hp: 12, attack: 1, statuses: [cross]}\n");
    put("rooms/hall.yaml", ROOM);
    assert_call("battle g rat --policy attack" SURE, 0, WON_IN(3, 14), "");
    assert_call("battle g rat --policy random" SURE, 0, "*\"won\":20,*", "");
    assert_call("battle g bear" SURE, 0, WON_IN(4, 17), "");
}

TEST(measured_rates_are_near_those_given) {
    write_game();
    g_auto(Done) done = trefoil("battle g rat --commands 70 --blocks 30 --trials 2000 --json");
    double commands = figure(done.out, "commands", "successes") / figure(done.out, "commands", "tries");
    double blocks = figure(done.out, "blocks", "successes") / figure(done.out, "blocks", "tries");
    assert_in_range(1000 * commands, 680, 720);
    assert_in_range(1000 * blocks, 280, 320);
    /* Three turns take three successes (0.343), five or six at most one in the first four (0.0837), and six none in
     * five (0.00243). */
    assert_in_range(100 * figure(done.out, "turns", "mean"), 369, 379);
}

TEST(the_report_follows_the_seed_and_not_the_threads) {
#define BOSS "battle " EXAMPLE " tatting --party bee,beetle,moth --level 3 --give tart=2 --trials 12 --json"
    g_auto(Done) one = trefoil(BOSS " --threads 1");
    g_auto(Done) five = trefoil(BOSS " --threads 5");
    g_auto(Done) other = trefoil(BOSS " --seed 1");
    assert_true(figure(one.out, "", "\"won") > 0);
    assert_string_equal(one.out, five.out);
    assert_string_not_equal(strstr(one.out, "commands"), strstr(other.out, "commands"));
}

TEST(a_battle_that_does_not_end_is_counted) {
    write_game();
    assert_call("battle g wall --trials 3", 0, "*unfinished * 3  100.0%*after turn 100\n*", "");
    assert_call("battle g bore --trials 3 --json", 0, "*\"unfinished\":3,*", "");
    assert_call("battle g rat --turns 2" SURE, 0, "*\"unfinished\":20,*", "");
    assert_call("battle g rat --turns 3" SURE, 0, "*\"won\":20,*", "");
    assert_call("battle g usher" SURE, 0, "*\"interrupted\":20,*", "");
}

TEST(a_fault_is_told_once) {
    write_game();
    assert_call("battle g host" SURE, 0, "*\"won\":20,*", "game.yaml:19: a battle cannot begin during another\n");
}

TEST(a_lone_trial_shows_what_scripts_print) {
    put("pit.yaml", ROOM "enemies: [{name: rat, hp: 1, statuses: [loud]}]\n");
    put("pit.lua", "trefoil.status{name = 'loud', battle_start = function() print('squeak') end}");
    assert_call("battle g/pit.yaml rat --trials 1", 0, "*won*", "squeak\n");
    assert_call("battle g/pit.yaml rat --trials 2", 0, "*won*", "");
}

TEST(each_hit_of_a_grip_is_a_new_chance_to_get_free) {
    put("pit.yaml", ROOM "members: [{name: ann, hp: 50, attack: 1, basic: {damage: 1, command: {type: aim}}}]\n"
                         "enemies: [{name: leech, hp: 2, moves: [{grapples: true, hits: 99, damage: 1,\n"
                         "                                        command: {type: tapping_key, timer: 0}}]}]\n");
    assert_call("battle g/pit.yaml leech --trials 50 --commands 70 --json", 0, "*\"won\":50,*", "");
    assert_call("battle g/pit.yaml leech --trials 5 --commands 0 --json", 0, "*\"lost\":5,*", "");
}

TEST(an_enemy_object_brings_its_room_and_triggers) {
    write_game();
    assert_call("battle g Coward" SURE, 0, WON_IN(2, 14), "");
    assert_call("battle g twin" SURE, 2, "", "trefoil: the rooms * both have a 'twin'; choose one with --room\n");
    assert_call("battle g twin --room den" SURE, 0, "*\"enemies\":[\"ogre\"]*", "");
    put("win", "@battle twin\n@room den\n@battles won\n300\n");
    assert_call("run g g/win", 0, "*\"room\":\"den\"*\"twin\":{*\"present\":false}*\"coward\"*", "");
}

TEST(the_rooms_own_battle_follows_the_starts) {
    write_game();
    put("win", "@room trap\n@battle rat\n@battles won\n400\n");
    assert_call("run g g/win --trace", 0, "*\"name\":\"rat\"*\"name\":\"ogre\"*", "");
}

TEST(a_retry_meets_the_same_enemies) {
    write_game();
    g_autoptr(GString) inputs = g_string_new("@battle ogre, rat\n");
    for (int i = 0; i < 150; i++) {
        g_string_append(inputs, "1 jump\n19\n");
    }
    put("lose", inputs->str);
    assert_call("run g g/lose --trace", 0,
                "*\"phase\":\"defeat\"*\"phase\":\"intro\"*\"ogre\",\"hp\":20*\"rat\",\"hp\":12*", "");
}

TEST(a_named_step_brings_its_triggers_and_its_room) {
    write_game();
    put("rooms/keep.yaml", ROOM "objects: [{type: switch, name: lever, at: [3, 0, 0]}]\n"
                                "events:\n  fight:\n  - battle: [ogre]\n    name: duel\n"
                                "    triggers: [{when: turn() == 2 and not lever, steps: [{end_battle: won}]}]\n"
                                "  again: [{battle: [rat], name: dup}, {battle: [ogre], name: dup}]\n");
    put("dialogue/all.yarn", "title: Any\n---\n<<battle rat name=scuffle>>\n===\n");
    assert_call("battle g duel" SURE, 0, WON_IN(2, 14), "");
    assert_call("battle g scuffle --room den" SURE, 0, WON_IN(3, 14), "");
    assert_call("battle g duell" SURE, 2, "", "*did you mean 'duel'?\n");
    assert_call("battle g duel --room den" SURE, 2, "", "*a step of the room 'keep'*");
    assert_call("battle g dup" SURE, 2, "", "*two battles are called 'dup'*");
}

TEST(a_battle_can_start_from_a_save) {
    write_game();
    put("slot", "format: 1\ngame: trials\nroom: hall\nticks: 0\nposition: [0, 0, 0]\nheading: [1, 0, 0]\n"
                "submarine: false\nparty: [ann]\nguests: []\nabilities: []\nvariables: []\nitems: [[bun, 1]]\nobjects: "
                "[]\nend: true\n");
    assert_call("battle g coward --save g/slot" SURE, 0, WON_IN(2, 14), "");
    assert_call("battle g ogre --save g/slot" SURE, 0, WON_IN(6, 2), "");
    assert_call("battle g rat --save g/slot --level 2" SURE, 2, "", "*--level cannot go with a save*");
    put("idle", "99\n");
    assert_call("run g g/idle --save g/slot --battle rat --record way", 0, "*", "");
    assert_call("run g way", 0, "*\"phase\":\"menu\"*\"rat\"*", "");
}

TEST(a_recording_of_a_battle_replays) {
    write_game();
    assert_call("battle g rat,ogre --party ann,bob --level 2 --wear cap=bob --give bun=2 --size 64x64 "
                "--screenshot shot.png --record way",
                0, "", "*"); /* it has no looks */
    shell("grep -qx '@battle rat, ogre' way; grep -qx '@level 2' way; grep -qx '@wear cap=bob' way; test -s shot.png");
    assert_call("run g way", 0, "*\"phase\":\"menu\"*\"ann\",\"hp\":25*\"rat\"*\"ogre\"*", "");
    assert_call("run g way --level 3", 1, "*", "way: *");
}

TEST(bad_calls_say_what_is_wrong) {
    write_game();
    static const char *const CASES[][2] = {
        {"", "*too few arguments*"},
        {"rta --trials 1", "*unknown enemy 'rta'; did you mean 'rat'?\n"},
        {"cowrad --trials 1", "*did you mean 'coward'?\n"},
        {"rat,orge --trials 1", "*did you mean 'ogre'?\n"},
        {"rat,rat,rat,rat,rat,rat --trials 1", "*at most 5 enemies\n"},
        {"rat --trials 1 --policy sensble", "*did you mean 'sensible'?\n"},
        {"rat --trials 0", "*--trials 0: expected a whole number from 1 to 1000000\n"},
        {"rat --trials 1 --blocks 0.5", "*--blocks 0.5: expected a whole number from 0 to 100\n"},
        {"rat --trials 1 --level 10", "*from 1 to 9*"},
        {"rat --trials 1 --wear pni", "*did you mean 'pin'?\n"},
        {"rat --trials 1 --wear pin=bbo", "*did you mean 'bob'?\n"},
        {"rat --trials 1 --wear pin=bob", "*without being in the party\n"},
        {"rat --trials 1 --wear bun", "*'bun' cannot be worn*"},
        {"rat --trials 1 --wear pin,cap", "*no room to wear 'cap'*"},
        {"rat --trials 1 --record way", "*--record does not go with --trials*"},
        {"rat --json", "*--json needs --trials\n"},
        {"rat --battle ogre", "*--battle is for other commands*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *call = g_strconcat("battle g ", CASES[i][0], NULL);
        assert_call(call, 2, "", CASES[i][1]);
    }
    put("twice", "@level 2\n@level 3\n");
    assert_call("run g g/twice", 2, "", "g/twice:2: @level comes once*");
}

TEST(the_manual_and_completions_have_it) {
    assert_call("manual man", 0, "*.SS trefoil battle PATH ENEMIES*trials*screenshot*wear*.SS trefoil reference*", "");
    assert_call("manual bash", 0, "*battle) words='--help --trials *--record *--level *", "");
    assert_call("manual fish", 0, "*from battle' -l policy -r*from battle' -l screenshot*from battle' -l wear*", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(rates_of_0_and_100_give_what_can_be_worked_out_by_hand),
        IN_FOLDER(a_level_and_worn_items_count),
        IN_FOLDER(the_sensible_policy_uses_skills_and_heals),
        IN_FOLDER(every_policy_copes_with_free_moves_forbidden_orders_and_counters),
        IN_FOLDER(measured_rates_are_near_those_given),
        IN_FOLDER(the_report_follows_the_seed_and_not_the_threads),
        IN_FOLDER(a_battle_that_does_not_end_is_counted),
        IN_FOLDER(a_failed_command_scores_for_part_of_a_bar_but_not_for_a_missed_press),
        IN_FOLDER(a_fault_is_told_once),
        IN_FOLDER(each_hit_of_a_grip_is_a_new_chance_to_get_free),
        IN_FOLDER(a_lone_trial_shows_what_scripts_print),
        IN_FOLDER(an_enemy_object_brings_its_room_and_triggers),
        IN_FOLDER(the_rooms_own_battle_follows_the_starts),
        IN_FOLDER(a_retry_meets_the_same_enemies),
        IN_FOLDER(a_named_step_brings_its_triggers_and_its_room),
        IN_FOLDER(a_battle_can_start_from_a_save),
        IN_FOLDER(a_recording_of_a_battle_replays),
        IN_FOLDER(bad_calls_say_what_is_wrong),
        IN_FOLDER(the_manual_and_completions_have_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
