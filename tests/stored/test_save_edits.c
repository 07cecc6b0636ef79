/* After a game is edited, a save is right or says what it lost. */
#include "stored/saving.h"

#include "session/carry.h"
#include "stored/saves/save_fields.h"

static Loaded loaded_from(const Game *game, const char *text) {
    g_auto(Problems) problems = {0};
    Loaded loaded = save_parse(game, "save", text, 0, &problems);
    assert_string_equal(problems_text(&problems), "");
    return loaded;
}

static void assert_notes(const Loaded *loaded, const char *pattern) {
    g_autofree char *said = g_strjoinv("|", loaded->notes);
    if (!g_pattern_match_simple(pattern, said)) {
        fail_msg("expected notes like \"%s\", but got \"%s\"", pattern, said);
    }
}

/* Each row's decision. */

static void check_decided(const Record *record, const char *name) {
    EACH_FIELD (field, record) {
        if (field->keep == KEEP_UNDECIDED && field->record) {
            check_decided(field->record, field->name);
        } else if (field->keep == KEEP_UNDECIDED) {
            fail_msg("end the row of %s.%s with SAVED, DERIVED or DROPPED", name, field->name);
        }
    }
}

TEST(every_field_says_what_a_save_does_with_it) {
    g_autofree Game *game = test_room("");
    check_decided(&WORLD_RECORD, "world");
    check_decided(&OBJECT_RECORD, "object");
    check_decided(&BODY_RECORD, "body");
    for (int32_t i = 0; object_type(game, i); i++) {
        check_decided(&object_type(game, i)->state, object_type(game, i)->name);
    }
}

/* The World's own keys are written by hand, so this holds them to their rows. */
static void check_written(const Game *game, const World *world, const Record *record, uint32_t base) {
    g_autofree char *before = save_format(game, world);
    EACH_FIELD (field, record) {
        uint32_t offset = base + field->offset;
        if (field->keep == KEEP_UNDECIDED) {
            check_written(game, world, field->record, offset);
            continue;
        }
        g_autofree World *changed = world_copy(game, world);
        int32_t *word = WORLD_AT(changed, int32_t, offset);
        *word = field->type == FIELD_TEXT ? (int32_t)game->id : *word ? *word - 1 : 1;
        g_autofree char *after = save_format(game, changed);
        if (g_str_equal(before, after) == (field->keep == KEEP_SAVED)) {
            fail_msg("a save does not do with '%s' what its row says", field->name);
        }
    }
}

TEST(a_save_has_the_fields_that_are_saved_and_no_others) {
    g_autofree Game *game = edited_game((Edit){0});
    g_autofree char *text = sample_with("submarine: false", "submarine: true\npausing: false");
    g_auto(Loaded) loaded = loaded_from(game, text);
    assert_true(loaded.world->player.no_pause);
    loaded.world->party.order[loaded.world->party.count + loaded.world->party.guests++] = 2;
    check_written(game, loaded.world, &WORLD_RECORD, 0);
}

/* Objects. */

#define IT(type, keys) "{type: " type ", name: it, at: [9, 0, 9], persistent: true, " keys "}"
#define KEY_ITEM IT("item", "item: key")
#define LIFT(keys) IT("platform", "mode: lift, " keys)

typedef struct Change {
    const char *before, *after; /* the room's objects */
    const char *played[3][2];   /* replacements in the save, which stand for play */
    const char *notes;
    const char *parts[2]; /* of what is saved next */
} Change;

static const Change CHANGES[] = {
    {KEY_ITEM, IT("item", "item: map"), {{"active: false", "active: true"}}, "*'it' has changed*", {"active: false"}},
    {KEY_ITEM, IT("item", "item: key, count: 2"), {{"active: false", "active: true"}}, "", {"active: true"}},
    {KEY_ITEM, IT("item", "item: map"), {{0}}, "", {"active: false"}},
    {IT("npc", "solid: true, facing: left"), IT("npc", "facing: back"), {{0}}, "", {"solid: false", "away: true"}},
    {IT("crank", "ticks: 10, unwind_ticks: 10"),
     IT("crank", "ticks: 40, unwind_ticks: 10, unwinds: false"),
     {{"wound: 0", "wound: 50"}},
     "",
     {"wound: 0, kept: 200"}},
    {IT("switch", "mode: latch"),
     IT("switch", "mode: timed, ticks: 50"),
     {{"active: false", "active: true"}},
     "",
     {"left: 50"}},
    {IT("switch", "mode: timed"),
     IT("switch", "mode: latch"),
     {{"active: false", "active: true"}, {"left: 0", "left: 9"}},
     "",
     {"left: 0", "active: true"}},
    {IT("geyser", "ticks: 900"), IT("geyser", "ticks: 5"), {{"left: 0", "left: 800"}}, "", {"left: 5"}},
    {IT("ice_switch", "on: false"),
     IT("ice_switch", "on: true"),
     {{0}},
     "The object 'it' has changed, and starts afresh.",
     {"active: true"}},
    {LIFT("path: [[9, 2, 9]]"),
     LIFT("path: [[9, 6, 9]]"),
     {{"active: false", "active: true"}, {"along: 0", "along: 2"}},
     "",
     {"pos: [9, 6, 9]", "along: 6"}},
    {IT("platform", "path: [[9, 2, 9]], crumbles: 5"),
     LIFT("path: [[9, 2, 9]]"),
     {{"gone: false", "gone: true"}, {"along: 0, back: false", "along: 1, back: true"}, {"crumble: 0", "crumble: 9"}},
     "",
     {"gone: false", "back: false, wait: 0, crumble: 0"}},
    {IT("push_rock", "mode: ice"),
     IT("push_rock", "mode: rock"),
     {{"sliding: false", "sliding: true"}},
     "",
     {"sliding: false"}},
    {IT("enemy", "sight: 0"), IT("enemy", "dizzy_ticks: 7"), {{"dizzy: 0", "dizzy: 99"}}, "", {"dizzy: 7"}},
    {IT("water", "size: [2, 1, 2]"),
     IT("water", "size: [2, 3, 2]"),
     {{"pos: [9, 0, 9], rise: 0}, present: false, gone: true",
       "pos: [9, 0.55, 9], rise: 0}, present: true, gone: false"}},
     "*'it/1' has changed*",
     {"it/1"}},
};

static char *saved_with(Edit edit) {
    g_autofree Game *game = edited_game(edit);
    g_autofree char *sample = sample_with("end", "end");
    g_auto(Loaded) loaded = loaded_from(game, sample);
    return save_format(game, loaded.world);
}

TEST(state_follows_the_properties_that_it_came_from) {
    for (const Change *change = CHANGES; change < CHANGES + COUNT(CHANGES); change++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autofree char *saved = saved_with((Edit){.objects = change->before});
        g_string_append(text, saved);
        for (size_t i = 0; i < COUNT(change->played) && change->played[i][0]; i++) {
            assert_int_equal(g_string_replace(text, change->played[i][0], change->played[i][1], 1), 1);
        }
        g_autofree Game *game = edited_game((Edit){.objects = change->after});
        g_auto(Loaded) loaded = loaded_from(game, text->str);
        assert_notes(&loaded, change->notes);
        g_autofree char *again = save_format(game, loaded.world);
        for (size_t i = 0; i < COUNT(change->parts) && change->parts[i]; i++) {
            assert_contains(again, change->parts[i]);
        }
    }
}

TEST(only_a_coil_that_is_still_there_holds_on) {
    const Edit held = {.objects = KEY_ITEM ", {type: coil, name: vine, holds: it, at: [9, 0, 12]}"};
    g_autofree char *saved = saved_with(held);
    g_autoptr(GString) text = g_string_new(saved);
    /* Older saves have this. */
    assert_int_equal(g_string_replace(text, "pending: false", "pending: false, trapped: true", 1), 1);
    for (int kept = 0; kept < 2; kept++) {
        g_autofree Game *game = edited_game(kept ? held : (Edit){.objects = KEY_ITEM});
        g_auto(Loaded) loaded = loaded_from(game, text->str);
        assert_int_equal(object_read(loaded.world, object_def(game, loaded.world, 0))->trapped, kept);
    }
}

TEST(a_rock_inside_a_new_wall_starts_afresh) {
    g_autofree Game *old_game = edited_game((Edit){0});
    g_autofree char *sample = sample_with("end", "end");
    g_auto(Loaded) old = loaded_from(old_game, sample);
    WORLD_AT(old.world, Object, object_def(old_game, old.world, 1)->state)->body.pos.x = -20;
    g_autofree char *text = save_format(old_game, old.world);
    g_autofree Game *game = edited_game((Edit){.solids = FLOOR ", {min: [-25, 0, -5], max: [-15, 9, 5]}"});
    g_auto(Loaded) loaded = loaded_from(game, text);
    assert_notes(&loaded, "*room for 'rock'*");
    g_auto(Problems) problems = {0};
    g_autofree World *carried = world_carry(old_game, old.world, game, NULL, &problems);
    assert_at(object_read(loaded.world, object_def(game, loaded.world, 1))->body.pos, -8, 0, 0, 0.01);
    assert_at(object_read(carried, object_def(game, carried, 1))->body.pos, -8, 0, 0, 0.01);
}

/* Yarn's `once`. */

#define NODE(body) "title: Gift\n---\n" body "===\n"
#define GIFT(words) "<<once>>\n" words "\n<<berries 100>>\n<<endonce>>\n"
#define OTHER "<<once>>\n<<give key>>\n<<endonce>>\n"

/* Uses the first `once` of one text, and checks the flags of the other. */
static void check_once(const char *before, const char *after, bool checksums, const char *notes, const char *flags) {
    g_autofree char *saved = saved_with((Edit){.yarn = before});
    g_autoptr(GString) text = g_string_new(saved);
    assert_int_equal(g_string_replace(text, "Gift.1\", 0]", "Gift.1\", 1]", 1), 1);
    if (checksums) {
        g_autofree Game *game = edited_game((Edit){.yarn = before});
        g_auto(Loaded) loaded = loaded_from(game, text->str);
        assert_notes(&loaded, "");
        g_autofree char *again = save_format(game, loaded.world);
        g_string_assign(text, again);
    }
    g_autofree Game *game = edited_game((Edit){.yarn = after});
    g_auto(Loaded) loaded = loaded_from(game, text->str);
    assert_notes(&loaded, notes);
    g_autoptr(GString) got = g_string_new(NULL);
    for (int32_t i = 0; i < (int32_t)game->variables.count; i++) {
        if (GAME_ARRAY(game, Variable, game->variables)[i].once) {
            g_string_append_printf(got, "%d", world_variable(game, loaded.world, i));
        }
    }
    assert_string_equal(got->str, flags);
}

TEST(a_once_is_known_by_what_it_holds) {
    const char *told = "The scene 'rooms.home.Gift' has changed*";
    check_once(NODE(GIFT("Hi")), NODE(OTHER GIFT("Hi")), true, "", "01");
    check_once(NODE(GIFT("Hi") OTHER), NODE(OTHER GIFT("Hello")), true, "", "01");
    check_once(NODE(GIFT("Hi") GIFT("Hi")), NODE(OTHER GIFT("Hi") GIFT("Hi")), true, "", "010");
    check_once(NODE(GIFT("Hi")), NODE(GIFT("New") GIFT("Hi")), true, "", "01");
    check_once(NODE(GIFT("Hi")), NODE(GIFT("New") GIFT("Hi!")), true, told, "10");
    check_once(NODE(GIFT("Hi")), NODE(GIFT("Hi") GIFT("Hi")), true, told, "10");
    check_once(NODE(GIFT("Hi")), NODE(GIFT("New") OTHER), true, told, "10");
    check_once(NODE(GIFT("Hi") GIFT("Ho")), NODE(GIFT("Ho!") GIFT("Hi!")), true, told, "10");
    check_once(NODE(GIFT("Hi") GIFT("Ho")), NODE(GIFT("Ho!")), true, told, "1");
    check_once(NODE(GIFT("Hi") OTHER), NODE(OTHER), true, told, "0");
    check_once(NODE("A <<once>>\n"), NODE("B <<once>>\nA <<once>>\n"), true, "", "01");
    check_once(NODE("-> A <<once>>\n"), NODE("-> B <<once>>\n-> A <<once>>\n"), true, "", "01");
    check_once(NODE("A <<once>> #line:a\n"), NODE("B <<once>> #line:a\n"), true, "", "1");
    check_once(NODE("A <<once>>\n"), NODE("B <<once>>\n"), true, told, "0");
    check_once(NODE(GIFT("Hi") OTHER), NODE(GIFT("Hi") OTHER), false, "", "10");
    check_once(NODE(GIFT("Hi")), NODE(GIFT("Hi") OTHER), false, told, "10");
}

TEST(the_letter_case_of_a_files_name_does_not_matter) {
    g_autofree Game *game =
        edited_game((Edit){.pond = "POND", .yarn = NODE(GIFT("Hi") "<<if visited(\"Gift\")>>\nAgain\n<<endif>>\n")});
    g_autofree char *text =
        sample_with("  - [\"berries\", 12]", "  - [once.Rooms.HOME.Gift.1, 1]\n  - [visited.Rooms.HOME.Gift, 1]");
    g_auto(Loaded) loaded = loaded_from(game, text);
    assert_notes(&loaded, "");
    g_autofree char *again = save_format(game, loaded.world);
    assert_contains(again, "\nroom: \"POND\"");
    assert_contains(again, "[\"once.rooms.home.Gift.1\", 1]");
    assert_contains(again, "[\"visited.rooms.home.Gift\", 1]");
    g_autofree char *upper = yarn_flag_key(game, "once.rooms.CAF_c3_89_BE.Gift.1");
    g_autofree char *lower = yarn_flag_key(game, "once.rooms.cafe_cc_81_be.Gift.1");
    assert_string_equal(upper, lower);
}

/* Players' saves hold these. */
TEST(the_checksums_never_change) {
    g_autofree Game *game = edited_game((Edit){.yarn = NODE(GIFT("Hi"))});
    g_autofree char *text = sample_with("  - [\"berries\", 12]", "  - [once.rooms.home.Gift.1, 1]");
    g_auto(Loaded) loaded = loaded_from(game, text);
    g_autofree char *again = save_format(game, loaded.world);
    assert_contains(again, "once:\n  - [\"once.rooms.home.Gift.1\", \"16017964-3d26ff4c\"]");
}

RUN_TESTS(cmocka_unit_test(every_field_says_what_a_save_does_with_it),
          cmocka_unit_test(a_save_has_the_fields_that_are_saved_and_no_others),
          cmocka_unit_test(state_follows_the_properties_that_it_came_from),
          cmocka_unit_test(only_a_coil_that_is_still_there_holds_on),
          cmocka_unit_test(a_rock_inside_a_new_wall_starts_afresh), cmocka_unit_test(a_once_is_known_by_what_it_holds),
          cmocka_unit_test(the_letter_case_of_a_files_name_does_not_matter),
          cmocka_unit_test(the_checksums_never_change))
