"""The entry point of the packaged program. `python -m roundkeeper.app` runs the same without packaging."""

import multiprocessing
import sys


def main() -> None:
    # A packaged program starts its worker processes by running itself again, and they branch off here.
    multiprocessing.freeze_support()
    if sys.argv[1:]:
        from roundkeeper.cli.main import main as command_line

        command_line()
    else:
        from roundkeeper.app.supervisor import run

        sys.exit(run())


if __name__ == "__main__":
    main()
