require("kit.storage").add { size = 20 }
