#!/bin/sh
# Writes the packs named as arguments as C, so that the program has them wherever it is installed.
set -eu

echo '#include "games/catalog.h"'
number=0
for pack in "$@"; do
    number=$((number + 1))
    echo "static const unsigned char pack${number}[] = {"
    od -An -v -tu1 "$pack" | sed 's/[0-9][0-9]*/&,/g'
    echo '};'
done
echo 'const struct shipped_pack shipped_packs[] = {'
number=0
for pack in "$@"; do
    number=$((number + 1))
    echo "{\"$(basename "$pack" .txt)\", pack$number, sizeof pack$number},"
done
echo '{0}};'
