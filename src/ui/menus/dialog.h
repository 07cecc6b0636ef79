/* A question with two answers, over whatever screen there is. */
#ifndef UI_MENUS_DIALOG_H
#define UI_MENUS_DIALOG_H

#include "ui/menus/sheet.h"
#include "ui/sounds.h"

typedef enum Response { RESPONSE_NOT_YET, RESPONSE_BACK, RESPONSE_NO, RESPONSE_YES } Response;

/* Starts zeroed. */
typedef struct Dialog {
    bool open;
    GStringChunk *texts; /* of the question */
    Question question;
    bool yes;
    InputState input;
    Slide slide;
} Dialog;

/* Copies the question. `held` is the input so far, of which nothing counts as a press. */
void dialog_open(Dialog *dialog, Question question, InputState held);
void dialog_clear(Dialog *dialog);

/* An answer closes it. */
Response dialog_tick(Dialog *dialog, const TfInput *input, Sounds *sounds);

/* Nothing, unless it is open. */
void dialog_draw(const Dialog *dialog, Frame frame);

#endif
