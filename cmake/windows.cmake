# The engine for Windows, in the folder engine, and the maker's trefoil.exe.
