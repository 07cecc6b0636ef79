#include "tools/tools.h"

int tool_fail_with(Problems *problems) {
    problems_report(problems);
    return STATUS_BAD_INPUT;
}

int tool_fail(const char *format, ...) {
    g_auto(Problems) problems = {0};
    va_list arguments;
    va_start(arguments, format);
    problem_va(&problems, "trefoil", 0, format, arguments);
    va_end(arguments);
    return tool_fail_with(&problems);
}
