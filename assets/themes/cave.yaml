top: stone
side: cave
sky: "#1f1833"
horizon: "#45386b"
below: "#3d3566"
light: "#e6dcff"
shade: "#6a5c9c"
backdrop:
  - {look: vault, base: 0.56, height: 0.46, parallax: 0.003, color: "#b890c0"}
  - {look: columns, base: 0.52, height: 0.54, parallax: 0.008, color: "#e0b8d0"}
  - {look: ceiling, base: 0.84, height: 0.36, parallax: 0.009, color: "#e0c0c8"}
  - {look: crags, base: 0.42, height: 0.36, parallax: 0.014, color: "#f7e9e0"}
scatter: [pebbles, pebbles, crystal, mushroom]
props: [crystal, mushroom, rubble, crystal, mushroom]
motes:
  - {picture: spark, color: "#fff0a0", count: 45, size: 0.25, wander: 1, twinkle: true}
