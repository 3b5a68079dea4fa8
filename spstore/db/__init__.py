"""Everything that speaks to PostgreSQL."""

LOCK_SPACE = 0x53505354  # the first key of our advisory locks; the second is a store's id, or 0 to migrate
