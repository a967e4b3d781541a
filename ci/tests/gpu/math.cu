// Holds the values of the math builtins against the host's long double libm.

#include "harness.h"
#include <algorithm>
#include <climits>
#include <cmath>
#include <optional>
#include <random>
#include <type_traits>

using Real = long double;
/// Empty where C or the CUDA programming guide promises no result.
using Expected = std::optional<Real>;

struct Operands {
  double A, B, C;
  int N;
};

/// The error allowed beyond that of rounding, from the CUDA programming guide.
struct ULPs {
  int Float, Double;
};

struct Format {
  const char *Name;
  int Digits;
  int MaxExponent;

  Real ulp(Real X) const {
    return ldexpl(1, std::max(ilogbl(X), 1 - MaxExponent) - Digits + 1);
  }
  Real leastNormal() const { return ldexpl(1, 1 - MaxExponent); }
  Real overflow() const { return ldexpl(1, MaxExponent + 1); }
  double round(Real X) const {
    if (std::isfinite(X))
      X = rintl(X / ulp(X)) * ulp(X);
    return fabsl(X) >= overflow() ? copysignl(INFINITY, X) : X;
  }

  /// In units of the last place.
  Real error(Real Got, Real Want) const {
    if (std::isnan(Got) || std::isnan(Want))
      return std::isnan(Got) == std::isnan(Want) ? 0 : INFINITY;
    if (Got == 0 && Want == 0)
      return std::signbit(Got) == std::signbit(Want) ? 0 : INFINITY;
    Got = std::clamp(Got, -overflow(), overflow());
    Want = std::clamp(Want, -overflow(), overflow());
    return fabsl(Got - Want) / ulp(Want);
  }

  /// The 16-bit types compute in float, and may then round the other way.
  Real tolerance(ULPs Bound) const {
    return 0.5L + (Digits == 53   ? Bound.Double
                   : Digits == 24 ? Bound.Float
                                  : Bound.Float != 0);
  }
};

template <class T> constexpr Format FormatOf = {};
template <> constexpr Format FormatOf<_Float16> = {"_Float16", 11, 15};
template <> constexpr Format FormatOf<__bf16> = {"__bf16", 8, 127};
template <> constexpr Format FormatOf<float> = {"float", 24, 127};
template <> constexpr Format FormatOf<double> = {"double", 53, 1023};

// The interpreter gets fewer.
#ifndef RANDOM_SAMPLES
#define RANDOM_SAMPLES 60000
#endif

constexpr unsigned Threads = 128;
/// The first 33 blocks hold the special values.
constexpr unsigned Samples = (33 + RANDOM_SAMPLES / Threads) * Threads;

/// Each pair of special values, then random ones of any and of modest size.
static std::vector<Operands> makeOperands(Format F) {
  Real Least = F.ulp(0), Normal = F.leastNormal();
  Real Greatest = F.overflow() - F.ulp(F.overflow() / 2);
  std::vector<double> Specials = {NAN};
  for (Real X : std::initializer_list<Real>{
           0, Least, Normal - Least, Normal, 0.5L - F.ulp(0.25), 0.5, 1, 1.5, 2,
           2.5, 3, ldexpl(1, F.Digits - 1) + 1, Greatest, INFINITY})
    Specials.insert(Specials.end(), {F.round(X), F.round(-X)});

  std::mt19937_64 Random;
  auto Between = [&](int Low, int High) {
    return std::uniform_int_distribution<int>(Low, High)(Random);
  };
  auto Draw = [&](int MaxExponent) {
    Real Fraction = std::uniform_real_distribution<Real>(-2, 2)(Random);
    return F.round(ldexpl(Fraction, Between(-MaxExponent, MaxExponent)));
  };

  std::vector<Operands> All;
  for (double A : Specials)
    for (double B : Specials)
      for (int N : {INT_MIN, -1, 0, 1, INT_MAX})
        All.push_back({A, B, Specials[Random() % Specials.size()], N});
  while (All.size() != Samples) {
    int Range = All.size() % 2 ? F.MaxExponent + F.Digits : 6;
    All.push_back({Draw(Range), Draw(Range), Draw(Range),
                   Between(-2 * Range, 2 * Range)});
  }
  return All;
}

/// Operands travel as double, which holds each value of every type.
template <class T, bool IsVector, class Fn>
__global__ void evaluate(Fn Builtin, const Operands *In, double *Out) {
  unsigned I = blockIdx.x * Threads + threadIdx.x;
  if constexpr (IsVector) {
    using Pair = T __attribute__((ext_vector_type(2)));
    Operands X = In[I & ~1], Y = In[I | 1];
    Out[I] = Builtin(Pair{T(X.A), T(Y.A)}, Pair{T(X.B), T(Y.B)},
                     Pair{T(X.C), T(Y.C)}, 0)[I & 1];
  } else {
    Out[I] = Builtin(T(In[I].A), T(In[I].B), T(In[I].C), In[I].N);
  }
}

using Reference = Expected (*)(Real A, Real B, Real C, int N, Format F);

static void compare(const std::string &Name, Format F, ULPs Bound,
                    const std::vector<Operands> &In,
                    const std::vector<double> &Out, Reference Compute) {
  int Wrong = 0;
  char Example[200] = "";
  for (unsigned I = 0; I != Samples; ++I) {
    auto [A, B, C, N] = In[I];
    Expected Want = Compute(A, B, C, N, F);
    if (Want && F.error(Out[I], *Want) > F.tolerance(Bound) && !Wrong++)
      std::snprintf(Example, sizeof Example, "(%a, %a, %a, %d) is %a, not %La",
                    A, B, C, N, Out[I], *Want);
  }
  Checks.expect(!Wrong, Name + ": " + std::to_string(Wrong) +
                            " wrong values; that of " + Example);
}

template <class T, bool IsVector = false, class Fn>
void check(std::string Name, ULPs Bound, Fn Builtin, Reference Compute) {
  static const std::vector<Operands> Inputs = makeOperands(FormatOf<T>);
  DeviceArray<Operands> In(Inputs);
  DeviceArray<double> Out(Samples);
  launch(evaluate<T, IsVector, Fn>, {Samples / Threads, Threads}, Builtin,
         In.data(), Out.data());
  compare(Name + (IsVector ? " of two " : " of ") + FormatOf<T>.Name,
          FormatOf<T>, Bound, Inputs, Out.read(), Compute);
}

template <bool IsVector, class... Args> void checkEachType(Args... Arguments) {
  check<_Float16, IsVector>(Arguments...);
  check<__bf16, IsVector>(Arguments...);
  check<float, IsVector>(Arguments...);
  check<double, IsVector>(Arguments...);
}

static Expected unless(bool IsUnspecified, Real Value) {
  return IsUnspecified ? Expected() : Value;
}

/// An integer has no negative zero.
static Expected asLong(Real X) { return unless(!(fabsl(X) < 0x1p63L), X + 0); }

// Both may use the operands, and variables for results behind pointers.
#define ON_DEVICE(...)                                                         \
  [] __device__(auto A, auto B, auto C, int N) {                               \
    [[maybe_unused]] decltype(A) Whole;                                        \
    [[maybe_unused]] int Integer;                                              \
    return __VA_ARGS__;                                                        \
  }
#define ON_HOST(...)                                                           \
  [] __host__(Real A, Real B, Real C, int N, Format F) -> Expected {           \
    [[maybe_unused]] Real Whole;                                               \
    [[maybe_unused]] int Integer;                                              \
    return __VA_ARGS__;                                                        \
  }

#define LIBM_AS(Name, Args, Float, Double, Want)                               \
  check<float>(#Name, {Float, Double}, ON_DEVICE(__builtin_##Name##f Args),    \
               ON_HOST(Want));                                                 \
  check<double>(#Name, {Float, Double}, ON_DEVICE(__builtin_##Name Args),      \
                ON_HOST(Want))
#define LIBM(Name, Args, Float, Double)                                        \
  LIBM_AS(Name, Args, Float, Double, Name##l Args)

#define ELEMENTWISE_AS(Name, Args, Float, Double, Want)                        \
  checkEachType<false>("elementwise " #Name, ULPs{Float, Double},              \
                       ON_DEVICE(__builtin_elementwise_##Name Args),           \
                       ON_HOST(Want));                                         \
  checkEachType<true>("elementwise " #Name, ULPs{Float, Double},               \
                      ON_DEVICE(__builtin_elementwise_##Name Args),            \
                      ON_HOST(Want))
#define BOTH(Name, Args, Float, Double)                                        \
  LIBM(Name, Args, Float, Double);                                             \
  ELEMENTWISE_AS(Name, Args, Float, Double, Name##l Args)

#define EACH_SCALAR(Call, Want)                                                \
  checkEachType<false>(#Call, ULPs{}, ON_DEVICE(__builtin_##Call),             \
                       ON_HOST(Want))

#define OUTPUT(Name, Args, Result, Bound, Want)                                \
  check<float>(#Name "'s " #Result, {Bound, Bound},                            \
               ON_DEVICE(void(__builtin_##Name##f Args), Result),              \
               ON_HOST(Name##l Args, Want));                                   \
  check<double>(#Name "'s " #Result, {Bound, Bound},                           \
                ON_DEVICE(void(__builtin_##Name Args), Result),                \
                ON_HOST(Name##l Args, Want))

static void checkRoundedFunctions() {
  BOTH(acos, (A), 2, 2);
  BOTH(asin, (A), 2, 2);
  BOTH(atan, (A), 2, 2);
  BOTH(atan2, (A, B), 3, 2);
  BOTH(cos, (A), 2, 2);
  BOTH(cosh, (A), 2, 1);
  BOTH(exp, (A), 2, 1);
  BOTH(exp10, (A), 2, 1);
  BOTH(log, (A), 1, 1);
  BOTH(log10, (A), 2, 1);
  BOTH(log2, (A), 1, 1);
  BOTH(pow, (A, B), 4, 2);
  BOTH(sin, (A), 2, 2);
  BOTH(sinh, (A), 3, 2);
  BOTH(tan, (A), 4, 2);
  BOTH(tanh, (A), 2, 1);
  LIBM(acosh, (A), 4, 3);
  LIBM(asinh, (A), 3, 3);
  LIBM(atanh, (A), 3, 2);
  LIBM(cbrt, (A), 1, 1);
  LIBM(erf, (A), 2, 2);
  LIBM(erfc, (A), 4, 5);
  LIBM(exp2, (A), 2, 1);
  // The instruction for __bf16 flushes a subnormal result.
  ELEMENTWISE_AS(exp2, (A), 2, 1, unless(F.Digits == 8 && A < -126, exp2l(A)));
  LIBM(expm1, (A), 1, 1);
  LIBM(hypot, (A, B), 3, 2);
  LIBM(log1p, (A), 1, 1);
  LIBM(tgamma, (A), 5, 10);
  LIBM_AS(lgamma, (A), 6, 4, unless(A > -23.0001 && A < -2.2637, lgammal(A)));
  // The guide has no bound for powi. Each multiplication may round.
  LIBM_AS(powi, (A, N % 4), 3, 3,
          unless(!(fabsl(logbl(A)) < 20), powl(A, N % 4)));
}

static void checkExactFunctions() {
  BOTH(ceil, (A), 0, 0);
  BOTH(floor, (A), 0, 0);
  BOTH(fma, (A, B, C), 0, 0);
  BOTH(fmod, (A, B), 0, 0);
  BOTH(nearbyint, (A), 0, 0);
  BOTH(rint, (A), 0, 0);
  BOTH(round, (A), 0, 0);
  BOTH(roundeven, (A), 0, 0);
  BOTH(sqrt, (A), 0, 0);
  BOTH(trunc, (A), 0, 0);
  LIBM(fabs, (A), 0, 0);
  LIBM(fdim, (A, B), 0, 0);
  LIBM(logb, (A), 0, 0);
  LIBM(remainder, (A, B), 0, 0);
  LIBM(ldexp, (A, N), 0, 0);
  LIBM(scalbn, (A, N), 0, 0);
  LIBM(scalbln, (A, 2L * N), 0, 0);
  EACH_SCALAR(elementwise_ldexp(A, N), ldexpl(A, N));
  EACH_SCALAR(elementwise_ldexp(A, 3L * N), scalblnl(A, 3L * N));
  EACH_SCALAR(elementwise_ldexp(A, __int128(N)), ldexpl(A, N));
  ELEMENTWISE_AS(abs, (A), 0, 0, fabsl(A));
  ELEMENTWISE_AS(canonicalize, (A), 0, 0, A);
  ELEMENTWISE_AS(maximum, (A, B), 0, 0, fmaximuml(A, B));
  ELEMENTWISE_AS(minimum, (A, B), 0, 0, fminimuml(A, B));
  ELEMENTWISE_AS(maximumnum, (A, B), 0, 0, fmaximum_numl(A, B));
  ELEMENTWISE_AS(minimumnum, (A, B), 0, 0, fminimum_numl(A, B));
  ELEMENTWISE_AS(maxnum, (A, B), 0, 0, unless(!A && !B, fmaxl(A, B)));
  ELEMENTWISE_AS(minnum, (A, B), 0, 0, unless(!A && !B, fminl(A, B)));
  LIBM_AS(fmax, (A, B), 0, 0, unless(!A && !B, fmaxl(A, B)));
  LIBM_AS(fmin, (A, B), 0, 0, unless(!A && !B, fminl(A, B)));
  // A conversion need not keep the sign of a NaN.
  LIBM_AS(copysign, (A, B), 0, 0, unless(std::isnan(B), copysignl(A, B)));
  ELEMENTWISE_AS(copysign, (A, B), 0, 0,
                 unless(std::isnan(B), copysignl(A, B)));
  LIBM_AS(nextafter, (A, B), 0, 0,
          F.Digits == 53 ? nextafter(double(A), double(B)) : nextafterf(A, B));
  LIBM_AS(nexttoward, (A, B), 0, 0,
          F.Digits == 53 ? nexttoward(double(A), B) : nexttowardf(A, B));
}

static void checkOtherResults() {
  LIBM_AS(lrint, (A), 0, 0, asLong(rintl(A)));
  LIBM_AS(llrint, (A), 0, 0, asLong(rintl(A)));
  LIBM_AS(lround, (A), 0, 0, asLong(roundl(A)));
  LIBM_AS(llround, (A), 0, 0, asLong(roundl(A)));
  LIBM_AS(ilogb, (A), 0, 0, asLong(logbl(A)));

  LIBM(frexp, (A, &Integer), 0, 0);
  check<_Float16>("frexp", {}, ON_DEVICE(__builtin_frexpf16(A, &Integer)),
                  ON_HOST(frexpl(A, &Integer)));
  LIBM(modf, (A, &Whole), 0, 0);
  LIBM(remquo, (A, B, &Integer), 0, 0);
  OUTPUT(frexp, (A, &Integer), Integer, 0, unless(!std::isfinite(A), Integer));
  OUTPUT(modf, (A, &Whole), Whole, 0, Whole);
  OUTPUT(sincos, (A, &B, &C), B, 2, B);
  OUTPUT(sincos, (A, &B, &C), C, 2, C);
  OUTPUT(remquo, (A, B, &Integer), Integer % 8, 0,
         std::isnan(remainderl(A, B)) ? Expected() : Integer % 8);

  EACH_SCALAR(isfinite(A), std::isfinite(A));
  EACH_SCALAR(isinf(A), std::isinf(A));
  EACH_SCALAR(isnan(A), std::isnan(A));
  EACH_SCALAR(iszero(A), A == 0);
  EACH_SCALAR(isnormal(A), std::isfinite(A) && fabsl(A) >= F.leastNormal());
  EACH_SCALAR(issubnormal(A), A != 0 && fabsl(A) < F.leastNormal());
}

int main() {
  checkRoundedFunctions();
  checkExactFunctions();
  checkOtherResults();
  return Checks.finish();
}
