std = "lua54"
globals = { "trefoil" }
max_line_length = 120
exclude_files = { "fuzz/seeds" }
