"""What the command line and the teacher's page call. `gamesheets` exports the public part."""
