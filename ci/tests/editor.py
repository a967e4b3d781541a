"""Talks to clangd about the examples, each with mistakes put into it.

usage: editor.py CLANGD BUILD_FOLDER, where CMake has written compile_commands.json
"""

import json
import subprocess
import sys
from pathlib import Path

MISTAKES = {
    ".cu": """
__global__ void mistakes(int *p) {
  __scoped_atomic_store_n(p, 1, __ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  asm volatile("membar.sy;");
  *p = __reduce_add_sync(-1, *p) + __nvvm_is_explicit_cluster();
  __nvvm_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
}
#ifndef __CUDA_ARCH__
int OnlyOnTheHost = Undeclared;
#endif
""",
    ".hip": """
__global__ void mistakes(int *p) {
  __scoped_atomic_store_n(p, 1, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  asm volatile("s_wait_loadcnt 0");
  *p = __builtin_amdgcn_permlane64(*p);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, __MEMORY_SCOPE_DEVICE);
}
#ifndef __HIP_DEVICE_COMPILE__
int OnlyOnTheHost = Undeclared;
#endif
""",
}
# The words of the diagnostics for lines 3 and 4 of the mistakes, and a builtin's needs.
EXPECTED = {
    ".cu": (
        "did you mean '.sys'",
        "needs sm_90",
        "__nvvm_is_explicit_cluster",
        "sm_90",
    ),
    ".hip": ("needs gfx12", "gfx11", "__builtin_amdgcn_permlane64", "gfx11 and later"),
}


class Server:
    def __init__(self, clangd, folder):
        options = [f"--compile-commands-dir={folder}", "--background-index=false"]
        self.process = subprocess.Popen(
            [clangd, "--log=error", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        inline_fixes = {
            "textDocument": {"publishDiagnostics": {"codeActionsInline": True}}
        }
        self.ask("initialize", capabilities=inline_fixes)

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, key):
        while True:
            length = int(self.process.stdout.readline().split()[1])
            self.process.stdout.readline()
            message = json.loads(self.process.stdout.read(length))
            if key in message:
                return message[key]

    def ask(self, method, **params):
        self.send(id=1, method=method, params=params)
        return self.wait_for("result")


def check(server, path):
    example, mistakes = path.read_text(), MISTAKES[path.suffix]
    in_asm, in_call, builtin, needs = EXPECTED[path.suffix]
    first = example.count("\n")
    document = {"uri": path.as_uri(), "languageId": "cpp", "text": example + mistakes}
    server.send(method="textDocument/didOpen", params={"textDocument": document})
    diagnostics = server.wait_for("params")["diagnostics"]
    found = {
        d["range"]["start"]["line"] - first: d for d in diagnostics if d["severity"] < 3
    }
    assert sorted(found) == [2, 3, 4, 8], found
    assert "__MEMORY_SCOPE_DEVICE" in json.dumps(found[2]["codeActions"]), found[2]
    assert in_asm in found[3]["message"] and in_call in found[4]["message"], found

    def at(method, line, word):
        column = mistakes.splitlines()[line].index(word) + len(word) - 1
        position = {"line": first + line, "character": column}
        return json.dumps(server.ask(method, textDocument=document, position=position))

    assert needs in at("textDocument/hover", 4, builtin)
    assert "WRKGRP" in at("textDocument/hover", 5, "_fence")
    assert "__MEMORY_SCOPE_WRKGRP" in at(
        "textDocument/completion", 5, "__MEMORY_SCOPE_"
    )


server = Server(*sys.argv[1:])
commands = json.loads(Path(sys.argv[2], "compile_commands.json").read_text())
assert commands
for command in commands:
    check(server, Path(command["file"]))
server.ask("shutdown")
server.send(method="exit")
sys.exit(server.process.wait())
