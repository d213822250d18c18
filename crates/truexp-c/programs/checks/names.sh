# Each shared library exports the names that it should, and no others.
diff <(grep -o 'truexp_[a-z0-9_]*(' prefix/include/truexp.h | tr -d '(' | sort) \
    <(exports "$lib/libtruexp.so" | sed 's/^_ZGV[^_]*_//' | sort -u)
