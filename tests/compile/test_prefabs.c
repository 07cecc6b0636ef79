#include "support/run.h"

#include <string.h>

#define LOCK \
    "prefabs:\n  lock:\n    with: {line: Locked., way: [[0, 1, 0]]}\n" \
    "    solids: [{vertices: [[0, 0, 0], [1, 0, 0], [0, 0, 1]], triangles: [[0, 1, 2]]}]\n" \
    "    objects:\n    - {type: plate, name: <name>_plate, at: [0.1, 0, 0], by_player: true, help: <line>}\n" \
    "    - {type: gate, name: <name>_gate, at: [0, 0, 3], opens_with: <name>_plate and 1 < 2}\n" \
    "    - {type: platform, name: <name>_lift, at: [0, 0, 6], path: <way>, mode: lift}\n"

static void assert_refused(const char *yaml, const char *message) {
    g_auto(Problems) problems = {0};
    g_autofree char *text = g_strconcat("format: 1\nspawn: [0, 0, 0]\nsolids: []\n", yaml, NULL);
    assert_null(game_load_text("room.yaml", text, strlen(text), &problems));
    assert_contains(problems_text(&problems), message);
}

TEST(each_copy_has_its_own_names_and_places) {
    g_autoptr(Run) run = play(LOCK "place:\n- {prefab: lock, at: [0, 0, 0]}\n- {prefab: lock, name: far, at: [10.2, 0, "
                                   "-1], with: {way: [[1, 2, 6]]}}\n"
                                   "objects: [{type: goal, name: own, at: [5, 0, 0]}]\n",
                              "90\n");
    assert_true(object_at(run, LAST, "lock_gate")->active);
    assert_false(object_at(run, LAST, "far_gate")->active);
    assert_at(object_pos(run, LAST, "far_plate"), 10.3, 0, -1, 0);
    assert_at(object_pos(run, LAST, "far_lift"), 11.2, 2, 5, 0);
    assert_at(object_pos(run, LAST, "own"), 5, 0, 0, 0);
    const Solid *mesh = &GAME_ARRAY(run->game, Solid, game_room(run->game, 0)->solids)[1];
    assert_at(mesh->max, 11.2, 0, 0, 0);
    assert_memory_equal(GAME_ARRAY(run->game, Corners, mesh->triangles), &((Corners){{0, 1, 2}}), sizeof(Corners));
}

TEST(mistakes_are_reported_where_the_prefab_is_placed) {
    assert_refused(LOCK "place: [{prefab: lcok, at: [0, 0, 0]}]",
                   "room.yaml:12: unknown prefab 'lcok'; did you mean 'lock'?");
    assert_refused(LOCK "place: [{prefab: lock, at: [0, 0, 0], with: {lien: Hi}}]", "did you mean 'line'?");
    assert_refused(LOCK "place:\n- {prefab: lock, at: [0, 0, 0]}\n- {prefab: lock, at: [9, 0, 0]}",
                   "room.yaml:14: the name 'lock_plate' is repeated");
    assert_refused("prefabs: {a: {solid: []}}", "did you mean 'solids'?");
    assert_refused("prefabs: [a]", "'prefabs' must be a mapping");
}

TEST(placing_cannot_multiply_a_small_file_without_limit) {
    g_autoptr(GString) yaml = g_string_new("prefabs:\n  wood:\n    scenery:\n");
    for (int i = 0; i < 1000; i++) {
        g_string_append(yaml, "    - {look: tree, at: [0, 0, 0]}\n");
    }
    g_string_append(yaml, "place:\n");
    for (int i = 0; i < 1000; i++) {
        g_string_append(yaml, "- {prefab: wood, at: [0, 0, 0]}\n");
    }
    assert_refused(yaml->str, "more than 2000000 values");
}

RUN_TESTS(cmocka_unit_test(each_copy_has_its_own_names_and_places),
          cmocka_unit_test(mistakes_are_reported_where_the_prefab_is_placed),
          cmocka_unit_test(placing_cannot_multiply_a_small_file_without_limit))
