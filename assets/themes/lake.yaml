top: grass
side: cliff
sky: "#8fc4f2"
horizon: "#e2f3f2"
below: "#4fb4d8"
light: "#fffaf0"
shade: "#8890b8"
backdrop:
  - {look: cloud, base: 0.92, height: 0.08, gap: 0.6, parallax: 0.002, drift: 0.004, color: "#fff4ec"}
  - {look: far_shore, base: 0.62, height: 0.38, parallax: 0.004}
  - {look: mist, base: 0.77, height: 0.09, parallax: 0.005, drift: 0.008}
  - {look: islands, base: 0.7, height: 0.17, parallax: 0.008}
  - {look: shallows, base: 0.47, height: 0.24, parallax: 0.009, drift: 0.004}
scatter: [tuft, tuft, pebbles, tuft, tuft, clover]
props: [willow, bulrush, driftwood, reeds, jetty_post, bulrush, boulder, reeds]
motes:
  - {picture: dust, color: "#fffbe8", count: 40, size: 0.12, drift: [-0.7, 0.15, 0], wander: 0.8}
