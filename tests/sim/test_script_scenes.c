/* Actors, the camera and skipping. */
#include "sim/objects/npc.h"
#include "sim/script/show.h"
#include "support/run.h"

#define NPC_WITH(props) "objects: [{type: npc, name: ant, at: [1.5, 0, 0], " props "}]\n"
#define ANT NPC_WITH("solid: true, facing: right")
#define WALLED "solids: [" FLOOR ", {min: [3, 0, -9], max: [4, 9, 9]}]\n"

TEST(an_actor_walks_at_its_speed) {
    g_autoptr(Run) run = play(
        ANT "on_enter: {together: [{move: leader, to: [0, 0, 6], speed: 6}, {move: ant, to: [4.5, 0, 0], speed: 3}]}",
        "70\n");
    assert_at(leader_pos(run, 30), 0, 0, 3, 0.01);
    assert_at(object_pos(run, 30, "ant"), 3, 0, 0, 0.01);
    assert_string_equal(ticks_in(run, "event"), "1-60");
}

TEST(a_blocked_walker_is_put_at_its_point) {
    static const char *const ACTORS[] = {"leader", "ant", "moth"};
    static const int32_t INDICES[] = {ACTOR_LEADER, 0, ACTOR_MEMBER - 2};
    for (size_t i = 0; i < COUNT(ACTORS); i++) {
        g_autofree char *room = g_strdup_printf(WALLED ANT "on_enter: [{move: %s, to: [8, 0, 0]}, There]", ACTORS[i]);
        g_autoptr(Run) run = play(room, "240\n");
        Vec3 pos;
        assert_true(actor_position(run->game, run->world, INDICES[i], &pos));
        assert_at(pos, 8, 0, 0, 0.01);
        assert_string_equal(line_at(run, LAST), "There");
    }
}

TEST(a_moved_member_stays_put_until_the_event_ends) {
    g_autoptr(Run) run = play("on_enter: [{move: beetle, to: [30, 0, 0], speed: 60}, Far]", "200\n1 jump\n200\n");
    assert_at(world_at(run, 200)->followers[0].body.pos, 30, 0, 0, 0.01);
    assert_true(vlength(world_at(run, 200)->followers[1].body.pos) < 4);
    assert_true(vlength(run->world->followers[0].body.pos) < 4);
}

TEST(only_npcs_and_members_move) {
    g_autoptr(Run) run =
        play("objects: {type: goal, name: flag, at: [9, 0, 0]}\non_enter: {move: flag, to: [0, 0, 0]}", "2\n");
    assert_string_equal(ticks_of(run, "fault"), "1");
}

TEST(actors_turn_to_a_side_or_to_each_other) {
    g_autoptr(Run) run = play(ANT "on_enter: [{turn: ant, towards: leader}, {turn: leader, to: back}]", "1\n");
    assert_true(npc_pose(run->game, run->world, 0)->left);
    assert_true(run->world->player.pose.away);
    assert_at(run->world->player.heading, 0, 0, 1, 0.001);
}

TEST(the_camera_and_a_clip_last_no_longer_than_their_event) {
    g_autoptr(Run) run = play("camera_pitch: 30\non_enter: [{camera: {yaw: 45}}, {play: cheer, ticks: 5}]", "6\n");
    assert_near(world_shown_view(world_at(run, 5)).yaw, 45, 0);
    assert_near(world_shown_view(world_at(run, 5)).pitch, 30, 0);
    assert_string_equal(actor_clip(run->game, world_at(run, 5), ACTOR_MEMBER), "cheer");
    assert_near(world_shown_view(run->world).yaw, 0, 0);
    assert_null(actor_clip(run->game, run->world, ACTOR_MEMBER));
}

TEST(a_stop_leaves_nobody_in_mid_leap_or_stride) {
    g_autoptr(Run) run =
        play(ANT "on_enter: {together: [{jump_to: [0, 0, 9]}, {move: ant, to: [9, 0, 0]}, [{wait: 9}, {stop: true}]]}",
             "90\n");
    assert_string_equal(ticks_in(run, "jump_to"), "1-9");
    assert_true(run->world->player.body.grounded);
    assert_false(npc_pose(run->game, run->world, 0)->walking);
}

TEST(a_skipped_cutscene_ends_in_the_very_world_of_a_watched_one) {
    const char *room = WALLED ANT "on_enter:\n"
                                  "  - together:\n"
                                  "      - [{move: ant, to: [8, 0, 2]}, {set: {n: n * 2}}, {emote: alert}]\n"
                                  "      - [{wait: 30}, {set: {n: n + 3}}, {move: moth, to: [-5, 0, 5]}]\n"
                                  "      - [{jump_to: [-3, 0, -3]}, {berries: 50}, {leave: bee}, {wait: 700}]\n";
    g_autoptr(Run) watched = play(room, "1\n");
    while (watched->world->script.running) {
        play_on(watched, "1\n");
    }
    g_autoptr(Run) skipped = play(room, "5\n1 pause\n1\n");
    skipped->world->tick = watched->world->tick;
    skipped->world->input = watched->world->input;
    assert_memory_equal(skipped->world, watched->world, watched->game->layout.size);
}

TEST(skipping_passes_lines_and_stops_at_a_command) {
    g_autoptr(Run) run =
        play("on_enter: [A, B, {command: {type: hold_key_countdown, timer: 20, points: 4, key: down}}]",
             "1\n1 pause\n1\n1 pause\n");
    assert_string_equal(ticks_in(run, "command"), "2-4");
    assert_int_equal(run->world->command.tick, 3);
}

TEST(only_more_than_talk_is_skippable_and_followed_by_a_cooldown) {
    const char *inputs = "10\n1 jump\n1 pause\n1 jump\n";
    g_autoptr(Run) chat = play(NPC_WITH("say: [{set: {met: true}}, Hello]"), inputs);
    assert_string_equal(ticks_in(chat, "dialogue"), "11-12");
    assert_int_equal(chat->world->player.interact_cooldown, 0);
    g_autoptr(Run) event = play(NPC_WITH("say: [{berries: 1}, Hello]"), inputs);
    assert_string_equal(ticks_in(event, "dialogue"), "11");
    assert_string_equal(refusal(event, LAST, TF_JUMP), "interact_cooldown");
}

TEST(an_npc_turns_to_talk_but_a_thing_does_not_and_a_mute_is_jumped_at) {
    g_autoptr(Run) npc = play(NPC_WITH("say: Hi, facing: right"), "10\n1 jump\n");
    assert_true(npc_pose(npc->game, npc->world, 0)->left);
    assert_int_equal(npc->world->script.dialogue.speaker, 0);
    g_autoptr(Run) thing = play(NPC_WITH("say: Hi, inspect: true"), "10\n1 jump\n");
    assert_false(npc_pose(thing->game, thing->world, 0)->left);
    assert_int_equal(thing->world->script.dialogue.speaker, NONE);
    g_autoptr(Run) mute = play(NPC_WITH("say: Hi, mute: true"), "10\n1 jump\n");
    assert_true(npc_pose(mute->game, mute->world, 0)->left); /* towards the spawn */
    assert_string_equal(ticks_of(mute, "jump"), "11");
}

TEST(a_solid_npc_is_in_the_way) {
    g_autoptr(Run) run = play(ANT, "60 right\n");
    assert_near(leader_pos(run, LAST).x, 1 - run->game->tuning.member_radius, 0.01);
}

RUN_TESTS(cmocka_unit_test(an_actor_walks_at_its_speed), cmocka_unit_test(a_blocked_walker_is_put_at_its_point),
          cmocka_unit_test(a_moved_member_stays_put_until_the_event_ends), cmocka_unit_test(only_npcs_and_members_move),
          cmocka_unit_test(actors_turn_to_a_side_or_to_each_other),
          cmocka_unit_test(the_camera_and_a_clip_last_no_longer_than_their_event),
          cmocka_unit_test(a_stop_leaves_nobody_in_mid_leap_or_stride),
          cmocka_unit_test(a_skipped_cutscene_ends_in_the_very_world_of_a_watched_one),
          cmocka_unit_test(skipping_passes_lines_and_stops_at_a_command),
          cmocka_unit_test(only_more_than_talk_is_skippable_and_followed_by_a_cooldown),
          cmocka_unit_test(an_npc_turns_to_talk_but_a_thing_does_not_and_a_mute_is_jumped_at),
          cmocka_unit_test(a_solid_npc_is_in_the_way))
