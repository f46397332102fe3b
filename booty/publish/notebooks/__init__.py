"""The book's pages as notebooks to take away: from the site, or with `booty lab`."""
