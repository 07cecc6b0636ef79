/* A translation's CSV, which is applied to a game, and must read back once it is brought up to date. */
#include "support.h"

#include "document/text.h"
#include "strings/translation.h"

static const char ROOM[] = "{format: 1, spawn: [0, 0, 0], solids: [{min: [-9, -1, -9], max: [9, 0, 9]}], "
                           "title: Pond, on_enter: {run: Start}}";
static const char YARN[] = "title: Start\n---\nYou have {$berries}. #line:fare\n-> Pay.\n===\n";

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_auto(Problems) notes = {0};
    g_autofree Game *game = game_load_yarn(ROOM, YARN, strlen(YARN), &problems);
    g_assert(game);
    g_autofree char *text = text_decode("fr.csv", data, size, &problems);
    g_autoptr(Translation) translation = text ? translation_parse("fr.csv", text, &problems) : NULL;
    if (accepted(translation, &problems)) {
        g_autofree Game *translated = translation_apply(translation, game);
        g_autofree World *world = world_new(translated, 1);
        play_and_save(translated, world, 1);
        g_autofree char *updated = translation_update(translation, game, &notes);
        g_autofree char *decoded = text_decode("again.csv", updated, strlen(updated), &problems);
        translation_free(translation_parse("again.csv", decoded, &problems));
        g_assert_cmpstr(problems_text(&problems), ==, "");
    }
    return 0;
}
