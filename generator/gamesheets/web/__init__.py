"""The teacher's page. It knows no game, and leaves all slow work to worker processes."""
