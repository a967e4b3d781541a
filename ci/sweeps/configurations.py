"""The targets that a sweep compiles for."""

from dataclasses import dataclass

# The limits of the ptxas of CUDA 13.0.
OLDEST_ASSEMBLED_SM = 75
NEWEST_ASSEMBLED_PTX = 90

EVERY_GENERATION = """
    sm_35:ptx42 sm_52:ptx87 sm_60:ptx50 sm_60:ptx87 sm_70:ptx60 sm_75:ptx63
    sm_75:ptx90 sm_80:ptx70 sm_86:ptx90 sm_89:ptx78 sm_90:ptx78 sm_90a:ptx90
    sm_100a:ptx86 sm_103a:ptx90 sm_103f:ptx88 sm_110a:ptx90 sm_120a:ptx87 sm_121:ptx93
    gfx600 gfx700 gfx803 gfx900 gfx906 gfx908 gfx90a gfx942 gfx950 gfx1010
    gfx1030 gfx1100 gfx1100:wave64 gfx1170 gfx1201 gfx1201:wave64 gfx1251 gfx1310
""".split()

ASSEMBLY_TARGETS = """
    sm_52:ptx90 sm_70:ptx90 sm_75:ptx90 sm_80:ptx90 sm_89:ptx90 sm_90:ptx90 sm_90a:ptx90
    sm_100:ptx90 sm_100a:ptx90 sm_103f:ptx90 sm_110a:ptx90 sm_120a:ptx90
    sm_75:ptx63 sm_80:ptx70 sm_90:ptx78 sm_90a:ptx80 sm_100a:ptx86
    gfx803 gfx906 gfx90a gfx942 gfx950 gfx1030 gfx1100 gfx1201
""".split()


@dataclass(frozen=True)
class Configuration:
    """A GPU, then after a colon its PTX version or wave size."""

    name: str

    @property
    def gpu(self) -> str:
        return self.name.partition(":")[0]

    @property
    def variant(self) -> str:
        return self.name.partition(":")[2]

    @property
    def arch(self) -> str:
        return "NVPTX" if self.gpu.startswith("sm_") else "AMDGPU"

    @property
    def flags(self) -> list[str]:
        if self.arch == "NVPTX":
            return [
                "--target=nvptx64-nvidia-cuda",
                f"-march={self.gpu}",
                f"--cuda-feature=+{self.variant}",
            ]
        wave = ["-mwavefrontsize64"] if self.variant == "wave64" else []
        return ["--target=amdgcn-amd-amdhsa", f"-mcpu={self.gpu}", *wave]

    @property
    def pointer_space(self) -> str:
        """gfx6 has no generic pointers, with or without a builtin."""
        is_gfx6 = self.gpu.startswith("gfx6")
        return "__attribute__((address_space(1)))" if is_gfx6 else ""

    @property
    def is_known_to_ptxas(self) -> bool:
        return int(self.variant.removeprefix("ptx")) <= NEWEST_ASSEMBLED_PTX

    @property
    def assembled_as(self) -> str:
        """ptxas holds code to the SM that it names, even to one that it dropped."""
        sm = int(self.gpu.removeprefix("sm_").rstrip("af"))
        return self.gpu if sm >= OLDEST_ASSEMBLED_SM else f"sm_{OLDEST_ASSEMBLED_SM}"
