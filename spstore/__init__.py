"""A knowledge store on PostgreSQL that learns the structure of whatever it is fed."""
