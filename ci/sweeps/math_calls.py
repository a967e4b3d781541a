"""A call of every math builtin, for every type that it takes."""

from collections.abc import Iterator
from dataclasses import dataclass

UNARY = """
    acos asin atan ceil cos cosh exp exp2 exp10 fabs floor log log2 log10 nearbyint
    rint round roundeven sin sinh sqrt tan tanh trunc
""".split()
BINARY = "atan2 copysign fmax fmaximum_num fmin fminimum_num fmod pow".split()
LIBM_UNARY = """
    acosh asinh atanh cbrt erf erfc expm1 ilogb lgamma llrint llround log1p logb
    lrint lround tgamma
""".split()
LIBM_BINARY = ["fdim", "hypot", "nextafter", "nexttoward", "remainder"]
CLASSIFIERS = ["isfinite", "isinf", "isnan", "isnormal", "issubnormal", "iszero"]
ELEMENTWISE_NAMES = {
    "fabs": "abs",
    "fmax": "maxnum",
    "fmaximum_num": "maximumnum",
    "fmin": "minnum",
    "fminimum_num": "minimumnum",
}
OTHER_ELEMENTWISE = {
    "canonicalize": "a",
    "maximum": "a, b",
    "minimum": "a, b",
    "fma": "a, b, c",
}
OTHER_LIBM = {
    "fma": "a, b, c",
    "frexp": "a, ints",
    "ldexp": "a, *ints",
    "modf": "a, out + 1",
    "powi": "a, *ints",
    "remquo": "a, b, ints",
    "scalbln": "a, *ints",
    "scalbn": "a, *ints",
    "signbit": "a",
    "sincos": "a, out, out + 1",
    "sincospi": "a, out, out + 1",
}
HALF_LIBM = [*UNARY, *BINARY, "fma", "frexp", "ldexp"]
REDUCTIONS = ("max", "maximum", "min", "minimum")
SCALARS = ("_Float16", "__bf16", "float", "double")
EXPONENTS = ("signed char", "short", "int", "long", "__int128")


@dataclass(frozen=True)
class MathCall:
    type: str
    function: str
    arguments: str

    @property
    def expression(self) -> str:
        return f"{self.function}({self.arguments})"

    @property
    def is_scalar(self) -> bool:
        return self.type in SCALARS

    def kernel(self, name: str, prefix: str = "__builtin_") -> str:
        """A kernel on one line; `prefix` chooses between builtin and header."""
        body = f"{prefix}{self.expression};"
        if not self.function.startswith("sincos"):
            body = f"auto result = {body} ((decltype(result) *)out)[*ints] = result;"
        return (
            f'extern "C" __attribute__((global)) void {name}'
            f"(__typeof__({self.type}) *out, int *ints) {{ "
            f"auto a = out[1], b = out[2], c = out[3]; {body} }}"
        )


def pair_of(scalar: str) -> str:
    return f"{scalar} __attribute__((ext_vector_type(2)))"


def libm_calls() -> Iterator[MathCall]:
    signatures = dict.fromkeys(UNARY + LIBM_UNARY, "a")
    signatures |= dict.fromkeys(BINARY + LIBM_BINARY, "a, b") | OTHER_LIBM
    for type, suffix in (("float", "f"), ("double", ""), ("long double", "l")):
        for name, arguments in signatures.items():
            yield MathCall(type, name + suffix, arguments)
    for name in HALF_LIBM:
        if name != "nearbyint":
            yield MathCall("_Float16", f"{name}f16", signatures[name])


def elementwise_calls() -> Iterator[MathCall]:
    signatures = dict.fromkeys(UNARY, "a") | dict.fromkeys(BINARY, "a, b")
    for scalar in SCALARS:
        for type in (scalar, pair_of(scalar)):
            for name, arguments in (signatures | OTHER_ELEMENTWISE).items():
                spelling = "elementwise_" + ELEMENTWISE_NAMES.get(name, name)
                yield MathCall(type, spelling, arguments)


def other_calls() -> Iterator[MathCall]:
    for scalar in SCALARS:
        for name in CLASSIFIERS:
            yield MathCall(scalar, name, "a")
        for name in REDUCTIONS:
            yield MathCall(pair_of(scalar), f"reduce_{name}", "a")
        for integer in EXPONENTS:
            for type, exponent in ((scalar, integer), map(pair_of, (scalar, integer))):
                arguments = f"a, *(__typeof__({exponent}) *)ints"
                yield MathCall(type, "elementwise_ldexp", arguments)


def all_calls() -> list[MathCall]:
    return [*libm_calls(), *elementwise_calls(), *other_calls()]
