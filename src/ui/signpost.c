/* The title of the room behind the doorway that the leader could go through. */
#include "ui/parts.h"

#include "sim/objects/door.h"
#include "sim/objects/nearby.h"

enum { TEXT_SIZE = 24, WIDTH_MAX = 420 };

#define CLEARANCE 0.7F

void signpost_draw(const Frame *frame) {
    const World *world = frame->world;
    bool idle = world_mode(world) == MODE_FIELD && world->player.state == STATE_FREE;
    int32_t object = idle ? nearest_npc(frame->game, world) : NONE;
    if (object == NONE) {
        return;
    }
    const ObjectDef *def = object_def(frame->game, world, object);
    int32_t room = doorway_room(frame->game, def);
    Point at;
    if (room == NONE || !stage_project(frame->stage, vraise(def->at, def->size.y + CLEARANCE), &at)) {
        return;
    }
    const char *title = game_line(frame->game, game_room(frame->game, room)->title);
    title = *title ? title : "Enter";
    float button = hint_width(frame, TF_JUMP, "", TEXT_SIZE);
    float width = button + minf(canvas_text_width(frame->gfx, title, -1, TEXT_SIZE), WIDTH_MAX);
    float height = wrapped_height(frame, title, WIDTH_MAX, TEXT_SIZE, 3);
    at.y = maxf(at.y, 26 + height / 2);
    draw_card(frame, rect_around(at, width + 40, height + 26), COLOR_CREAM, 27);
    at.x -= width / 2;
    draw_hint(frame, TF_JUMP, "", at, (TextStyle){.size = TEXT_SIZE});
    draw_wrapped(frame, title, (Rect){at.x + button, at.y - height / 2, WIDTH_MAX, height},
                 (TextStyle){.size = TEXT_SIZE});
}
