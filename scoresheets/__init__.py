"""Score sheets for Skat. Each folder is a layer; docs/architecture.md shows which may import which."""
