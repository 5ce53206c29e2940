"""Keys and pad buttons, turned into the named actions of assets/controls.toml."""
