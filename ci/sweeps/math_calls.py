"""A call of every math builtin, for every type that it takes."""

from collections.abc import Iterator
from dataclasses import dataclass

UNARY = """
    acos asin atan ceil cos cosh exp exp2 exp10 fabs floor log log2 log10 nearbyint
    rint round roundeven sin sinh sqrt tan tanh trunc
""".split()
BINARY = ["atan2", "copysign", "fmax", "fmin", "fmod", "pow"]
LIBM_UNARY = """
    acosh asinh atanh cbrt erf erfc expm1 ilogb lgamma llrint llround log1p logb
    lrint lround tgamma
""".split()
LIBM_BINARY = ["fdim", "hypot", "nextafter", "nexttoward", "remainder"]
CLASSIFIERS = ["isfinite", "isinf", "isnan", "isnormal", "issubnormal", "iszero"]
ELEMENTWISE_NAMES = {"fabs": "abs", "fmax": "maxnum", "fmin": "minnum"}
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
}
SCALARS = ("_Float16", "__bf16", "float", "double")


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
        return (
            f'extern "C" __attribute__((global)) void {name}'
            f"(__typeof__({self.type}) *out, int *ints) {{ "
            f"auto a = out[1], b = out[2], c = out[3]; "
            f"auto result = {prefix}{self.expression}; "
            f"((decltype(result) *)out)[*ints] = result; }}"
        )


def libm_calls() -> Iterator[MathCall]:
    signatures = dict.fromkeys(UNARY + LIBM_UNARY, "a")
    signatures |= dict.fromkeys(BINARY + LIBM_BINARY, "a, b") | OTHER_LIBM
    for type, suffix in (("float", "f"), ("double", "")):
        for name, arguments in signatures.items():
            yield MathCall(type, name + suffix, arguments)


def elementwise_calls() -> Iterator[MathCall]:
    signatures = dict.fromkeys(UNARY, "a") | dict.fromkeys(BINARY, "a, b")
    for scalar in SCALARS:
        for type in (scalar, f"{scalar} __attribute__((ext_vector_type(2)))"):
            for name, arguments in (signatures | OTHER_ELEMENTWISE).items():
                spelling = "elementwise_" + ELEMENTWISE_NAMES.get(name, name)
                yield MathCall(type, spelling, arguments)


def all_calls() -> list[MathCall]:
    classifiers = [MathCall(t, name, "a") for t in SCALARS for name in CLASSIFIERS]
    return [*libm_calls(), *elementwise_calls(), *classifiers]
