# Keeps a hash of all that could differ between systems in Lua, so that the same-bits test compares it.
format: 1
id: same_lua
title: The same Lua everywhere
start: yard
