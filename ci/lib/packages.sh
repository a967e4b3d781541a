# shellcheck shell=bash
# Gets programs and libraries from Debian and from conda-forge.

# Each argument is COMMAND_OR_FILE=PACKAGE. Installs the ones that are missing.
install_missing() {
  local pair missing=() sudo=()
  for pair; do
    [[ -e ${pair%=*} && $pair == /* ]] || command -v "${pair%=*}" >/dev/null ||
      missing+=("${pair#*=}")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || sudo=(sudo)
  { "${sudo[@]}" apt-get update -qq &&
    "${sudo[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}"; } ||
    die "cannot install ${missing[*]}; install them as root and run this again"
}

# debian_download TYPE SUITE ARGUMENT...: runs apt-get in the current folder, on
# another suite of the system's mirror, and leaves the system's lists alone.
debian_download() {
  local type=$1 suite=$2 state mirror
  shift 2
  state=$(scratch)
  # shellcheck disable=SC2016
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' |
    sed -n '\,/debian/$,p' | sed -n 1p)
  [[ $mirror ]] || return 1
  mkdir "$state/parts" "$state/lists"
  echo "$type [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main" \
    >"$state/parts/debian.list"
  local apt=(apt-get -qq "-oDir::Etc::SourceParts=$state/parts" -oDir::Etc::SourceList=/dev/null
    "-oDir::State::Lists=$state/lists" -oDir::Cache::pkgcache= -oDir::Cache::srcpkgcache=
    "-oAPT::Sandbox::User=$(id -un)")
  "${apt[@]}" update && "${apt[@]}" "$@"
}

# conda_environment NAME PACKAGE...: installs into $GPU_CLANG_HOME/NAME, once.
conda_environment() {
  local prefix=$GPU_CLANG_HOME/$1
  shift
  [[ ! -f $prefix/.packages || $(<"$prefix/.packages") != "$*" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    say "micromamba is not installed, and is needed to get $*"
    return 1
  fi
  [[ ! -e $prefix || -d $prefix/conda-meta ]] ||
    die "$prefix is in the way of $*; move it, or set GPU_CLANG_HOME to another folder"
  say "installing $* from conda-forge"
  rm -rf "$prefix"
  micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" >&2 &&
    echo "$*" >"$prefix/.packages"
}

# Sets STOCK_CLANG to an unpatched Clang, to compare with.
need_stock_clang() {
  conda_environment stock clang-23=23.1.3 || die "cannot get stock Clang"
  export STOCK_CLANG=$GPU_CLANG_HOME/stock/bin/clang-23
}
