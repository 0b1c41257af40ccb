"""Grandstand: stock-car races run on percentile dice and charts."""
