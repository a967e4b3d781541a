# Has LLVM's build compile several source files as one, which CMake calls a unity
# build. A batch parses its headers and optimizes their inline functions only once.

# batch(TARGET COUNT [NAME...]): spreads the sources of TARGET over COUNT batches.
# A NAME is a file or a folder whose private names clash with those of its batch.
# These are compiled alone, and so are the series' own files, in GPU_CLANG_ADDED,
# and those that ci/tune compiles again, in GPU_CLANG_HOT.
function(batch target count)
  # The X86 backend is built only on such a host.
  if(NOT TARGET ${target})
    return()
  endif()
  # Clang's config.h refuses to be included twice.
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
    UNITY_BUILD_CODE_AFTER_INCLUDE "#undef DEBUG_TYPE\n#undef CLANG_CONFIG_H")
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  list(JOIN ARGN "|" names)
  list(FILTER sources EXCLUDE REGEX "(^|/)(${names})(/|[.]cpp$)")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY "${folder}")
    file(RELATIVE_PATH path "${CMAKE_SOURCE_DIR}/.." "${source}")
    if(NOT path IN_LIST GPU_CLANG_ADDED AND NOT path IN_LIST GPU_CLANG_HOT)
      # By a hash, so that no file's batch depends on which other files there are.
      cmake_path(GET source FILENAME name)
      string(MD5 hash "${name}")
      string(SUBSTRING ${hash} 0 6 hash)
      math(EXPR group "0x${hash} % ${count}")
      set_property(SOURCE "${source}" TARGET_DIRECTORY ${target} PROPERTY UNITY_GROUP batch${group})
    endif()
  endforeach()
endfunction()

function(batch_targets)
  batch(LLVMAMDGPUCodeGen 9 AMDGPUCombinerHelper AMDGPUInstructionSelector AMDGPURegBankCombiner
    GCNSubtarget R600InstrInfo SIFixVGPRCopies SIISelLowering SIMemoryLegalizer SIPeepholeSDWA)
  batch(LLVMAMDGPUDesc 1)
  batch(LLVMAnalysis 8)
  batch(LLVMAsmPrinter 2)
  batch(LLVMCodeGen 15 FinalizeISel MIRNamerPass MIRYamlMapping MachineOutliner
    PostRAHazardRecognizer PreISelIntrinsicLowering StackProtector TailDuplicator)
  batch(LLVMCore 5 Instructions SSAContext Verifier VerifierAMDGPU)
  batch(LLVMDebugInfoCodeView 2 MergingTypeTableBuilder)
  batch(LLVMDebugInfoDWARF 2)
  batch(LLVMDebugInfoPDB 6 LinePrinter)
  batch(LLVMGlobalISel 2 IRTranslator)
  batch(LLVMInstCombine 1)
  batch(LLVMInstrumentation 2 HWAddressSanitizer MemorySanitizer ThreadSanitizer)
  batch(LLVMipo 3 GlobalDCE Internalize ModuleInliner)
  batch(LLVMLTO 1)
  batch(LLVMMC 5)
  batch(LLVMMCParser 1 MasmParser)
  batch(LLVMNVPTXCodeGen 2)
  batch(LLVMObject 2 MachOUniversal ModuleSymbolTable OffloadBinary)
  batch(LLVMObjectYAML 2 CodeViewYAMLTypes MinidumpEmitter MinidumpYAML)
  batch(LLVMProfileData 2 InstrProfReader InstrProfWriter SampleProf SampleProfReader)
  batch(LLVMSandboxIR 1)
  batch(LLVMScalarOpts 5 GVNHoist LoopFuse NewGVN Reassociate SimpleLoopUnswitch)
  batch(LLVMSelectionDAG 2 ScheduleDAGRRList SelectionDAG TargetLowering)
  batch(LLVMTableGen 1)
  batch(LLVMTransformUtils 6)
  batch(LLVMVectorize 2 LoopIdiomVectorize LoopVectorizationLegality SandboxVectorizer
    TransactionAcceptOrRevert TransactionSave VPlanAnalysis VPlanRecipes VPlanUnroll)
  batch(LLVMX86CodeGen 5 X86FastTileConfig X86FixupVectorConstants X86LoadValueInjectionRetHardening
    X86PostLegalizerCombiner X86PreLegalizerCombiner)
  batch(LLVMX86Desc 1)
  batch(clang-tblgen 2 NeonEmitter SveEmitter)
  batch(lldCOFF 2)
  batch(lldELF 2 AVR PPC64 RISCV Writer)
  batch(lldWasm 1 Relocations SyntheticSections)
  batch(obj.clangAnalysis 2 CalledOnceCheck IntervalPartition ReachableCode)
  batch(obj.clangAnalysisLifetimeSafety 1 LoanPropagation MovedLoans)
  batch(obj.clangAST 8 RecordLayoutBuilder TemplateBase)
  batch(obj.clangBasic 2 Targets)
  batch(obj.clangCodeGen 6 BackendUtil CGBlocks CGBuiltin CGHLSLBuiltins CGHLSLRuntime CGLoopInfo
    CGStmtOpenMP CodeGenAction DirectX LinkInModulesPass SPIR TargetBuiltins)
  batch(obj.clangDependencyScanning 1)
  batch(obj.clangDriver 5 CSKYToolChain Types)
  batch(obj.clangExtractAPI 1 SymbolGraphSerializer)
  batch(obj.clangFrontend 2)
  batch(obj.clangInstallAPI 1)
  batch(obj.clangLex 1 DependencyDirectivesScanner)
  batch(obj.clangParse 2)
  batch(obj.clangScalableStaticAnalysisCore 2)
  batch(obj.clangSema 6 SemaInit SemaSPIRV)
  batch(obj.clangSerialization 1 ASTReader ASTWriter)
  batch(obj.LLVMTableGenCommon 2)
endfunction()

# The targets do not exist until LLVM's CMakeLists.txt has been read to its end.
cmake_language(DEFER CALL batch_targets)
