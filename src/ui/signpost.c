/* The title of the room behind the doorway that the leader could go through. */
#include "ui/parts.h"

#include "sim/objects/door.h"
#include "sim/objects/nearby.h"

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
    const TextBox *box = &TEXT_BOXES[BOX_SIGNPOST];
    float button = hint_width(frame, TF_JUMP, "", box->size);
    float width = button + minf(canvas_text_width(frame->gfx, title, -1, box->size), box->width);
    float height = wrapped_height(frame, title, box->width, box->size, 3);
    at.y = maxf(at.y, 26 + height / 2);
    draw_card(frame, rect_around(at, width + 40, height + 26), COLOR_CREAM, 27);
    at.x -= width / 2;
    draw_hint(frame, TF_JUMP, "", at, (TextStyle){.size = box->size});
    draw_wrapped(frame, title, (Rect){at.x + button, at.y - height / 2, box->width, height},
                 (TextStyle){.size = box->size});
}
