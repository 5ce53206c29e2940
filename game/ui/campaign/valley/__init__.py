"""The drawn valley: its lie, its picture and the front across it."""
