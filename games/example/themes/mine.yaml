top: cave_floor
side: cave
sky: "#241630"
horizon: "#6a4058"
below: "#2a1c38"
light: "#ffe2c0"
shade: "#7c5480"
backdrop:
  - {look: vault, base: 0.56, height: 0.46, parallax: 0.003, color: "#e09878"}
  - {look: columns, base: 0.52, height: 0.54, parallax: 0.008, color: "#d08c78"}
  - {look: crags, base: 0.42, height: 0.36, parallax: 0.014, color: "#aa7c7c"}
scatter: [pebbles, pebbles, glow_caps]
props: [stalagmite, lantern, crate, glow_shroom, barrel, boulder]
