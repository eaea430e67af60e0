from whywrong.cli import main

raise SystemExit(main())
