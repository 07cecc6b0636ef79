#!/usr/bin/env bash
# Unpacks Debian's source packages of the libraries that a player carries, each into FOLDER/NAME.
# usage: sources.sh FOLDER NAME...
set -euo pipefail
mkdir -p "$1"
cd "$1"
shift

missing=()
for name; do
    [[ -d $name ]] || missing+=("$name")
done
((${#missing[@]})) || exit 0

# apt gets a private list of this machine's own archives as sources, so that this needs no root and changes no setting.
mkdir -p apt/lists/partial apt/parts
# shellcheck disable=SC2016 # the fields are apt's, not the shell's
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' |
    grep -E " $(. /etc/os-release && echo "$VERSION_CODENAME")(-security|-updates)? (main|universe)$" |
    sort -u >apt/sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o "Dir::Etc::SourceParts=$PWD/apt/parts"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
echo "Fetching the source of ${missing[*]}" >&2
"${apt[@]}" update

for name in "${missing[@]}"; do
    rm -rf "packages/$name" "$name.partial"
    mkdir -p "packages/$name"
    (cd "packages/$name" && "${apt[@]}" source --only-source --download-only "$name" >/dev/null)
    dpkg-source --no-check --no-copy -q -x "packages/$name"/*.dsc "$name.partial" >/dev/null
    mv "$name.partial" "$name"
done
