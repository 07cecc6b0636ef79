top: ice
side: cave
sky: "#8fa9ea"
horizon: "#f3ecfa"
below: "#e6f4fb"
light: "#f8faff"
shade: "#8088c0"
backdrop:
  - {look: cloud, base: 0.88, height: 0.11, gap: 0.6, parallax: 0.002, drift: 0.005}
  - {look: peaks, base: 0.56, height: 0.4, parallax: 0.006}
  - {look: peaks, base: 0.36, height: 0.42, parallax: 0.012}
scatter: [pebbles, pebbles, crystal]
props: [pine, crystal, pine, pebbles, crystal]
motes:
  - {picture: dust, count: 70, size: 0.13, drift: [0.3, -0.9, 0]}
