import sys

from jeux.cli import main

sys.exit(main())
