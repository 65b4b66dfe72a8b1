"""The terminal's face. Users' text goes in as `rich.text.Text`, so it is never read as markup."""
