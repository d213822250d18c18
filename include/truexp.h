/* truexp: correctly rounded exp, log, pow and their kin, with the same bits on every machine.
 * Generated from the library's list of functions. Do not edit. MIT OR Apache-2.0.
 *
 * No result depends on the rounding mode or on flush-to-zero, and no function sets errno.
 *
 * An array function reads n elements at x and writes n at y, or rows * columns in row-major order.
 * One of two arguments reads at x and y, and writes at out. _array_scalar takes one y for all
 * elements, and _scalar_array one x.
 * Inputs and output may be the same or overlap: the results are for the input as it was before the call.
 * With a null pointer nothing is written, and a returned value is NaN unless n is 0. */
#ifndef TRUEXP_H
#define TRUEXP_H

#include <stddef.h>

/* Lets GCC vectorise a loop over a scalar function, through the library's vector variants. */
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__) && defined(__ELF__)
#define TRUEXP_SCALAR __attribute__((__const__, __nothrow__, __simd__("notinbranch")))
#elif defined(__GNUC__)
#define TRUEXP_SCALAR __attribute__((__const__, __nothrow__))
#else
#define TRUEXP_SCALAR
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Any other value gives NaN. */
typedef enum truexp_rounding {
    TRUEXP_NEAREST = 0,
    TRUEXP_UP = 1,
    TRUEXP_DOWN = 2,
    TRUEXP_TOWARD_ZERO = 3
} truexp_rounding;

/* Shares each later array call of 131,072 elements or more among n threads, from 1 to 1024, with the
 * same bits. The default is 1. Returns 0, or -1 if n is out of range or the threads cannot be started. */
int truexp_set_num_threads(int n);
int truexp_get_num_threads(void);

/* e^x, correctly rounded. */
TRUEXP_SCALAR float truexp_exp_f32(float x);
void truexp_exp_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_exp_f64(double x);
void truexp_exp_f64_array(const double *x, double *y, size_t n);

/* e^x, correctly rounded as `rounding` says. */
float truexp_exp_directed_f32(float x, truexp_rounding rounding);
void truexp_exp_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_exp_directed_f64(double x, truexp_rounding rounding);
void truexp_exp_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* e^x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_exp_f32(float x);
void truexp_fast_exp_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_exp_f64(double x);
void truexp_fast_exp_f64_array(const double *x, double *y, size_t n);

/* e^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_exp_f32(float x);
void truexp_approx_exp_f32_array(const float *x, float *y, size_t n);

/* 2^x, correctly rounded. */
TRUEXP_SCALAR float truexp_exp2_f32(float x);
void truexp_exp2_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_exp2_f64(double x);
void truexp_exp2_f64_array(const double *x, double *y, size_t n);

/* 2^x, correctly rounded as `rounding` says. */
float truexp_exp2_directed_f32(float x, truexp_rounding rounding);
void truexp_exp2_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_exp2_directed_f64(double x, truexp_rounding rounding);
void truexp_exp2_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* 2^x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_exp2_f32(float x);
void truexp_fast_exp2_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_exp2_f64(double x);
void truexp_fast_exp2_f64_array(const double *x, double *y, size_t n);

/* 2^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_exp2_f32(float x);
void truexp_approx_exp2_f32_array(const float *x, float *y, size_t n);

/* 10^x, correctly rounded. */
TRUEXP_SCALAR float truexp_exp10_f32(float x);
void truexp_exp10_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_exp10_f64(double x);
void truexp_exp10_f64_array(const double *x, double *y, size_t n);

/* 10^x, correctly rounded as `rounding` says. */
float truexp_exp10_directed_f32(float x, truexp_rounding rounding);
void truexp_exp10_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_exp10_directed_f64(double x, truexp_rounding rounding);
void truexp_exp10_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* 10^x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_exp10_f32(float x);
void truexp_fast_exp10_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_exp10_f64(double x);
void truexp_fast_exp10_f64_array(const double *x, double *y, size_t n);

/* 10^x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_exp10_f32(float x);
void truexp_approx_exp10_f32_array(const float *x, float *y, size_t n);

/* e^x - 1, correctly rounded. */
TRUEXP_SCALAR float truexp_expm1_f32(float x);
void truexp_expm1_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_expm1_f64(double x);
void truexp_expm1_f64_array(const double *x, double *y, size_t n);

/* e^x - 1, correctly rounded as `rounding` says. */
float truexp_expm1_directed_f32(float x, truexp_rounding rounding);
void truexp_expm1_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_expm1_directed_f64(double x, truexp_rounding rounding);
void truexp_expm1_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* e^x - 1, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_expm1_f32(float x);
void truexp_fast_expm1_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_expm1_f64(double x);
void truexp_fast_expm1_f64_array(const double *x, double *y, size_t n);

/* e^x - 1, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_expm1_f32(float x);
void truexp_approx_expm1_f32_array(const float *x, float *y, size_t n);

/* ln x, correctly rounded. */
TRUEXP_SCALAR float truexp_log_f32(float x);
void truexp_log_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_log_f64(double x);
void truexp_log_f64_array(const double *x, double *y, size_t n);

/* ln x, correctly rounded as `rounding` says. */
float truexp_log_directed_f32(float x, truexp_rounding rounding);
void truexp_log_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_log_directed_f64(double x, truexp_rounding rounding);
void truexp_log_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* ln x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_log_f32(float x);
void truexp_fast_log_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_log_f64(double x);
void truexp_fast_log_f64_array(const double *x, double *y, size_t n);

/* ln x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_log_f32(float x);
void truexp_approx_log_f32_array(const float *x, float *y, size_t n);

/* log2 x, correctly rounded. */
TRUEXP_SCALAR float truexp_log2_f32(float x);
void truexp_log2_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_log2_f64(double x);
void truexp_log2_f64_array(const double *x, double *y, size_t n);

/* log2 x, correctly rounded as `rounding` says. */
float truexp_log2_directed_f32(float x, truexp_rounding rounding);
void truexp_log2_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_log2_directed_f64(double x, truexp_rounding rounding);
void truexp_log2_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* log2 x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_log2_f32(float x);
void truexp_fast_log2_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_log2_f64(double x);
void truexp_fast_log2_f64_array(const double *x, double *y, size_t n);

/* log2 x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_log2_f32(float x);
void truexp_approx_log2_f32_array(const float *x, float *y, size_t n);

/* log10 x, correctly rounded. */
TRUEXP_SCALAR float truexp_log10_f32(float x);
void truexp_log10_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_log10_f64(double x);
void truexp_log10_f64_array(const double *x, double *y, size_t n);

/* log10 x, correctly rounded as `rounding` says. */
float truexp_log10_directed_f32(float x, truexp_rounding rounding);
void truexp_log10_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_log10_directed_f64(double x, truexp_rounding rounding);
void truexp_log10_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* log10 x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_log10_f32(float x);
void truexp_fast_log10_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_log10_f64(double x);
void truexp_fast_log10_f64_array(const double *x, double *y, size_t n);

/* log10 x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_log10_f32(float x);
void truexp_approx_log10_f32_array(const float *x, float *y, size_t n);

/* ln(1 + x), correctly rounded. */
TRUEXP_SCALAR float truexp_log1p_f32(float x);
void truexp_log1p_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_log1p_f64(double x);
void truexp_log1p_f64_array(const double *x, double *y, size_t n);

/* ln(1 + x), correctly rounded as `rounding` says. */
float truexp_log1p_directed_f32(float x, truexp_rounding rounding);
void truexp_log1p_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_log1p_directed_f64(double x, truexp_rounding rounding);
void truexp_log1p_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* ln(1 + x), within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_log1p_f32(float x);
void truexp_fast_log1p_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_log1p_f64(double x);
void truexp_fast_log1p_f64_array(const double *x, double *y, size_t n);

/* ln(1 + x), within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_log1p_f32(float x);
void truexp_approx_log1p_f32_array(const float *x, float *y, size_t n);

/* x^y, correctly rounded. */
TRUEXP_SCALAR float truexp_pow_f32(float x, float y);
void truexp_pow_f32_array(const float *x, const float *y, float *out, size_t n);
void truexp_pow_f32_array_scalar(const float *x, float y, float *out, size_t n);
void truexp_pow_f32_scalar_array(float x, const float *y, float *out, size_t n);
TRUEXP_SCALAR double truexp_pow_f64(double x, double y);
void truexp_pow_f64_array(const double *x, const double *y, double *out, size_t n);
void truexp_pow_f64_array_scalar(const double *x, double y, double *out, size_t n);
void truexp_pow_f64_scalar_array(double x, const double *y, double *out, size_t n);

/* x^y, correctly rounded as `rounding` says. */
float truexp_pow_directed_f32(float x, float y, truexp_rounding rounding);
void truexp_pow_directed_f32_array(const float *x, const float *y, float *out, size_t n, truexp_rounding rounding);
double truexp_pow_directed_f64(double x, double y, truexp_rounding rounding);
void truexp_pow_directed_f64_array(const double *x, const double *y, double *out, size_t n, truexp_rounding rounding);

/* x^y, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_pow_f32(float x, float y);
void truexp_fast_pow_f32_array(const float *x, const float *y, float *out, size_t n);
void truexp_fast_pow_f32_array_scalar(const float *x, float y, float *out, size_t n);
void truexp_fast_pow_f32_scalar_array(float x, const float *y, float *out, size_t n);
TRUEXP_SCALAR double truexp_fast_pow_f64(double x, double y);
void truexp_fast_pow_f64_array(const double *x, const double *y, double *out, size_t n);
void truexp_fast_pow_f64_array_scalar(const double *x, double y, double *out, size_t n);
void truexp_fast_pow_f64_scalar_array(double x, const double *y, double *out, size_t n);

/* sin x, correctly rounded. */
TRUEXP_SCALAR float truexp_sin_f32(float x);
void truexp_sin_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_sin_f64(double x);
void truexp_sin_f64_array(const double *x, double *y, size_t n);

/* sin x, correctly rounded as `rounding` says. */
float truexp_sin_directed_f32(float x, truexp_rounding rounding);
void truexp_sin_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_sin_directed_f64(double x, truexp_rounding rounding);
void truexp_sin_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* sin x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_sin_f32(float x);
void truexp_fast_sin_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_sin_f64(double x);
void truexp_fast_sin_f64_array(const double *x, double *y, size_t n);

/* sin x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_sin_f32(float x);
void truexp_approx_sin_f32_array(const float *x, float *y, size_t n);

/* cos x, correctly rounded. */
TRUEXP_SCALAR float truexp_cos_f32(float x);
void truexp_cos_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_cos_f64(double x);
void truexp_cos_f64_array(const double *x, double *y, size_t n);

/* cos x, correctly rounded as `rounding` says. */
float truexp_cos_directed_f32(float x, truexp_rounding rounding);
void truexp_cos_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_cos_directed_f64(double x, truexp_rounding rounding);
void truexp_cos_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* cos x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_cos_f32(float x);
void truexp_fast_cos_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_cos_f64(double x);
void truexp_fast_cos_f64_array(const double *x, double *y, size_t n);

/* cos x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_cos_f32(float x);
void truexp_approx_cos_f32_array(const float *x, float *y, size_t n);

/* sinh x, correctly rounded. */
TRUEXP_SCALAR float truexp_sinh_f32(float x);
void truexp_sinh_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_sinh_f64(double x);
void truexp_sinh_f64_array(const double *x, double *y, size_t n);

/* sinh x, correctly rounded as `rounding` says. */
float truexp_sinh_directed_f32(float x, truexp_rounding rounding);
void truexp_sinh_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_sinh_directed_f64(double x, truexp_rounding rounding);
void truexp_sinh_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* cosh x, correctly rounded. */
TRUEXP_SCALAR float truexp_cosh_f32(float x);
void truexp_cosh_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_cosh_f64(double x);
void truexp_cosh_f64_array(const double *x, double *y, size_t n);

/* cosh x, correctly rounded as `rounding` says. */
float truexp_cosh_directed_f32(float x, truexp_rounding rounding);
void truexp_cosh_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_cosh_directed_f64(double x, truexp_rounding rounding);
void truexp_cosh_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* tanh x, correctly rounded. */
TRUEXP_SCALAR float truexp_tanh_f32(float x);
void truexp_tanh_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_tanh_f64(double x);
void truexp_tanh_f64_array(const double *x, double *y, size_t n);

/* tanh x, correctly rounded as `rounding` says. */
float truexp_tanh_directed_f32(float x, truexp_rounding rounding);
void truexp_tanh_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_tanh_directed_f64(double x, truexp_rounding rounding);
void truexp_tanh_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* tanh x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_tanh_f32(float x);
void truexp_fast_tanh_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_fast_tanh_f64(double x);
void truexp_fast_tanh_f64_array(const double *x, double *y, size_t n);

/* tanh x, within a relative 1e-6 plus one least subnormal. */
TRUEXP_SCALAR float truexp_approx_tanh_f32(float x);
void truexp_approx_tanh_f32_array(const float *x, float *y, size_t n);

/* erf x, correctly rounded. */
TRUEXP_SCALAR float truexp_erf_f32(float x);
void truexp_erf_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_erf_f64(double x);
void truexp_erf_f64_array(const double *x, double *y, size_t n);

/* erf x, correctly rounded as `rounding` says. */
float truexp_erf_directed_f32(float x, truexp_rounding rounding);
void truexp_erf_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_erf_directed_f64(double x, truexp_rounding rounding);
void truexp_erf_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* erf x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_erf_f32(float x);
void truexp_fast_erf_f32_array(const float *x, float *y, size_t n);

/* 1 - erf x, correctly rounded. */
TRUEXP_SCALAR float truexp_erfc_f32(float x);
void truexp_erfc_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_erfc_f64(double x);
void truexp_erfc_f64_array(const double *x, double *y, size_t n);

/* 1 - erf x, correctly rounded as `rounding` says. */
float truexp_erfc_directed_f32(float x, truexp_rounding rounding);
void truexp_erfc_directed_f32_array(const float *x, float *y, size_t n, truexp_rounding rounding);
double truexp_erfc_directed_f64(double x, truexp_rounding rounding);
void truexp_erfc_directed_f64_array(const double *x, double *y, size_t n, truexp_rounding rounding);

/* 1 - erf x, within 1 ulp. */
TRUEXP_SCALAR float truexp_fast_erfc_f32(float x);
void truexp_fast_erfc_f32_array(const float *x, float *y, size_t n);

/* e^(-x^2/2), within 1 ulp. */
TRUEXP_SCALAR float truexp_gaussian_f32(float x);
void truexp_gaussian_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_gaussian_f64(double x);
void truexp_gaussian_f64_array(const double *x, double *y, size_t n);

/* 1 / (1 + e^-x), within 3 ulp. */
TRUEXP_SCALAR float truexp_sigmoid_f32(float x);
void truexp_sigmoid_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_sigmoid_f64(double x);
void truexp_sigmoid_f64_array(const double *x, double *y, size_t n);

/* ln(1 + e^x), within 2 ulp. */
TRUEXP_SCALAR float truexp_softplus_f32(float x);
void truexp_softplus_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_softplus_f64(double x);
void truexp_softplus_f64_array(const double *x, double *y, size_t n);

/* x / (1 + e^-x), within 3 ulp. */
TRUEXP_SCALAR float truexp_silu_f32(float x);
void truexp_silu_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_silu_f64(double x);
void truexp_silu_f64_array(const double *x, double *y, size_t n);

/* x · Φ(x), within 3 ulp. */
TRUEXP_SCALAR float truexp_gelu_f32(float x);
void truexp_gelu_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_gelu_f64(double x);
void truexp_gelu_f64_array(const double *x, double *y, size_t n);

/* x/2 · (1 + tanh(√(2/π) · (x + 0.044715x³))), within 3 ulp. */
TRUEXP_SCALAR float truexp_gelu_tanh_f32(float x);
void truexp_gelu_tanh_f32_array(const float *x, float *y, size_t n);
TRUEXP_SCALAR double truexp_gelu_tanh_f64(double x);
void truexp_gelu_tanh_f64_array(const double *x, double *y, size_t n);

/* ln(e^x + e^y), within 8 ulp of itself or of its excess over the greater argument. */
TRUEXP_SCALAR float truexp_logaddexp_f32(float x, float y);
void truexp_logaddexp_f32_array(const float *x, const float *y, float *out, size_t n);
void truexp_logaddexp_f32_array_scalar(const float *x, float y, float *out, size_t n);
void truexp_logaddexp_f32_scalar_array(float x, const float *y, float *out, size_t n);
TRUEXP_SCALAR double truexp_logaddexp_f64(double x, double y);
void truexp_logaddexp_f64_array(const double *x, const double *y, double *out, size_t n);
void truexp_logaddexp_f64_array_scalar(const double *x, double y, double *out, size_t n);
void truexp_logaddexp_f64_scalar_array(double x, const double *y, double *out, size_t n);

/* sin x and cos x, correctly rounded. */
void truexp_sin_cos_f32(float x, float *sine, float *cosine);
void truexp_sin_cos_f32_array(const float *x, float *sines, float *cosines, size_t n);
void truexp_sin_cos_f64(double x, double *sine, double *cosine);
void truexp_sin_cos_f64_array(const double *x, double *sines, double *cosines, size_t n);

/* sin x and cos x, within 1 ulp. */
void truexp_fast_sin_cos_f32(float x, float *sine, float *cosine);
void truexp_fast_sin_cos_f32_array(const float *x, float *sines, float *cosines, size_t n);
void truexp_fast_sin_cos_f64(double x, double *sine, double *cosine);
void truexp_fast_sin_cos_f64_array(const double *x, double *sines, double *cosines, size_t n);

/* sin x and cos x, within a relative 1e-6 plus one least subnormal. */
void truexp_approx_sin_cos_f32(float x, float *sine, float *cosine);
void truexp_approx_sin_cos_f32_array(const float *x, float *sines, float *cosines, size_t n);

/* e^z, with each part within 2 ulp. An array has n pairs of a real and an imaginary part. */
void truexp_cexp_f32(float re, float im, float *out_re, float *out_im);
void truexp_cexp_f32_array(const float *z, float *out, size_t n);
void truexp_cexp_f64(double re, double im, double *out_re, double *out_im);
void truexp_cexp_f64_array(const double *z, double *out, size_t n);

/* e^x over the sum of e^x in its row, within 8 ulp. */
void truexp_softmax_f32_array(const float *x, float *y, size_t n);
void truexp_softmax_f32_rows(const float *x, float *y, size_t rows, size_t columns);
void truexp_softmax_f64_array(const double *x, double *y, size_t n);
void truexp_softmax_f64_rows(const double *x, double *y, size_t rows, size_t columns);

/* The logarithm of softmax, within 8 ulp. */
void truexp_log_softmax_f32_array(const float *x, float *y, size_t n);
void truexp_log_softmax_f32_rows(const float *x, float *y, size_t rows, size_t columns);
void truexp_log_softmax_f64_array(const double *x, double *y, size_t n);
void truexp_log_softmax_f64_rows(const double *x, double *y, size_t rows, size_t columns);

/* The logarithm of the sum of e^x. For rows, y has one element for each. */
float truexp_logsumexp_f32_array(const float *x, size_t n);
void truexp_logsumexp_f32_rows(const float *x, float *y, size_t rows, size_t columns);
double truexp_logsumexp_f64_array(const double *x, size_t n);
void truexp_logsumexp_f64_rows(const double *x, double *y, size_t rows, size_t columns);

#ifdef __cplusplus
}
#endif

#endif
