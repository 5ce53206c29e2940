"""What fills the headquarters under each tab."""
