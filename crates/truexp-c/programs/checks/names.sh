# Each shared library exports the names that it should, and no others.
diff <(grep -o 'truexp_[a-z0-9_]*(' prefix/include/truexp.h | tr -d '(' | sort) \
    <(exports "$lib/libtruexp.so" | sed 's/^_ZGV[^_]*_//' | sort -u)

libm=$(gcc -print-file-name=libm.so.6)
libmvec=$(gcc -print-file-name=libmvec.so.1)
nm --dynamic --defined-only "$libm" >libm.txt
exports --without-symbol-versions "$libmvec" >libmvec.txt

# Prints each name@version that glibc has for a function. Some are told by their spelling, and some
# by sharing an address with one of those.
names_in_libm() {
    local spellings="$2|__$2_finite|$2(f64|f32x)"
    [[ $1 == double ]] || spellings="$2|__$2_finite|${2}32"
    awk -v spelt="^($spellings)@" 'NR == FNR { if ($3 ~ spelt) ours[$1]; next } $1 in ours { print $3 }' \
        libm.txt libm.txt | sed 's/@@/@/'
}

number=0
while read -r type name take; do
    for versioned in $(names_in_libm "$type" "$name"); do
        echo "NAME($type, $name, $take, $((number++)), \"$versioned\")" >&3
        echo "${versioned%@*}"
    done
    # glibc up to 2.30 had the vector names of __exp_finite too, in libmvec_nonshared.a.
    echo "__${name}_finite"
    sed -nE "s/^(_ZGV[^_]*_)$name\$/&\n\1__${name}_finite/p" libmvec.txt
done <<<"$drop_in_functions" 3>other_names.h >due.txt
(names_in_libm float sincosf && names_in_libm double sincos && grep 'sincosf\?$' libmvec.txt) | sed 's/@.*//' >>due.txt
diff <(sort -u due.txt) <(exports "$drop_in")

gcc "${strict[@]}" -fPIE -pie other_names.c -lm -o other_names
LD_PRELOAD=$drop_in ./other_names
