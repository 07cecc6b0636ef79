require "kit.rotating_platform"
