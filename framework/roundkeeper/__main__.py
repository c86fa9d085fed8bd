"""`python -m roundkeeper`."""

from roundkeeper.cli.main import main

if __name__ == "__main__":
    main()
