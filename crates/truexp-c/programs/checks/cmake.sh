# C++ and Fortran through CMake, the drop-in in any order, and the version file.
cmake -S . -B build -DCMAKE_PREFIX_PATH="$work/prefix" >/dev/null
cmake --build build >/dev/null
for program in build/with_shared build/with_static build/with_headers build/from_fortran build/drop_in_*; do
    "$program" || fail "$program failed"
done
cmake -DTEMPLATE=packaging/truexpConfigVersion.cmake -P versions.cmake
