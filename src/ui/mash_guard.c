#include "ui/mash_guard.h"

void mash_guard_tick(MashGuard *guard, bool text, bool steered) {
    count_down(&guard->left);
    guard->left = text ? QUIET_TICKS : steered ? 0 : guard->left;
    guard->ignored &= guard->left > 0;
    slide_tick(&guard->hint, guard->ignored, 8);
}

bool mash_guard_filter(MashGuard *guard, TfInput *input, bool menu) {
    uint32_t *held[DEVICE_COUNT] = {[TF_KEYBOARD] = &input->keyboard, [TF_PAD] = &input->pad};
    bool passed = false;
    for (int device = 0; device < DEVICE_COUNT; device++) {
        bool down = *held[device] & TF_BIT(TF_JUMP);
        if (down && !guard->down[device]) {
            guard->left = guard->left ? QUIET_TICKS : 0;
            guard->taken[device] = menu && guard->left;
            guard->ignored |= guard->taken[device];
            passed |= !guard->taken[device];
        }
        guard->down[device] = down;
        guard->taken[device] &= down;
        *held[device] &= guard->taken[device] ? ~TF_BIT(TF_JUMP) : ~0U;
    }
    return passed;
}

void mash_guard_draw(const Frame *frame, const MashGuard *guard) {
    float shown = slide_at(guard->hint, frame->blend);
    if (shown <= 0) {
        return;
    }
    const char *text = "Wait a moment, then choose";
    Point middle = {frame->size.x / 2, frame->size.y - 28 + (1 - overshoot(shown)) * 70};
    draw_card(frame, rect_around(middle, canvas_text_width(frame->gfx, text, -1, 22) + 44, 38), COLOR_CREAM, 19);
    canvas_text(frame->gfx, text, -1, middle, (TextStyle){.size = 22, .align = ALIGN_CENTER});
}
