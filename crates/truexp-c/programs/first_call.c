/* A signal handler calls EXP while the process's first call to it is choosing a back end. */
#define _DEFAULT_SOURCE
#include <signal.h>
#include <truexp.h>
#include <unistd.h>

#include "check.h"

double exp_by_array(double x) {
    truexp_exp_f64_array(&x, &x, 1);
    return x;
}

static double (*volatile function)(double) = EXP;
static volatile sig_atomic_t was_interrupted, handler_was_right;

static int is_right(void) { return function(1) == 0x1.5bf0a8b145769p+1; }

static void on_signal(int number) {
    (void)number;
    handler_was_right = is_right();
}

/* Choosing reads the environment, so this is the moment. */
char *getenv(const char *name) {
    if (!was_interrupted && !strcmp(name, "TRUEXP_BACKEND")) {
        was_interrupted = 1;
        raise(SIGUSR1);
    }
    return NULL;
}

int main(void) {
    signal(SIGUSR1, on_signal);
    /* This ends a deadlock. */
    alarm(3);
    CHECK(is_right(), "the interrupted call");
    CHECK(was_interrupted, "the first call did not read the environment, so nothing was tested");
    CHECK(handler_was_right, "the handler's call");
}
