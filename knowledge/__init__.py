"""What can be argued: principles, stock points, topic packs and the signed graph."""
