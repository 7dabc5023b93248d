"""Single values as teachers type them. Specs, flags, forms and class lists all come through here.

Each reader takes text, or the clean Python value, and raises BadValue if it is in any doubt.
"""
