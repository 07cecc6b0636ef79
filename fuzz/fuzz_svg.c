/* An SVG, as `trefoil check` reads it. */
#include "support.h"

#include "tools/check/checks.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) mistakes = {0};
    CheckResult verdict = {.mistakes = &mistakes};
    g_autoptr(GBytes) file = g_bytes_new(data, size);
    check_svg("picture.svg", file, &verdict);
    assert_printable(&mistakes);
    assert_printable(&verdict.warnings);
    problems_clear(&verdict.warnings);
    return 0;
}
