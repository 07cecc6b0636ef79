local cooking = require "kit.cooking"

cooking.add { makes = "honey_tart", from = { "tart", "honey" } }
cooking.add { makes = "toffee", from = { "honey" } }
