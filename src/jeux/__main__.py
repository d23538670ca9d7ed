"""`python -m jeux` is the `jeux` command."""

import sys

from jeux.cli import main

sys.exit(main())
