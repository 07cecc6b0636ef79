/* How a command or a game ends: the program's exit status. */
#ifndef DOCUMENT_STATUS_H
#define DOCUMENT_STATUS_H

enum {
    STATUS_FINE = 0,
    STATUS_WRONG = 1,     /* the thing looked for is wrong */
    STATUS_BAD_INPUT = 2, /* a bad file or call */
    STATUS_UNKNOWN = 3,   /* the budget ran out with no answer */
};

#endif
