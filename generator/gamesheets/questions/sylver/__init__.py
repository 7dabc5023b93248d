"""Sylver Coinage as it is taught."""

from gamesheets.questions.sylver.subject import Sylver

SUBJECT = Sylver()
