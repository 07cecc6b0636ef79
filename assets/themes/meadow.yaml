top: grass
side: earth
sky: "#5fbcf0"
horizon: "#e4f6f4"
below: "#97d071"
shade: "#8c80a8"
backdrop:
  - {look: cloud, base: 0.9, height: 0.09, gap: 0.45, parallax: 0.002, drift: 0.004}
  - {look: hills, base: 0.56, height: 0.38, parallax: 0.006}
  - {look: cloud, base: 0.84, height: 0.13, gap: 0.9, parallax: 0.004, drift: 0.007}
  - {look: hills, base: 0.36, height: 0.42, parallax: 0.012}
scatter: [tuft, tuft, tuft, tuft, flower, pebbles]
