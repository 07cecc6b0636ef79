top: cave_floor
side: cave
sky: "#2c2552"
horizon: "#55609f"
below: "#3f3a74"
light: "#f2f2ff"
shade: "#7a78bc"
backdrop:
  - {look: vault, base: 0.56, height: 0.46, parallax: 0.003}
  - {look: columns, base: 0.52, height: 0.54, parallax: 0.008}
  - {look: ceiling, base: 0.84, height: 0.36, parallax: 0.009}
  - {look: crags, base: 0.42, height: 0.36, parallax: 0.014}
scatter: [pebbles, ice_shards, ice_shards, glow_caps]
props: [stalagmite, ice_crystal, frozen_fern, ice_pillar, glow_shroom, snowdrift, crystal]
motes:
  - {picture: dust, color: "#e0f4ff", count: 50, size: 0.1, drift: [0.1, -0.45, 0]}
  - {picture: spark, color: "#a8f0ff", count: 30, size: 0.24, wander: 0.8, twinkle: true}
