top: grass
side: earth
sky: "#5fbcf0"
horizon: "#e4f6f4"
below: "#97d071"
shade: "#8c80a8"
backdrop:
  - {look: cloud, base: 0.93, height: 0.07, gap: 0.45, parallax: 0.002, drift: 0.004}
  - {look: mountains, base: 0.72, height: 0.26, parallax: 0.003}
  - {look: cloud, base: 0.89, height: 0.1, gap: 0.9, parallax: 0.004, drift: 0.007}
  - {look: hills, base: 0.6, height: 0.31, parallax: 0.007}
  - {look: woods, base: 0.47, height: 0.34, parallax: 0.011}
scatter: [tuft, tuft, tuft, tuft, flower, pebbles, tuft, clover, tuft, daisy]
props: [tree, bush, fence, sunflower, birch, fern, bush, blossom_tree, mushroom, haystack]
motes:
  - {picture: leaf, color: "#ffd0e0", count: 45, size: 0.2, drift: [0.9, -0.6, 0], spin: 90}
