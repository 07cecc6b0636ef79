/* Plain records, read with no Game. */
#include "document/reader.h"
#include "support/content.h"

typedef struct Clip {
    Text name;
    float pace;
    int32_t pivot[2];
    Span frames;
} Clip;

static const Field FIELDS[] = {
    {PROP(Clip, name, TEXT), .required = true},
    {PROP(Clip, pace, FLOAT), .initial = "1.5", .min = 0.1F, .max = 9},
    {PROP(Clip, pivot, INT)},
    {PROP(Clip, frames, TEXT), .list = true, .initial = "[a, bc]"},
};
static const Record CLIP = {RECORD(Clip, FIELDS)};

static bool read_clip(Reader *reader, const char *text, Clip *clip) {
    g_autoptr(Document) document = document_parse(reader->file, text, strlen(text), reader->problems);
    memset(clip, 0x55, sizeof *clip);
    return read_record(reader, &document->root, "a clip", &CLIP, clip);
}

TEST(what_is_left_out_is_the_default_or_zero) {
    g_auto(Problems) problems = {0};
    g_auto(Reader) reader = reader_new("f", &problems);
    Clip clip;
    assert_true(read_clip(&reader, "name: walk", &clip));
    assert_string_equal(reader_at(&reader, clip.name), "walk");
    assert_true(clip.pace == 1.5F && clip.pivot[0] == 0 && clip.pivot[1] == 0);
    assert_true(clip.frames.count == 2 && clip.frames.offset % 4 == 0);
    const Text *frames = reader_at(&reader, clip.frames.offset);
    assert_string_equal(reader_at(&reader, frames[1]), "bc");
}

TEST(a_range_includes_its_ends_and_one_value_is_a_list) {
    g_auto(Problems) problems = {0};
    g_auto(Reader) reader = reader_new("f", &problems);
    Clip clip;
    assert_true(read_clip(&reader, "{name: '', pace: 0.1, pivot: [3, -4], frames: x}", &clip));
    assert_true(clip.name == 0 && clip.pace == 0.1F && clip.pivot[1] == -4 && clip.frames.count == 1);
    assert_false(read_clip(&reader, "{pace: 0.09, pivot: [1, 2, 3]}", &clip));
    assert_string_equal(problems_text(&problems), "f:1: a clip needs 'name'\n"
                                                  "f:1: 'pace' must be from 0.1 to 9, not '0.09'\n"
                                                  "f:1: 'pivot' holds at most 2 values\n");
}

RUN_TESTS(cmocka_unit_test(what_is_left_out_is_the_default_or_zero),
          cmocka_unit_test(a_range_includes_its_ends_and_one_value_is_a_list))
