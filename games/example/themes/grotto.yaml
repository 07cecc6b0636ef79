top: moss
side: cliff
sky: "#7cc8a8"
horizon: "#e8f4c0"
below: "#3f7c68"
light: "#f8ffe0"
shade: "#5c8890"
backdrop:
  - {look: woods, base: 0.58, height: 0.34, parallax: 0.004, color: "#d8f0d0"}
  - {look: columns, base: 0.52, height: 0.54, parallax: 0.008, color: "#98ff90"}
scatter: [tuft, glow_caps, tuft, clover, pebbles]
props: [fern, bramble, glow_shroom, stalagmite, fern, log]
