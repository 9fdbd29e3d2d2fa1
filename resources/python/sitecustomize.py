# SPDX-License-Identifier: GPL-3.0-or-later
"""Python imports this at the start of the tests' process, and of each process that they start."""

import os
import sys

# A test can start a Python that is too old to read the loader.
if sys.version_info >= (3, 8):
    import faultline_loader

    faultline_loader.install()

# This file hides the environment's own sitecustomize, which must still run.
_folder = os.path.dirname(__file__)
_module = sys.modules.pop(__name__)
_place = sys.path.index(_folder)
del sys.path[_place]
try:
    __import__(__name__)
except ImportError:
    sys.modules[__name__] = _module
finally:
    sys.path.insert(_place, _folder)
