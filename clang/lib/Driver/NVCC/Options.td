//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The options of nvcc 13, and what each becomes.
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

// An option's group says how its help text is read.
def Coded_Group : OptionGroup<"coded">, HelpText<"OPTIONS">;
def Becomes_Group : OptionGroup<"becomes">,
  HelpText<"OPTIONS THAT BECOME THESE OF CLANG, WITH THE VALUE FOR {}">;
def Chooses_Group : OptionGroup<"chooses">,
  HelpText<"OPTIONS WITH THESE VALUES, EACH WITH WHAT IT BECOMES">;
def NoEffect_Group : OptionGroup<"no effect">,
  HelpText<"OPTIONS THAT CHANGE NOTHING">;
def Refused_Group : OptionGroup<"refused">,
  HelpText<"OPTIONS THAT ARE NOT SUPPORTED">;

class Effect<OptionGroup group, string text> {
  OptionGroup Kind = group;
  string Text = text;
}
// Translator.cpp has code for it.
class Coded<string help> : Effect<Coded_Group, help>;
class Becomes<string arguments> : Effect<Becomes_Group, arguments>;
// The values are separated by '|', and a colon follows each.
class Chooses<string choices> : Effect<Chooses_Group, choices>;
class NoEffect<string reason> : Effect<NoEffect_Group, reason>;
class Refused<string reason> : Effect<Refused_Group, reason>;

class Does<Effect effect> : Group<effect.Kind>, HelpText<effect.Text>;

multiclass Switch<string long, string short, Effect effect> {
  def _main : Flag<["--"], long>, Does<effect>;
  def _short : Flag<["-"], short>, Alias<!cast<Option>(NAME # "_main")>;
}

multiclass Value<string long, string short, Effect effect, string value = "<value>"> {
  def _main : Separate<["--"], long>, Does<effect>, MetaVarName<value>;
  defvar main = !cast<Option>(NAME # "_main");
  def _long_EQ : Joined<["--"], long # "=">, Alias<main>, HelpText<"">;
  def _short_EQ : Joined<["-"], short # "=">, Alias<main>, HelpText<"">;
  // Only these letters may touch their value, so -march= is not taken for -m.
  if !ge(!find("DUILlOt", short), 0) then
    def _short : JoinedOrSeparate<["-"], short>, Alias<main>;
  else
    def _short : Separate<["-"], short>, Alias<main>;
}

// The value is a list with commas, and the effect is that of each element.
multiclass List<string long, string short, Effect effect>
    : Value<long, short, effect, "<list>">;

defvar Always = NoEffect<"Clang always allows this">;
defvar Windows = NoEffect<"it is for Windows">;
defvar Internal = NoEffect<"it steers NVIDIA's own optimizer">;
defvar Numbers = NoEffect<"Clang's diagnostics have names, not numbers">;
defvar LinkTime = NoEffect<"device code is linked as machine code">;

// The phases.
defm compile : Switch<"compile", "c", Coded<"Compile to objects">>;
defm device_c : Switch<"device-c", "dc", Coded<"Compile to objects with relocatable device code">>;
defm device_w : Switch<"device-w", "dw", Coded<"Compile to objects with executable device code">>;
defm device_link : Switch<"device-link", "dlink", Coded<"Link relocatable device code into an object">>;
defm cubin : Switch<"cubin", "cubin", Coded<"Compile device code to a .cubin file">>;
defm fatbin : Switch<"fatbin", "fatbin", Coded<"Compile device code to a .fatbin file">>;
defm ptx : Switch<"ptx", "ptx", Coded<"Compile device code to a .ptx file">>;
defm preprocess : Switch<"preprocess", "E", Coded<"Preprocess, as for the GPU">>;
defm dependencies : Switch<"generate-dependencies", "M", Coded<"Write a rule for make">>;
defm own_dependencies : Switch<"generate-nonsystem-dependencies", "MM", Coded<"The same, without system headers">>;
defm link : Switch<"link", "link", Coded<"Compile and link, which is the default">>;
defm lib : Switch<"lib", "lib", Coded<"Compile, and put the objects into a static library">>;
defm run : Switch<"run", "run", Coded<"Compile, link and run">>;
defm run_args : List<"run-args", "run-args", Coded<"The arguments for --run">>;
defm no_device_link : Switch<"no-device-link", "nodlink", Coded<"Link no device code">>;
defm : Switch<"generate-dependencies-with-compile", "MD", Becomes<"-MD">>;
defm : Switch<"generate-nonsystem-dependencies-with-compile", "MMD", Becomes<"-MMD">>;
defm : Value<"dependency-output", "MF", Becomes<"-MF {}">>;
defm : Value<"dependency-target-name", "MT", Becomes<"-MT {}">>;
defm : Switch<"generate-dependency-targets", "MP", Becomes<"-MP">>;
defm : Switch<"cuda", "cuda", Refused<"Clang makes no C++ file for a host compiler; use '-c'">>;
defm : Switch<"optix-ir", "optix-ir", Refused<"the format is NVIDIA's own; use '-ptx'">>;
defm : Switch<"ltoir", "ltoir", Refused<"the format is NVIDIA's own; use '-ptx'">>;
defm : Switch<"clean-targets", "clean", Refused<"delete the files with 'rm'">>;
defm syntax_only : Switch<"fdevice-syntax-only", "fdevice-syntax-only", Coded<"Only check the device code, and write nothing">>;

// Files and paths.
defm output : Value<"output-file", "o", Coded<"Write to this file">>;
defm output_directory : Value<"output-directory", "odir", Coded<"Write into this folder">>;
defm language : Value<"x", "x", Coded<"Take the sources for c, c++ or cu">>;
defm options_file : List<"options-file", "optf", Coded<"Read further options from these files">>;
defm : List<"pre-include", "include", Becomes<"-include {}">>;
defm : List<"define-macro", "D", Becomes<"-D{}">>;
defm : List<"undefine-macro", "U", Becomes<"-U{}">>;
defm : List<"include-path", "I", Becomes<"-I{}">>;
defm : List<"system-include", "isystem", Becomes<"-isystem {}">>;
defm : List<"library", "l", Becomes<"-l{}">>;
defm : List<"library-path", "L", Becomes<"-L{}">>;
defm host_compiler : Value<"compiler-bindir", "ccbin", Coded<"Use the C++ library of this GCC">>;
defm cudart : Value<"cudart", "cudart", Coded<"Link the none, shared or static runtime">>;
defm cudadevrt : Value<"cudadevrt", "cudadevrt", Coded<"Link the none or static device runtime">>;
defm keep : Switch<"keep", "keep", Coded<"Keep the PTX and the machine code">>;
def : Flag<["-", "--"], "save-temps">, Alias<keep_main>;
defm keep_dir : Value<"keep-dir", "keep-dir", Coded<"The folder for --keep">>;
defm : Switch<"objdir-as-tempdir", "objtemp", NoEffect<"temporary files go to $TMPDIR">>;
defm : Switch<"allow-unsupported-compiler", "allow-unsupported-compiler", Always>;
defm : Value<"archiver-binary", "arbin", NoEffect<"llvm-ar writes the same format">>;
defm : Value<"libdevice-directory", "ldir", Refused<"name the whole toolkit with '--cuda-path='">>;
defm : Value<"target-directory", "target-dir", Refused<"name the toolkit with '--cuda-path='">>;
defm : Switch<"dont-use-profile", "noprof", NoEffect<"there is no profile">>;
defm : Switch<"use-local-env", "use-local-env", Windows>;
defm : Switch<"force-cl-env-setup", "force-cl-env-setup", Windows>;
defm : Value<"input-drive-prefix", "idp", Windows>;
defm : Value<"dependency-drive-prefix", "ddp", Windows>;
defm : Value<"drive-prefix", "dp", Windows>;
defm : Value<"qpp-config", "qpp-config", Refused<"the host compiler is Clang, and not QNX's">>;

// The language, and the host's code.
defm : Value<"std", "std", Becomes<"-std={}">>;
defm : Value<"optimize", "O", Becomes<"-Xarch_host -O{}">>;
defm : Switch<"debug", "g", Becomes<"-Xarch_host -g">>;
defm : Switch<"profile", "pg", Becomes<"-Xarch_host -pg">>;
defm : Switch<"no-exceptions", "noeh", Becomes<"-fno-exceptions">>;
defm : Switch<"shared", "shared", Becomes<"-shared">>;
defm : Switch<"relocatable-link", "r", Becomes<"-r">>;
defm : Value<"ftemplate-backtrace-limit", "ftemplate-backtrace-limit", Becomes<"-ftemplate-backtrace-limit={}">>;
defm : Value<"ftemplate-depth", "ftemplate-depth", Becomes<"-ftemplate-depth={}">>;
defm : Value<"frandom-seed", "frandom-seed", Becomes<"-cuid={}">>;
defm : Value<"machine", "m", Chooses<"64:">>;
defm : Switch<"m64", "m64", NoEffect<"it is the default">>;
defm : Switch<"no-align-double", "no-align-double", NoEffect<"it is for 32-bit hosts">>;
defm : Switch<"expt-relaxed-constexpr", "expt-relaxed-constexpr", Becomes<"-D__CUDACC_RELAXED_CONSTEXPR__">>;
defm lambda : Switch<"extended-lambda", "extended-lambda", Becomes<"-D__CUDACC_EXTENDED_LAMBDA__">>;
def : Flag<["-", "--"], "expt-extended-lambda">, Alias<lambda_main>;
defm : Switch<"no-host-device-initializer-list", "nohdinitlist", NoEffect<"it only refuses more">>;
defm : Switch<"no-host-device-move-forward", "nohdmoveforward", NoEffect<"it only refuses more">>;
defm : Value<"static-global-template-stub", "static-global-template-stub", NoEffect<"the stub of a kernel is shared, as any template is">>;
defm : Value<"device-entity-has-hidden-visibility", "device-entity-has-hidden-visibility", NoEffect<"a kernel has the visibility of any function">>;
defm : Value<"default-stream", "default-stream", Chooses<"legacy:|null:|per-thread:-fgpu-default-stream=per-thread -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1">>;
defm : Value<"host-linker-script", "hls", Refused<"write the linker script yourself, and pass it with '-Xlinker'">>;
defm : Switch<"augment-host-linker-script", "aug-hls", Refused<"write the linker script yourself, and pass it with '-Xlinker'">>;

// Options for one tool.
defm host_options : List<"compiler-options", "Xcompiler", Coded<"Options of GCC or Clang for the host's code">>;
defm linker_options : List<"linker-options", "Xlinker", Coded<"Options for the host's linker">>;
defm ptxas_options : List<"ptxas-options", "Xptxas", Coded<"Options for ptxas">>;
defm nvlink_options : List<"nvlink-options", "Xnvlink", Coded<"Options for nvlink">>;
defm fatbin_options : List<"fatbin-options", "Xfatbin", Coded<"Options for fatbinary">>;
defm : List<"archive-options", "Xarchive", Refused<"run 'ar' on the objects yourself">>;
defm : List<"cudafe-options", "Xcudafe", NoEffect<"NVIDIA's front end does not run">>;
defm : List<"cicc-options", "Xcicc", Internal>;
defm forward : Switch<"forward-unknown-to-host-compiler", "forward-unknown-to-host-compiler", Coded<"Take an unknown option as one under -Xcompiler">>;
def : Flag<["-", "--"], "forward-unknown-to-host-linker">, Alias<forward_main>;
def : Flag<["-", "--"], "forward-unknown-opts">, Alias<forward_main>;
defm cuda_path : Value<"cuda-path", "cuda-path", Coded<"Use this CUDA toolkit; the default is $CUDA_PATH or $CUDA_HOME">>;

// The device's code.
defm arch : Value<"gpu-architecture", "arch", Coded<"Compile for this architecture">>;
defm gpu_code : Value<"gpu-code", "code", Coded<"Embed machine code or PTX for these">>;
defm gencode : Value<"generate-code", "gencode", Coded<"A pair of --gpu-architecture and --gpu-code">>;
defm rdc : Value<"relocatable-device-code", "rdc", Coded<"Whether device code is linked later">>;
defm dlto : Switch<"dlink-time-opt", "dlto", Coded<"Is -rdc=true; the link does not optimize">>;
def : Flag<["-", "--"], "lto">, Alias<dlto_main>;
defm device_debug : Switch<"device-debug", "G", Coded<"Make device code for a debugger">>;
defm dopt : Value<"dopt", "dopt", Coded<"Optimize in spite of -G">>;
defm line_info : Switch<"generate-line-info", "lineinfo", Coded<"Give device code its source lines">>;
defm : Value<"maxrregcount", "maxrregcount", Becomes<"-Xcuda-ptxas --maxrregcount={}">>;
defm : List<"entries", "e", Becomes<"-Xcuda-ptxas --entry={}">>;
defm : Switch<"resource-usage", "res-usage", Becomes<"-Xcuda-ptxas -v -Xcuda-nvlink -v">>;
defm : Switch<"use_fast_math", "use_fast_math", Becomes<"-Xarch_device -fapprox-func -fgpu-approx-transcendentals -fgpu-flush-denormals-to-zero">>;
defm : Value<"ftz", "ftz", Chooses<"true:-fgpu-flush-denormals-to-zero|false:-fno-gpu-flush-denormals-to-zero">>;
defm : Value<"fmad", "fmad", Chooses<"true:|false:-Xarch_device -ffp-contract=off -Xcuda-ptxas --fmad=false">>;
defm : Value<"prec-div", "prec-div", Chooses<"true:-Xarch_device -mllvm=-nvptx-prec-divf32=2|false:-Xarch_device -mllvm=-nvptx-prec-divf32=1">>;
defm : Value<"prec-sqrt", "prec-sqrt", Chooses<"true:-Xarch_device -mllvm=-nvvm-reflect-add=__CUDA_PREC_SQRT=1|false:-Xarch_device -mllvm=-nvvm-reflect-add=__CUDA_PREC_SQRT=0">>;
defm : List<"optimization-info", "opt-info", Chooses<"inline:-Xarch_device -Rpass=inline">>;
defm : Value<"Ofast-compile", "Ofc", Chooses<"0:|min:-Xarch_device -O2|mid:-Xarch_device -O1|max:-Xarch_device -O0">>;
defm : Switch<"no-compress", "no-compress", Becomes<"-Xcuda-fatbinary --compress=false">>;
defm : Value<"compress-mode", "compress-mode", Becomes<"-Xcuda-fatbinary --compress-mode={}">>;
defm : Value<"sanitize", "sanitize", Becomes<"-Xcuda-ptxas --sanitize={}">>;
defm : Value<"device-stack-protector", "device-stack-protector", Chooses<"false:|true:-Xcuda-ptxas --device-stack-protector=true">>;
defm : Switch<"extensible-whole-program", "ewp", Becomes<"-Xcuda-ptxas --extensible-whole-program">>;
defm : Switch<"compile-as-tools-patch", "astoolspatch", Becomes<"-Xcuda-ptxas --compile-as-tools-patch">>;
defm : Switch<"keep-device-functions", "keep-device-functions", NoEffect<"external functions are always kept">>;
defm : Switch<"restrict", "restrict", NoEffect<"it is a promise, which need not be used">>;
defm : Switch<"source-in-ptx", "src-in-ptx", NoEffect<"it only adds comments">>;
defm : Switch<"extra-device-vectorization", "extra-device-vectorization", Internal>;
defm : Value<"jump-table-density", "jtd", Internal>;
defm : Value<"split-compile", "split-compile", Internal>;
defm : Value<"split-compile-extended", "split-compile-extended", Internal>;
defm : Switch<"gen-opt-lto", "gen-opt-lto", LinkTime>;
defm : Switch<"relocatable-ptx", "reloc-ptx", Refused<"a device link gives only machine code">>;

// Messages.
defm : Switch<"disable-warnings", "w", Becomes<"-w -Xcuda-ptxas -w">>;
defm : Switch<"Wreorder", "Wreorder", Becomes<"-Wreorder">>;
defm : Switch<"Wno-deprecated-declarations", "Wno-deprecated-declarations", Becomes<"-Wno-deprecated-declarations">>;
foreach name = ["Wno-deprecated-gpu-targets", "Wdefault-stream-launch", "Wmissing-launch-bounds",
                "Wext-lambda-captures-this"] in
  defm !subst("-", "_", name) : Switch<name, name, NoEffect<"Clang has no such warning">>;
defm werror : List<"Werror", "Werror", Chooses<"all-warnings:-Werror|cross-execution-space-call:|"
    "default-stream-launch:|deprecated-declarations:-Werror=deprecated-declarations|"
    "ext-lambda-captures-this:|missing-launch-bounds:|reorder:-Werror=reorder">>;
defm : Value<"brief-diagnostics", "brief-diag", Chooses<"true:-fno-caret-diagnostics|false:-fcaret-diagnostics">>;
defm : Switch<"display-error-number", "err-no", Numbers>;
defm : Switch<"no-display-error-number", "no-err-no", Numbers>;
foreach name = ["diag-error", "diag-suppress", "diag-warn"] in
  defm !subst("-", "_", name) : List<name, name, Numbers>;

// The driver itself.
defm : Switch<"dryrun", "dryrun", Becomes<"-###">>;
defm verbose : Switch<"verbose", "v", Coded<"Print the settings and the commands">>;
defm threads : Value<"threads", "t", Coded<"Compile for this many GPUs at once; 0 is one for each core">>;
defm : Switch<"jobserver", "jobserver", Becomes<"--offload-jobs=jobserver">>;
defm : Value<"time", "time", Becomes<"-fproc-stat-report={}">>;
defm : Value<"fdevice-time-trace", "fdevice-time-trace", Becomes<"-Xarch_device -ftime-trace">>;
defm list_code : Switch<"list-gpu-code", "code-ls", Coded<"List the GPUs">>;
defm list_arch : Switch<"list-gpu-arch", "arch-ls", Coded<"List the virtual architectures">>;
defm help : Switch<"help", "h", Coded<"Print this list">>;
defm version : Switch<"version", "V", Coded<"Print the versions of Clang and of the toolkit">>;
