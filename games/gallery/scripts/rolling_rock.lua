require "kit.rolling_rock"
