"""Reading what people type: notation, positions as JSON, and the limits on both."""
