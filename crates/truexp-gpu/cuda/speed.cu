// Times the emitted exp beside CUDA's and the Bragg method: over memory, and inside a busy kernel.
#include <algorithm>
#include <functional>
#include <vector>

#include "check.cuh"
#include "classic.cuh"

constexpr size_t COUNT = 1 << 28;
constexpr int BLOCK = 256, ROUNDS = 15, TERMS = 1024, THREADS = 1 << 21;

template <class F> struct alignas(16) Pack { F lanes[16 / sizeof(F)]; };

// Uniform in [-30, 30], and -inf in a share of the elements.
template <class F> __global__ void fill(F *x, double masked) {
    const size_t i = size_t(blockIdx.x) * BLOCK + threadIdx.x;
    unsigned long long bits = (i + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    x[i] = (bits >> 8 & 255) < 256 * masked ? -INFINITY : (long long)bits * 0x1p-63 * 30;
}

// A thread loads two packs before it computes, so that memory stays busy meanwhile.
template <class F, class Function> __global__ void stream(const Pack<F> *x, Pack<F> *y) {
    const size_t i = size_t(blockIdx.x) * 2 * BLOCK + threadIdx.x;
    Pack<F> packs[] = {x[i], x[i + BLOCK]};
#pragma unroll
    for (int k = 0; k < 2; k++) {
#pragma unroll
        for (F &lane : packs[k].lanes) lane = Function()(lane);
        y[i + k * BLOCK] = packs[k];
    }
}

// A term costs one addition for its argument, and one for the sum.
template <class F, class Function> __global__ void busy(const F *x, F *y) {
    const size_t i = size_t(blockIdx.x) * BLOCK + threadIdx.x;
    F argument = x[i], sum = 0;
#pragma unroll 4
    for (int term = 0; term < TERMS; term++) sum += Function()(argument -= F(0.0137));
    y[i] = sum;
}

struct Contestant {
    const char *name;
    std::function<void()> launches[2];
};

template <class F, class Function> Contestant contestant(const char *name, F *x, F *y) {
    constexpr size_t PACKS = COUNT * sizeof(F) / sizeof(Pack<F>);
    return {name, {[=] { stream<F, Function><<<PACKS / 2 / BLOCK, BLOCK>>>((Pack<F> *)x, (Pack<F> *)y); },
                   [=] { busy<F, Function><<<THREADS / BLOCK, BLOCK>>>(x, y); }}};
}

template <class F, F (*function)(F)> struct Call {
    __device__ F operator()(F x) const { return function(x); }
};
#define CONTESTANT(F, function) contestant<F, Call<F, function>>(#function, (F *)x, (F *)y)

template <class F> __device__ F copy(F x) { return x; }
__device__ float cuda_expf(float x) { return expf(x); }
__device__ double cuda_exp(double x) { return exp(x); }

float milliseconds(const std::function<void()> &launch) {
    static cudaEvent_t start, stop;
    if (!start) {
        CHECK(cudaEventCreate(&start));
        CHECK(cudaEventCreate(&stop));
    }
    CHECK(cudaEventRecord(start));
    launch();
    CHECK(cudaGetLastError());
    CHECK(cudaEventRecord(stop));
    CHECK(cudaEventSynchronize(stop));
    float elapsed;
    CHECK(cudaEventElapsedTime(&elapsed, start, stop));
    return elapsed;
}

// Each contestant's median time, from turns.
std::vector<float> race(const std::vector<Contestant> &all, int kernel) {
    std::vector<std::vector<float>> times(all.size());
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < all.size(); i++) times[i].push_back(milliseconds(all[i].launches[kernel]));
    std::vector<float> medians;
    for (auto &each : times) {
        std::sort(each.begin(), each.end());
        medians.push_back(each[ROUNDS / 2]);
    }
    return medians;
}

template <class F> void report(F *x, const std::vector<Contestant> &all) {
    fill<<<COUNT / BLOCK, BLOCK>>>(x, 0.5);
    const auto masked = race(all, 0);
    fill<<<COUNT / BLOCK, BLOCK>>>(x, 0);
    const auto uniform = race(all, 0), busy = race(all, 1);
    printf("\n%-32s%8s%10s%10s%16s\n", "", "GB/s", "of a copy", "masked", "busy: ps a call");
    for (size_t i = 0; i < all.size(); i++)
        printf("%-32s%8.0f%9.1f%%%9.1f%%%16.3f\n", all[i].name, 2e-6 * COUNT * sizeof(F) / uniform[i],
               100 * uniform[0] / uniform[i], 100 * masked[0] / masked[i], 1e9 * busy[i] / THREADS / TERMS);
}

int main() {
    cudaDeviceProp device;
    CHECK(cudaGetDeviceProperties(&device, 0));
    puts(device.name);
    void *x, *y;
    CHECK(cudaMalloc(&x, COUNT * sizeof(double)));
    CHECK(cudaMalloc(&y, COUNT * sizeof(double)));
    report((float *)x, {
        CONTESTANT(float, copy<float>),
        CONTESTANT(float, truexp_inline_exp_f32),
        CONTESTANT(float, truexp_inline_fast_exp_f32),
        CONTESTANT(float, truexp_inline_approx_exp_f32),
        CONTESTANT(float, truexp_inline_bragg_exp_f32),
        CONTESTANT(float, cuda_expf),
    });
    report((double *)x, {
        CONTESTANT(double, copy<double>),
        CONTESTANT(double, truexp_inline_exp_f64),
        CONTESTANT(double, truexp_inline_fast_exp_f64),
        CONTESTANT(double, cuda_exp),
    });
}
