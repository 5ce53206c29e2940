"""The programs that can take a seat: the AI, and a bot in a process of its own."""

from game.players.bot import Bot, BotCommand
from game.players.player import Computer, Player

__all__ = ["Bot", "BotCommand", "Computer", "Player"]
