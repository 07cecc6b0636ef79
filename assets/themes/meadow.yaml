top: grass
side: earth
sky: "#5fbcf0"
horizon: "#e4f6f4"
below: "#97d071"
shade: "#8c80a8"
backdrop:
  - {look: cloud, base: 0.93, height: 0.07, gap: 0.45, parallax: 0.002, drift: 0.004}
  - {look: hills, base: 0.68, height: 0.3, parallax: 0.006}
  - {look: cloud, base: 0.89, height: 0.11, gap: 0.9, parallax: 0.004, drift: 0.007}
  - {look: hills, base: 0.48, height: 0.42, parallax: 0.012}
scatter: [tuft, tuft, tuft, tuft, flower, pebbles]
props: [tree, bush, fence, bush, tree, mushroom, bush]
