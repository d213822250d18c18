# A signal handler may call a function, even during the process's first call.
gcc "${strict[@]}" first_call.c -DEXP=exp -L"$lib" -ltruexp_libm "${flags[@]}" -o first_call_drop_in
gcc "${strict[@]}" first_call.c -DEXP=truexp_exp_f64 "${flags[@]}" -o first_call_shared
gcc "${strict[@]}" first_call.c -DEXP=truexp_exp_f64 "$lib/libtruexp.a" -o first_call_static
gcc "${strict[@]}" first_call.c -DEXP=exp_by_array "${flags[@]}" -o first_call_array
for program in ./first_call_*; do
    "$program" || fail "$program failed"
done
