// Times each emitted function beside CUDA's: over memory, and inside a busy kernel.
#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "check.cuh"
#include "classic.cuh"
#include "peers.cuh"

constexpr size_t COUNT = 1 << 28;
constexpr int BLOCK = 256, ROUNDS = 9, TERMS = 512, THREADS = 1 << 21;
template <class F> constexpr F KEPT = 1 - 0.2 / TERMS;

template <class F> struct alignas(16) Pack { F lanes[16 / sizeof(F)]; };

// Uniform in the range, and -inf in a share of the elements.
template <class F> __global__ void fill(F *x, Range range, double masked) {
    const size_t i = size_t(blockIdx.x) * BLOCK + threadIdx.x;
    unsigned long long bits = (i + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    x[i] = (bits >> 8 & 255) < 256 * masked ? -INFINITY : range.low + bits * 0x1p-64 * (range.high - range.low);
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

// A term costs one FMA for its argument, which stays in the range, and one addition for the sum.
template <class F, class Function> __global__ void busy(const F *x, F *y, F drift) {
    const size_t i = size_t(blockIdx.x) * BLOCK + threadIdx.x;
    F argument = x[i], sum = 0;
#pragma unroll 4
    for (int term = 0; term < TERMS; term++) sum += Function()(argument = fma(argument, KEPT<F>, drift));
    y[i] = sum;
}

struct Contestant {
    std::string name;
    std::function<void()> launches[2];
};

// A function in one type: a copy, CUDA's and then each of ours.
struct Heat {
    std::function<void(double masked)> fill;
    std::vector<Contestant> contestants;
};

void *inputs, *outputs;

template <class F, class Function> Contestant contestant(const std::string &name, Range range) {
    constexpr size_t PACKS = COUNT * sizeof(F) / sizeof(Pack<F>);
    const F drift = (1 - KEPT<F>) * (range.low + range.high) / 2;
    return {name, {[] { stream<F, Function><<<PACKS / 2 / BLOCK, BLOCK>>>((Pack<F> *)inputs, (Pack<F> *)outputs); },
                   [=] { busy<F, Function><<<THREADS / BLOCK, BLOCK>>>((F *)inputs, (F *)outputs, drift); }}};
}

struct Copy {
    template <class F> __device__ F operator()(F x) const { return x; }
};

template <auto function> struct Ours {
    template <class F> __device__ F operator()(F x) const {
        if constexpr (std::is_invocable_v<decltype(function), F>) return function(x);
        else return function(x, second_argument(x));
    }
};

template <class F, class Peer, auto function> void enter(Heat &heat, const char *name) {
    if (heat.contestants.empty()) {
        heat.fill = [](double masked) { fill<<<COUNT / BLOCK, BLOCK>>>((F *)inputs, Peer::RANGE, masked); };
        heat.contestants = {contestant<F, Copy>("copy", Peer::RANGE), contestant<F, Peer>("CUDA", Peer::RANGE)};
    }
    heat.contestants.push_back(contestant<F, Ours<function>>(name, Peer::RANGE));
}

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

void report(const std::string &title, const Heat &heat) {
    const auto &all = heat.contestants;
    heat.fill(0.5);
    const auto masked = race(all, 0);
    heat.fill(0);
    const auto uniform = race(all, 0), busy = race(all, 1);
    printf("\n%-20s%10s%12s%16s\n", title.c_str(), "of a copy", "half -inf", "busy: ps a call");
    for (size_t i = 0; i < all.size(); i++)
        printf("%-20s%9.0f%%%11.0f%%%16.2f\n", all[i].name.c_str(), 100 * uniform[0] / uniform[i],
               100 * masked[0] / masked[i], 1e9 * busy[i] / THREADS / TERMS);
}

int main() {
    cudaDeviceProp device;
    CHECK(cudaGetDeviceProperties(&device, 0));
    puts(device.name);
    CHECK(cudaMalloc(&inputs, COUNT * sizeof(double)));
    CHECK(cudaMalloc(&outputs, COUNT * sizeof(double)));
    std::map<std::string, Heat> heats;
#define EMITTED(F, function, name) enter<F, peers::function, truexp_inline_##name>(heats[#function " " #F], #name);
#include "emitted.inc"
    for (const auto &[title, heat] : heats) report(title, heat);
}
