# The engine for the web, in the folder engine.
