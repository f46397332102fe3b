"""What people store and other programs send: records, links and requests to the judge."""
