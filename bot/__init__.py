"""The debate, its store, its doors, and the offline jobs."""
