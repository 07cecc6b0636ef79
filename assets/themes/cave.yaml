top: stone
side: cave
sky: "#1f1833"
horizon: "#45386b"
below: "#3d3566"
light: "#e6dcff"
shade: "#6a5c9c"
backdrop:
  - {look: peaks, base: 0.56, height: 0.42, parallax: 0.006, color: "#4c4076"}
  - {look: peaks, base: 0.36, height: 0.44, parallax: 0.012, color: "#443868"}
scatter: [pebbles, pebbles, crystal, mushroom]
props: [crystal, mushroom, rubble, crystal, mushroom]
