"""One folder for each part of the product, with its screens, forms and handlers."""
