#include "stored/saving.h"
#include "support/abilities.h"

#include "stored/saves/save_fields.h"

static Loaded loaded_from(const Game *game, const char *text) {
    g_auto(Problems) problems = {0};
    Loaded loaded = save_parse(game, "save", text, 0, &problems);
    assert_string_equal(problems_text(&problems), "");
    check_invariants(game, loaded.world);
    return loaded;
}

/* The sample, with a flag set and the rock pushed, as the usual game writes it. */
static char *played(void) {
    g_autofree Game *game = edited_game((Edit){0});
    g_autofree char *text = sample_with("  - [\"berries\", 12]", "  - [berries, 12]\n  - [met, 1]\n  - [debt, -7]");
    g_auto(Loaded) loaded = loaded_from(game, text);
    const ObjectDef *rock = object_def(game, loaded.world, object_named(game, loaded.world, "rock"));
    WORLD_AT(loaded.world, Object, rock->state)->body.pos.x = -10.1F;
    return save_format(game, loaded.world);
}

/* Loads that in an edited game, and checks the notes and a part of what would then be saved. */
static void check_edit(Edit edit, const char *notes, const char *part) {
    g_autofree char *text = played();
    g_autofree Game *game = edited_game(edit);
    g_auto(Loaded) loaded = loaded_from(game, text);
    g_autofree char *said = g_strjoinv("|", loaded.notes);
    if (!g_pattern_match_simple(notes, said)) {
        fail_msg("expected notes like \"%s\", but got \"%s\"", notes, said);
    }
    g_autofree char *again = save_format(game, loaded.world);
    assert_contains(again, part ? part : text);
}

/* Never change the sample: players have files like it. */
TEST(format_1_loads_for_ever) {
    g_autofree Game *game = edited_game((Edit){0});
    g_autofree char *text = sample_with("end", "end");
    g_auto(Loaded) loaded = loaded_from(game, text);
    const World *world = loaded.world;
    assert_null(loaded.notes[0]);
    assert_int_equal(world->tick, 5400);
    assert_string_equal(game_text(game, world_room(game, world)->name), "pond");
    assert_at(world->player.body.pos, 3.5, 0, 2, 0);
    assert_int_equal(world->party.count, 2);
    assert_int_equal(world->party.order[0], 1);
    assert_int_equal(world->party.abilities, ability_bit("help") | ability_bit("slash"));
    assert_int_equal(world_variable(game, world, VARIABLE_BERRIES), 12);
    assert_int_equal(world_item_count(game, world, 0), 1);
    assert_true(object_read(world, object_def(game, world, object_named(game, world, "lever")))->active);
}

TEST(a_save_round_trips) {
    check_edit((Edit){0}, "", NULL);
    g_autofree Game *game = edited_game((Edit){0});
    static const char *const CHANGES[][2] = {{"submarine: false", "submarine: true"},
                                             {"guests: []", "guests: [\"moth\"]"},
                                             {"[3.5, 0, 2]", "[3.3333333, 0, 0.1]"},
                                             {"[1, 0, 0]", "[0.6, 0, -0.8]"},
                                             {"\"key\", 1", "\"key\", 2147483647"}};
    for (size_t i = 0; i < COUNT(CHANGES); i++) {
        g_autofree char *text = sample_with(CHANGES[i][0], CHANGES[i][1]);
        g_auto(Loaded) loaded = loaded_from(game, text);
        g_autofree char *again = save_format(game, loaded.world);
        assert_contains(again, CHANGES[i][1]);
    }
}

TEST(any_name_stays_text) {
    const char *name =
        "null \"a\": [b], #c \\ \n\t\x7F %s \xC2\x85\xC2\xA0\xE2\x80\xA8\xEF\xBB\xBF\xC3\xA9\xF0\x9F\x90\x9D ";
    g_autoptr(GString) text = g_string_new("- ");
    append_quoted(text, name);
    g_auto(Problems) problems = {0};
    g_autoptr(Document) document = document_parse("name", text->str, text->len, &problems);
    assert_string_equal(document->root.items[0].text, name);
}

TEST(reordering_and_adding_lose_nothing) {
    Edit edit = {.members = "{name: ant}, {name: moth}, {name: beetle}, {name: bee}",
                 .items = "{name: map}, {name: hat}, {name: key}",
                 .flags = "debt: 0, added: 3, met: 0",
                 .objects = "{type: goal, name: end, at: [20, 0, 0]}, " ROCK ", " LEVER};
    static const char *const PARTS[] = {
        "party: [\"beetle\", \"bee\"]", "[\"key\", 1]", "[\"debt\", -7]", "[\"added\", 3]",
        "pos: [-10.1, 0, 0]",           "active: true"};
    for (size_t i = 0; i < COUNT(PARTS); i++) {
        check_edit(edit, "", PARTS[i]);
    }
}

TEST(what_is_removed_is_told) {
    check_edit((Edit){.pond = "lake"}, "*'lever'*|*'rock'*|The room 'pond'*", "room: \"home\"\nposition: [0, 0, 0]");
    check_edit((Edit){.items = "{name: map}"}, "The item 'key'*.", "items:\nobjects");
    check_edit((Edit){.flags = "debt: 0"}, "*'met'.", "[\"debt\", -7]");
    check_edit((Edit){.members = "{name: bee}, {name: moth}"}, "'beetle'*party.", "party: [\"bee\"]");
    check_edit((Edit){.members = "{name: ant}"}, "*|Nobody is left*", "party: [\"ant\"]");
    check_edit((Edit){.objects = ROCK}, "*'lever' is no longer*", "pos: [-10.1, 0, 0]");
}

TEST(a_changed_object_starts_afresh_unless_its_state_still_fits) {
    check_edit((Edit){.objects = LEVER ", {type: push_rock, name: rock, at: [-20, 0, 0], persistent: true}"},
               "*'rock' has been moved*", "pos: [-20, 0, 0]");
    check_edit((Edit){.objects = LEVER ", {type: switch, name: rock, at: [-8, 0, 0], persistent: true}"},
               "*'rock' has changed*", "pos: [-8, 0, 0]");
    Edit moved = {.objects = "{type: switch, name: lever, at: [9, 0, 0], persistent: true}, " ROCK};
    check_edit(moved, "", "pos: [9, 0, 0]");
    check_edit(moved, "", "active: true");
}

TEST(a_place_that_is_no_longer_safe_gives_way_to_the_spawn) {
    const Edit edits[] = {{.solids = FLOOR ", {min: [0, 0, -1], max: [7, 9, 6]}"},
                          {.solids = "{min: [-60, -1, -60], max: [0, 0, 60]}"},
                          {.objects = LEVER ", " ROCK ", {type: spikes, name: ouch, at: [3.5, 0, 2]}"}};
    for (size_t i = 0; i < COUNT(edits); i++) {
        check_edit(edits[i], "The place where you saved*", "position: [-3, 0, -3]");
    }
}

TEST(hostile_values_are_refused_with_their_line) {
    static const char *const CASES[][3] = {
        {"[3.5,", "[.nan,", "save:5: 'position' must be a number*"},
        {"[3.5,", "[1e30,", "save:5: 'position' must be from*"},
        {"5400", "-1", "save:3: 'ticks' must be from*"},
        {"\"beetle\", \"bee\"", "", "save:8: the party is empty*"},
        {"guests: []", "guests: [bee]", "save:9: *each of them once*"},
        {"\"slash\"", "swim", "save:10: unknown abilities 'swim'*"},
        {"\"key\", 1", "key, -1", "save:14: 'items' must be from 0*"},
        {"left: 0", "left: 1e99", "save:21: 'left' must be from*"},
        {"meadow", "other", "save:2: this is a save of the game 'other'*"},
        {"format: 1", "format: 2\nshape: new", "save:1: format 2 is from a newer Trefoil*"},
    };
    g_autofree Game *game = edited_game((Edit){0});
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autofree char *text = sample_with(CASES[i][0], CASES[i][1]);
        g_auto(Problems) problems = {0};
        g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
        assert_problems(&problems, 1, CASES[i][2]);
        assert_null(loaded.world);
        assert_int_equal(loaded.newer, i == COUNT(CASES) - 1);
    }
}

TEST(a_save_cut_anywhere_is_refused) {
    g_autofree Game *game = edited_game((Edit){0});
    g_autofree char *text = played();
    for (size_t length = strlen(text) - 1; length-- > 0;) {
        text[length] = '\0';
        g_auto(Problems) problems = {0};
        g_auto(Loaded) loaded = save_parse(game, "save", text, 0, &problems);
        assert_null(loaded.world);
        assert_true(problems.count > 0);
    }
}

TEST(a_mangled_save_is_refused_or_plays) {
    g_autofree Game *game = edited_game((Edit){0});
    g_autofree char *whole = played();
    g_autofree Events *events = events_new(game);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (uint32_t round = 0; round < seeds(3000); round++) {
        g_autoptr(GString) text = g_string_new(whole);
        mutate(text, random);
        g_auto(Problems) problems = {0};
        g_auto(Loaded) loaded = save_parse(game, "save", text->str, 0, &problems);
        assert_int_equal(loaded.world == NULL, problems.count > 0);
        for (int tick = 0; loaded.world && tick < 10; tick++) {
            world_step(game, loaded.world, &(TfInput){0}, events);
        }
    }
}

RUN_TESTS(cmocka_unit_test(format_1_loads_for_ever), cmocka_unit_test(a_save_round_trips),
          cmocka_unit_test(any_name_stays_text), cmocka_unit_test(reordering_and_adding_lose_nothing),
          cmocka_unit_test(what_is_removed_is_told),
          cmocka_unit_test(a_changed_object_starts_afresh_unless_its_state_still_fits),
          cmocka_unit_test(a_place_that_is_no_longer_safe_gives_way_to_the_spawn),
          cmocka_unit_test(hostile_values_are_refused_with_their_line),
          cmocka_unit_test(a_save_cut_anywhere_is_refused), cmocka_unit_test(a_mangled_save_is_refused_or_plays))
