"""Model sources: the catalog, the hub, the cache and conversion."""
