/* A room's file that scenes are imported into, one after another. Whatever is written must parse. */
#include "support.h"

#include "tools/import/merge.h"

static const char SCENES[] =
    "[{room: {spawn: [0, 0, 0]}, objects: [{name: a, type: plate, at: [1, 0, 0]}, {name: b, type: goal, at: [2, 0, "
    "0]}],"
    "  solids: [{name: floor, min: [-9, -1, -9], max: [9, 0, 9]}]},"
    " {room: {spawn: [1, 0, 0], ice: true}, objects: [{name: a, type: plate, at: [3, 0, 0], size: [1, 1, 1]}],"
    "  solids: [{name: ramp, vertices: [[0, 0, 0], [1, 0, 0], [0, 1, 1]], triangles: [[0, 1, 2]]}]}]";

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) problems = {0};
    g_auto(Problems) losses = {0};
    g_autoptr(Document) scenes = document_parse("scenes", SCENES, strlen(SCENES), &problems);
    g_autoptr(GBytes) room = g_bytes_new(data, size);
    for (uint32_t i = 0; room && i < scenes->root.count; i++) {
        g_autoptr(GBytes) old = room;
        room = merge_scene(&scenes->root.items[i], "room.yaml", old, &losses, &problems);
        if (accepted(room, &problems)) {
            document_free(document_parse("result", g_bytes_get_data(room, NULL), g_bytes_get_size(room), &problems));
            g_assert_cmpstr(problems_text(&problems), ==, "");
        }
    }
    return 0;
}
