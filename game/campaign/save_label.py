"""What saves and the battle screen know of a company."""

from game.campaign.codec import header
from game.storage.labels import CampaignTag


def tag_of(company: bytes) -> CampaignTag:
    """Read only the header, which is cheap. Opening the company checks the rest."""
    head = header(company)
    return CampaignTag(head.id, head.name, head.day, head.ironman, over=head.fate is not None)
