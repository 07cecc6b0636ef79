local bestiary = require "kit.bestiary"

bestiary.leave_out "cross_weaver"
bestiary.note("slug", "Slow and soft. It has never been known to hurry, even to lunch.")
