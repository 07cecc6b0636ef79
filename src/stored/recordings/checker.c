#include "stored/recordings/checker.h"

#include "document/status.h"
#include "stored/recordings/digest.h"

bool checker_tick(Checker *checker, const Game *game, const Inputs *inputs, uint32_t tick, const World *world) {
    guint index = inputs_checks_until(inputs, tick);
    const InputCheck *check = index ? &g_array_index(inputs->checks, InputCheck, index - 1) : NULL;
    if (checker->differs || !check || check->tick != tick) {
        return true;
    }
    if (inputs->digest > DIGEST_VERSION) {
        checker->unknown = inputs->digest;
    } else if (check->digest == world_digest_as(inputs->digest, game, world)) {
        checker->agreed = MAX(checker->agreed, tick);
        return true;
    }
    checker->differs = tick;
    return false;
}

char *checker_message(const Checker *checker) {
    if (checker->unknown) {
        return g_strdup_printf(
            "the recording is from a newer Trefoil: its checks are of version %u, and this one knows "
            "versions up to %d",
            checker->unknown, DIGEST_VERSION);
    }
    if (!checker->agreed) {
        return g_strdup_printf("the game differs from the recording at tick %u, its first check", checker->differs);
    }
    return g_strdup_printf("the game differs from the recording at tick %u; they last agreed at tick %u",
                           checker->differs, checker->agreed);
}

int checker_report(const Checker *checker, const char *path, bool force, Problems *problems) {
    g_autofree char *message = checker_message(checker);
    problem(problems, path, 0, "%s%s", message, force ? "" : " (--force plays it anyway)");
    if (force) {
        return STATUS_FINE;
    }
    return checker->unknown ? STATUS_BAD_INPUT : STATUS_WRONG;
}
