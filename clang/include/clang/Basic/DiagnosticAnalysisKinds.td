//===----------------------------------------------------------------------===//
//
// Part of the LLVM Project, under the Apache License v2.0 with LLVM Exceptions.
// See https://llvm.org/LICENSE.txt for license information.
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The diagnostics of analyses that both Sema and CodeGen report.
//
//===----------------------------------------------------------------------===//

let Component = "Analysis" in {
let CategoryName = "Semantic Issue" in {

// An error that only the backend would give. The library that holds it is
// often a system header.
class GPUError<string text, DiagGroup group>
    : Warning<text>, InGroup<group>, DefaultError, ShowInSystemHeader;

def err_gpu_unavailable : Error<
  "%0 %select{needs %2; compiling for %3|was removed in %2; compiling for %3|"
  "is not available on any %2 target}1%select{|; use %5}4">;
def warn_gpu_unavailable
  : GPUError<err_gpu_unavailable.Summary, GPUUnavailable>;
def note_gpu_ptx_version : Note<
  "to get PTX %0, %select{|use CUDA %2 or later, or }1pass "
  "'--cuda-feature=+ptx%3'">;
def err_gpu_marked : Error<"%0">;
def err_gpu_initializer_ring : Error<
  "the initializer of %0 leads back to its own address, which PTX cannot "
  "express; set the pointer in a kernel">;
def err_gpu_initializer_shared : Error<
  "the initializer of %0 holds an address in shared memory, which each block has "
  "for itself; make it a local variable">;

def warn_gpu_guarded : Warning<"%0">, InGroup<GPUGuarded>, ShowInSystemHeader;
def note_gpu_guarded : Note<
  "this is an error unless the optimizer removes the code">;
def note_gpu_called_by : Note<"%select{called|used}1 by %0">;
def note_gpu_instantiation : Note<
  "in instantiation of function template specialization %0 requested here">;
def note_gpu_callers_skipped : Note<"(skipping %0 caller%s0)">;

def err_gpu_argument_not_constant : Error<
  "%select{|%1 }0argument to %2 must be a constant "
  "%select{integer|string|integer or string}3">;
def warn_gpu_argument_not_constant
  : GPUError<err_gpu_argument_not_constant.Summary, GPUArgument>;
def err_gpu_invalid_argument : Error<
  "invalid %0 %1 for %2%select{|; it must be %4}3">;
def warn_gpu_invalid_argument
  : GPUError<err_gpu_invalid_argument.Summary, GPUArgument>;
def warn_gpu_dropped_bits : Warning<
  "%2 %select{drops bits of|ignores}5 %0 %1%select{|; it must be %4}3">,
  InGroup<GPUDroppedBits>, ShowInSystemHeader;
def note_gpu_valid_arguments : Note<"the %0 must be %1">;
def err_gpu_unknown_scope : Error<
  "unknown memory scope %0; %select{did you mean %2?|"
  "use a '__MEMORY_SCOPE_*' constant, or %2}1">;
def err_gpu_pointer_not_global : Error<
  "builtin requires a global or generic pointer">;
def warn_gpu_local_not_global : GPUError<
  "%0 reaches only global memory, and %1 is a local variable; use an ordinary "
  "assignment", GPUArgument>;

def err_gpu_form_operand : Error<
  "%select{too few arguments to %1; '%2' is missing|'%2' of %1 must be %3|"
  "this argument of %1 must be one of its named constants|"
  "too many arguments to %1}0">;
def note_gpu_form_signature : Note<"%0">;
def err_gpu_form_foreign_constant : Error<
  "%0 does not take the %1 '%2'">;
def err_gpu_form_repeated_constant : Error<
  "'%0' conflicts with '%1'; a call has one %2">;
def err_gpu_form_constant : Error<
  "%0 %select{has no form with '%2' and these arguments|needs a %2 here}1; "
  "%select{use %4|leave it out|leave it out, or use %4|see the note}3">;
def note_gpu_form_remedy : Note<
  "or %select{add %1|leave this out|change this to %1}0">;
def err_gpu_form_type : Error<
  "%0 has no form with these arguments; '%1' must %select{hold|point to}2 %3">;
def err_gpu_form_size : Error<
  "'%0' of %1 must have %2 bytes in this form, but has %3">;
def err_gpu_form_none : Error<"%0 has no form with these types and constants">;
def err_gpu_form_memory : Error<
  "'%0' of %1 must point to %2 memory, but this is %3 memory%select{|; declare "
  "it '__shared__'|; pass it as a 'const __grid_constant__' parameter}4">;

def warn_gpu_scope_mixup : Warning<
  "'%0' belongs to another numbering of scopes and has a different meaning "
  "here; use '%1'">, InGroup<GPUScopeMixup>;
def warn_gpu_scope_string : Warning<
  "memory scope \"%0\" is a string; use '%1'">,
  InGroup<GPUScopeString>, DefaultIgnore;
def warn_gpu_order_mixup : Warning<
  "'%0' is a memory %select{scope|order}1, but this argument is the "
  "%select{order|scope}1; %select{use one of the '%3*' constants|"
  "swap it with '%3', since the order comes first}2">, InGroup<GPUOrderMixup>;
def note_gpu_constant_written_here : Note<"'%0' is written here">;

def warn_gpu_lossy_conversion : Warning<
  "%0 converts %1 to %2 and %select{drops its high bits|changes its value}3; "
  "%select{use '__builtin_bit_cast' on both the argument and the result|"
  "move each 32-bit half on its own|"
  "use a reduction for that type, or cast it if that is meant}4">,
  InGroup<GPUConversion>;
def warn_gpu_lane : Warning<
  "%0 %1 of %2 is beyond the %select{warp|wave}3 of %4 lanes on %5; it must be "
  "%select{below|at most}6 %4">, InGroup<GPULane>;
def warn_gpu_lane_mask : Warning<
  "%0 gives a mask of 64 lanes on %1, and %2 keeps only lanes 0 to %3; use a "
  "64-bit type">, InGroup<GPULaneMask>;

def warn_gpu_wait_count : Warning<
  "%0 means '%1' on %2, but '%3' on %4; use %5">, InGroup<GPUWaitCount>;

def warn_gpu_vector_conversion : Warning<
  "the bits of %0 are read as %1 without a conversion of the elements; use "
  "'__builtin_convertvector', or '__builtin_bit_cast' if that is meant">,
  InGroup<GPUConversion>;

def warn_gpu_unknown_intrinsic : GPUError<
  "%select{unknown intrinsic %1|unknown intrinsic %1; did you mean %2?|"
  "%1 is an intrinsic of another target}0", GPUUnavailable>;
def err_gpu_intrinsic_signature : Error<
  "declaration does not match intrinsic %0: %1">;
def note_gpu_declared_here : Note<"%0 is declared here">;

def err_gpu_host_wave_size : Error<
  "'__AMDGCN_WAVEFRONT_SIZE' belongs to one GPU, and host code may serve "
  "several; use it inside a kernel, or ask 'hipDeviceAttributeWarpSize'">;

def warn_gpu_host_query : Warning<
  "'__builtin_is_single_instruction' is always true in host code, so host and "
  "device may disagree; ask inside the kernel">, InGroup<GPUHostQuery>;

def err_asm_string_operand : Error<
  "operand of constraint '%0' must be an array of 'const char' with a constant "
  "initializer">;

def warn_gpu_asm_operand_size : GPUError<
  "%0 has %1 bits, but constraint \"%2\" is a register of %3%select{|; use "
  "\"%5\"}4", GPUAsm>;
def warn_gpu_asm_operand_truncated : Warning<
  "constraint \"%2\" keeps %3 of the %1 bits of %0; %select{cast the operand|"
  "use \"%5\", or cast the operand}4">, InGroup<GPUConversion>;
def warn_gpu_asm_operand_integer : GPUError<
  "%0 is an integer, but constraint \"%1\" is a floating-point register; use "
  "\"%2\", or convert the value", GPUAsm>;
def warn_gpu_asm_hidden_operand : GPUError<
  "there is no operand %0, since the statement has %1; a \"+\" operand counts "
  "once, so write %2 if that is meant", GPUAsm>;
def warn_gpu_asm_operand_type : GPUError<
  "%0 does not fit the registers of constraint \"%1\"; %select{"
  "pass it as a vector of %3 32-bit elements|extend it to 32 bits|"
  "pass a scalar or a vector}2", GPUAsm>;

def warn_ptx_misspelt : GPUError<
  "unknown PTX %select{instruction|modifier|special register}0 '%1'; did you "
  "mean '%2'?", GPUAsm>;
def warn_ptx_missing_modifier : GPUError<"'%0' needs %1", GPUAsm>;
def warn_ptx_missing_semicolon : GPUError<
  "expected ';' after this PTX instruction", GPUAsm>;
def warn_ptx_operand_count : GPUError<
  "'%0' takes %1 operand%select{s|}3, but has %2", GPUAsm>;
def warn_ptx_vector_length : GPUError<
  "this operand of '%0' must have %1 element%s1, but has %2", GPUAsm>;
def warn_ptx_operand_width : GPUError<
  "this operand of '%0' must have %select{|at least }4%1 bits, but %2 has "
  "%3%select{|; use \"%6\"}5", GPUAsm>;
def warn_ptx_operand_kind : GPUError<
  "this operand of '%0' must be %select{a register|a value, not an address|"
  "an address in brackets|a constant, such as one of constraint \"n\"|"
  "a predicate; declare one with '.reg .pred' and use 'setp' or 'selp'}1",
  GPUAsm>;
def warn_ptx_immediate : GPUError<
  "invalid %0 %1 for '%2'; it must be %3", GPUAsm>;

def warn_gpu_asm_input_written : Warning<
  "'%0' writes the input %1, which the compiler assumes to keep its value; make "
  "it an output with \"+%2\"">, InGroup<GPUAsmInputWritten>;
def warn_gpu_asm_output_read : Warning<
  "'%0' reads the output %1 before it is written; use \"+%2\" to pass its value "
  "in">, InGroup<GPUAsmOutputRead>;
def warn_gpu_asm_address_space : Warning<
  "'%0' needs a %1 address, but %2 is a generic pointer; convert it with "
  "'__cvta_generic_to_%1'">, InGroup<GPUAsmAddressSpace>;
def warn_gpu_asm_volatile : Warning<
  "other compilers delete '%0' if the outputs are unused, and may merge it "
  "with an equal statement; write 'asm volatile'">, InGroup<GPUAsmVolatile>;
def warn_gpu_asm_memory_clobber : Warning<
  "loads and stores may be moved past '%0'; add the clobber \"memory\"">,
  InGroup<GPUAsmMemoryClobber>, DefaultIgnore;
def warn_gpu_asm_braces : Warning<
  "%select{register|label}0 '%1' is defined again wherever this statement is "
  "inlined or unrolled; enclose the statement in '{' and '}'">,
  InGroup<GPUAsmBraces>;

def warn_amdgpu_asm_invalid : GPUError<"invalid '%0' for %1: %2", GPUAsm>;
def warn_amdgpu_asm_register : GPUError<
  "this operand of '%0' must be %1, but %2 is %3", GPUAsm>;
def warn_amdgpu_asm_true16 : GPUError<
  "this operand of '%0' must be %select{a 16-bit|a 32-bit}1 \"v\" register in "
  "the true16 mode of %2; %select{give %3 a 16-bit type or write '%3.l'|give "
  "%3 a 32-bit type}1, or turn the mode off", GPUAsm>;
def note_amdgpu_asm_true16 : Note<
  "to turn it off, pass '-Xclang -target-feature -Xclang -real-true16'">;
def warn_amdgpu_asm_wait_count : GPUError<
  "%0 cannot count to %1 on %2; it must be at most %3", GPUAsm>;
def warn_amdgpu_asm_is_ptx : GPUError<
  "'%0' is PTX, which %1 cannot run; use AMDGPU assembly or a builtin here",
  GPUAsm>;

def warn_amdgpu_asm_clobber : Warning<
  "'%0' writes '%1', where the compiler may keep a value; %select{add \"%1\" to "
  "the clobbers|restore it in the same statement|restore it in the same "
  "statement, or pass the value as an input \"%3\"}2">,
  InGroup<GPUAsmClobber>;
def warn_amdgpu_asm_early_clobber : Warning<
  "'%0' writes %1 before %2 is read, and the two may share a register; write "
  "\"=&%3\"">, InGroup<GPUAsmEarlyClobber>;

// LLVM's check-gpu-sync has the words of these. A finding is "possible" if it
// is a mistake only for some launches.
multiclass GPUFinding<DiagGroup group> {
  def _certain : Warning<"%0">, InGroup<group>;
  def _possible : Warning<"%0">, InGroup<group>, DefaultIgnore;
}
defm warn_gpu_convergence : GPUFinding<GPUConvergence>;
defm warn_gpu_member_mask : GPUFinding<GPUMemberMask>;
defm warn_gpu_async : GPUFinding<GPUAsync>;
defm warn_gpu_address : GPUFinding<GPUAddress>;
def warn_gpu_fence : Warning<"%0">, InGroup<GPUFence>, DefaultIgnore;
def warn_gpu_race : Warning<"%0">, InGroup<GPURace>, DefaultIgnore;
def warn_gpu_resources : Warning<"%0">, InGroup<GPUResources>, DefaultIgnore;
def warn_gpu_asm_result : Warning<"%0">, InGroup<GPUAsmResult>;
def warn_gpu_asm_scalar : Warning<"%0">, InGroup<GPUAsmScalar>;
def note_gpu_finding : Note<"%0">;
def note_gpu_inlined_operation : Note<"the operation is here, in a helper">;
def note_gpu_inlined_call : Note<"in this call">;

def warn_gpu_mask_lacks_lane : Warning<
  "the mask of %0 %select{is empty, but must name every lane that runs it|"
  "lacks the source lane %2; add it, or read another lane}1">,
  InGroup<GPUMemberMask>;
def warn_gpu_mask_half : Warning<
  "the mask of %0 names only 32 of the 64 lanes of a wave on %1; use '~0ull'">,
  InGroup<GPUMemberMask>, DefaultIgnore;

def warn_gpu_launch_size : Warning<
  "this launch of %0 threads fails, since %select{%2|a block}3 allows at most "
  "%1; launch smaller blocks%select{, or raise the bound|}3">,
  InGroup<GPUResources>;
def note_gpu_launch_bounds : Note<"the bound is stated here">;

def warn_gpu_shared_size : GPUError<
  "this kernel has %0 bytes of static shared memory, and %1 allows %2; make "
  "'%3' smaller, or make it 'extern __shared__' and give its size at the launch",
  GPUSharedSize>;

} // end of the category
} // end of the component
