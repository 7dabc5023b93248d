"""Gamesheets as a static web site: a library of PDFs, and the teacher's page under Pyodide."""
