"""One job a module. The library, the CLI, the server and the trainer all call these."""
