# C++ and Fortran through CMake.
cmake -S . -B build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build build >/dev/null
for program in build/with_shared build/with_static build/from_fortran; do
    "$program" || fail "$program failed"
done
