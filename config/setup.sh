#!/bin/sh
# ./pack --setup: installs the system packages that are missing. Fails if some still are.
set -u
root=$(dirname "$(dirname "$(readlink -f "$0")")")
# shellcheck source=cli/dist/src/bin/java-env.sh
. "$root/cli/dist/src/bin/java-env.sh"

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q "$1"; }
has_file() { for file; do [ -e "$file" ] && return; done; false; }

# Goes by what is on the machine, not by the package database, so a driver from elsewhere counts.
missing() {
  has_library libOpenCL.so.1 || echo ocl-icd-libopencl1
  has_file /etc/OpenCL/vendors/pocl*.icd || echo pocl-opencl-icd
  has_file /etc/OpenCL/vendors/rusticl.icd || echo mesa-opencl-icd
  command -v oclgrind >/dev/null || echo oclgrind
  has_library libEGL.so.1 || echo libegl1
  has_library libEGL_mesa.so.0 || echo libegl-mesa0
  has_file /usr/lib*/dri/swrast_dri.so /usr/lib/*/dri/swrast_dri.so || echo libgl1-mesa-dri
  command -v mvn >/dev/null || echo maven
  find_jdk || echo openjdk-25-jdk-headless
}

packages=$(missing | xargs)
[ -n "$packages" ] || exit 0

give_up() {
  echo "pack: could not install: $(missing | xargs) ($1)" >&2
  exit 1
}

command -v apt-get >/dev/null || give_up "there is no apt-get; these are Debian's names"
sudo=
if [ "$(id -u)" != 0 ]; then
  command -v sudo >/dev/null || give_up "that needs root, and there is no sudo"
  sudo="sudo "
  # With nobody to type a password, sudo must fail instead of waiting.
  [ -t 0 ] || sudo="sudo -n "
fi

run() {
  echo "+ $sudo$*" >&2
  $sudo env DEBIAN_FRONTEND=noninteractive "$@" >&2
}

# One unreachable source fails the update, and the others may still have the packages.
run apt-get update -qq
offered=
for package in $packages; do
  if apt-cache show "$package" 2>/dev/null | grep -q '^Package:'; then offered="$offered $package"; fi
done
if [ -n "$offered" ]; then
  # shellcheck disable=SC2086 # a list of names
  run apt-get install -y -qq --no-install-recommends $offered || give_up "apt-get failed"
fi
[ -z "$(missing)" ] || give_up "apt does not offer them"
