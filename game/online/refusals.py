"""What to tell a player who is turned away, or cannot get through."""

import socket

from game import __version__
from game.online.messages import Denial, Refused
from game.text import tr


def dismissal_text(refused: Refused) -> str:
    return {
        "version": tr(
            "the host runs another version of Called Shot ({theirs}, and this is {ours}); both need the same",
            theirs=refused.version,
            ours=__version__,
        ),
        "secret": tr("the host does not know this invitation's secret; ask for the invitation again"),
        "replaced": tr("this seat has been taken from another window, with the same invitation"),
        "unreadable": tr(
            "the host could not use what was sent to it; both need the same version of the game"
        ),
        "flooding": tr("the host was sent too much at once"),
    }[refused.why]


def impostor_text() -> str:
    return tr(
        "the certificate there does not have the invitation's fingerprint, so nothing was sent."
        " The invitation is altered, or is for an earlier game; ask for a new one"
    )


def denial_text(denial: Denial) -> str:
    return {
        "untimely": tr("The game has moved on."),
        "squad": tr("The host turned down the squad."),
        "placement": tr("The host turned down the placing."),
        "order": tr("The host turned down the order."),
        "endless": tr("That is too many orders for one turn."),
    }[denial]


def trouble_text(error: Exception) -> str:
    if isinstance(error, socket.gaierror):
        return tr("The host's name is not known.")
    if isinstance(error, ConnectionRefusedError):
        return tr("No game is being hosted there at the moment.")
    return tr("The host does not answer.")


def advice_text() -> str:
    return tr(
        "Usually the host's game is not open, or a router or a firewall keeps calls from reaching it."
        " Any one of these works:\n"
        "• The host forwards the port in their router, and invites you to their public address.\n"
        "• You both join one private network, such as the same Wi-Fi or a VPN.\n"
        "• One of you runs 'calledshot serve' on a machine that both can reach."
    )
