#!/bin/sh
# Runs the project's version of Maven on a JDK that can build pack. The installed mvn fetches that version, once.
set -eu
version=3.9.16
sha256=80ffca22aed9e8b9713a232f3394fd81d7f20322df75efdb2b047dbd3e3a23bb

case $0 in */*) self=$0 ;; *) self=./$0 ;; esac
while [ -h "$self" ]; do
  target=$(readlink "$self")
  case $target in /*) self=$target ;; *) self=${self%/*}/$target ;; esac
done
root=$(CDPATH='' cd -P -- "${self%/*}/" && pwd)
. "$root/cli/dist/src/bin/java-env.sh"
require_jdk
export JAVA_HOME="$jdk"
use_utf8

store=${MAVEN_USER_HOME:-$HOME/.m2}/wrapper
maven=$store/apache-maven-$version
if [ ! -x "$maven/bin/mvn" ]; then
  if ! command -v mvn >/dev/null; then
    echo "Building pack needs Maven. Install any version (apt-get install maven), or run ./pack --setup." >&2
    exit 2
  fi
  echo "Fetching Maven $version" >&2
  mkdir -p "$store"
  aside=$(mktemp -d "$store/fetch.XXXXXX")
  trap 'rm -rf "$aside"' EXIT
  (
    cd "$aside"
    MAVEN_OPTS="${MAVEN_OPTS:-} --sun-misc-unsafe-memory-access=allow" mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy \
      -Dartifact="org.apache.maven:apache-maven:$version:tar.gz:bin" -DoutputDirectory=. >&2
    check=sha256sum
    command -v sha256sum >/dev/null || check='shasum -a 256'
    echo "$sha256  apache-maven-$version-bin.tar.gz" | $check -c >&2
    tar -xzf "apache-maven-$version-bin.tar.gz"
  )
  # A second mvnw may have finished first, with the same files.
  mv "$aside/apache-maven-$version" "$store" 2>/dev/null || [ -x "$maven/bin/mvn" ]
  rm -rf "$aside"
fi
cd "$root"
exec "$maven/bin/mvn" "$@"
