# shellcheck shell=sh
# Sourced by the launchers: finds a JDK 25 or later, and a locale the JVM can work in.

# Succeeds if $1 is a JDK 25 or later, and leaves its version in jdk_version. Starts no process.
is_jdk() {
  [ -x "$1/bin/java" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
  while IFS='=' read -r key jdk_version; do
    if [ "$key" = JAVA_VERSION ]; then
      jdk_version=${jdk_version#\"}
      jdk_version=${jdk_version%\"}
      [ "${jdk_version%%[!0-9]*}" -ge 25 ] 2>/dev/null
      return
    fi
  done <"$1/release"
  return 1
}

# Leaves the folder in jdk. JAVA_HOME stays as it is, since the user's tasks may depend on it.
find_jdk() {
  jdk=${JAVA_HOME:-}
  is_jdk "$jdk" && return
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path")
  for jdk in "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_jdk "$jdk" && return
  done
  return 1
}

require_jdk() {
  find_jdk && return
  echo "pack needs JDK 25 or later, and none was found in JAVA_HOME, on PATH or in /usr/lib/jvm." >&2
  echo "Install one (Debian 13, Ubuntu: apt-get install openjdk-25-jdk-headless; or Temurin 25)," >&2
  echo "or set JAVA_HOME to the one you have." >&2
  exit 2
}

# Under a POSIX locale, or one that is named but not installed, the JVM cannot open non-ASCII paths.
use_utf8() {
  case ${LC_ALL:-${LANG:-}}:${LC_CTYPE:-} in
    C.UTF-8: | C.utf8:) ;;
    *) [ "$(locale charmap 2>&1)" = UTF-8 ] || export LC_ALL=C.UTF-8 ;;
  esac
}
