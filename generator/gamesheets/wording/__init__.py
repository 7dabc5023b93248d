"""Message ids to sentences, in one language."""
