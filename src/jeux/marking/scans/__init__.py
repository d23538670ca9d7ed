"""This package reads pupils' sheets from scans and photos."""
