"""Run the command line as `python -m studio`."""

from studio.cli.main import main

raise SystemExit(main())
