#!/bin/bash
# Redraws trefoil.ico with ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
leaves='circle 128,76 128,24  circle 76,156 24,156  circle 180,156 232,156  circle 128,130 128,100'
stalk="path 'M 128,140 Q 122,200 142,236'"
convert -size 256x256 xc:none \
    -fill none -stroke white -strokewidth 34 -draw "stroke-linecap round $stalk" \
    -fill white -strokewidth 26 -draw "$leaves" \
    -fill none -stroke '#2f7d3b' -strokewidth 14 -draw "stroke-linecap round $stalk" \
    -fill '#4caf50' -stroke none -draw "$leaves" \
    -stroke '#2f7d3b' -strokewidth 9 -draw 'stroke-linecap round line 128,130 128,66 line 128,130 72,160 line 128,130 184,160' \
    -define icon:auto-resize=64,48,32,16 trefoil.ico
