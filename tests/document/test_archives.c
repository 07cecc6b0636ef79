/* Games in zip archives: layers, names that lead out, false sizes and damage. */
#include "compile/load.h"
#include "support/zipping.h"

#define GAME "format: 1\nid: g\nstart: a\n"
#define ROOM "format: 1\nspawn: [0, 0, 0]\nsolids: [{min: [0, 0, 0], max: [1, 1, 1]}]\n"

/* Takes over `zip`. */
static void add(Folder *folder, GBytes *zip) {
    g_auto(Problems) problems = {0};
    folder_add_archive(folder, zip, &problems);
    g_bytes_unref(zip);
    assert_string_equal(problems_text(&problems), "");
}

static void assert_text(Folder *folder, const char *name, const char *expected) {
    g_auto(Problems) problems = {0};
    g_autofree char *stored = folder_match(folder, name);
    assert_non_null(stored);
    g_autofree char *text = folder_text(folder, stored, &problems);
    assert_string_equal(text ? text : problems_text(&problems), expected);
}

/* Takes over `zip`. */
static void assert_archive_refused(GBytes *zip, const char *cause) {
    g_autoptr(Folder) folder = folder_new("g");
    g_auto(Problems) problems = {0};
    assert_false(folder_add_archive(folder, zip, &problems));
    g_bytes_unref(zip);
    assert_contains(problems_text(&problems), cause);
    assert_int_equal(folder_entries(folder, "")->len, 0);
}

TEST(a_game_loads_alike_however_it_was_zipped) {
    GBytes *zips[] = {
        ZIP("game.yaml", GAME, "rooms/a.yaml", ROOM),
        ZIP("./game.yaml", GAME, "./rooms/", "", "./rooms/a.yaml", ROOM),
        ZIP("My Game/game.yaml", GAME, "My Game/rooms/a.yaml", ROOM, "__MACOSX/My Game/._game.yaml", "x", "README",
            "x"),
        ZIP("g\\game.yaml", GAME, "g\\rooms\\a.yaml", ROOM),
    };
    g_autofree Game *first = NULL;
    for (size_t i = 0; i < COUNT(zips); i++) {
        g_autoptr(Folder) folder = folder_new("g");
        add(folder, zips[i]);
        g_auto(Problems) problems = {0};
        g_autofree Game *game = game_load_folder(folder, NULL, &problems);
        assert_string_equal(problems_text(&problems), "");
        first = first ? first : g_memdup2(game, game->size);
        assert_int_equal(game->size, first->size);
        assert_memory_equal(game, first, game->size);
    }
}

TEST(a_later_archive_adds_files_and_hides_earlier_ones) {
    g_autoptr(Folder) folder = folder_new("g");
    add(folder, ZIP("top/game.yaml", GAME, "top/music/a.ogg", "old", "top/music/b.ogg", "kept"));
    assert_null(folder_match(folder, "music/c.ogg"));
    add(folder, ZIP("music/a.ogg", "new", "music/c.ogg", "added"));
    add(folder, ZIP("top/music/d.ogg", "last"));
    assert_text(folder, "music/a.ogg", "new");
    assert_text(folder, "MUSIC/B.ogg", "kept");
    assert_text(folder, "music/../music/c.ogg", "added");
    assert_text(folder, "music/d.ogg", "last");
    assert_int_equal(folder_entries(folder, "music")->len, 4);
}

TEST(no_name_leads_out) {
    static const char *const NAMES[] = {"../a", "b/../../a", "b\\..\\..\\a", "/a", "\\a", "C:/a", "c:a", "\\\\b\\c\\a"};
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        assert_archive_refused(ZIP("game.yaml", GAME, NAMES[i], "x"), "leads out");
    }
    g_autoptr(Folder) folder = folder_new("g");
    add(folder, ZIP("top/game.yaml", GAME, "a", "beside", "top/link", "-> ../a"));
    for (size_t i = 0; i < COUNT(NAMES); i++) {
        assert_null(folder_find(folder, NAMES[i], (const char *const[]){"", NULL}));
        assert_null(folder_read(folder, NAMES[i], 1, NULL));
    }
    assert_text(folder, "link", "g/link: it is not a regular file\n");
}

TEST(a_name_has_one_meaning_and_a_limit) {
    assert_archive_refused(ZIP("a/b", "x", "a\\b", "y"), "'a/b' twice");
    assert_archive_refused(ZIP("a", "x", "a/b", "y"), "'a' twice");
    g_autofree char *name = g_strnfill(1025, 'a');
    assert_archive_refused(ZIP(name, "x"), "more than 1024 bytes");
}

/* An archive of one file, whose entry in the directory states this size. */
static GBytes *stating(uint32_t size) {
    g_autofree char *text = g_strnfill(5000, 'x');
    gsize length = 0;
    char *bytes = g_bytes_unref_to_data(ZIP("a", text), &length);
    char *entry = bytes + length - 4;
    while (memcmp(entry, "PK\1\2", 4) != 0) {
        entry--;
    }
    size = GUINT32_TO_LE(size);
    memcpy(entry + 24, &size, sizeof size);
    return g_bytes_new_take(bytes, length);
}

TEST(a_size_is_judged_first_and_then_held_to) {
    static const struct {
        uint32_t size;
        const char *cause;
    } CASES[] = {{3U << 30U, "larger than 1 MiB"}, {10, "damaged"}, {0, "damaged"}, {9000, "damaged"}};
    for (size_t i = 0; i < COUNT(CASES); i++) {
        g_autoptr(Folder) folder = folder_new("g");
        add(folder, stating(CASES[i].size));
        g_autoptr(GError) error = NULL;
        assert_null(folder_read(folder, "a", 1, &error));
        assert_contains(error->message, CASES[i].cause);
    }
}

TEST(damage_never_gives_other_bytes) {
    static const zip_int32_t METHODS[] = {ZIP_CM_STORE, ZIP_CM_DEFLATE};
    for (size_t method = 0; method < COUNT(METHODS); method++) {
        g_autoptr(GBytes) whole = zip_of((const char *const[]){"a", GAME GAME, NULL}, METHODS[method]);
        gsize size = g_bytes_get_size(whole);
        for (gsize at = 0; at < size; at++) {
            assert_archive_refused(g_bytes_new_from_bytes(whole, 0, at), "damaged, cut short or not a zip");
            guchar *bytes = g_memdup2(g_bytes_get_data(whole, NULL), size);
            bytes[at] ^= 0x11U;
            g_autoptr(GBytes) changed = g_bytes_new_take(bytes, size);
            g_autoptr(Folder) folder = folder_new("g");
            g_auto(Problems) problems = {0};
            g_autofree char *text =
                folder_add_archive(folder, changed, &problems) ? folder_text(folder, "a", &problems) : NULL;
            assert_true(text ? strcmp(text, GAME GAME) == 0 : problems.count > 0);
        }
    }
}

RUN_TESTS(cmocka_unit_test(a_game_loads_alike_however_it_was_zipped),
          cmocka_unit_test(a_later_archive_adds_files_and_hides_earlier_ones), cmocka_unit_test(no_name_leads_out),
          cmocka_unit_test(a_name_has_one_meaning_and_a_limit),
          cmocka_unit_test(a_size_is_judged_first_and_then_held_to), cmocka_unit_test(damage_never_gives_other_bytes))
