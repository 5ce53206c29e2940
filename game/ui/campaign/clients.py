"""Who a job is for."""

from pygame import Rect

from game.campaign.company import Company
from game.campaign.data import Job
from game.campaign.faces import Face, Mood
from game.campaign.valley import Client
from game.text import noun, tr
from game.ui.campaign.portraits import draw_face
from game.ui.kit import Canvas, Text, TextSpan, theme

_GROUND = theme.rgb(0x5A4A34)


def client_of(company: Company, job: Job) -> Client:
    """A job may give only a name, and the face then follows from that."""
    return company.data.clients.get(job.client) or Client(job.client)


def draw_client(canvas: Canvas, rect: Rect, company: Company, job: Job, mood: Mood | None = None) -> None:
    draw_face(canvas, rect, job.client, Face(mood=mood).over(client_of(company, job).face), _GROUND)


def signature(company: Company, job: Job) -> Text:
    client = client_of(company, job)
    title = [TextSpan(f"  {tr(client.title)}", theme.DIM, player=True)] if client.title else []
    return [TextSpan(noun(client.name), theme.GOLD, bold=True, player=True), *title]
