"""The two papers' own methods, run on the same data as the product's."""
