"""A club's statistics, calendar and public page."""
