// One game runs on the 32 lanes of a warp. Without CUDA the same code runs on a single lane, which
// is how it is tested.
#pragma once

#include <math.h>
#include <stdint.h>

using u8 = uint8_t;
using u16 = uint16_t;
using u32 = uint32_t;
using u64 = unsigned long long;

#ifdef __CUDACC__
#include <cuda_fp16.h>

#define INLINE __device__ __forceinline__
#define OUTLINE __device__ __noinline__
#define TABLE __device__ const
#define SHARED __shared__
#define KERNEL __global__ __launch_bounds__(32, 32)
#define LAUNCH(kernel, warps, stream, ...) \
    kernel<<<warps, 32, 0, cudaStream_t(stream)>>>(__VA_ARGS__)

constexpr int LANES = 32;
using Weight = __half;
// Two weights as plain bits, so that a lane loads four pairs at once.
struct Pair {
    u32 bits;
    INLINE static Pair of(__half2 halves) { return {reinterpret_cast<u32&>(halves)}; }
    INLINE __half2 halves() const { return reinterpret_cast<const __half2&>(bits); }
    INLINE float first() const { return __low2float(halves()); }
    INLINE float second() const { return __high2float(halves()); }
    INLINE Pair operator+(Pair other) const { return of(halves() + other.halves()); }
    INLINE Pair operator-(Pair other) const { return of(halves() - other.halves()); }
    INLINE Pair operator*(Pair other) const { return of(halves() * other.halves()); }
};

INLINE int lane() { return threadIdx.x; }
INLINE int warp() { return blockIdx.x; }
INLINE void meet() { __syncwarp(); }
INLINE u32 vote(bool yes) { return __ballot_sync(~0u, yes); }
INLINE u32 or_of_lanes(u32 own) { return __reduce_or_sync(~0u, own); }
INLINE u32 max_of_lanes(u32 own) { return __reduce_max_sync(~0u, own); }
INLINE int sum_of_lanes(int own) { return __reduce_add_sync(~0u, own); }
INLINE int lowest_bit(u32 bits) { return __ffs(bits) - 1; }
INLINE int count_bits(u32 bits) { return __popc(bits); }
INLINE float rough_log(float number) { return __logf(number); }
INLINE Pair clipped(Pair sum) { return Pair::of(__hadd2_sat(sum.halves(), Pair{0}.halves())); }
template <class T> INLINE T fetch_add(T* place, T term) { return atomicAdd(place, term); }
INLINE u64 nanoseconds() {
    u64 now;
    asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
    return __shfl_sync(~0u, now, 0);
}

// The search is recursive, so the compiler cannot size its stack.
inline int prepare_lanes() { return cudaDeviceSetLimit(cudaLimitStackSize, 8192); }
inline int launch_error() { return cudaGetLastError(); }
#else
#include <algorithm>
#include <chrono>

#define INLINE inline
#define OUTLINE static
#define TABLE const
#define SHARED static
#define KERNEL static
#define LAUNCH(kernel, warps, stream, ...) \
    for (running = 0; running < warps; running++) kernel(__VA_ARGS__)

using std::max;
using std::min;

constexpr int LANES = 1;
using Weight = float;
struct Pair {
    float x, y;
    float first() const { return x; }
    float second() const { return y; }
    Pair operator+(Pair other) const { return {x + other.x, y + other.y}; }
    Pair operator-(Pair other) const { return {x - other.x, y - other.y}; }
    Pair operator*(Pair other) const { return {x * other.x, y * other.y}; }
};

static int running;
inline int lane() { return 0; }
inline int warp() { return running; }
inline void meet() {}
inline u32 vote(bool yes) { return yes; }
inline u32 or_of_lanes(u32 own) { return own; }
inline u32 max_of_lanes(u32 own) { return own; }
inline int sum_of_lanes(int own) { return own; }
inline int lowest_bit(u32 bits) { return __builtin_ctz(bits); }
inline int count_bits(u32 bits) { return __builtin_popcount(bits); }
inline float rough_log(float number) { return logf(number); }
inline Pair clipped(Pair sum) { return {min(max(sum.x, 0.f), 1.f), min(max(sum.y, 0.f), 1.f)}; }
template <class T> T fetch_add(T* place, T term) { return (*place += term) - term; }
inline u64 nanoseconds() { return std::chrono::steady_clock::now().time_since_epoch().count(); }

inline int prepare_lanes() { return 0; }
inline int launch_error() { return 0; }
#endif

// The lanes share the numbers below `count`.
#define SHARE(index, count) for (int index = lane(); index < (count); index += LANES)

// One lane changes what all of them read.
template <class Change> INLINE void once(Change change) {
    meet();
    if (lane() == 0) change();
    meet();
}

// Gives each lane that wants one the next place in a list. Every lane must call it.
INLINE int claim(bool wanted, int& length) {
    u32 wishes = vote(wanted);
    int place = length + count_bits(wishes & ((1u << lane()) - 1));
    length += count_bits(wishes);
    return place;
}

template <class T> INLINE void copy(T& to, const T& from) {
    static_assert(alignof(T) >= 4);
    typedef u32 __attribute__((may_alias)) Word;
    meet();
    SHARE(word, int(sizeof(T) / 4)) ((Word*)&to)[word] = ((const Word*)&from)[word];
    meet();
}

INLINE u32 scramble(u32 bits) {
    bits *= 0x9e3779b1;
    return (bits ^ bits >> 15) * 0x85ebca6b;
}
