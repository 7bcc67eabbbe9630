#!/bin/sh
# Runs libFuzzer under ASan and UBSan. `make fuzz` calls it in the build folder:
#     fuzz.sh SECONDS TARGET...
# Corpora and any failing input stay in fuzz/. To try one input, run fuzz/TARGET FILE.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
src=$here/../../src
seconds=$1
shift
mkdir -p fuzz
cd fuzz

# The dictionary is every quoted word of the reader and of the games' tables of settings.
cat "$src"/format/*.c "$src"/games/*/settings.h | grep -o '"[a-z-]\{2,\}"' | sort -u >words

for target; do
    clang -std=c11 -O1 -g -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all \
        -D_GNU_SOURCE -DPROPERTY="try_$target" -I"$src" -o "$target" "$here"/*.c ../shipped_packs.c \
        "$src"/base/*.c "$src"/timing/*.c "$src"/collision/*.c "$src"/framebuffer/*.c \
        "$src"/games/*.c "$src"/games/*/*.c "$src"/format/*.c "$src"/match/*.c \
        "$src"/term/decoder.c "$src"/term/keys.c
    mkdir -p "$target-corpus"
    "./$target" -max_total_time="$seconds" -timeout=20 -max_len=4500 -dict=words \
        -print_final_stats=1 -artifact_prefix="$target-" "$target-corpus" "$here/seeds/$target"
done
