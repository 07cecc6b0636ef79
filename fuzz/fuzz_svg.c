/* An SVG, as `trefoil check` reads it. */
#include "support.h"

#include "cli/check/checks.h"

int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    g_auto(Problems) mistakes = {0};
    Findings findings = {.mistakes = &mistakes};
    scratch_write("picture.svg", data, size);
    check_svg("picture.svg", &findings);
    assert_printable(&mistakes);
    assert_printable(&findings.warnings);
    problems_clear(&findings.warnings);
    return 0;
}
