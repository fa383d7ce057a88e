"""The parts of mediawiki_check.py."""
