#!/bin/sh
# bare_root.sh ROOT FILE...: copies system files into ROOT, with the libraries that they need and nothing else.
# A name with no slash is a library's.
set -eu
root=$1
shift
for file; do
    case $file in
    */*) ;;
    *) file=$(dirname "$(ldd /bin/sh | awk '$1 == "libc.so.6" { print $3 }')")/$file ;;
    esac
    echo "$file"
    ldd "$file" 2>/dev/null | grep -o '/[^ ]*' || true
done | sort -u | xargs cp -L --parents -t "$root"
