/* Long array calls have the same bits on several threads, in any rounding mode, and after a fork. */
#define _POSIX_C_SOURCE 200809L
#include <dirent.h>
#include <sys/wait.h>
#include <truexp.h>
#include <unistd.h>

#include "check.h"

enum { N = 600000, CALLS = 8 };
static double x[N], alone[CALLS][N], shared[CALLS][N];

static void run(double y[CALLS][N]) {
    truexp_exp_f64_array(x, y[0], N);
    truexp_erfc_directed_f64_array(x, y[1], N, TRUEXP_UP);
    truexp_pow_f64_array_scalar(y[0], 0.3, y[2], N);
    truexp_sin_cos_f64_array(x, y[3], y[4], N);
    truexp_cexp_f64_array(x, y[5], N / 2);
    truexp_softmax_f64_rows(y[1], y[6], N / 3, 3);
    truexp_gelu_f64_array(x, y[7], N);
}

static void compare(void) {
    memset(shared, 0, sizeof shared);
    run(shared);
    for (size_t call = 0; call < CALLS; call++)
        for (size_t i = 0; i < N; i++) CHECK(same(shared[call][i], alone[call][i]), "call %zu at %zu", call, i);
}

static int threads(void) {
    int count = 0;
    DIR *tasks = opendir("/proc/self/task");
    for (struct dirent *task; (task = readdir(tasks));) count += task->d_name[0] != '.';
    closedir(tasks);
    return count;
}

int main(void) {
    for (size_t i = 0; i < N; i++) x[i] = input(i, 0);
    run(alone);
    CHECK(truexp_get_num_threads() == 1 && threads() == 1, "the default");
    CHECK(truexp_set_num_threads(0) == -1 && truexp_set_num_threads(1025) == -1, "out of range");

    fesetround(FE_DOWNWARD);
    toggle_flush_to_zero();
    CHECK(truexp_set_num_threads(3) == 0 && truexp_get_num_threads() == 3, "three");
    toggle_flush_to_zero();
    compare();

    if (fork() == 0) {
        alarm(60);
        compare();
        CHECK(threads() == 3, "the child has %d threads", threads());
        return 0;
    }
    int status;
    CHECK(wait(&status) > 0 && status == 0, "the child failed");
    CHECK(truexp_set_num_threads(1) == 0, "one");
    compare();
}
