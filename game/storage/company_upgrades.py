"""The steps for what only a company stores. Its rules and units go through the shared steps first."""

from game.storage.plain import Plain


def company_to_2(company: Plain) -> Plain:
    """Give jobs and risks ids, and keep each sentence that was stored as an ``old_line``."""
    data, mission = company["data"], company["mission"]
    contracts = [*company["offers"], *([mission["contract"]] if mission else [])]
    for job in (*data["jobs"], data["finale"]["job"], *(contract["job"] for contract in contracts)):
        job["id"] = _id(job["title"])
    data["risks"] = {_id(risk["name"]): risk for risk in data["risks"]}
    for contract in contracts:
        contract["risk"] = None if contract["finale"] else _id(contract["risk"])
    for report in company["reports"]:
        report["job"], report["outcomes"] = _id(report.pop("title")), report.pop("returns")
        report["prize"] = _old_line(report["day"], report["prize"]) if report["prize"] else None
    for soldier in (*company["soldiers"], *company["candidates"], *company["fallen"]):
        soldier["history"] = [_old_line(**line) for line in soldier["history"]]
        for trait in soldier["unit"]["profile"]["traits"]:
            # A scar's name held its part, as in "Weak grip (left arm)". The body has that.
            trait["name"] = trait["name"].partition(" (")[0]
    company["journal"] = [_old_line(**line) for line in company["journal"]]
    return company


def _id(name: str) -> str:
    return name.lower().replace(" ", "_")


def _old_line(day: int, text: str) -> Plain:
    return {"day": day, "kind": "old_line", "text": text}
