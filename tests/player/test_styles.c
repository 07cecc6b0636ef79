/* Every type in the table of object types has a style, and the art that it needs. */
#include "gfx/art.h"
#include "player/show.h"
#include "stage/objects/style.h"

static Style style_of(const ObjectType *type) {
    const Style *style = style_of_type(type);
    if (!style && !type->look) {
        fail_msg("%s needs a look, or a row in a table of src/stage/objects", type->name);
    }
    return style ? *style : (Style){.art = type->look, .draw = draw_cutout};
}

TEST(every_type_has_a_style_whose_art_exists) {
    const Screen *screen = *state;
    for (uint32_t i = 0; i < BUILT_IN_OBJECT_COUNT; i++) {
        const char *art = style_of(BUILT_IN_OBJECTS[i]).art;
        if (art && !art_has_texture(screen->gfx, art) && !art_has_picture(screen->gfx, art)) {
            art_look(screen->gfx, art);
        }
    }
    assert_string_equal(assets_complaints_text(screen->assets), "");
}

/* For the keys that have no default. */
static const char *const SAMPLES[FIELD_OTHER + 1] = {
    [FIELD_OBJECT] = "rock", [FIELD_ROOM] = "room", [FIELD_ITEM] = "pie", [FIELD_EXPRESSION] = "true"};

/* Of the frame with an object of this type in view, or with none for NULL. */
static char *checksum_with(const Screen *screen, const ObjectType *type) {
    g_autoptr(GString) keys = g_string_new("solids: [{min: [-9, -1, -9], max: [9, -0.5, 9]}], items: [{name: pie}],"
                                           "objects: [{type: push_rock, name: rock, at: [-4, -0.5, 0]},");
    if (type) {
        g_string_append_printf(keys, "{type: %s, name: it, at: [2.5, -0.5, 0]", type->name);
        EACH_FIELD (field, &type->props) {
            if (field->required) {
                assert_non_null(SAMPLES[field->type]);
                g_string_append_printf(keys, ", %s: %s", field->name, SAMPLES[field->type]);
            }
        }
        g_string_append(keys, "}");
    }
    g_auto(Show) show = show_room(screen, g_string_append(keys, "]")->str);
    play(&show, "20");
    const size_t size = (size_t)CANVAS_WIDTH * CANVAS_HEIGHT * 4;
    g_autofree guchar *pixels = g_malloc(size);
    gl.ReadPixels(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, pixels, size);
}

TEST(every_type_that_is_drawn_shows_with_no_art_missing) {
    const Screen *screen = *state;
    g_autofree char *empty = checksum_with(screen, NULL);
    g_autofree char *again = checksum_with(screen, NULL);
    assert_string_equal(empty, again);
    g_autoptr(GString) unseen = g_string_new("");
    for (uint32_t i = 0; i < BUILT_IN_OBJECT_COUNT; i++) {
        const ObjectType *type = BUILT_IN_OBJECTS[i];
        g_autofree char *with = type->part_only ? NULL : checksum_with(screen, type);
        if (style_of(type).draw && g_strcmp0(with, empty) == 0) {
            g_string_append_printf(unseen, "%s ", type->name);
        }
    }
    assert_string_equal(unseen->str, "");
    assert_string_equal(assets_complaints_text(screen->assets), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_has_a_style_whose_art_exists),
        cmocka_unit_test(every_type_that_is_drawn_shows_with_no_art_missing),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
