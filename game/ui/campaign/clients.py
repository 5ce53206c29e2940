"""Who a job is for."""

from pygame import Rect

from game.campaign.company import Company
from game.campaign.data import Job
from game.campaign.faces import Face, Mood
from game.campaign.valley import Client
from game.text import noun, tr
from game.ui.campaign.portraits import draw_face, draw_letter
from game.ui.kit import Canvas, TextSpan, theme

GROUND = theme.rgb(0x3C5A5C)


def client_of(company: Company, job: Job) -> Client:
    """A job may give only a name."""
    return company.data.clients.get(job.client) or Client(job.client)


def draw_client(canvas: Canvas, rect: Rect, company: Company, job: Job, mood: Mood | None = None) -> None:
    if client := company.data.clients.get(job.client):
        draw_face(canvas, rect, job.client, Face(mood=mood).over(client.face), GROUND)
    else:
        draw_letter(canvas, rect, job.client, GROUND)


def signature(company: Company, job: Job, gap: str = "  ") -> list[TextSpan]:
    client = client_of(company, job)
    title = [TextSpan(gap + tr(client.title), theme.DIM, player=True)] if client.title else []
    return [TextSpan(noun(client.name), theme.GOLD, bold=True, player=True), *title]
