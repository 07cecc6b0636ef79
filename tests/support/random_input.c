#include "support/random_input.h"

#include "base/random.h"

void random_input(uint32_t *random, TfInput *input) {
    /* How many ticks each input stays up, and stays down, on average. */
    static const int32_t UP[TF_KEY_COUNT] = {50, 50, 50, 50, 25, 14, 150, 300, 400, 900};
    static const int32_t DOWN[TF_KEY_COUNT] = {25, 25, 25, 25, 2, 12, 2, 2, 2, 2};
    for (TfKey key = TF_UP; key < TF_KEY_COUNT; key++) {
        bool down = input->keyboard & TF_BIT(key);
        input->keyboard ^= random_int(random, 1, down ? DOWN[key] : UP[key]) == 1 ? TF_BIT(key) : 0;
    }
    /* Now and then the ability input is held for long, from the pad. */
    input->pad ^= random_int(random, 1, input->pad ? 150 : 600) == 1 ? TF_BIT(TF_ABILITY) : 0;
    if (random_int(random, 1, 60) == 1) {
        float tilted = (float)random_int(random, 0, 1);
        input->stick_x = tilted * random_float(random, -1, 1);
        input->stick_y = tilted * random_float(random, -1, 1);
    }
}
