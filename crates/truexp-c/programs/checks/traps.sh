# Nothing traps where no exception is due.
list_functions '([a-z]+) ([a-z0-9_]+_directed_f[0-9]+)' >directed.h
sed -n 's/^void \([a-z0-9_]*\)_rows(const \([a-z]*\).*/FUNCTION(\2, \1)/p' prefix/include/truexp.h >rows.h
sed -n 's/^void \([a-z_]*sin_cos_f[0-9]*\)(\([a-z]*\).*/FUNCTION(\2, \1)/p' prefix/include/truexp.h >sin_cos.h
gcc "${strict[@]}" -c library_traps.c drop_in_traps.c

on_each_back_end() {
    for backend in scalar sse2 avx2 avx512; do
        TRUEXP_BACKEND=$backend "${runner[@]}" "$1" || fail "$1 trapped under $option, on $backend"
    done
}

at_this_width() {
    gcc "${strict[@]}" -O2 -ftree-vectorize "$option" library_loops.c library_traps.o "${flags[@]}" -o library_traps
    calls_vector_names library_traps "$(wc -l <functions.h)"
    on_each_back_end ./library_traps

    gcc -O3 -ffast-math "$option" -c vector_loops.c
    gcc drop_in_traps.o vector_loops.o -L"$lib" -ltruexp_libm "${flags[@]}" -o drop_in_traps
    calls_vector_names drop_in_traps "$(wc -l <<<"$drop_in_functions")"
    on_each_back_end ./drop_in_traps

    gfortran -O3 "$option" -ffpe-trap=invalid traps.f90 -o fortran_traps
    calls_vector_names fortran_traps 2
    LD_PRELOAD=$drop_in on_each_back_end ./fortran_traps
}
at_each_width at_this_width
