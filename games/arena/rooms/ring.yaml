format: 1
title: The Ring
spawn: [0, 0, -2]
solids:
  - {min: [-16, -3, -6], max: [16, 0, 6], top: sand}
  - {min: [-26, -3, 6], max: [26, 3, 10], top: stone, side: wall}
  - {min: [-26, -3, -6], max: [-16, 3, 6], top: stone, side: wall}
  - {min: [16, -3, -6], max: [26, 3, 6], top: stone, side: wall}
  - {min: [-16, -3, -7], max: [16, 9, -6], hidden: true}
