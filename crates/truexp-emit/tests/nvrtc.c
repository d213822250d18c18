/* Compiles a kernel for each function with NVRTC, as far as machine code, and prints the PTX. */
#include <stdio.h>

int nvrtcCreateProgram(void **, const char *, const char *, int, const char **, const char **);
int nvrtcCompileProgram(void *, int, const char **);
int nvrtcGetProgramLog(void *, char *);
int nvrtcGetPTX(void *, char *);

static const char SOURCE[] =
    "#include \"emitted.h\"\n"
    "#define ARGUMENTS1 x[threadIdx.x]\n"
    "#define ARGUMENTS2 x[threadIdx.x], x[0]\n"
    "#define FUNCTION(type, name, arity) \\\n"
    "    extern \"C\" __global__ void name##_kernel(type *x) { x[threadIdx.x] = name(ARGUMENTS##arity); }\n"
    "#include \"functions.h\"\n";

int main(void) {
    static char text[1 << 26];
    const char *options[] = {"--use_fast_math", "--gpu-architecture=sm_80", "-I."};
    void *program;
    if (nvrtcCreateProgram(&program, SOURCE, "kernels.cu", 0, NULL, NULL)) return 2;
    int failed = nvrtcCompileProgram(program, 3, options);
    (failed ? nvrtcGetProgramLog : nvrtcGetPTX)(program, text);
    puts(text);
    return failed;
}
