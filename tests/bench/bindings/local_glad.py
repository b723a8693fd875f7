"""glad, reading the registries in the working folder, with no network.

Its own --reproducible is offline, but swaps even local registries for its packaged ones.
"""

import glad.files
from glad.__main__ import main

packaged = glad.files.open_local
glad.files.open_local = lambda name, *mode: (
    open(name, *mode) if name.endswith(".xml") else packaged(name, *mode)
)
main()
