# truexp_set_num_threads, in both forms of the library.
for library in "${flags[*]}" "$lib/libtruexp.a -lm"; do
    gcc "${strict[@]}" -O1 threads.c $library -o threads
    ./threads
done
