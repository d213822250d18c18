#include <truexp.h>

#include <vector>

int main() {
    std::vector<double> x(100, 1.0);
    truexp_exp_f64_array(x.data(), x.data(), x.size());
    return x[99] == 2.718281828459045 && truexp_exp_directed_f64(1.0, TRUEXP_UP) > x[0] ? 0 : 1;
}
