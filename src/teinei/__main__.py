"""`python -m teinei`."""

from teinei.cli.main import main

if __name__ == "__main__":  # worker processes may import it
    main()
