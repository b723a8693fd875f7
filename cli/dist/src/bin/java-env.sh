# shellcheck shell=sh
# Sourced by the launchers: finds a JDK, and a locale the JVM can work in. Every run of pack goes
# through here, so these functions start a process only when they have no other way.

# pack runs on this version. The shipped samples and tests need the next, which is preferred.
least_jdk=24

# Succeeds if $1 is a JDK of version $2 or later, and leaves its version in jdk_version.
is_jdk() {
  [ -x "$1/bin/java" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='=' read -r key jdk_version; do
    if [ "$key" = JAVA_VERSION ]; then
      jdk_version=${jdk_version#\"}
      jdk_version=${jdk_version%\"}
      [ "${jdk_version%%[!0-9]*}" -ge "$2" ] 2>/dev/null
      return
    fi
  done <"$1/release"
  return 1
}

# Leaves in file what the path $1 leads to, if it is a link or a chain of links.
follow_links() {
  case $1 in */*) file=$1 ;; *) file=./$1 ;; esac
  while [ -h "$file" ]; do
    target=$(readlink "$file")
    case $target in /*) file=$target ;; *) file=${file%/*}/$target ;; esac
  done
}

# Leaves in jdk the folder of the javac on PATH. The arguments are where it is likely to be.
jdk_on_path() {
  rest=${PATH:-}:
  until [ -x "${rest%%:*}/javac" ]; do
    rest=${rest#*:}
    [ -n "$rest" ] || return 1
  done
  for jdk; do
    # shellcheck disable=SC3013 # -ef is in POSIX.1-2024, dash and BusyBox
    [ "$jdk/bin/javac" -ef "${rest%%:*}/javac" ] && return
  done
  follow_links "${rest%%:*}/javac"
  jdk=${file%/bin/javac}
}

# Leaves the folder in jdk. JAVA_HOME stays as it is, since the user's tasks may depend on it.
find_jdk() {
  jdk=${JAVA_HOME:-}
  is_jdk "$jdk" $least_jdk && return
  set -- /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*
  if jdk_on_path "$@"; then set -- "$jdk" "$@"; fi
  for jdk_wanted in $((least_jdk + 1)) $least_jdk; do
    for jdk; do
      is_jdk "$jdk" "$jdk_wanted" && return
    done
  done
  return 1
}

require_jdk() {
  find_jdk && return
  echo "pack needs JDK 24 or later, and none was found in JAVA_HOME, on PATH or in /usr/lib/jvm." >&2
  echo "Install one (Debian 13, Ubuntu: apt-get install openjdk-25-jdk-headless; or Temurin 25)," >&2
  echo "or set JAVA_HOME to the one you have." >&2
  exit 2
}

# Under a POSIX locale, or one that is named but not installed, the JVM cannot open non-ASCII paths.
# $1, if given, is a file in which to remember a locale that works.
# shellcheck disable=SC2120
use_utf8() {
  case ${LC_ALL:-${LANG:-}}:${LC_CTYPE:-} in
    C.UTF-8: | C.utf8:) return ;;
    : | C: | POSIX:)
      export LC_ALL=C.UTF-8
      return
      ;;
  esac
  named=${LC_ALL:-},${LANG:-},${LC_CTYPE:-},${LC_COLLATE:-},${LC_MESSAGES:-},${LC_MONETARY:-}
  named=$named,${LC_NUMERIC:-},${LC_TIME:-},${LC_PAPER:-},${LOCPATH:-}
  # shellcheck disable=SC3013 # as -ef
  if [ -r "${1:-}" ] && [ "$1" -nt /usr/lib/locale ] && read -r known <"$1"; then
    [ "$known" = "$named" ] && return
  fi
  if [ "$(locale charmap 2>&1)" = UTF-8 ]; then
    echo "$named" 2>/dev/null >"${1:-/dev/null}" || true
  else
    export LC_ALL=C.UTF-8
  fi
}
