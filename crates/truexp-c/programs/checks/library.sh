# libtruexp's results, from GCC at each width and from Clang.
with_gcc() {
    gcc "${strict[@]}" -O2 -ftree-vectorize "$option" library.c "${flags[@]}" -o library
    calls_vector_names library "$(wc -l <functions.h)"
    "${runner[@]}" ./library
}
at_each_width with_gcc

clang "${strict[@]}" -O1 library.c "${flags[@]}" -o library
./library huge
TRUEXP_BACKEND=sse2 ./library
