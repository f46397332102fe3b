import sys

from booty.cli import main

if __name__ == "__main__":
    sys.exit(main())
