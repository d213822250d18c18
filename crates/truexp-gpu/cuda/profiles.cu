// Gaussian spot profiles in a CUDA kernel, with the bits that libtruexp gives on the CPU.
#include <cstring>
#include <vector>

#include "check.cuh"
#include "truexp.h"
#include "truexp_inline.cuh"

constexpr int SIDE = 64, SPOTS = 256, PIXELS = SPOTS * SIDE * SIDE;

// Each sum is an explicit fma, so that neither compiler has a choice to make.
__host__ __device__ float exponent(int pixel) {
    const float spot = pixel / (SIDE * SIDE);
    const float dx = pixel % SIDE - fmaf(spot, 0.003f, 31.2f);
    const float dy = pixel / SIDE % SIDE - fmaf(spot, -0.002f, 32.4f);
    return fmaf(spot, -0.001f, -0.01f) * fmaf(dx, dx, dy * dy);
}

__global__ void profiles(float *pixels) {
    const int pixel = blockIdx.x * blockDim.x + threadIdx.x;
    pixels[pixel] = truexp_inline_exp_f32(exponent(pixel));
}

int main() {
    std::vector<float> gpu(PIXELS), cpu(PIXELS);
    float *pixels;
    CHECK(cudaMalloc(&pixels, sizeof(float[PIXELS])));
    profiles<<<PIXELS / 256, 256>>>(pixels);
    CHECK(cudaGetLastError());
    CHECK(cudaMemcpy(gpu.data(), pixels, sizeof(float[PIXELS]), cudaMemcpyDeviceToHost));

    for (int pixel = 0; pixel < PIXELS; pixel++) cpu[pixel] = exponent(pixel);
    truexp_exp_f32_array(cpu.data(), cpu.data(), PIXELS);

    int differing = 0;
    for (int i = 0; i < PIXELS; i++) differing += memcmp(&gpu[i], &cpu[i], sizeof(float)) != 0;
    printf("%d of %d pixels differ from the CPU's\n", differing, PIXELS);
    return differing != 0;
}
