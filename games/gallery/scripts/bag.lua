-- The bag is small only in its own room.
require("kit.bag").limit { size = function() return trefoil.flags.small_bag and 3 or math.maxinteger end }
