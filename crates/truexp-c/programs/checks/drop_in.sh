# The drop-in's results, flags and errno, linked and preloaded.
with_gcc() {
    gcc -O3 -ffast-math "$option" -c vector_loops.c
    gcc "${strict[@]}" -O1 drop_in.c vector_loops.o -L"$lib" -ltruexp_libm "${flags[@]}" -o drop_in
    calls_vector_names drop_in "$(wc -l <<<"$drop_in_functions")"
    "${runner[@]}" ./drop_in

    gcc -O3 -ffast-math -fopenmp-simd -fno-builtin "$option" -c sincos_loops.c
    gcc "${strict[@]}" -fno-builtin -fPIE -pie sincos.c sincos_loops.o -L"$lib" -ltruexp_libm "${flags[@]}" -o sincos
    # Under AVX alone, GCC takes the 128-bit name for float.
    calls_vector_names sincos "$([[ $letter == c ]] && echo 1 || echo 2)"
    "${runner[@]}" ./sincos
}
at_each_width with_gcc

gcc -O3 -ffast-math -c vector_loops.c
clang "${strict[@]}" -O1 drop_in.c vector_loops.o "${flags[@]}" -o drop_in
LD_PRELOAD=$drop_in ./drop_in
if ./drop_in 2>/dev/null; then fail "drop_in.c cannot tell glibc from the drop-in"; fi

gcc "${strict[@]}" -O1 range_errors.c -lm -o range_errors
./range_errors "$drop_in"

# glibc 2.36 misrounds this one.
x=2.467 expected=11.78703265894112
[[ $(LD_PRELOAD=$drop_in python3 -c "import math; print('%.17g' % math.exp($x))") == "$expected" ]]
[[ $(LD_PRELOAD=$drop_in awk "BEGIN { printf \"%.17g\", exp($x) }") == "$expected" ]]
