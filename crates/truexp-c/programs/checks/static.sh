# libtruexp.a keeps to its own names, links small, and leaves its neighbours alone.
archive=$lib/libtruexp.a
nm --extern-only --defined-only --format=just-symbols "$archive" | sort -u >archive.txt
diff <(grep -v ^truexp_private_ archive.txt) <(exports "$lib/libtruexp.so")
if nm --defined-only "$archive" | grep -E ' (sqrt|cbrt|fmod|fma)f?$'; then
    fail "libtruexp.a carries the C library's functions"
fi

gcc "${strict[@]}" -Wl,--fatal-warnings one_function.c "$archive" -o one_function
./one_function
size=$(stat --format=%s one_function)
((size < 200000)) || fail "one function takes $size bytes"

# Every member, with nothing but the C library, and in a shared library too.
gcc -shared -Wl,--no-undefined,--whole-archive "$archive" -Wl,--no-whole-archive -o whole.so
gcc "${strict[@]}" -O1 -ftree-vectorize library.c "$archive" -lm -o static_library
./static_library
TRUEXP_BACKEND=sse2 ./static_library

gcc "${strict[@]}" one_choice.c "$archive" -o one_choice
./one_choice

gcc "${strict[@]}" host_math.c "$archive" -lm -o host_math_static
gcc "${strict[@]}" host_math.c "${flags[@]}" -o host_math_shared
./host_math_static >static.txt
./host_math_shared | cmp static.txt

rustc -O -Clto --crate-type staticlib --edition 2024 neighbour.rs
for order in "$archive libneighbour.a" "libneighbour.a $archive"; do
    gcc "${strict[@]}" with_neighbour.c $order -o with_neighbour
    ./with_neighbour
done
