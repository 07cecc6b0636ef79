format: 1
lag: 3
analog: low
mash: hold
later: {a: [1, "b c", ~]}
