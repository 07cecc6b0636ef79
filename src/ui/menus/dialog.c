#include "ui/menus/dialog.h"

void dialog_open(Dialog *dialog, Question question, InputState held) {
    dialog_clear(dialog);
    GStringChunk *texts = g_string_chunk_new(256);
    const char **parts[] = {&question.heading, &question.text, &question.footing, &question.no, &question.yes};
    for (size_t i = 0; i < COUNT(parts); i++) {
        *parts[i] = g_string_chunk_insert(texts, *parts[i]);
    }
    *dialog = (Dialog){.open = true, .texts = texts, .question = question, .input = held};
}

void dialog_clear(Dialog *dialog) {
    g_clear_pointer(&dialog->texts, g_string_chunk_free);
    dialog->open = false;
}

Response dialog_tick(Dialog *dialog, const TfInput *input, Sounds *sounds) {
    input_read(&dialog->input, input);
    slide_tick(&dialog->slide, true, 6);
    uint32_t pressed = dialog->input.pressed;
    bool back = pressed & (TF_BIT(TF_ABILITY) | TF_BIT(TF_PAUSE));
    if (back || pressed & TF_BIT(TF_JUMP)) {
        sounds_add(sounds, back ? "cancel" : "confirm");
        dialog_clear(dialog);
        return back ? RESPONSE_BACK : dialog->yes ? RESPONSE_YES : RESPONSE_NO;
    }
    if (pressed & DIRECTION_BITS) {
        dialog->yes = !dialog->yes;
        sounds_add(sounds, "cursor");
    }
    return RESPONSE_NOT_YET;
}

void dialog_draw(const Dialog *dialog, Frame frame) {
    if (!dialog->open) {
        return;
    }
    frame.device = (TfDevice)dialog->input.device;
    float shown = slide_at(dialog->slide, frame.blend);
    Point middle = {frame.size.x / 2, frame.size.y / 2 + (1 - overshoot(shown)) * 60};
    draw_veil(&frame, 0.82F * shown);
    question_draw(&frame, middle, dialog->yes, &dialog->question);
    TextStyle style = {.size = 26, .color = COLOR_WHITE, .outline = COLOR_INK, .align = ALIGN_RIGHT};
    draw_hint(&frame, TF_JUMP, "Choose", (Point){middle.x - 4, middle.y + 190}, style);
    style.align = ALIGN_LEFT;
    draw_hint(&frame, TF_ABILITY, "Back", (Point){middle.x + 28, middle.y + 190}, style);
}
