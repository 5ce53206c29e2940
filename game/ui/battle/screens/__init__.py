"""The screens that show a battle, and the dialogs over them."""
