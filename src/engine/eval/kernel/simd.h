// Vectors of 16-bit numbers. Sums and products wrap round, so every processor gives the same answer.
#ifndef ORRERY_ENGINE_EVAL_KERNEL_SIMD_H
#define ORRERY_ENGINE_EVAL_KERNEL_SIMD_H

#include "rules/kernel/attacks.h"

// Without edges, a network's views are too narrow for AVX-512's whole width.
#if defined(__AVX512BW__) && HAS_EDGE_FILES
#define VECTOR_BYTES 64
#elif defined(__AVX2__)
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

// The compiler turns the operators on these into whatever the processor has.
typedef uint16_t Vector __attribute__((vector_size(VECTOR_BYTES), may_alias));
typedef int16_t SignedVector __attribute__((vector_size(VECTOR_BYTES)));
typedef uint32_t WideVector __attribute__((vector_size(VECTOR_BYTES)));
enum { LANES = VECTOR_BYTES / 2, CLIP_MAX = 255 };

// Two jobs have no operator. `clipped` holds signed lanes between 0 and CLIP_MAX. `dot` multiplies signed
// lanes into half as many totals, of which only the sum matters.
#if VECTOR_BYTES == 64
#include <immintrin.h>

HOT Vector clipped(SignedVector x) {
    return (Vector)_mm512_min_epi16(_mm512_max_epi16((__m512i)x, _mm512_setzero_si512()),
                                    _mm512_set1_epi16(CLIP_MAX));
}

HOT WideVector dot(Vector a, Vector b) {
    return (WideVector)_mm512_madd_epi16((__m512i)a, (__m512i)b);
}

#elif VECTOR_BYTES == 32
#include <immintrin.h>

HOT Vector clipped(SignedVector x) {
    return (Vector)_mm256_min_epi16(_mm256_max_epi16((__m256i)x, _mm256_setzero_si256()),
                                    _mm256_set1_epi16(CLIP_MAX));
}

HOT WideVector dot(Vector a, Vector b) {
    return (WideVector)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

#elif defined(__ARM_NEON) && defined(__aarch64__)
#include <arm_neon.h>

HOT Vector clipped(SignedVector x) {
    return (Vector)vmovl_u8(vqmovun_s16((int16x8_t)x));
}

HOT WideVector dot(Vector a, Vector b) {
    int32x4_t low = vmull_s16(vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b));
    return (WideVector)vmlal_high_s16(low, (int16x8_t)a, (int16x8_t)b);
}

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>

HOT Vector clipped(SignedVector x) {
    return (Vector)wasm_i16x8_min(wasm_i16x8_max((v128_t)x, wasm_i16x8_splat(0)), wasm_i16x8_splat(CLIP_MAX));
}

HOT WideVector dot(Vector a, Vector b) {
    return (WideVector)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
}

#else

HOT Vector clipped(SignedVector x) {
    return (Vector)((x & (x > 0)) | (x > CLIP_MAX)) & CLIP_MAX;
}

HOT WideVector dot(Vector a, Vector b) {
    int32_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += (int16_t)a[lane] * (int16_t)b[lane];
    return (WideVector){(uint32_t)sum};
}

#endif

HOT int sum_of(WideVector totals) {
    uint32_t sum = 0;
    for (int lane = 0; lane < LANES / 2; lane++)
        sum += totals[lane];
    return (int32_t)sum;
}

HOT Vector vector_at(const int16_t *numbers, int vector) {
    return ((const Vector *)numbers)[vector];
}

#endif
