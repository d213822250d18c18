/* A list of functions gives each ONE or TWO as its TAKE, which picks the arguments that it has. */
#define ONE(first, second) first
#define TWO(first, second) first, second
#define ARITY(TAKE) (sizeof((char[]){TAKE(0, 0)}))

/* A loop that GCC vectorises. */
#define LOOP_HEAD(type, name) void name##_loop(const type *restrict x, const type *restrict x2, type *restrict y, int n)
#define LOOP(type, name, TAKE)                                      \
    LOOP_HEAD(type, name) {                                         \
        (void)x2;                                                   \
        for (int i = 0; i < n; i++) y[i] = name(TAKE(x[i], x2[i])); \
    }
